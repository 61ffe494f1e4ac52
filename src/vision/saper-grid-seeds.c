/* A board may be a small part of a busy picture, so repetition is sought in small windows, by
 * autocorrelation. One size of window covers an octave of pitches; the picture is then halved for
 * the next. Text and tables repeat too, but seldom at the same pitch both ways. */

#include "vision/saper-grid-seeds.h"

#include <string.h>

#define WINDOW 80
#define STEP 32
#define MIN_LAG 10
#define MAX_LAG 27
#define SURROUND 5 /* how far each way a profile's local mean reaches */
#define MIN_SCORE 0.22
#define FAINT (WINDOW * 15 * 15) /* the energy of a profile that may be mere noise */

typedef struct
{
  guint8 *bands;
  int length;
  int n_bands;
  int stride; /* with room for a window that starts at any pixel */
} Level;

/* Returns the bands at 1 / @factor of their size, where @factor is 1 or 2. Thin lines do not fade.
 */
static Level
shrink (const Level *from, int factor)
{
  Level to = { NULL, from->length / factor, from->n_bands / factor,
               from->length / factor + WINDOW };

  to.bands = g_malloc0_n (to.n_bands + 1, to.stride);
  for (gsize band = 0; band < (gsize) to.n_bands; band++)
    {
      const guint8 *upper = from->bands + band * factor * from->stride;
      const guint8 *lower = upper + from->stride;
      guint8 *out = to.bands + band * to.stride;

      if (factor == 1)
        memcpy (out, upper, to.length);
      else
        for (gsize i = 0; i < (gsize) to.length; i++)
          out[i] =
              (MAX (upper[2 * i], upper[2 * i + 1]) + MAX (lower[2 * i], lower[2 * i + 1])) / 2;
    }

  return to;
}

static int
multiply (const gint16 *a, const gint16 *b)
{
  int sum = 0;

  for (int i = 0; i < WINDOW; i++)
    sum += a[i] * b[i];

  return sum;
}

/* Scores each lag in the window at @along and @across, and returns whether any is worth a look. */
static gboolean
correlate (const Level *level, int along, int across, double scores[MAX_LAG + 2])
{
  gint16 sums[SURROUND + WINDOW + SURROUND] = { 0 };
  gint16 means[WINDOW] = { 0 };
  gint16 profile[WINDOW + MAX_LAG + 1] = { 0 };
  gboolean repeats = FALSE;
  int energy;

  for (int i = across / SAPER_BAND; i < MIN ((across + WINDOW) / SAPER_BAND, level->n_bands); i++)
    {
      const guint8 *band = level->bands + (gsize) i * level->stride + along;

      for (int x = 0; x < WINDOW; x++)
        sums[SURROUND + x] = (gint16) (sums[SURROUND + x] + band[x]);
    }

  for (int i = 0; i <= 2 * SURROUND; i++)
    for (int x = 0; x < WINDOW; x++)
      means[x] = (gint16) (means[x] + sums[x + i]);
  for (int x = 0; x < WINDOW; x++)
    profile[x] = (gint16) (sums[SURROUND + x] - means[x] / (2 * SURROUND + 1));

  energy = multiply (profile, profile);
  if (energy < FAINT / 2)
    return FALSE;

  for (int lag = MIN_LAG - 1; lag <= MAX_LAG + 1; lag++)
    {
      scores[lag] = (double) multiply (profile, profile + lag) * WINDOW
                    / ((WINDOW - lag) * (double) (energy + FAINT));
      repeats |= scores[lag] > MIN_SCORE;
    }

  return repeats;
}

static gboolean
is_peak (const double *scores, int lag)
{
  return scores[lag] > MIN_SCORE && scores[lag] >= scores[lag - 1] && scores[lag] > scores[lag + 1];
}

static double
interpolate_peak (const double *scores, int lag)
{
  const double *peak = scores + lag;

  return lag + (peak[1] - peak[-1]) / (2 * (2 * peak[0] - peak[1] - peak[-1]));
}

static void
search_window (const Level levels[2], int x, int y, int scale, GArray *seeds)
{
  double in_x[MAX_LAG + 2];
  double in_y[MAX_LAG + 2];

  if (!correlate (&levels[0], x, y, in_x) || !correlate (&levels[1], y, x, in_y))
    return;

  for (int i = MIN_LAG; i <= MAX_LAG; i++)
    for (int j = MAX (i - i / 5, MIN_LAG); j <= MIN (i + i / 5, MAX_LAG); j++)
      if (is_peak (in_x, i) && is_peak (in_y, j))
        {
          SaperGridSeed seed = {
            { scale * (x + MIN (x + WINDOW, levels[0].length)) / 2.0,
              scale * (y + MIN (y + WINDOW, levels[1].length)) / 2.0 },
            { scale * interpolate_peak (in_x, i), scale * interpolate_peak (in_y, j) },
            MIN (in_x[i], in_y[j]) - 0.1 * MAX (ABS (i - j) - 1, 0),
          };

          g_array_append_val (seeds, seed);
        }
}

static int
compare_seeds (gconstpointer a, gconstpointer b)
{
  double difference = ((const SaperGridSeed *) b)->score - ((const SaperGridSeed *) a)->score;

  return (difference > 0) - (difference < 0);
}

GArray *
saper_grid_list_seeds (const SaperEdges edges[2], GCancellable *cancellable)
{
  GArray *seeds = g_array_new (FALSE, FALSE, sizeof (SaperGridSeed));
  Level levels[2];

  for (int axis = 0; axis < 2; axis++)
    {
      const SaperEdges *own = &edges[axis];

      levels[axis] = shrink (&(Level){ own->bands, own->length, own->n_bands, own->stride }, 1);
    }

  for (int scale = 1; MIN (levels[0].length, levels[1].length) >= 4 * MIN_LAG; scale *= 2)
    {
      for (int y = 0; y + STEP < levels[1].length; y += STEP)
        if (!g_cancellable_is_cancelled (cancellable))
          for (int x = 0; x + STEP < levels[0].length; x += STEP)
            search_window (levels, x, y, scale, seeds);

      for (int axis = 0; axis < 2; axis++)
        {
          Level half = shrink (&levels[axis], 2);

          g_free (levels[axis].bands);
          levels[axis] = half;
        }
    }

  g_free (levels[0].bands);
  g_free (levels[1].bands);
  g_array_sort (seeds, compare_seeds);
  return seeds;
}
