/* A lattice grows from its seed by whole columns and rows, and is fitted again as it goes. The
 * frame of a board has lines that run beside the last column, at any distance, so those prove
 * nothing. A column belongs to the board if it has rungs: if the lines between the rows run through
 * it. */

#include "vision/saper-grid-extent.h"

#include <math.h>

#include "core/saper-geometry.h"

#define SEED_SIDE 4
#define MIN_SIDE 4
#define MIN_PITCH 8
#define MAX_ROUNDS 24
#define MIN_CLARITY 0.2
#define N_PARTS 4      /* the stretches of a rung, which must all show it */
#define MIN_CONTRAST 2 /* in levels of grey */
#define MIN_RUNGS 0.6  /* the share that a column must have */
#define OVERHANG 0.25  /* how much of a cell a crop may cut off */

/* Returns the contrast of the best straight edge near @along that spans cell @index of @across. */
static int
measure_rung (const SaperEdges *edges, double along, double pitch, const SaperRuler *across,
              int index)
{
  const guint8 *lines[N_PARTS][2];
  int gap = pitch < 48 ? 1 : 2;
  int first = MAX ((int) (along - pitch / 6), gap);
  int last = MIN ((int) (along + pitch / 6), edges->length - 1 - gap);
  int best = 0;

  for (int i = 0; i < 2 * N_PARTS; i++)
    lines[i / 2][i % 2] = saper_edges_get_line (
        edges, saper_ruler_at (across, index + 0.2 + 0.6 * i / (2 * N_PARTS - 1)));

  for (int x = first; x <= last; x++)
    {
      int least = G_MAXINT;
      int most = -G_MAXINT;

      for (int i = 0; i < N_PARTS; i++)
        {
          int slope = lines[i][0][x + gap] + lines[i][1][x + gap] - lines[i][0][x - gap]
                      - lines[i][1][x - gap];

          least = MIN (least, slope);
          most = MAX (most, slope);
        }
      best = MAX (best, MAX (least, -most));
    }

  return best / 2;
}

/* Returns the share of its rungs that column or row @index of @axis has. */
static double
count_rungs (const SaperEdges edges[2], const SaperRuler rulers[2], int axis, int index)
{
  const SaperRuler *own = &rulers[axis];
  const SaperRuler *other = &rulers[!axis];
  int n = 0;

  if (saper_ruler_at (own, index + OVERHANG) < 0
      || saper_ruler_at (own, index + 1 - OVERHANG) > edges[axis].length)
    return 0;

  for (int i = 1; i < other->count; i++)
    n += measure_rung (&edges[!axis], saper_ruler_at (other, i), other->pitch, own, index)
         >= MIN_CONTRAST;

  return (double) n / (other->count - 1);
}

/* Moves one end of a ruler outwards by @cells. */
static void
move_end (SaperRuler *ruler, gboolean is_far, int cells)
{
  ruler->count += cells;
  if (!is_far)
    ruler->origin -= cells * ruler->pitch;
}

/* Moves one side in, or out as far as the pitch can be trusted. Returns whether it moved. */
static gboolean
move_side (const SaperEdges edges[2], SaperRuler rulers[2], int axis, gboolean is_far)
{
  SaperRuler *own = &rulers[axis];
  int before = own->count;
  int limit = MIN (before + before / 2, SAPER_MAX_SIDE);

  while (own->count > 3
         && count_rungs (edges, rulers, axis, is_far ? own->count - 1 : 0) < MIN_RUNGS)
    move_end (own, is_far, -1);

  if (own->count == before)
    while (own->count < limit
           && count_rungs (edges, rulers, axis, is_far ? own->count : -1) >= MIN_RUNGS)
      move_end (own, is_far, 1);

  return own->count != before;
}

double
saper_grid_grow (const SaperEdges edges[2], const SaperGridSeed *seed, SaperRuler rulers[2])
{
  gboolean has_moved = TRUE;
  double clarity = 0;
  double rungs = 1;

  for (int axis = 0; axis < 2; axis++)
    rulers[axis] = (SaperRuler){ seed->centre[axis] - seed->pitch[axis] * SEED_SIDE / 2,
                                 seed->pitch[axis], SEED_SIDE };

  for (int round = 0; round < MAX_ROUNDS && has_moved; round++)
    {
      clarity = 1;
      for (int axis = 0; axis < 2; axis++)
        {
          clarity = fmin (clarity, saper_ruler_fit (&rulers[axis], &rulers[!axis], &edges[axis]));
          if (clarity < MIN_CLARITY || rulers[axis].pitch < MIN_PITCH)
            return 0;
        }

      has_moved = round == 0;
      for (int side = 0; side < 4; side++)
        has_moved |= move_side (edges, rulers, side % 2, side / 2);
    }

  for (int axis = 0; axis < 2; axis++)
    {
      int n = MIN (rulers[axis].count, 12);
      double sum = 0;

      if (n < MIN_SIDE)
        return 0;
      for (int i = 0; i < n; i++)
        sum += count_rungs (edges, rulers, axis, i * rulers[axis].count / n);
      rungs = MIN (rungs, sum / n);
    }

  return rungs < 0.75 ? 0 : rungs * rungs * clarity;
}
