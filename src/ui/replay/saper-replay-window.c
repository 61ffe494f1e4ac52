#include "ui/replay/saper-replay-window-private.h"

#include <glib/gi18n.h>

#include "ui/base/saper-actions.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-wording.h"
#include "ui/board/saper-announcer.h"
#include "ui/board/saper-cell-button.h"
#include "ui/board/saper-dialogs.h"
#include "ui/board/saper-window-geometry.h"
#include "ui/replay/saper-pointer-trail.h"

#define SKIP_MS 5000

/* A frame that comes later than this, as after the window was hidden, skips nothing. */
#define LONGEST_FRAME (G_TIME_SPAN_SECOND / 4)

G_DEFINE_FINAL_TYPE (SaperReplayWindow, saper_replay_window, GTK_TYPE_APPLICATION_WINDOW)

static gint64
get_time (SaperReplayWindow *self)
{
  return saper_playback_get_metrics (self->playback)->time;
}

void
saper_replay_window_enable (SaperReplayWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), enabled);
}

static char *
describe_move (const SaperMove *move, const SaperPosition *after)
{
  const char *shown = saper_cell_describe (after->cells[move->cell]);
  int row = move->cell / after->width + 1;
  int column = move->cell % after->width + 1;

  if (move->kind == SAPER_MOVE_CHORD)
    return g_strdup_printf (_ ("chord on row %d, column %d"), row, column);

  /* Translators: spoken in a replay; %s is what the cell shows after the move. */
  return g_strdup_printf (move->kind == SAPER_MOVE_MARK ? _ ("mark on row %d, column %d: %s")
                                                        : _ ("click on row %d, column %d: %s"),
                          row, column, shown);
}

/* Says how far the replay has come, and what its latest move did. */
static void
announce_move (SaperReplayWindow *self)
{
  const SaperPosition *position =
      saper_board_get_position (saper_playback_get_board (self->playback));
  GArray *moves = saper_playback_get_record (self->playback)->moves;
  int n_played = saper_playback_get_n_played (self->playback);
  const SaperMove *move = n_played > 0 ? &g_array_index (moves, SaperMove, n_played - 1) : NULL;
  g_autofree char *count = g_strdup_printf (_ ("move %d of %d"), n_played, (int) moves->len);

  saper_announce (GTK_WIDGET (self), count);
  if (move != NULL && move->kind != SAPER_MOVE_QUESTIONS)
    {
      g_autofree char *text = describe_move (move, position);

      saper_announce (GTK_WIDGET (self), text);
    }
}

static void
announce_ending (SaperReplayWindow *self)
{
  SaperState state = saper_playback_get_metrics (self->playback)->state;

  if (state != SAPER_STATE_PLAYING)
    saper_announce (GTK_WIDGET (self),
                    state == SAPER_STATE_WON ? _ ("the game is won") : _ ("game over"));
}

static void
show_playing (SaperReplayWindow *self)
{
  const char *name = self->tick != 0 ? _ ("Pause") : _ ("Play");

  g_object_set (gtk_bin_get_child (GTK_BIN (self->play_button)), "icon-name",
                self->tick != 0 ? "media-playback-pause-symbolic" : "media-playback-start-symbolic",
                NULL);
  gtk_widget_set_tooltip_text (self->play_button, name);
  atk_object_set_name (gtk_widget_get_accessible (self->play_button), name);
}

static void
stop (SaperReplayWindow *self)
{
  if (self->tick == 0)
    return;

  gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
  show_playing (self);
  saper_replay_window_update_figures (self);
}

void
saper_replay_window_leave (SaperReplayWindow *self)
{
  stop (self);
  self->visit = NULL;
  saper_game_reviewer_stop_explaining (self->reviewer);
  saper_panel_say (self->panel, SAPER_TOPIC_GUIDE, NULL, NULL, NULL);
  saper_panel_say (self->panel, SAPER_TOPIC_RESULT, NULL, NULL, NULL);
  saper_pointer_trail_queue_draw (self->playback, self->view);
}

static void on_dragged (SaperReplayWindow *self);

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

  g_signal_handlers_block_by_func (self->seek_bar, on_dragged, self);
  gtk_range_set_value (GTK_RANGE (self->seek_bar), (double) metrics->time);
  g_signal_handlers_unblock_by_func (self->seek_bar, on_dragged, self);

  saper_replay_figures_show (
      self->counters, metrics,
      saper_board_get_mines_left (saper_playback_get_board (self->playback)));
  saper_replay_window_update_figures (self);
  saper_replay_window_enable (
      self, "hint", self->playback == self->game && metrics->state == SAPER_STATE_PLAYING);
  saper_replay_window_update_review (self);
  saper_pointer_trail_queue_draw (self->playback, self->view);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *frames, gpointer data)
{
  SaperReplayWindow *self = SAPER_REPLAY_WINDOW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (frames);
  double speed = g_ascii_strtod (gtk_combo_box_get_active_id (self->speed), NULL);

  self->clock +=
      speed * (double) CLAMP (now - self->last_frame, 0, LONGEST_FRAME) / G_TIME_SPAN_MILLISECOND;
  self->last_frame = now;

  saper_pointer_trail_queue_draw (self->playback, self->view);
  saper_playback_seek (self->playback, (gint64) self->clock);
  saper_replay_window_update (self);

  /* Speech cannot keep up with the moves, so it waits for the replay to stop. */
  if (saper_playback_is_at_end (self->playback))
    {
      stop (self);
      announce_move (self);
      announce_ending (self);
    }

  return G_SOURCE_CONTINUE;
}

static void
play (SaperReplayWindow *self)
{
  saper_replay_window_leave (self);
  self->clock = saper_playback_is_at_end (self->playback) ? 0 : (double) get_time (self);
  self->last_frame = g_get_monotonic_time ();
  self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
  show_playing (self);
}

static void
fit_seek_bar (SaperReplayWindow *self)
{
  g_signal_handlers_block_by_func (self->seek_bar, on_dragged, self);
  gtk_range_set_range (GTK_RANGE (self->seek_bar), 0,
                       (double) MAX (saper_playback_get_duration (self->playback), 1));
  g_signal_handlers_unblock_by_func (self->seek_bar, on_dragged, self);
}

void
saper_replay_window_switch_to (SaperReplayWindow *self, SaperPlayback *playback)
{
  saper_replay_window_leave (self);
  self->playback = playback;
  self->n_shown = -1;
  saper_board_view_set_position (self->view, NULL);
  fit_seek_bar (self);
  if (playback == self->line)
    {
      saper_playback_seek (playback, -1);
      play (self);
    }
  saper_replay_window_update (self);
}

static void
toggle_playing (SaperReplayWindow *self)
{
  if (self->tick == 0)
    {
      play (self);
      return;
    }

  stop (self);
  announce_move (self);
}

/* A replay that was playing plays on from there. */
static void
seek (SaperReplayWindow *self, gint64 time)
{
  gboolean was_playing = self->tick != 0;

  saper_replay_window_leave (self);
  saper_playback_seek (self->playback, time > 0 ? time : -1);
  saper_replay_window_update (self);
  if (was_playing && !saper_playback_is_at_end (self->playback))
    play (self);
}

static void
on_dragged (SaperReplayWindow *self)
{
  seek (self, (gint64) gtk_range_get_value (GTK_RANGE (self->seek_bar)));
}

static void
jump (SaperReplayWindow *self, gint64 time)
{
  seek (self, time);
  announce_move (self);
  announce_ending (self);
}

static void
go_to_start (SaperReplayWindow *self)
{
  jump (self, 0);
}

static void
go_to_end (SaperReplayWindow *self)
{
  jump (self, G_MAXINT64);
}

static void
skip_back (SaperReplayWindow *self)
{
  jump (self, get_time (self) - SKIP_MS);
}

static void
skip_forward (SaperReplayWindow *self)
{
  jump (self, get_time (self) + SKIP_MS);
}

static void
step (SaperReplayWindow *self, void (*take_step) (SaperPlayback *playback))
{
  SaperBoard *board = saper_playback_get_board (self->playback);
  int n_open = saper_board_get_n_open (board);

  saper_replay_window_leave (self);
  take_step (self->playback);

  announce_move (self);
  if (saper_board_get_n_open (board) > n_open && saper_board_get_state (board) != SAPER_STATE_LOST)
    saper_announce_opened (GTK_WIDGET (self), saper_board_get_n_open (board) - n_open);
  announce_ending (self);
  saper_replay_window_tell_of_waste (self);
  saper_replay_window_update (self);
}

static void
step_back (SaperReplayWindow *self)
{
  step (self, saper_playback_step_back);
}

static void
step_forward (SaperReplayWindow *self)
{
  step (self, saper_playback_step_forward);
}

static void
slow_down (SaperReplayWindow *self)
{
  g_signal_emit_by_name (self->speed, "move-active", GTK_SCROLL_STEP_UP);
}

static void
speed_up (SaperReplayWindow *self)
{
  g_signal_emit_by_name (self->speed, "move-active", GTK_SCROLL_STEP_DOWN);
}

static void
take_over (SaperReplayWindow *self)
{
  g_autoptr (SaperRecord) record = saper_playback_take_over (self->playback);

  stop (self);
  g_signal_emit_by_name (self, "play-requested", record);
}

static void
race (SaperReplayWindow *self)
{
  stop (self);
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
  stop (self);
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
    { "play", G_CALLBACK (toggle_playing), { "space", "k" } },
    { "step-back", G_CALLBACK (step_back), { "Left" } },
    { "step-forward", G_CALLBACK (step_forward), { "Right" } },
    { "skip-back", G_CALLBACK (skip_back), { "<Shift>Left" } },
    { "skip-forward", G_CALLBACK (skip_forward), { "<Shift>Right" } },
    { "go-to-start", G_CALLBACK (go_to_start), { "Home" } },
    { "go-to-end", G_CALLBACK (go_to_end), { "End" } },
    { "slow-down", G_CALLBACK (slow_down), { "minus", "KP_Subtract" } },
    { "speed-up", G_CALLBACK (speed_up), { "plus", "equal", "KP_Add" } },
    { "take-over", G_CALLBACK (take_over), { "t" } },
    { "race", G_CALLBACK (race), { "r" } },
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
  fit_seek_bar (self);
  gtk_range_set_increments (GTK_RANGE (self->seek_bar), SKIP_MS / 5.0, SKIP_MS / 5.0);
  g_signal_connect_swapped (self->seek_bar, "value-changed", G_CALLBACK (on_dragged), self);
  g_signal_connect_object (self->view, "draw", G_CALLBACK (draw_trail), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  saper_actions_add (GTK_APPLICATION_WINDOW (self), actions, G_N_ELEMENTS (actions));
  saper_replay_window_add_zoom (self);
  saper_replay_window_watch_time (self);
  self->help =
      saper_help_actions_new (GTK_APPLICATION_WINDOW (self), NULL, self->view, self->panel);
  saper_replay_window_start_review (self);
  saper_replay_window_find_best_line (self);
  saper_replay_window_watch_figures (self);
  saper_replay_window_update (self);

  saper_fit_content_to_board (self->content, self->side, self->view);
  gtk_widget_grab_focus (self->play_button);
  gtk_window_present (GTK_WINDOW (self));
  play (self);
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

  stop (self);
  saper_panel_say (self->panel, SAPER_TOPIC_RESULT, text, NULL, NULL);
}
