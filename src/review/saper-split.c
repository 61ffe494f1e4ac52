/* A move is measured from the last one that did something, as if the wasted clicks between had not
 * been made. Those clicks get only what the whole stretch took beyond the usual, so a chord tried
 * in passing costs nothing. Players also click idly while they think, so before a move that took an
 * idea, a wasted click costs at most a usual move and its detour; the rest is thinking. */

#include "review/saper-split.h"

#include <math.h>

/* How many usual moves a wasted click may cost where there was nothing to think about. */
#define FUMBLE 3

#define LEAST_SLOW 500 /* milliseconds */

typedef struct
{
  const SaperTiming *timing;
  const SaperPace *pace;
  double form;
  SaperMoveSplit *moves;
  SaperSplit total;
} Splitter;

/* The usual time for the move at @index, had the pointer come from the move at @from. */
static gint64
get_usual (const Splitter *self, int from, int index, double most_distance)
{
  const SaperTimedMove *moves = self->timing->moves;
  double distance =
      saper_timing_get_distance (self->timing, moves[MAX (from, 0)].cell, moves[index].cell);
  double usual =
      saper_pace_get_usual (self->pace, moves[index].kind, MIN (distance, most_distance));

  return llround (MIN (self->form * usual, (double) G_MAXINT));
}

/* Charges up to @excess to the wasted clicks from @first to before @end, and returns how much.
 * Fumbles may cost more than their own length. Otherwise they would absorb each quick move after
 * them and no slow one, and that noise would pass for stalls. */
static gint64
charge_wasted (Splitter *self, int first, int end, gint64 excess, gboolean fumbles, gint64 detour)
{
  gint64 charged = 0;

  for (int i = first; i < end; i++)
    {
      gint64 usual = get_usual (self, i - 1, i, G_MAXDOUBLE);
      gint64 most = MIN (self->timing->moves[i].length, fumbles ? FUMBLE * usual : usual);

      if (fumbles)
        most = MIN (2 * most, FUMBLE * usual);
      if (i == end - 1)
        most += MAX (detour, 0);
      self->moves[i] = (SaperMoveSplit){ .wasted = CLAMP (excess - charged, 0, most) };
      charged += self->moves[i].wasted;
    }

  self->total.wasted += charged;
  self->total.n_wasted += end - first;
  return charged;
}

/* Splits the @span of the move at @index and of the wasted clicks from @first on. */
static void
split_move (Splitter *self, int first, int index, gint64 span)
{
  const SaperTimedMove *move = &self->timing->moves[index];
  SaperMoveSplit *split = &self->moves[index];
  gint64 usual, wasted = 0;

  if (!saper_timed_move_has_idea (move))
    {
      *split = (SaperMoveSplit){ span, span - charge_wasted (self, first, index, span, FALSE, 0) };
      self->total.travel += split->travel;
      return;
    }

  usual = get_usual (self, first - 1, index, G_MAXDOUBLE);
  if (first < index)
    wasted = charge_wasted (self, first, index, span - usual, move->idea == SAPER_IDEA_SINGLE,
                            get_usual (self, index - 1, index, G_MAXDOUBLE) - usual);

  *split = (SaperMoveSplit){ .span = span, .travel = usual, .thinking = span - usual - wasted };
  self->total.travel += usual;
  self->total.lost[move->idea] += split->thinking;
  self->total.moves[move->idea]++;

  /* Leaving a flag out saves the click, but not the way to that part of the board. */
  if (move->use == SAPER_USE_NEEDLESS_FLAG)
    {
      self->total.needless_flags += MIN (get_usual (self, first - 1, index, 1), usual);
      self->total.n_needless_flags++;
    }
}

SaperSplit
saper_split_measure (const SaperTiming *timing, const SaperPace *pace, SaperMoveSplit *moves)
{
  g_autofree SaperMoveSplit *own = moves == NULL ? g_new (SaperMoveSplit, timing->n_moves) : NULL;
  Splitter self = { timing, pace, saper_pace_get_form (pace, timing), moves != NULL ? moves : own };
  gint64 span = 0;
  int first = 0;

  for (int i = 0; i < timing->n_moves; i++)
    {
      span += timing->moves[i].length;
      if (timing->moves[i].use == SAPER_USE_WASTED)
        continue;

      split_move (&self, first, i, span);
      first = i + 1;
      span = 0;
    }

  span -= charge_wasted (&self, first, timing->n_moves, span, FALSE, 0);
  self.total.lost[timing->tail_idea] += span + timing->tail;
  self.total.time = timing->time;

  return self.total;
}

void
saper_split_add (SaperSplit *self, const SaperSplit *other)
{
  self->time += other->time;
  self->travel += other->travel;
  self->wasted += other->wasted;
  self->n_wasted += other->n_wasted;
  self->needless_flags += other->needless_flags;
  self->n_needless_flags += other->n_needless_flags;
  for (int idea = 0; idea < SAPER_N_IDEAS; idea++)
    {
      self->lost[idea] += other->lost[idea];
      self->moves[idea] += other->moves[idea];
    }
}

gint64
saper_split_get_thinking (const SaperSplit *self)
{
  return self->time - self->travel - self->wasted;
}

gboolean
saper_move_split_is_slow (const SaperMoveSplit *self)
{
  return self->thinking >= MAX (LEAST_SLOW, self->travel);
}
