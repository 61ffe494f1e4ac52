/* A symbol is centred on its ink and scaled by how far the ink spreads, which blur changes less
 * than a bounding box. Its gradients are then counted by direction in a few overlapping zones. A
 * heavier stroke only moves an outline a little, so typefaces come out much alike. */

#include "vision/saper-shape.h"

#include <math.h>
#include <string.h>

#define SIDE 15
#define ZONES 5
#define DIRECTIONS 8
#define REACH 2.1F /* from the middle of a symbol to the edge of its frame, in deviations */

G_STATIC_ASSERT (SAPER_SHAPE_LENGTH == ZONES * ZONES * DIRECTIONS);

typedef struct
{
  float middle;
  float deviation;
} Spread;

static Spread
measure_spread (const float sums[SAPER_PATCH])
{
  float total = 0, first = 0, second = 0;

  for (int i = 0; i < SAPER_PATCH; i++)
    {
      total += sums[i];
      first += sums[i] * (float) i;
      second += sums[i] * (float) (i * i);
    }

  first /= total;
  return (Spread){ first, sqrtf (MAX (second / total - first * first, 0.25F)) };
}

/* Finds where step @i of the frame falls among the samples, which are padded by one. */
static int
locate (Spread spread, int i, float *share)
{
  float place = spread.middle + (float) (2 * i - SIDE - 1) / SIDE * REACH * spread.deviation + 1;

  place = CLAMP (place, 0, SAPER_PATCH + 0.999F);
  *share = place - (float) (int) place;
  return (int) place;
}

static void
fill_frame (float frame[SIDE + 2][SIDE + 2], const SaperInk *ink, Spread across, Spread down)
{
  float padded[SAPER_PATCH + 2][SAPER_PATCH + 2] = { 0 };
  float shares[SIDE + 2];
  int columns[SIDE + 2];

  for (int y = 0; y < SAPER_PATCH; y++)
    memcpy (&padded[y + 1][1], ink->at[y], sizeof ink->at[y]);
  for (int x = 0; x < SIDE + 2; x++)
    columns[x] = locate (across, x, &shares[x]);

  for (int y = 0; y < SIDE + 2; y++)
    {
      float line[SAPER_PATCH + 2], share;
      int row = locate (down, y, &share);

      for (int x = 0; x < SAPER_PATCH + 2; x++)
        line[x] = padded[row][x] + share * (padded[row + 1][x] - padded[row][x]);
      for (int x = 0; x < SIDE + 2; x++)
        frame[y][x] = line[columns[x]] + shares[x] * (line[columns[x] + 1] - line[columns[x]]);
    }
}

/* Adds the @length values of step @i to the two nearest of the zones at @zones. */
static inline void
share_between_zones (float *restrict zones, const float *restrict values, int length, int i)
{
  int step = CLAMP (i - 1, 0, SIDE - 3);
  int zone = MIN (step / 3, ZONES - 2);
  float share = (float) (step - 3 * zone) / 3;

  for (int k = 0; k < length; k++)
    {
      zones[zone * length + k] += (1 - share) * values[k];
      zones[(zone + 1) * length + k] += share * values[k];
    }
}

static void
count_gradients (SaperShape *self, float frame[SIDE + 2][SIDE + 2])
{
  memset (self, 0, sizeof *self);
  for (int y = 0; y < SIDE; y++)
    {
      float row[ZONES * DIRECTIONS] = { 0 };

      for (int x = 0; x < SIDE; x++)
        {
          float dx = frame[y + 1][x + 2] - frame[y + 1][x];
          float dy = frame[y + 2][x + 1] - frame[y][x + 1];
          float wide = fabsf (dx), tall = fabsf (dy);
          float parts[DIRECTIONS] = { 0 };

          if (wide + tall < 0.02F)
            continue;

          /* A gradient is the sum of a straight one and a diagonal one. */
          parts[wide > tall ? dx > 0 : 2 + (dy > 0)] = fabsf (wide - tall);
          parts[4 + (dx > 0) + 2 * (dy > 0)] = (float) G_SQRT2 * MIN (wide, tall);
          share_between_zones (row, parts, DIRECTIONS, x);
        }
      share_between_zones (self->at, row, ZONES * DIRECTIONS, y);
    }
}

float
saper_shape_measure (SaperShape *self, const SaperInk *ink)
{
  float columns[SAPER_PATCH] = { 0 }, rows[SAPER_PATCH] = { 0 };
  float frame[SIDE + 2][SIDE + 2];
  Spread across, down;

  for (int y = 0; y < SAPER_PATCH; y++)
    for (int x = 0; x < SAPER_PATCH; x++)
      {
        columns[x] += ink->at[y][x];
        rows[y] += ink->at[y][x];
      }
  across = measure_spread (columns);
  down = measure_spread (rows);

  /* A narrow symbol stays somewhat narrow. */
  across.deviation = sqrtf (across.deviation * MAX (across.deviation, 0.7F * down.deviation));
  fill_frame (frame, ink, across, down);
  count_gradients (self, frame);
  for (int i = 0; i < SAPER_SHAPE_LENGTH; i++)
    self->at[i] = sqrtf (self->at[i]);
  saper_shape_normalize (self);

  return 3.2F * down.deviation / SAPER_PATCH;
}

void
saper_shape_normalize (SaperShape *self)
{
  float scale = 1 / sqrtf (saper_shape_compare (self, self) + 1e-9F);

  for (int i = 0; i < SAPER_SHAPE_LENGTH; i++)
    self->at[i] *= scale;
}

float
saper_shape_compare (const SaperShape *self, const SaperShape *other)
{
  /* Separate sums let the compiler use vectors. */
  float sums[4] = { 0 };

  for (int i = 0; i < SAPER_SHAPE_LENGTH; i += 4)
    for (int k = 0; k < 4; k++)
      sums[k] += self->at[i + k] * other->at[i + k];

  return sums[0] + sums[1] + sums[2] + sums[3];
}
