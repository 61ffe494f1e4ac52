#include <glib/gi18n.h>

#include "learn/saper-progress.h"
#include "ui/base/saper-actions.h"
#include "ui/base/saper-resources.h"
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

void
saper_learn_window_update_buttons (SaperLearnWindow *self)
{
  gboolean example = self->scene != NULL;
  gboolean onward = !example && saper_learn_get_answers (self->lesson) >= SAPER_MASTERY
                    && saper_learn_suggest (self->lesson) >= 0;
  GtkStyleContext *next = gtk_widget_get_style_context (self->next);

  gtk_widget_set_visible (self->skip, example);
  gtk_widget_set_visible (self->show_me, !example);
  gtk_widget_set_visible (self->next, !example);
  offer (self, self->proceed, "continue", example);
  offer (self, self->again, "example", !example);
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
  gtk_widget_grab_focus (self->scene != NULL ? self->proceed : GTK_WIDGET (self->stage));
}

static void
on_row_selected (SaperLearnWindow *self, GtkListBoxRow *row)
{
  if (row == NULL || gtk_widget_in_destruction (GTK_WIDGET (self)))
    return;

  self->lesson = gtk_list_box_row_get_index (row);
  gtk_label_set_text (self->heading, saper_lesson_get_title (saper_lessons[self->lesson].id));
  gtk_label_set_text (self->teaching, _ (saper_lessons[self->lesson].text));
  saper_announce (GTK_WIDGET (self), gtk_label_get_text (self->teaching));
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
  saper_learn_window_drop_drill (SAPER_LEARN_WINDOW (object));

  G_OBJECT_CLASS (saper_learn_window_parent_class)->dispose (object);
}

static void
saper_learn_window_class_init (SaperLearnWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_learn_window_dispose;

  g_type_ensure (SAPER_TYPE_LEARN_STAGE);

  gtk_widget_class_set_template_from_resource (widget_class, SAPER_RESOURCE ("ui/learn-window.ui"));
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

  self->board = saper_learn_stage_get_board (self->stage);
  g_signal_connect_object (self->stage, "move", G_CALLBACK (on_move), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "reset", G_CALLBACK (show_mines_left), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "notify::mines-left", G_CALLBACK (show_mines_left), self,
                           G_CONNECT_SWAPPED);
}

void
saper_learn_window_present (GtkApplication *application, const char *id)
{
  SaperLearnWindow *self = NULL;
  int lesson = saper_lesson_find (id);

  g_return_if_fail (id == NULL || lesson >= 0);

  for (GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    if (SAPER_IS_LEARN_WINDOW (l->data))
      self = l->data;

  if (id == NULL)
    lesson = self != NULL ? (int) self->lesson : MAX (saper_learn_suggest (0), 0);
  if (self == NULL)
    self = g_object_new (SAPER_TYPE_LEARN_WINDOW, "application", application, NULL);

  open_lesson (self, lesson);
  gtk_window_present (GTK_WINDOW (self));
}

void
saper_learn_window_present_drill (GtkApplication *application, const char *id)
{
  saper_learn_window_present (application, saper_lesson_find (id) >= 0 ? id : NULL);
  for (GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    if (SAPER_IS_LEARN_WINDOW (l->data))
      saper_learn_window_start_drill (l->data);
}
