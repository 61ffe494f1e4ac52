/* The lead is the distance in time to the span in which the ghost had just as much as the player.
 * It needs no memory of the player's moves, so it is right after an undo too, and it falls
 * steadily while the player thinks. */

#include "play/saper-race.h"

static int
get_goal (const SaperRace *self, int split)
{
  return (self->ghost->end.bbbv * (split + 1) + SAPER_N_SPLITS - 1) / SAPER_N_SPLITS;
}

SaperRace
saper_race_begin (const SaperGhost *ghost, const SaperRecord *game)
{
  SaperRace self = { ghost };
  g_autoptr (GArray) course = game->moves->len > 0 ? saper_metrics_measure_course (game) : NULL;

  for (int i = 0; i < SAPER_N_SPLITS; i++)
    self.splits[i] = (SaperSplit){ SAPER_NEVER, saper_ghost_get_time (ghost, get_goal (&self, i)) };
  for (guint i = 0; course != NULL && i < course->len; i++)
    saper_race_update (&self, &g_array_index (course, SaperMetrics, i));

  return self;
}

void
saper_race_update (SaperRace *self, const SaperMetrics *metrics)
{
  self->state = metrics->state;
  self->progress = saper_progress_of (metrics);

  for (int i = 0; i < SAPER_N_SPLITS; i++)
    self->splits[i].own = self->progress < get_goal (self, i)
                              ? SAPER_NEVER
                              : MIN (self->splits[i].own, metrics->time);
}

SaperLead
saper_split_get_lead (const SaperSplit *split)
{
  if (split->ghost == SAPER_NEVER)
    return (SaperLead){ SAPER_STANDING_PAST };
  if (split->own < split->ghost)
    return (SaperLead){ SAPER_STANDING_AHEAD, split->ghost - split->own };
  if (split->own > split->ghost)
    return (SaperLead){ SAPER_STANDING_BEHIND, split->own - split->ghost };
  return (SaperLead){ SAPER_STANDING_LEVEL };
}

SaperLead
saper_lead_cut (SaperLead lead, gint64 step)
{
  if (lead.gap > 0 && lead.gap < step)
    return (SaperLead){ SAPER_STANDING_LEVEL };
  return (SaperLead){ lead.standing, lead.gap - lead.gap % step };
}

SaperLead
saper_race_get_lead (const SaperRace *self, gint64 time)
{
  gint64 as_much = saper_ghost_get_time (self->ghost, self->progress);
  gint64 more = saper_ghost_get_time (self->ghost, self->progress + 1);

  if (self->state == SAPER_STATE_WON)
    return saper_split_get_lead (&self->splits[SAPER_N_SPLITS - 1]);
  return saper_split_get_lead (&(SaperSplit){ time, CLAMP (time, as_much, more) });
}

gint64
saper_race_get_next_change (const SaperRace *self, gint64 time, gint64 step)
{
  SaperLead lead = saper_race_get_lead (self, time);
  gint64 next = saper_ghost_get_next_change (self->ghost, time);
  gint64 more = saper_ghost_get_time (self->ghost, self->progress + 1);

  if (self->state != SAPER_STATE_PLAYING)
    return SAPER_NEVER;
  if (lead.standing == SAPER_STANDING_AHEAD)
    return MIN (next, time + lead.gap % step + 1);
  if (more <= time)
    return MIN (next, time + step - lead.gap % step);
  return next;
}
