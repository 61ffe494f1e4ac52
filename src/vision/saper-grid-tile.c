#include "vision/saper-grid-tile.h"

#include <stdlib.h>

#define N_POINTS 10 /* each way; two make a block */
#define N_RIM (4 * (N_POINTS - 1))
#define INSET 0.1 /* keeps the points clear of the neighbours' blur */
#define PLAIN_CONTRAST 14
#define GLYPH_CONTRAST 30
#define N_PARTS 4 /* the stretches of a side, which must all show its edge */

/* Reads shades between pixels, so that like cells look alike at a fractional pitch. */
static void
read_points (const SaperEdges edges[2], const SaperRuler rulers[2], const int index[2],
             int points[N_POINTS][N_POINTS])
{
  int places[2][N_POINTS]; /* in sixteenths of a pixel */

  for (int axis = 0; axis < 2; axis++)
    for (int i = 0; i < N_POINTS; i++)
      {
        double cells = index[axis] + INSET + (1 - 2 * INSET) * i / (N_POINTS - 1);
        int place = (int) (16 * saper_ruler_at (&rulers[axis], cells)) - 8;

        places[axis][i] = CLAMP (place, 0, 16 * (edges[axis].length - 1));
      }

  for (int y = 0; y < N_POINTS; y++)
    for (int x = 0; x < N_POINTS; x++)
      {
        const guint8 *above =
            edges->luma + (gsize) (places[1][y] >> 4) * edges->stride + (places[0][x] >> 4);
        const guint8 *below = above + edges->stride;
        int right = places[0][x] & 15;
        int down = places[1][y] & 15;

        points[y][x] = ((above[0] * (16 - right) + above[1] * right) * (16 - down)
                        + (below[0] * (16 - right) + below[1] * right) * down)
                       >> 8;
      }
}

void
saper_tile_init (SaperTile *self, const SaperEdges edges[2], const SaperRuler rulers[2],
                 const int index[2])
{
  int points[N_POINTS][N_POINTS];
  int rim[N_RIM];
  int roughness = 0;
  int contrast = 0;

  *self = (SaperTile){ .centre = { saper_ruler_at (&rulers[0], index[0] + 0.5),
                                   saper_ruler_at (&rulers[1], index[1] + 0.5) } };
  read_points (edges, rulers, index, points);

  for (int i = 0, n = 0; i < N_POINTS - 1; i++)
    {
      rim[n++] = points[0][i];
      rim[n++] = points[i][N_POINTS - 1];
      rim[n++] = points[N_POINTS - 1][i + 1];
      rim[n++] = points[i + 1][0];
    }
  for (int i = 0; i < N_RIM; i++)
    self->ground += rim[i];
  self->ground /= N_RIM;
  for (int i = 0; i < N_RIM; i++)
    roughness += abs (rim[i] - self->ground);

  for (int y = 0, n = 0; y < N_POINTS; y += 2)
    for (int x = 0; x < N_POINTS; x += 2)
      {
        int shade = (points[y][x] + points[y][x + 1] + points[y + 1][x] + points[y + 1][x + 1]) / 4;

        self->blocks[n++] = (guint8) shade;
        self->spread += abs (shade - self->ground);
        contrast = MAX (contrast, abs (shade - self->ground));
      }

  self->is_plain = contrast < PLAIN_CONTRAST;
  self->has_glyph = contrast >= GLYPH_CONTRAST && roughness < 0.12 * contrast * N_RIM;
}

gboolean
saper_tile_resembles (const SaperTile *self, const SaperTile *other)
{
  int distance = 0;

  for (gsize i = 0; i < sizeof self->blocks; i++)
    distance += abs (self->blocks[i] - other->blocks[i]);

  return distance < 100 + 0.3 * MIN (self->spread, other->spread);
}

int
saper_tile_measure_side (const SaperEdges edges[2], const SaperRuler rulers[2], const int index[2],
                         int axis)
{
  const SaperRuler *own = &rulers[axis];
  const guint8 *lines[N_PARTS][2];
  int gap = own->pitch < 48 ? 1 : 2;
  int first = MAX ((int) saper_ruler_at (own, index[axis] - 1 / 6.0), gap);
  int last = MIN ((int) saper_ruler_at (own, index[axis] + 1 / 6.0), edges[axis].length - 1 - gap);
  int best = 0;

  /* The corners of a cell may be round. */
  for (int i = 0; i < 2 * N_PARTS; i++)
    lines[i / 2][i % 2] = saper_edges_get_line (
        &edges[axis],
        saper_ruler_at (&rulers[!axis], index[!axis] + 0.2 + 0.6 * i / (2 * N_PARTS - 1)));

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

      /* An edge whose contrast varies much is more likely the top of a word. */
      if (2 * least >= most || 2 * most <= least)
        best = MAX (best, MAX (least, -most));
    }

  return best / 2;
}
