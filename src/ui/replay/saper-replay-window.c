#include "ui/replay/saper-replay-window-private.h"

#include <glib/gi18n.h>

#include "core/saper-game.h"
#include "ui/base/saper-actions.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-wording.h"
#include "ui/board/saper-announcer.h"
#include "ui/board/saper-dialogs.h"
#include "ui/board/saper-window-geometry.h"
#include "ui/replay/saper-pointer-trail.h"

G_DEFINE_FINAL_TYPE (SaperReplayWindow, saper_replay_window, GTK_TYPE_APPLICATION_WINDOW)

void
saper_replay_window_enable (SaperReplayWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), enabled);
}

void
saper_replay_window_leave (SaperReplayWindow *self)
{
  saper_replay_window_stop (self);
  self->visit = NULL;
  saper_game_reviewer_stop_explaining (self->reviewer);
  saper_panel_say (self->panel, SAPER_TOPIC_GUIDE, NULL, NULL, NULL);
  saper_panel_say (self->panel, SAPER_TOPIC_RESULT, NULL, NULL, NULL);
  saper_pointer_trail_queue_draw (self->playback, self->view);
}

void
saper_replay_window_update (SaperReplayWindow *self)
{
  const SaperMetrics *metrics = saper_playback_get_metrics (self->playback);
  GArray *moves = saper_playback_get_record (self->playback)->moves;
  int n_played = saper_playback_get_n_played (self->playback);

  if (n_played != self->n_shown && n_played > 0)
    saper_board_view_scroll_to (self->view, g_array_index (moves, SaperMove, n_played - 1).cell);
  if (n_played != self->n_shown && self->playback == self->line)
    saper_board_view_set_position (
        self->view, saper_board_get_position (saper_playback_get_board (self->line)));
  saper_replay_window_update_map (self);
  self->n_shown = n_played;

  saper_replay_window_update_seek_bar (self);
  saper_replay_figures_show (
      self->counters, metrics,
      saper_board_get_mines_left (saper_playback_get_board (self->playback)));
  saper_replay_window_update_figures (self);
  saper_replay_window_enable (
      self, "hint", self->playback == self->game && metrics->state == SAPER_STATE_PLAYING);
  saper_replay_window_update_review (self);
  saper_pointer_trail_queue_draw (self->playback, self->view);
}

void
saper_replay_window_switch_to (SaperReplayWindow *self, SaperPlayback *playback)
{
  saper_replay_window_leave (self);
  self->playback = playback;
  self->n_shown = -1;
  saper_board_view_set_position (self->view, NULL);
  if (playback == self->line)
    {
      saper_playback_seek (playback, -1);
      saper_replay_window_play (self);
    }
  saper_replay_window_update (self);
}

static void
take_over (SaperReplayWindow *self)
{
  g_autoptr (SaperRecord) record = saper_playback_take_over (self->playback);

  saper_replay_window_stop (self);
  g_signal_emit_by_name (self, "play-requested", record);
}

/* An ended game is no position, so the end stands for the moment before it. */
static void
edit_position (SaperReplayWindow *self)
{
  SaperBoard *board = saper_playback_get_board (self->game);
  g_autoptr (SaperGame) before = NULL;

  if (saper_board_get_state (board) != SAPER_STATE_PLAYING)
    {
      before = saper_game_new (saper_playback_take_over (self->game));
      board = saper_game_get_board (before);
    }

  saper_replay_window_stop (self);
  g_signal_emit_by_name (self, "edit-requested", saper_board_get_position (board));
}

static void
race (SaperReplayWindow *self)
{
  saper_replay_window_stop (self);
  g_signal_emit_by_name (self, "race-requested", saper_replay_window_get_record (self));
}

static void
toggle_menu (SaperReplayWindow *self)
{
  gtk_button_clicked (GTK_BUTTON (self->menu_button));
}

static gboolean
draw_trail (SaperReplayWindow *self, cairo_t *cr)
{
  if (self->reviewer == NULL || !saper_game_reviewer_is_explaining (self->reviewer))
    saper_pointer_trail_draw (self->playback, self->view, cr);
  return GDK_EVENT_PROPAGATE;
}

static void
saper_replay_window_dispose (GObject *object)
{
  SaperReplayWindow *self = SAPER_REPLAY_WINDOW (object);

  self->side = NULL;
  saper_replay_window_stop (self);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->help);
  self->reviewed = NULL;
  g_clear_pointer (&self->reviewer, saper_game_reviewer_close);

  G_OBJECT_CLASS (saper_replay_window_parent_class)->dispose (object);
}

static void
saper_replay_window_finalize (GObject *object)
{
  SaperReplayWindow *self = SAPER_REPLAY_WINDOW (object);

  g_array_unref (self->moments);
  g_object_unref (self->cancellable);
  g_clear_pointer (&self->heat_map, saper_heat_map_free);
  g_clear_pointer (&self->clicks, saper_clicks_free);
  g_clear_pointer (&self->line, saper_playback_free);
  saper_playback_free (self->game);

  G_OBJECT_CLASS (saper_replay_window_parent_class)->finalize (object);
}

static void
saper_replay_window_class_init (SaperReplayWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_replay_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = saper_replay_window_finalize;

  g_signal_new ("play-requested", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("race-requested", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("edit-requested", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (SAPER_TYPE_BOARD_VIEW);
  g_type_ensure (SAPER_TYPE_REPLAY_FIGURES);
  g_type_ensure (SAPER_TYPE_PACE_CURVE);
  g_type_ensure (SAPER_TYPE_PANEL);
  g_type_ensure (SAPER_TYPE_SEEK_BAR);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SAPER_RESOURCE ("ui/replay-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperReplayWindow, header);
  gtk_widget_class_bind_template_child (widget_class, SaperReplayWindow, content);
  gtk_widget_class_bind_template_child (widget_class, SaperReplayWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SaperReplayWindow, counters);
  gtk_widget_class_bind_template_child (widget_class, SaperReplayWindow, view);
  gtk_widget_class_bind_template_child (widget_class, SaperReplayWindow, curve);
  gtk_widget_class_bind_template_child (widget_class, SaperReplayWindow, seek_bar);
  gtk_widget_class_bind_template_child (widget_class, SaperReplayWindow, transport);
  gtk_widget_class_bind_template_child (widget_class, SaperReplayWindow, play_button);
  gtk_widget_class_bind_template_child (widget_class, SaperReplayWindow, speed);
  gtk_widget_class_bind_template_child (widget_class, SaperReplayWindow, panel);
}

static void
saper_replay_window_init (SaperReplayWindow *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (self->transport, GTK_TEXT_DIR_LTR);
}

static void
show_titles (SaperReplayWindow *self, const char *title)
{
  const SaperRecord *record = saper_playback_get_record (self->playback);
  const SaperRules *rules = &record->rules;
  g_autofree char *board = saper_format_category (
      &(SaperCategory){ rules->width, rules->height, rules->n_mines, rules->mode });
  g_autofree char *both = NULL;

  if (record->player != NULL && record->player[0] != '\0')
    /* Translators: a board and a player's name, as in "Expert, played by NAME". */
    both = g_strdup_printf (_ ("%s, played by %s"), board, record->player);

  gtk_header_bar_set_title (self->header, title);
  gtk_header_bar_set_subtitle (self->header, both != NULL ? both : board);
}

void
saper_replay_window_present (GtkApplication *application, SaperRecord *record, const char *title)
{
  static const SaperAction actions[] = {
    { "take-over", G_CALLBACK (take_over), { "t" } },
    { "race", G_CALLBACK (race), { "r" } },
    { "edit-position", G_CALLBACK (edit_position), { "<Primary><Shift>e" } },
    { "replay-figures", NULL, { "F9" } },
    { "menu", G_CALLBACK (toggle_menu), { "F10" } },
    { "shortcuts", G_CALLBACK (saper_dialogs_show_shortcuts), { "<Primary>question" } },
    { "close", G_CALLBACK (gtk_window_close) },
  };
  SaperReplayWindow *self =
      g_object_new (SAPER_TYPE_REPLAY_WINDOW, "application", application, NULL);

  self->playback = self->game = saper_playback_new (record);
  show_titles (self, title);
  saper_board_view_set_board (self->view, saper_playback_get_board (self->playback));
  saper_announce_board (GTK_WIDGET (self), &record->rules);
  g_signal_connect_object (self->view, "draw", G_CALLBACK (draw_trail), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  saper_actions_add (GTK_APPLICATION_WINDOW (self), actions, G_N_ELEMENTS (actions));
  saper_replay_window_enable (self, "race", record->given == NULL);
  saper_replay_window_add_transport (self);
  saper_replay_window_add_zoom (self);
  saper_replay_window_watch_time (self);
  self->help =
      saper_help_actions_new (GTK_APPLICATION_WINDOW (self), NULL, self->view, self->panel);
  saper_help_actions_set_mode (self->help, record->rules.mode);
  saper_replay_window_start_review (self);
  saper_replay_window_find_best_line (self);
  saper_replay_window_watch_figures (self);
  saper_replay_window_update (self);

  saper_fit_content_to_board (self->content, self->side, self->view);
  gtk_widget_grab_focus (self->play_button);
  gtk_window_present (GTK_WINDOW (self));
  saper_replay_window_play (self);
}

const SaperRecord *
saper_replay_window_get_record (SaperReplayWindow *self)
{
  return saper_playback_get_record (self->game);
}

void
saper_replay_window_show_notice (SaperReplayWindow *self, const char *text)
{
  if (self->reviewer == NULL)
    return;

  saper_replay_window_stop (self);
  saper_panel_say (self->panel, SAPER_TOPIC_RESULT, text, NULL, NULL);
}
