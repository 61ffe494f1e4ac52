#include "ui/position/saper-position-window.h"

#include <glib/gi18n.h>

#include "ui/assist/saper-help-actions.h"
#include "ui/base/saper-resources.h"
#include "ui/board/saper-announcer.h"
#include "ui/board/saper-board-input.h"
#include "ui/board/saper-window-geometry.h"

struct _SaperPositionWindow
{
  GtkApplicationWindow parent_instance;

  SaperBoardInput *input;
  SaperHelpActions *help;

  GtkHeaderBar *header;
  SaperBoardView *view;
  SaperPanel *panel;
};

G_DEFINE_FINAL_TYPE (SaperPositionWindow, saper_position_window, GTK_TYPE_APPLICATION_WINDOW)

static void
show_mines_left (SaperPositionWindow *self)
{
  g_autofree char *text = g_strdup_printf (
      _ ("Mines left: %d"), saper_board_get_mines_left (saper_board_view_get_board (self->view)));

  gtk_header_bar_set_subtitle (self->header, text);
}

static void
on_move (SaperPositionWindow *self, SaperMoveKind kind, int cell)
{
  SaperBoard *board = saper_board_view_get_board (self->view);
  int width = saper_board_get_position (board)->width;

  if (kind != SAPER_MOVE_MARK || !saper_board_cycle_mark (board, cell % width, cell / width))
    saper_announce (GTK_WIDGET (self), _ ("nothing changed"));
}

static void
saper_position_window_dispose (GObject *object)
{
  SaperPositionWindow *self = SAPER_POSITION_WINDOW (object);

  g_clear_object (&self->help);
  g_clear_object (&self->input);

  G_OBJECT_CLASS (saper_position_window_parent_class)->dispose (object);
}

static void
saper_position_window_class_init (SaperPositionWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_position_window_dispose;

  g_signal_new ("play-on", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (SAPER_TYPE_BOARD_VIEW);
  g_type_ensure (SAPER_TYPE_PANEL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SAPER_RESOURCE ("ui/position-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, header);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, view);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, panel);
}

static void
saper_position_window_init (SaperPositionWindow *self)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("close", NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (action, "activate", G_CALLBACK (gtk_window_close), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

SaperPositionWindow *
saper_position_window_present (GtkApplication *application, const SaperPosition *position,
                               GFile *file)
{
  SaperPositionWindow *self =
      g_object_new (SAPER_TYPE_POSITION_WINDOW, "application", application, NULL);
  g_autoptr (SaperBoard) board =
      position != NULL ? saper_board_new_for_position (position) : saper_board_new (9, 9, 10);
  g_autofree char *path = file != NULL ? g_file_get_parse_name (file) : g_strdup ("Saper");
  g_autofree char *name = g_path_get_basename (path);

  position = saper_board_get_position (board);
  gtk_header_bar_set_title (self->header, name);
  saper_board_set_question_marks (board, FALSE);
  saper_board_view_set_board (self->view, board);
  saper_announce_moves (self->view);
  saper_announce_board (GTK_WIDGET (self),
                        &(SaperRules){ position->width, position->height, position->n_mines });
  saper_panel_say (
      self->panel, SAPER_TOPIC_GAME,
      _ ("This position is from another game. You can change its flags, but not open its cells."),
      NULL, NULL);

  self->input = saper_board_input_new (self->view);
  self->help =
      saper_help_actions_new (GTK_APPLICATION_WINDOW (self), NULL, self->view, self->panel);
  g_action_group_activate_action (G_ACTION_GROUP (self), "odds", NULL);
  g_signal_connect_object (self->input, "move", G_CALLBACK (on_move), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "notify::mines-left", G_CALLBACK (show_mines_left), self,
                           G_CONNECT_SWAPPED);
  show_mines_left (self);

  saper_fit_window_to_board (GTK_WINDOW (self), self->view);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

SaperPositionWindow *
saper_position_window_present_content (GtkApplication *application, const SaperFile *content,
                                       GFile *file)
{
  return saper_position_window_present (application, content->position, file);
}

void
saper_position_window_load (SaperPositionWindow *self, const SaperFile *content, GFile *file)
{
  saper_board_set_position (saper_board_view_get_board (self->view), content->position);
}
