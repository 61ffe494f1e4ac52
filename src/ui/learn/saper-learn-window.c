#include "ui/learn/saper-learn-window.h"

#include <glib/gi18n.h>

#include "learn/saper-drill-search.h"
#include "ui/assist/saper-hint-overlay.h"
#include "ui/base/saper-resources.h"
#include "ui/board/saper-announcer.h"
#include "ui/board/saper-board-input.h"
#include "ui/learn/saper-learn-list.h"

#define LEAST_CELL_SIZE 25

struct _SaperLearnWindow
{
  GtkApplicationWindow parent_instance;

  SaperLessonIndex lesson;
  GCancellable *search;
  SaperDrill *drill; /* NULL while one is sought, and once it is solved */
  gboolean helped;   /* an answer has been shown, so a right one no longer counts */
  SaperBoard *board;
  SaperBoardInput *input;
  SaperHintOverlay *overlay;

  GtkListBox *list;
  GtkLabel *heading;
  GtkLabel *teaching;
  GtkLabel *mines_left;
  SaperBoardView *view;
  SaperPanel *panel;
  GtkWidget *next;
};

G_DEFINE_FINAL_TYPE (SaperLearnWindow, saper_learn_window, GTK_TYPE_APPLICATION_WINDOW)

static void
take_drill (SaperLearnWindow *self, SaperDrill *drill)
{
  g_clear_pointer (&self->drill, saper_drill_free);
  self->drill = drill;
  self->helped = FALSE;
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "hint")), drill != NULL);
}

static void
say (SaperLearnWindow *self, SaperTopic topic, const char *text)
{
  saper_panel_say (self->panel, topic, text, NULL, NULL);
}

static void
show_mines_left (SaperLearnWindow *self)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Mines left: %d"), saper_board_get_mines_left (self->board));

  gtk_label_set_text (self->mines_left, text);
}

static void
on_drill_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperLearnWindow) self = data;
  g_autoptr (GError) error = NULL;
  SaperDrill *drill = saper_drill_new_finish (result, &error);

  if (drill == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        say (self, SAPER_TOPIC_GAME, error->message);
      return;
    }

  take_drill (self, drill);
  saper_drill_set_up (drill, self->board);
  gtk_widget_show (GTK_WIDGET (self->mines_left));
  say (self, SAPER_TOPIC_GAME,
       _ ("Open a cell that must be safe, or flag one that must be a mine."));
}

static void
start_drill (SaperLearnWindow *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  self->search = g_cancellable_new ();

  take_drill (self, NULL);
  saper_board_reset (self->board, SAPER_DRILL_WIDTH, SAPER_DRILL_HEIGHT, 0);
  gtk_widget_hide (GTK_WIDGET (self->mines_left));
  say (self, SAPER_TOPIC_GAME, NULL);
  say (self, SAPER_TOPIC_RESULT, NULL);

  saper_drill_new_async (self->lesson, g_random_int (), self->search, on_drill_found,
                         g_object_ref (self));
}

static void
on_row_selected (SaperLearnWindow *self, GtkListBoxRow *row)
{
  if (row == NULL || self->overlay == NULL)
    return;

  self->lesson = gtk_list_box_row_get_index (row);
  gtk_label_set_text (self->heading, saper_lesson_get_title (saper_lessons[self->lesson].id));
  gtk_label_set_text (self->teaching, _ (saper_lessons[self->lesson].text));
  saper_announce (GTK_WIDGET (self), gtk_label_get_text (self->teaching));
  start_drill (self);
}

static void
focus_board (SaperLearnWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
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

/* The whole of a drill stays in view at any resolution. */
static void
keep_room_for_board (SaperLearnWindow *self)
{
  gtk_scrolled_window_set_min_content_height (
      GTK_SCROLLED_WINDOW (gtk_widget_get_parent (GTK_WIDGET (self->view))),
      SAPER_DRILL_HEIGHT * saper_board_view_scale (self->view, LEAST_CELL_SIZE));
}

static void
accept_answer (SaperLearnWindow *self, int cell, gboolean mine, const char *reason)
{
  gboolean mastered = !self->helped && saper_learn_count_answer (self->lesson);
  g_autofree char *text =
      g_strjoin (" ", reason, mastered ? _ ("You have mastered this lesson.") : NULL, NULL);

  if (mine)
    saper_board_cycle_mark (self->board, cell % SAPER_DRILL_WIDTH, cell / SAPER_DRILL_WIDTH);
  else
    saper_board_reveal (self->board, cell % SAPER_DRILL_WIDTH, cell / SAPER_DRILL_WIDTH);

  say (self, SAPER_TOPIC_RESULT, text);
  saper_hint_overlay_show (self->overlay, saper_drill_dup_proof (self->drill, cell),
                           SAPER_HINT_STEP_WHERE);
  take_drill (self, NULL);
  gtk_widget_grab_focus (self->next);
}

static void
on_move (SaperLearnWindow *self, SaperMoveKind kind, int cell)
{
  gboolean mine = kind == SAPER_MOVE_MARK;
  g_autofree char *reason = NULL;

  if (self->drill == NULL || kind == SAPER_MOVE_CHORD
      || self->drill->position->cells[cell] != SAPER_CELL_HIDDEN)
    {
      saper_announce (GTK_WIDGET (self), _ ("nothing changed"));
      return;
    }

  reason = saper_drill_explain (self->drill, cell, mine);
  if (saper_drill_judge (self->drill, cell, mine) == SAPER_VERDICT_RIGHT)
    {
      accept_answer (self, cell, mine, reason);
      return;
    }

  /* Cleared first, so that the same mistake is spoken again. */
  self->helped = TRUE;
  say (self, SAPER_TOPIC_RESULT, NULL);
  say (self, SAPER_TOPIC_RESULT, reason);
  saper_hint_overlay_show (self->overlay, saper_drill_dup_proof (self->drill, cell),
                           SAPER_HINT_STEP_ANSWER);
}

static void
show_answer (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SaperLearnWindow *self = data;

  self->helped = TRUE;
  say (self, SAPER_TOPIC_RESULT, NULL);
  saper_hint_overlay_show (self->overlay, saper_drill_dup_proof (self->drill, self->drill->key),
                           SAPER_HINT_STEP_ANSWER);
  focus_board (self);
}

static void
go_on (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_drill (self);
  focus_board (self);
}

static void
close_window (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (self);
}

static void
saper_learn_window_dispose (GObject *object)
{
  SaperLearnWindow *self = SAPER_LEARN_WINDOW (object);

  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_object (&self->overlay);
  g_clear_object (&self->input);
  g_clear_object (&self->board);
  g_clear_pointer (&self->drill, saper_drill_free);

  G_OBJECT_CLASS (saper_learn_window_parent_class)->dispose (object);
}

static void
saper_learn_window_class_init (SaperLearnWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_learn_window_dispose;

  g_type_ensure (SAPER_TYPE_BOARD_VIEW);
  g_type_ensure (SAPER_TYPE_PANEL);

  gtk_widget_class_set_template_from_resource (widget_class, SAPER_RESOURCE ("ui/learn-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, list);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, teaching);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, mines_left);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, view);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, panel);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnWindow, next);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, focus_board);
  gtk_widget_class_bind_template_callback (widget_class, on_list_focus);
}

static void
saper_learn_window_init (SaperLearnWindow *self)
{
  /* They are named as in the game's window, and so have the same keys. */
  static const GActionEntry actions[] = {
    { "hint", show_answer },
    { "new-game", go_on },
    { "close", close_window },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  saper_learn_list_fill (self->list);

  self->board = saper_board_new (SAPER_DRILL_WIDTH, SAPER_DRILL_HEIGHT, 0);
  saper_board_set_question_marks (self->board, FALSE);
  saper_board_view_set_board (self->view, self->board);
  self->input = saper_board_input_new (self->view);
  self->overlay = saper_hint_overlay_new (self->view, self->panel, NULL);

  keep_room_for_board (self);
  g_signal_connect_object (gtk_window_get_screen (GTK_WINDOW (self)), "notify::resolution",
                           G_CALLBACK (keep_room_for_board), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "move", G_CALLBACK (on_move), self, G_CONNECT_SWAPPED);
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
    lesson = (int) (self != NULL ? self->lesson : saper_learn_suggest ());
  if (self == NULL)
    self = g_object_new (SAPER_TYPE_LEARN_WINDOW, "application", application, NULL);

  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, lesson));
  focus_board (self);
  gtk_window_present (GTK_WINDOW (self));
}
