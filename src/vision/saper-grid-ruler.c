/* Both fits read from the middle of the first cell to the middle of the last, so that a frame
 * around the board cannot pull on them. */

#include "vision/saper-grid-ruler.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>

#define MAX_HARMONICS 10
#define MAX_BANDS 48
#define MAX_DRIFT 0.35 /* in cells, from end to end */
#define N_DRIFTS 14    /* how many are tried each way */
#define N_SLICES 12    /* the lines of pixels that are read in a cell */
#define MAX_SAMPLED 12 /* the cells that are read each way */
#define WEAK 3
#define CROSSING_WEIGHT 0.5
#define PRIOR 3.0

typedef double complex Spectrum[MAX_HARMONICS];

typedef struct
{
  int slices[N_SLICES]; /* the edges that run with the line */
  int crossing;         /* those that run across it */
} Place;

static double complex
turn (double turns)
{
  return cos (2 * G_PI * turns) + I * sin (2 * G_PI * turns);
}

/* Finds the harmonics of the edges around the line before cell @index. */
static void
analyse_line (const SaperRuler *self, const SaperRuler *across, const SaperEdges *edges, int index,
              int n_harmonics, Spectrum spectrum)
{
  double line = saper_ruler_at (self, index);
  int first = MAX ((int) lround (line - self->pitch / 2), 0);
  int n = MIN ((int) lround (line + self->pitch / 2), edges->length) - first;
  int first_band = MAX ((int) ceil (across->origin / SAPER_BAND), 0);
  int end_band = MIN ((int) (saper_ruler_at (across, across->count) / SAPER_BAND), edges->n_bands);
  int band_step = MAX (end_band - first_band, 0) / MAX_BANDS + 1;
  g_autofree int *profile = g_new0 (int, MAX (n, 1));
  double complex step = turn (1 / self->pitch);
  double complex phase = turn ((first + 0.5 - line) / self->pitch);
  double total = 0;

  for (int band = first_band; band < end_band; band += band_step)
    for (int i = 0; i < n; i++)
      profile[i] += edges->bands[(gsize) band * edges->stride + first + i];
  for (int i = 0; i < n; i++)
    total += profile[i];

  for (int i = 0; i < n; i++)
    {
      double complex term = profile[i] - total / n;

      for (int h = 0; h < n_harmonics; h++)
        {
          term *= phase;
          spectrum[h] += term;
        }
      phase *= step;
    }
}

/* Returns how well the lines agree if each lies @slip cells further on than the ruler has it. */
static double
measure_agreement (Spectrum *spectra, int n_lines, int n_harmonics, double slip)
{
  double complex first_step = turn (slip);
  double complex step = 1;
  double energy = 0;

  for (int h = 0; h < n_harmonics; h++)
    {
      double complex sum = 0;

      step *= first_step;
      for (int i = 0; i < n_lines; i++)
        sum = sum * step + spectra[i][h];
      energy += creal (sum * conj (sum));
    }

  return energy;
}

static void
fit_pitch (SaperRuler *self, const SaperRuler *across, const SaperEdges *edges)
{
  int n_lines = self->count - 1;
  int n_harmonics = CLAMP ((int) (self->pitch / 3), 1, MAX_HARMONICS);
  g_autofree Spectrum *spectra = g_new0 (Spectrum, n_lines);
  double step = MAX_DRIFT / N_DRIFTS / self->count;
  double middle = saper_ruler_at (self, self->count / 2.0);
  double best_energy = 0;
  double best = 0;

  for (int i = 0; i < n_lines; i++)
    analyse_line (self, across, edges, i + 1, n_harmonics, spectra[i]);

  for (int reach = N_DRIFTS; reach > 1; reach /= 3)
    {
      double around = best;

      for (int i = -reach; i <= reach; i++)
        {
          double slip = around + i * step;
          double drift = slip * self->count;
          double energy =
              measure_agreement (spectra, n_lines, n_harmonics, slip) * (1 - PRIOR * drift * drift);

          if (energy > best_energy)
            {
              best_energy = energy;
              best = slip;
            }
        }
      step /= 8;
    }

  self->pitch *= 1 + best;
  self->origin = middle - self->pitch * self->count / 2;
}

/* Lays cells over each other, and sums their edges at each place around the line. */
static void
fold_cells (const SaperRuler *self, const SaperRuler *across, const SaperEdges *edges, int n_places,
            Place *places)
{
  int n_lines = MIN (self->count - 1, MAX_SAMPLED);
  int n_cells = MIN (across->count, MAX_SAMPLED);

  for (int i = 0; i < n_lines; i++)
    {
      int index = 1 + (2 * i + 1) * (self->count - 1) / (2 * n_lines);
      int first = (int) lround (saper_ruler_at (self, index) - n_places / 2.0);
      int end = MIN (first + n_places, edges->length - 1);

      for (int j = 0; j < n_cells; j++)
        for (int slice = 0; slice < N_SLICES; slice++)
          {
            int cell = j * across->count / n_cells;
            double at = saper_ruler_at (across, cell + (slice + 0.5) / N_SLICES);
            const guint8 *luma = saper_edges_get_line (edges, at);
            const guint8 *next = saper_edges_get_line (edges, at + 2 * across->pitch / N_SLICES);

            for (int x = MAX (first, 1); x < end; x++)
              {
                places[x - first].slices[slice] += edges->softened[abs (luma[x + 1] - luma[x - 1])];
                places[x - first].crossing += edges->softened[abs (next[x] - luma[x])];
              }
          }
    }
}

/* A line runs the length of a cell and a digit does not, so the weak slices tell them apart. The
 * weakest are left out, since lines break where they cross. */
static double
measure_line (const Place *place)
{
  int ranked[N_SLICES];

  for (int slice = 0; slice < N_SLICES; slice++)
    {
      int i = slice;

      for (; i > 0 && ranked[i - 1] > place->slices[slice]; i--)
        ranked[i] = ranked[i - 1];
      ranked[i] = place->slices[slice];
    }

  return (ranked[WEAK] + ranked[WEAK + 1]) / 2.0;
}

/* A boundary may be a line, a gap, two bevels or a change of shade. In each case the long edges
 * gather around it, while the crossing ones, of digits and tiles, gather half a cell away. So it is
 * at a circular mean. At a multiple of the true pitch they all cancel out. */
static double
fit_origin (SaperRuler *self, const SaperRuler *across, const SaperEdges *edges)
{
  int n_places = (int) lround (self->pitch);
  g_autofree Place *places = g_new0 (Place, n_places);
  double complex mean = 0;
  double total = 1;

  fold_cells (self, across, edges, n_places, places);
  for (int x = 0; x < n_places; x++)
    {
      double line = measure_line (&places[x]);
      double crossing = CROSSING_WEIGHT * places[x].crossing / N_SLICES;

      mean += (line - crossing) * turn ((x + 0.5) / n_places - 0.5);
      total += line + crossing / 2;
    }

  self->origin += carg (mean) / (2 * G_PI) * n_places;
  return fmin (cabs (mean) / total, 1);
}

double
saper_ruler_fit (SaperRuler *self, const SaperRuler *across, const SaperEdges *edges)
{
  fit_pitch (self, across, edges);
  return fit_origin (self, across, edges);
}
