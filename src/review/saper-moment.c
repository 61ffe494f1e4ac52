#include "review/saper-moment.h"

#include <glib/gi18n.h>

static int
compare (gconstpointer a, gconstpointer b)
{
  return ((const SaperMoment *) a)->n_moves - ((const SaperMoment *) b)->n_moves;
}

GArray *
saper_moments_new (const SaperReview *review, const SaperRecord *record)
{
  GArray *moments = g_array_new (FALSE, FALSE, sizeof (SaperMoment));

  for (guint i = 0; i < review->hesitations->len; i++)
    {
      const SaperHesitation *pause = &g_array_index (review->hesitations, SaperHesitation, i);
      SaperMoment moment = { pause->move, pause->from, pause->to - pause->from };

      while (moment.n_moves > 0
             && !g_array_index (record->moves, SaperMove, moment.n_moves - 1).changed)
        moment.n_moves--;
      g_array_append_val (moments, moment);
    }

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
  if (self->reveal != NULL)
    return saper_reveal_describe (self->reveal);

  /* Translators: "s" is for seconds. */
  return g_strdup_printf (_ ("A hesitation of %.1f s."), (double) self->length / 1000);
}
