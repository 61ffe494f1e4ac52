#include "review/saper-moment.h"

#include <glib/gi18n.h>

#define MOST_HESITATIONS 5

static const char *const sights[SAPER_N_IDEAS] = {
  N_ ("Single numbers proved the next move."),
  N_ ("A 1-1 pattern proved the next move."),
  N_ ("A 1-2 pattern proved the next move."),
  N_ ("A 1-2-1 pattern proved the next move."),
  N_ ("A 1-2-2-1 pattern proved the next move."),
  N_ ("Comparing two numbers proved the next move."),
  N_ ("A chain of numbers proved the next move."),
  N_ ("Counting the mines proved the next move."),
  N_ ("It ended in a guess."),
};

static int
compare (gconstpointer a, gconstpointer b)
{
  return ((const SaperMoment *) a)->n_moves - ((const SaperMoment *) b)->n_moves;
}

static int
compare_slowest (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const SaperMoment *) a)->lost, second = ((const SaperMoment *) b)->lost;

  return (first < second) - (first > second);
}

/* It begins at the last move that was not wasted. */
static SaperMoment
hesitate (const SaperTiming *timing, const SaperMoveSplit *moves, int move, gint64 end)
{
  SaperMoment self = { .n_moves = move,
                       .time = end - moves[move].span,
                       .length = moves[move].span,
                       .move = move,
                       .cell = timing->moves[move].target,
                       .idea = timing->moves[move].idea,
                       .lost = moves[move].thinking };

  while (self.n_moves > 0 && timing->moves[self.n_moves - 1].use == SAPER_USE_WASTED)
    self.n_moves--;
  return self;
}

SaperMoment
saper_moment_for_move (const SaperTiming *timing, const SaperMoveSplit *moves, int move)
{
  gint64 end = 0;

  for (int i = 0; i <= move; i++)
    end += timing->moves[i].length;
  return hesitate (timing, moves, move, end);
}

static GArray *
list_hesitations (const SaperTiming *timing, const SaperMoveSplit *moves)
{
  GArray *moments = g_array_new (FALSE, FALSE, sizeof (SaperMoment));
  gint64 end = 0;

  for (int i = 0; i < timing->n_moves; i++)
    {
      end += timing->moves[i].length;
      if (saper_move_split_is_slow (&moves[i]))
        {
          SaperMoment moment = hesitate (timing, moves, i, end);

          g_array_append_val (moments, moment);
        }
    }

  g_array_sort (moments, compare_slowest);
  return g_array_set_size (moments, MIN (moments->len, MOST_HESITATIONS));
}

GArray *
saper_moments_new (const SaperReview *review, const SaperTiming *timing,
                   const SaperMoveSplit *moves)
{
  GArray *moments = list_hesitations (timing, moves);

  for (guint i = 0; i < review->reveals->len; i++)
    {
      const SaperReveal *reveal = &g_array_index (review->reveals, SaperReveal, i);
      SaperMoment *last =
          moments->len > 0 ? &g_array_index (moments, SaperMoment, moments->len - 1) : NULL;
      const SaperReveal *fatal = saper_review_get_fatal (review);
      SaperMoment moment = { reveal->move, reveal->time, 0, reveal };

      if (reveal->kind == SAPER_REVEAL_PROVEN_SAFE)
        continue;

      /* The cell that lost the game stands for its chord, or else the worst. */
      if (last == NULL || last->reveal == NULL || last->n_moves != reveal->move)
        g_array_append_val (moments, moment);
      else if (reveal == fatal || (last->reveal != fatal && reveal->kind > last->reveal->kind))
        *last = moment;
    }

  /* The sort is stable, so a hesitation stays before the guess that ended it. */
  g_array_sort (moments, compare);
  return moments;
}

int
saper_moments_count_before (const GArray *moments, int n_moves, gint64 time)
{
  int low = 0;
  int high = (int) moments->len;

  while (low < high)
    {
      int middle = low + (high - low) / 2;
      const SaperMoment *moment = &g_array_index (moments, SaperMoment, middle);

      if (moment->n_moves < n_moves || moment->time < time)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

char *
saper_moment_describe (const SaperMoment *self)
{
  g_autofree char *length = NULL;

  if (self->reveal != NULL)
    return saper_reveal_describe (self->reveal);

  /* Translators: "s" is for seconds. */
  length = g_strdup_printf (_ ("A hesitation of %.1f s."), (double) self->length / 1000);
  return g_strjoin (" ", length, _ (sights[self->idea]), NULL);
}
