/* The boundary between cells may be a line, a gap, two bevels or a change of shade. In each case
 * the long edges gather around it, while those that cross them, of digits and tiles, gather half a
 * cell away. Their difference is a wave, whose length is the pitch and whose crests are the
 * boundaries. At a multiple of the true pitch it cancels out.
 *
 * Only the inner boundaries are read, so that a frame around the board cannot pull on the fit. */

#include "vision/saper-grid-ruler.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>

#define MAX_LINES 12 /* the boundaries that are read */
#define MAX_CELLS 8  /* the cells that are read along each */
#define N_SLICES 12  /* the lines of pixels that are read in each of those */
#define N_BROKEN 3   /* the slices in which a line may be missing, where it crosses another */
#define CROSSING_WEIGHT 0.4
#define MAX_HARMONICS 10
#define MAX_DRIFT 0.35  /* in cells, from end to end */
#define DRIFT_COST 12.0 /* holds a short ruler, which has little to go by, near its old pitch */
#define N_DRIFTS 14     /* how many are tried each way */

/* The edges at one distance from a boundary. */
typedef struct
{
  int slices[N_SLICES]; /* those that run with it */
  int crossing;
} Place;

/* The wave around one boundary. */
typedef struct
{
  double position; /* in cells from the middle of the ruler */
  double complex harmonics[MAX_HARMONICS];
  double total; /* the strength of all its edges */
} Wave;

static double complex
turn (double turns)
{
  return cos (2 * G_PI * turns) + I * sin (2 * G_PI * turns);
}

/* Lays cells over each other, and sums their edges at the @n places from pixel @first on. */
static void
fold_cells (const SaperEdges *edges, const SaperRuler *across, int first, int n, Place *places)
{
  int n_cells = MIN (across->count, MAX_CELLS);
  int start = MAX (first, 1);
  int end = MIN (first + n, edges->length - 1);

  for (int i = 0; i < n_cells; i++)
    for (int slice = 0; slice < N_SLICES; slice++)
      {
        int cell = (2 * i + 1) * across->count / (2 * n_cells);
        double at = saper_ruler_at (across, cell + (slice + 0.5) / N_SLICES);
        const guint8 *luma = saper_edges_get_line (edges, at);
        const guint8 *next = saper_edges_get_line (edges, at + across->pitch / 6);

        for (int x = start; x < end; x++)
          {
            places[x - first].slices[slice] += edges->softened[abs (luma[x + 1] - luma[x - 1])];
            places[x - first].crossing += abs (next[x] - luma[x]);
          }
      }
}

/* A line runs the length of a cell and a digit does not, so the weak slices tell them apart. */
static double
measure_long_edge (const Place *place)
{
  int weakest[N_BROKEN + 2];

  for (int i = 0; i < N_BROKEN + 2; i++)
    weakest[i] = G_MAXINT;

  for (int slice = 0; slice < N_SLICES; slice++)
    for (int i = 0, strength = place->slices[slice]; i < N_BROKEN + 2; i++)
      {
        int stronger = MAX (weakest[i], strength);

        weakest[i] = MIN (weakest[i], strength);
        strength = stronger;
      }

  return (weakest[N_BROKEN] + weakest[N_BROKEN + 1]) / 2.0;
}

/* Reads the boundary before cell @index. */
static Wave
read_wave (const SaperRuler *self, const SaperRuler *across, const SaperEdges *edges, int index)
{
  double boundary = saper_ruler_at (self, index);
  int n = (int) lround (self->pitch);
  int n_harmonics = MIN (n / 3, MAX_HARMONICS);
  int first = (int) lround (boundary - n / 2.0);
  g_autofree Place *places = g_new0 (Place, n);
  double complex step = turn (1.0 / n);
  double complex phase = turn ((first + 0.5 - boundary) / n);
  Wave wave = { .position = index - self->count / 2.0 };

  fold_cells (edges, across, first, n, places);
  for (int x = 0; x < n; x++)
    {
      double long_edge = measure_long_edge (&places[x]);
      double crossing = CROSSING_WEIGHT * places[x].crossing / N_SLICES;
      double complex term = long_edge - crossing;

      for (int h = 0; h < n_harmonics; h++)
        {
          term *= phase;
          wave.harmonics[h] += term;
        }
      wave.total += long_edge + crossing / 2;
      phase *= step;
    }

  return wave;
}

/* Adds up @waves as they would be if the pitch were longer by the share @stretch. */
static Wave
add_waves (const Wave *waves, int n_waves, double stretch)
{
  Wave sum = { 0 };

  for (int i = 0; i < n_waves; i++)
    {
      double complex step = turn (-stretch * waves[i].position);
      double complex phase = 1;

      for (int h = 0; h < MAX_HARMONICS; h++)
        {
          phase *= step;
          sum.harmonics[h] += phase * waves[i].harmonics[h];
        }
      sum.total += waves[i].total;
    }

  return sum;
}

/* Returns the drift, in cells from end to end, at which the waves agree best. */
static double
find_drift (const Wave *waves, int n_waves, int count)
{
  double step = MAX_DRIFT / N_DRIFTS;
  double best_energy = 0;
  double best = 0;

  for (int reach = N_DRIFTS; reach > 1; reach /= 4)
    {
      double around = best;

      for (int i = -reach; i <= reach; i++)
        {
          double drift = around + i * step;
          Wave sum = add_waves (waves, n_waves, drift / count);
          double energy = 0;

          for (int h = 0; h < MAX_HARMONICS; h++)
            energy += creal (sum.harmonics[h] * conj (sum.harmonics[h]));
          energy *= 1 - DRIFT_COST / count * drift * drift;
          if (energy > best_energy)
            {
              best_energy = energy;
              best = drift;
            }
        }
      step /= 6;
    }

  return best;
}

double
saper_ruler_fit (SaperRuler *self, const SaperRuler *across, const SaperEdges *edges)
{
  int n_waves = MIN (self->count - 1, MAX_LINES);
  double middle = saper_ruler_at (self, self->count / 2.0);
  Wave waves[MAX_LINES];
  double stretch;
  Wave sum;

  for (int i = 0; i < n_waves; i++)
    waves[i] = read_wave (self, across, edges, 1 + i * (self->count - 2) / (n_waves - 1));

  stretch = find_drift (waves, n_waves, self->count) / self->count;
  sum = add_waves (waves, n_waves, stretch);
  middle += carg (sum.harmonics[0]) / (2 * G_PI) * self->pitch;
  self->pitch *= 1 + stretch;
  self->origin = middle - self->pitch * self->count / 2;

  return fmin (cabs (sum.harmonics[0]) / (sum.total + 1), 1);
}
