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

typedef double complex Spectrum[MAX_HARMONICS];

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
          double energy = measure_agreement (spectra, n_lines, n_harmonics, around + i * step);

          if (energy > best_energy)
            {
              best_energy = energy;
              best = around + i * step;
            }
        }
      step /= 8;
    }

  self->pitch *= 1 + best;
  self->origin = middle - self->pitch * self->count / 2;
}

/* Lays cells over each other, and sums their edges by slice and by place around the line. */
static void
fold_cells (const SaperRuler *self, const SaperRuler *across, const SaperEdges *edges, int n_places,
            int (*fold)[N_SLICES])
{
  int n_lines = MIN (self->count - 1, MAX_SAMPLED);
  int n_cells = MIN (across->count, MAX_SAMPLED);

  for (int i = 0; i < n_lines; i++)
    {
      int index = 1 + (2 * i + 1) * (self->count - 1) / (2 * n_lines);
      int first = (int) lround (saper_ruler_at (self, index) - n_places / 2.0);
      int end = MIN (n_places, edges->length - 1 - first);

      for (int j = 0; j < n_cells; j++)
        for (int slice = 0; slice < N_SLICES; slice++)
          {
            int cell = j * across->count / n_cells;
            const guint8 *luma = saper_edges_get_line (
                edges, saper_ruler_at (across, cell + (slice + 0.5) / N_SLICES));

            for (int x = MAX (1 - first, 0); x < end; x++)
              fold[x][slice] += edges->softened[abs (luma[first + x + 1] - luma[first + x - 1])];
          }
    }
}

/* A line runs the whole length of a cell and a digit does not, so the weaker slices tell them
 * apart. */
static int
sum_weaker_half (int slices[N_SLICES])
{
  int sum = 0;

  for (int i = 0; i < N_SLICES / 2; i++)
    {
      int weakest = i;

      for (int j = i + 1; j < N_SLICES; j++)
        if (slices[j] < slices[weakest])
          weakest = j;
      sum += slices[weakest];
      slices[weakest] = slices[i];
    }

  return sum;
}

/* A boundary may be a line, a gap, two bevels or a change of shade. In each case its edges gather
 * around it, so it is at their circular mean. At a multiple of the true pitch they cancel out. */
static double
fit_origin (SaperRuler *self, const SaperRuler *across, const SaperEdges *edges)
{
  int n_places = (int) lround (self->pitch);
  g_autofree int (*fold)[N_SLICES] = g_malloc0_n (n_places, sizeof *fold);
  double complex mean = 0;
  double total = 0;
  int least = G_MAXINT;

  fold_cells (self, across, edges, n_places, fold);
  for (int x = 0; x < n_places; x++)
    {
      int strength = sum_weaker_half (fold[x]);

      mean += strength * turn ((x + 0.5) / n_places - 0.5);
      total += strength;
      least = MIN (least, strength);
    }

  self->origin += carg (mean) / (2 * G_PI) * n_places;

  /* What every place has is noise, and most of it is forgiven. */
  return cabs (mean) / (total - 0.75 * least * n_places + 1);
}

double
saper_ruler_fit (SaperRuler *self, const SaperRuler *across, const SaperEdges *edges)
{
  fit_pitch (self, across, edges);
  return fit_origin (self, across, edges);
}
