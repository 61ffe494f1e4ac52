/* Playing, seeking and stepping, and what a screen reader hears of them. */

#include "ui/replay/saper-replay-window-private.h"

#include <glib/gi18n.h>

#include "ui/base/saper-actions.h"
#include "ui/board/saper-announcer.h"
#include "ui/board/saper-cell-button.h"
#include "ui/replay/saper-pointer-trail.h"

#define SKIP_MS 5000

/* A frame that comes later than this, as after the window was hidden, skips nothing. */
#define LONGEST_FRAME (G_TIME_SPAN_SECOND / 4)

static gint64
get_time (SaperReplayWindow *self)
{
  return saper_playback_get_metrics (self->playback)->time;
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

void
saper_replay_window_stop (SaperReplayWindow *self)
{
  if (self->tick == 0)
    return;

  gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
  show_playing (self);
  saper_replay_window_update_figures (self);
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
      saper_replay_window_stop (self);
      announce_move (self);
      announce_ending (self);
    }

  return G_SOURCE_CONTINUE;
}

void
saper_replay_window_play (SaperReplayWindow *self)
{
  saper_replay_window_leave (self);
  self->clock = saper_playback_is_at_end (self->playback) ? 0 : (double) get_time (self);
  self->last_frame = g_get_monotonic_time ();
  self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
  show_playing (self);
}

static void
toggle_playing (SaperReplayWindow *self)
{
  if (self->tick == 0)
    {
      saper_replay_window_play (self);
      return;
    }

  saper_replay_window_stop (self);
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
    saper_replay_window_play (self);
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

void
saper_replay_window_update_seek_bar (SaperReplayWindow *self)
{
  GtkRange *bar = GTK_RANGE (self->seek_bar);
  double duration = (double) MAX (saper_playback_get_duration (self->playback), 1);

  g_signal_handlers_block_by_func (bar, on_dragged, self);
  if (gtk_adjustment_get_upper (gtk_range_get_adjustment (bar)) != duration)
    gtk_range_set_range (bar, 0, duration);
  gtk_range_set_value (bar, (double) get_time (self));
  g_signal_handlers_unblock_by_func (bar, on_dragged, self);
}

void
saper_replay_window_add_transport (SaperReplayWindow *self)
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
  };

  saper_actions_add (GTK_APPLICATION_WINDOW (self), actions, G_N_ELEMENTS (actions));
  gtk_range_set_increments (GTK_RANGE (self->seek_bar), SKIP_MS / 5.0, SKIP_MS / 5.0);
  g_signal_connect_swapped (self->seek_bar, "value-changed", G_CALLBACK (on_dragged), self);
}
