#include <glib/gi18n.h>

#include "learn/saper-progress.h"
#include "ui/base/saper-actions.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-settings.h"
#include "ui/board/saper-announcer.h"
#include "ui/learn/saper-learn-list.h"
#include "ui/learn/saper-learn-window-private.h"

G_DEFINE_FINAL_TYPE (SaperLearnWindow, saper_learn_window, GTK_TYPE_APPLICATION_WINDOW)

static void
offer (SaperLearnWindow *self, GtkWidget *button, const char *action, gboolean offered)
{
  gtk_widget_set_visible (button, offered);
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), offered);
}

gboolean
saper_learn_window_has_flags (SaperLearnWindow *self)
{
  return self->lesson == SAPER_LESSON_CHORDING || gtk_toggle_button_get_active (self->flags);
}

void
saper_learn_window_update_buttons (SaperLearnWindow *self)
{
  gboolean example = self->scene != NULL;
  gboolean timed = gtk_toggle_button_get_active (self->timed);
  gboolean onward = !example && !self->mistakes && !timed
                    && saper_learn_get_answers (self->lesson) >= SAPER_MASTERY
                    && saper_learn_suggest (self->lesson) >= 0;
  GtkStyleContext *next = gtk_widget_get_style_context (self->next);

  gtk_widget_set_visible (GTK_WIDGET (self->timed), !self->mistakes);
  gtk_widget_set_visible (GTK_WIDGET (self->flags),
                          timed && !self->mistakes && self->lesson != SAPER_LESSON_CHORDING);
  gtk_widget_set_visible (self->skip, example);
  gtk_widget_set_visible (self->show_me, !example && (!self->mistakes || self->drill != NULL));
  gtk_widget_set_visible (self->next, !example);
  offer (self, self->proceed, "continue", example);
  offer (self, self->again, "example", !example && !self->mistakes);
  offer (self, self->retry, "retry", self->over && !self->solved);
  offer (self, self->onward, "next-lesson", onward);

  if (self->solved && !onward)
    gtk_style_context_add_class (next, GTK_STYLE_CLASS_SUGGESTED_ACTION);
  else
    gtk_style_context_remove_class (next, GTK_STYLE_CLASS_SUGGESTED_ACTION);
}

static void
focus_lesson (SaperLearnWindow *self)
{
  if (self->mistakes && self->drill == NULL)
    gtk_widget_grab_focus (self->next);
  else
    gtk_widget_grab_focus (self->scene != NULL ? self->proceed : GTK_WIDGET (self->stage));
}

/* Ticking Timed starts the drills; clearing it during the example leaves that alone. */
static void
on_sort_changed (SaperLearnWindow *self)
{
  if (self->scene == NULL || gtk_toggle_button_get_active (self->timed))
    saper_learn_window_start_drill (self);
  else
    saper_learn_window_update_buttons (self);
}

static void
on_flags_toggled (SaperLearnWindow *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->flags)))
    on_sort_changed (self);
}

static void
introduce (SaperLearnWindow *self, const char *title, const char *text)
{
  gtk_label_set_text (self->heading, title);
  gtk_label_set_text (self->teaching, text);
  saper_announce (GTK_WIDGET (self), text);
}

static void
on_row_selected (SaperLearnWindow *self, GtkListBoxRow *row)
{
  if (row == NULL || gtk_widget_in_destruction (GTK_WIDGET (self)))
    return;

  self->mistakes = gtk_list_box_row_get_index (row) == SAPER_N_LESSONS;
  if (self->mistakes)
    {
      introduce (self, _ ("My Mistakes"),
                 _ ("These positions lost you a game, or took you longest. Each comes back, turned "
                    "and mirrored, at growing intervals until you are quick and right."));
      saper_learn_window_seek (self, FALSE);
      return;
    }

  self->lesson = gtk_list_box_row_get_index (row);
  introduce (self, _ (saper_lessons[self->lesson].title), _ (saper_lessons[self->lesson].text));
  saper_learn_window_start_example (self);
}

static void
open_lesson (SaperLearnWindow *self, int lesson)
{
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, lesson));
  focus_lesson (self);
}

/* GtkListBox would walk through the rows and select each. The list is one stop; arrows choose. */
static gboolean
on_list_focus (GtkListBox *list, GtkDirectionType direction)
{
  g_signal_stop_emission_by_name (list, "focus");
  if (gtk_container_get_focus_child (GTK_CONTAINER (list)) != NULL)
    return FALSE;

  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (list)));
  return TRUE;
}

static void
show_mines_left (SaperLearnWindow *self)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Mines left: %d"), saper_board_get_mines_left (self->board));

  gtk_label_set_text (self->mines_left, text);
  gtk_widget_set_visible (GTK_WIDGET (self->mines_left),
                          saper_board_get_position (self->board)->n_mines > 0);
}

/* In an example the board is a picture, and a click on it turns the page. */
static void
on_move (SaperLearnWindow *self, SaperMoveKind kind, int cell)
{
  if (self->scene != NULL)
    saper_learn_window_continue_example (self);
  else if (self->mistakes && !self->card_wanted)
    saper_learn_window_start_drill (self);
  else
    saper_learn_window_answer (self, kind, cell);
}

static void
help (SaperLearnWindow *self)
{
  if (self->scene != NULL)
    saper_learn_window_continue_example (self);
  else
    saper_learn_window_show_answer (self);
}

static void
repeat_example (SaperLearnWindow *self)
{
  saper_learn_window_start_example (self);
  focus_lesson (self);
}

static void
open_next_lesson (SaperLearnWindow *self)
{
  open_lesson (self, MAX (saper_learn_suggest (self->lesson), 0));
}

static void
read_neighbours (SaperLearnWindow *self)
{
  saper_announce_neighbours (GTK_WIDGET (self), saper_board_get_position (self->board),
                             saper_learn_stage_get_cursor (self->stage));
}

static void
saper_learn_window_dispose (GObject *object)
{
  SaperLearnWindow *self = SAPER_LEARN_WINDOW (object);

  self->closed = TRUE;
  g_cancellable_cancel (self->plotting);
  g_clear_object (&self->plotting);
  saper_learn_window_drop_drill (self);

  G_OBJECT_CLASS (saper_learn_window_parent_class)->dispose (object);
}

static void
saper_learn_window_class_init (SaperLearnWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_learn_window_dispose;

  g_type_ensure (SAPER_TYPE_LEARN_STAGE);

  gtk_widget_class_set_template_from_resource (widget_class, SAPER_RESOURCE ("ui/learn-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, timed);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, flags);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, trouble);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, list);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, teaching);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, mines_left);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, skip);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, proceed);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, again);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, show_me);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, retry);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, next);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, onward);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, focus_lesson);
  gtk_widget_class_bind_template_callback (widget_class, on_list_focus);
  gtk_widget_class_bind_template_callback (widget_class, on_sort_changed);
}

static void
saper_learn_window_init (SaperLearnWindow *self)
{
  /* Those that are named as in the game's window have the same keys. */
  static const SaperAction actions[] = {
    { "hint", G_CALLBACK (help) },
    { "new-game", G_CALLBACK (saper_learn_window_start_drill) },
    { "retry", G_CALLBACK (saper_learn_window_pose_drill) },
    { "read-neighbours", G_CALLBACK (read_neighbours) },
    { "close", G_CALLBACK (gtk_window_close) },
    { "continue", G_CALLBACK (saper_learn_window_continue_example) },
    { "example", G_CALLBACK (repeat_example) },
    { "next-lesson", G_CALLBACK (open_next_lesson) },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  saper_actions_add (GTK_APPLICATION_WINDOW (self), actions, G_N_ELEMENTS (actions));
  saper_learn_list_fill (self->list);
  g_settings_bind (saper_settings_get (), "drill-flags", self->flags, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_swapped (self->flags, "toggled", G_CALLBACK (on_flags_toggled), self);

  self->board = saper_learn_stage_get_board (self->stage);
  g_signal_connect_object (self->stage, "move", G_CALLBACK (on_move), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "reset", G_CALLBACK (show_mines_left), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "notify::mines-left", G_CALLBACK (show_mines_left), self,
                           G_CONNECT_SWAPPED);
}

/* Returns (transfer none) the one Learn window, at the list's @row, or with -1 where it is or
 * should start. */
static SaperLearnWindow *
present (GtkApplication *application, int row)
{
  SaperLearnWindow *self = NULL;

  for (GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    if (SAPER_IS_LEARN_WINDOW (l->data))
      self = l->data;

  if (row < 0)
    row = self != NULL ? gtk_list_box_row_get_index (gtk_list_box_get_selected_row (self->list))
                       : MAX (saper_learn_suggest (0), 0);
  if (self == NULL)
    self = g_object_new (SAPER_TYPE_LEARN_WINDOW, "application", application, NULL);

  open_lesson (self, row);
  saper_learn_window_merge_mastery (self);
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

void
saper_learn_window_present (GtkApplication *application, const char *id)
{
  int lesson = saper_lesson_find (id);

  g_return_if_fail (id == NULL || lesson >= 0);

  present (application, lesson);
}

void
saper_learn_window_present_drill (GtkApplication *application, const char *id)
{
  gboolean mistakes = g_str_equal (id, SAPER_MISTAKES_ID);
  SaperLearnWindow *self =
      present (application, mistakes ? SAPER_N_LESSONS : saper_lesson_find (id));

  if (self->mistakes || gtk_toggle_button_get_active (self->timed))
    saper_learn_window_start_drill (self);
  else
    gtk_toggle_button_set_active (self->timed, TRUE);
}
