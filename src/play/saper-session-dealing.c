/* Every move joins a queue, and is played once no dealer is at work for it or for one before. */

#include "play/saper-session-private.h"

/* Only a mine makes a fair guess wait, so to drop one would take back a loss for free. */
gboolean
saper_session_is_deciding (SaperSession *self)
{
  return self->job != NULL && get_record (self)->layout != NULL;
}

void
saper_session_stop_dealing (SaperSession *self)
{
  g_clear_pointer (&self->job, saper_deal_job_free);
  g_array_set_size (self->waiting, 0);
}

static SaperMove
take_waiting (SaperSession *self)
{
  SaperMove move = g_array_index (self->waiting, SaperMove, 0);

  g_array_remove_index (self->waiting, 0);
  return move;
}

static void
finish_dealing (SaperSession *self)
{
  g_autoptr (GError) error = NULL;
  int n_mines = -1;
  g_autoptr (SaperLayout) layout = saper_deal_job_finish (self->job, &n_mines, &error);
  SaperMove move = take_waiting (self);

  g_clear_pointer (&self->job, saper_deal_job_free);
  if (layout == NULL)
    {
      saper_session_cancel_dealing (self);
      g_signal_emit_by_name (self, "failed", error, n_mines);
      return;
    }

  if (get_record (self)->layout == NULL)
    get_record (self)->start = move.cell;
  saper_game_set_layout (self->game, layout);
  saper_session_play (self, &move, FALSE);
}

static void on_dealt (gpointer self);

static void
play_waiting (SaperSession *self)
{
  while (self->job == NULL && self->waiting->len > 0)
    {
      const SaperPosition *position = saper_board_get_position (saper_session_get_board (self));

      if (!saper_session_is_over (self))
        self->job = saper_deal_job_new (get_record (self), position,
                                        &g_array_index (self->waiting, SaperMove, 0));

      if (self->job == NULL)
        {
          SaperMove move = take_waiting (self);

          saper_session_play (self, &move, FALSE);
        }
      else if (saper_deal_job_run (self->job, self->patience, self->threaded ? on_dealt : NULL,
                                   self))
        {
          finish_dealing (self);
        }
      else
        {
          saper_session_settle (self);
        }
    }

  if (self->job == NULL && self->next != NULL)
    saper_session_start (self, g_steal_pointer (&self->next));
}

static void
on_dealt (gpointer self)
{
  finish_dealing (self);
  play_waiting (self);
}

static void
make_move (SaperSession *self, SaperMoveKind kind, int cell, gboolean by_solver)
{
  const SaperRules *rules = &get_record (self)->rules;
  SaperMove move = { saper_session_get_clock (self), kind, cell, .by_solver = by_solver };

  if (self->paused || self->next != NULL || cell < 0 || cell >= rules->width * rules->height)
    return;

  g_array_append_val (self->waiting, move);
  play_waiting (self);
}

void
saper_session_move (SaperSession *self, SaperMoveKind kind, int cell)
{
  make_move (self, kind, cell, FALSE);
}

void
saper_session_move_for_solver (SaperSession *self, SaperMoveKind kind, int cell)
{
  make_move (self, kind, cell, TRUE);
}

void
saper_session_use_threads (SaperSession *self, GTimeSpan patience)
{
  self->threaded = TRUE;
  self->patience = patience;
}

gboolean
saper_session_is_dealing (SaperSession *self)
{
  return self->job != NULL;
}

double
saper_session_get_dealing_progress (SaperSession *self)
{
  return self->job != NULL ? saper_deal_job_get_progress (self->job) : 0;
}

gboolean
saper_session_can_cancel_dealing (SaperSession *self)
{
  return self->job != NULL && !saper_session_is_deciding (self);
}

void
saper_session_cancel_dealing (SaperSession *self)
{
  if (saper_session_is_deciding (self))
    return;

  saper_session_stop_dealing (self);
  saper_session_settle (self);
  g_signal_emit_by_name (self, "cancelled");
}

void
saper_session_stop_threads (SaperSession *self)
{
  if (saper_session_can_cancel_dealing (self))
    saper_session_cancel_dealing (self);

  self->threaded = FALSE;
  g_clear_pointer (&self->job, saper_deal_job_free);
  play_waiting (self);
}
