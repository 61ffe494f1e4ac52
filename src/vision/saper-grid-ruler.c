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
#define ANCHOR 0.21 /* the share of a ruler, from each end, at which a bend leaves it in place */
#define MIN_BENT 8  /* cells */
#define N_KNEES 8
#define MAX_STEP 2    /* in pixels, between the two pitches; a high-density screen doubles it */
#define BEND_GAIN 1.1 /* in energy, for a bend to be believed */

/* The edges at one distance from a boundary. */
typedef struct
{
  int slices[N_SLICES]; /* those that run with it */
  int crossing;
} Place;

/* The wave around one boundary. */
typedef struct
{
  int index;
  double boundary; /* where it was taken to be */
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
  Wave wave = { index, boundary };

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

/* Adds up @waves as they would be on @ruler. */
static Wave
add_waves (const Wave *waves, int n_waves, const SaperRuler *ruler)
{
  Wave sum = { 0 };

  for (int i = 0; i < n_waves; i++)
    {
      double complex step =
          turn ((waves[i].boundary - saper_ruler_at (ruler, waves[i].index)) / ruler->pitch);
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

/* How a ruler may differ from the one that the waves were read on. */
typedef struct
{
  double drift; /* in cells from end to end */
  int knee;     /* this many cells at its start are longer than the others, */
  int step;     /* by this many pixels */
  double energy;
} Change;

static SaperRuler
apply_change (const SaperRuler *self, Change change)
{
  int n = self->count;
  double low = saper_ruler_at (self, ANCHOR * n);
  double high = saper_ruler_at (self, n - ANCHOR * n);
  double height = (double) change.step * change.knee * (n - change.knee) / n;
  SaperBend bend = { change.knee, height, height / MAX (change.knee, 1),
                     height / (n - change.knee) };
  double below = saper_bend_apply (&bend, ANCHOR * n) - ANCHOR * n;
  double above = saper_bend_apply (&bend, n - ANCHOR * n) - (n - ANCHOR * n);
  double pitch = (high - above - low + below) / (n - 2 * ANCHOR * n) * (1 + change.drift / n);
  double origin = (low - below + high - above - n * pitch) / 2;

  return (SaperRuler){
    origin, pitch, n, { origin + change.knee * pitch, height, bend.rise / pitch, bend.fall / pitch }
  };
}

/* Returns @change with the drift, within @reach steps of its own, at which the waves agree best. */
static Change
find_drift (const SaperRuler *self, const Wave *waves, int n_waves, Change change, int reach,
            double step)
{
  Change best = change;

  best.energy = 0;
  for (int i = -reach; i <= reach; i++)
    {
      Change tried = { change.drift + i * step, change.knee, change.step };
      SaperRuler ruler = apply_change (self, tried);
      Wave sum = add_waves (waves, n_waves, &ruler);

      for (int h = 0; h < MAX_HARMONICS; h++)
        tried.energy += creal (sum.harmonics[h] * conj (sum.harmonics[h]));
      tried.energy *= 1 - DRIFT_COST / self->count * tried.drift * tried.drift;
      if (tried.energy > best.energy)
        best = tried;
    }

  return best;
}

static Change
find_change (const SaperRuler *self, const Wave *waves, int n_waves)
{
  double step = MAX_DRIFT / N_DRIFTS;
  Change even = find_drift (self, waves, n_waves, (Change){ 0 }, N_DRIFTS, step);
  Change bent = { 0 };

  for (int i = 0; self->count >= MIN_BENT && i < N_KNEES * MAX_STEP; i++)
    {
      Change change = { 0, 2 + i / MAX_STEP * (self->count - 4) / (N_KNEES - 1), 1 + i % MAX_STEP };

      change = find_drift (self, waves, n_waves, change, 3, 3 * step);
      if (change.energy > bent.energy)
        bent = change;
    }

  if (bent.energy > even.energy)
    bent = find_drift (self, waves, n_waves, bent, 4, step / 2);
  even = find_drift (self, waves, n_waves, even, 3, step / 6);
  return bent.energy > BEND_GAIN * even.energy ? bent : even;
}

double
saper_ruler_fit (SaperRuler *self, const SaperRuler *across, const SaperEdges *edges)
{
  int n_waves = MIN (self->count - 1, MAX_LINES);
  Wave waves[MAX_LINES];
  double shift;
  Wave sum;

  for (int i = 0; i < n_waves; i++)
    waves[i] = read_wave (self, across, edges, 1 + i * (self->count - 2) / (n_waves - 1));

  *self = apply_change (self, find_change (self, waves, n_waves));
  sum = add_waves (waves, n_waves, self);
  shift = carg (sum.harmonics[0]) / (2 * G_PI) * self->pitch;
  self->origin += shift;
  self->bend.knee += shift;

  return fmin (cabs (sum.harmonics[0]) / (sum.total + 1), 1);
}
