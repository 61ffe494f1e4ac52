/* Takes a cell apart into its ground and its symbol. Each cell supplies its own ground colour, so
 * gradients, chequers and coloured tiles need no special care. */

#include "vision/saper-look.h"

#include <math.h>
#include <string.h>

#include "vision/saper-samples.h"
#include "vision/saper-symbols.h"

#define LAST (SAPER_PATCH - 1)
#define INSET 3         /* samples that a bevel or a gap may take on each side */
#define MIN_CONTRAST 28 /* of a symbol */
#define MIN_SAMPLES 7   /* in a symbol */
#define MAX_BOOST 2.5F  /* of the contrast, on a ground with no texture or noise */

/* How often each value, plus 128, occurs in a ring two samples wide. */
typedef struct
{
  guint8 counts[384];
  int n;
} Ring;

static Ring
count_ring (const gint16 plane[SAPER_PATCH][SAPER_PATCH], int outer)
{
  Ring ring = { 0 };

  for (int inset = outer; inset <= outer + 1; inset++)
    for (int i = inset; i < LAST - inset; i++, ring.n += 4)
      {
        ring.counts[128 + plane[inset][i]]++;
        ring.counts[128 + plane[i][LAST - inset]]++;
        ring.counts[128 + plane[LAST - inset][LAST - i]]++;
        ring.counts[128 + plane[LAST - i][inset]]++;
      }

  return ring;
}

static int
find_percentile (const Ring *ring, int percent)
{
  int value = 0;

  for (int n = ring->n * percent / 100; n >= ring->counts[value]; value++)
    n -= ring->counts[value];

  return value - 128;
}

/* Returns the percentage of @ring that is about as light as @level. */
static int
measure_share (const Ring *ring, int level)
{
  int n = 0;

  for (int value = MAX (level - 12, 0); value <= MIN (level + 12, 255); value++)
    n += ring->counts[128 + value];

  return 100 * n / ring->n;
}

/* The ground is the median of a ring inside the bevel and outside most of a symbol. Where digits
 * fill their cells, it lies further out, and shows between their strokes. */
static void
measure_colour (SaperColour *colour, const SaperSamples *patch, const Ring *inner)
{
  Ring outer = count_ring (patch->at[0], INSET - 2);
  int level = find_percentile (inner, 50), outer_level = find_percentile (&outer, 50);
  int inset = INSET;

  if (ABS (level - outer_level) > 30 && measure_share (&outer, outer_level) > 55
      && measure_share (inner, outer_level) > 10)
    {
      Ring middle = count_ring (patch->at[0], 2 * INSET);

      if (measure_share (&middle, outer_level) > 10)
        {
          inset = INSET - 2;
          level = outer_level;
        }
    }

  colour->at[0] = (float) level;
  for (int k = 1; k < 3; k++)
    {
      Ring ring = count_ring (patch->at[k], inset);

      colour->at[k] = (float) find_percentile (&ring, 50);
    }
}

/* Returns the mean colour of the samples inside the bevel that are about as light as @level. */
static SaperColour
average_colour (const SaperSamples *patch, int level)
{
  SaperColour colour = { 0 };
  float n = 0;

  for (int y = INSET; y <= LAST - INSET; y++)
    for (int x = INSET; x <= LAST - INSET; x++)
      if (ABS (patch->at[0][y][x] - level) <= 12)
        {
          n++;
          for (int k = 0; k < 3; k++)
            colour.at[k] += ((float) patch->at[k][y][x] - colour.at[k]) / n;
        }

  return colour;
}

/* A grid that is a pixel off moves a line from one side of the rim to the other, so the sides are
 * added up. */
static void
measure_rim (SaperGround *ground, const SaperSamples *patch)
{
  /* A tall digit reaches the middle of the rim. */
  static const int places[] = { 3, 4, 5, 6, LAST - 6, LAST - 5, LAST - 4, LAST - 3 };
  int shine = 0, shade = 0, slope = 0, n = 0, level = (int) ground->colour.at[0];

  for (int depth = 0; depth < INSET; depth++)
    for (gsize k = 0; k < G_N_ELEMENTS (places); k++)
      {
        int i = places[k];
        const int sides[4] = { patch->at[0][depth][i], patch->at[0][i][depth],
                               patch->at[0][LAST - depth][i], patch->at[0][i][LAST - depth] };

        slope += sides[0] + sides[1] - sides[2] - sides[3];
        for (int side = 0; side < 4; side++, n++)
          {
            shine += MAX (sides[side] - level, 0);
            shade += MAX (level - sides[side], 0);
          }
      }

  ground->shine = (float) shine / (float) n;
  ground->shade = (float) shade / (float) n;
  ground->slope = (float) slope / (float) n;
}

static inline float
square_from_ground (const SaperSamples *patch, const SaperColour *ground, int x, int y)
{
  float light = (float) patch->at[0][y][x] - ground->at[0];
  float blue = (float) patch->at[1][y][x] - ground->at[1];
  float red = (float) patch->at[2][y][x] - ground->at[2];

  return light * light + blue * blue + red * red;
}

static float
measure_contrast (const SaperSamples *patch, const SaperColour *ground)
{
  float highest = 0;

  for (int y = 7; y <= LAST - 7; y++)
    for (int x = 8; x <= LAST - 8; x++)
      highest = MAX (highest, square_from_ground (patch, ground, x, y));

  return sqrtf (highest);
}

/* Bevels, grid lines and shadows run along a whole side, which no symbol does. */
static void
erase_edges (SaperInk *ink)
{
  float rows[SAPER_PATCH] = { 0 }, columns[SAPER_PATCH] = { 0 };

  for (int line = 0; line < SAPER_PATCH; line++)
    if (line < 2 * INSET || line > LAST - 2 * INSET)
      {
        rows[line] = MAX (ink->at[line][1], ink->at[line][LAST - 1]);
        columns[line] = MAX (ink->at[1][line], ink->at[LAST - 1][line]);
        for (int i = INSET; i <= LAST - INSET; i++)
          {
            rows[line] = MIN (rows[line], ink->at[line][i]);
            columns[line] = MIN (columns[line], ink->at[i][line]);
          }
      }

  for (int y = 0; y < SAPER_PATCH; y++)
    for (int x = 0; x < SAPER_PATCH; x++)
      ink->at[y][x] -= 1.2F * MAX (rows[y], columns[x]);
}

/* Sets a bit in @symbol for each sample of at least @level that hangs together with the middle of
 * the cell, and returns how many there are. */
static int
trace_symbol (guint32 symbol[SAPER_PATCH], const SaperInk *ink, float level)
{
  guint32 inked[SAPER_PATCH] = { 0 };
  int n = 0, before;

  for (int y = 1; y < LAST; y++)
    for (int x = INSET - 1; x <= LAST - INSET + 1; x++)
      inked[y] |= (guint32) (ink->at[y][x] >= level) << x;
  for (int y = 0; y < SAPER_PATCH; y++)
    symbol[y] = y >= 6 && y <= LAST - 5 ? inked[y] & 0x00ff00 : 0;

  do
    {
      before = n;
      n = 0;
      for (int y = 1; y < LAST; y++)
        {
          guint32 near = symbol[y - 1] | symbol[y] | symbol[y + 1];

          symbol[y] = inked[y] & (near | symbol[y] << 1 | symbol[y] >> 1);
          n += __builtin_popcount (symbol[y]);
        }
    }
  while (n != before);

  return n;
}

static void
scale_to_one (SaperColour *colour)
{
  static const SaperColour origin = { 0 };
  float length = saper_colour_distance (colour, &origin) + 1e-6F;

  for (int k = 0; k < 3; k++)
    colour->at[k] /= length;
}

static void
measure_symbol (SaperLook *self, const SaperSamples *patch, float contrast)
{
  SaperColour halves[2] = { 0 };
  const SaperColour *ground = &self->ground.colour;
  guint32 symbol[SAPER_PATCH];
  SaperInk distance, ink = { 0 };
  float scale = 1 / contrast;

  for (int y = 0; y < SAPER_PATCH; y++)
    for (int x = 0; x < SAPER_PATCH; x++)
      distance.at[y][x] = scale * sqrtf (square_from_ground (patch, ground, x, y));
  erase_edges (&distance);
  if (trace_symbol (symbol, &distance, 0.3F) < MIN_SAMPLES)
    return;

  for (int y = 1; y < LAST; y++)
    {
      guint32 near = symbol[y - 1] | symbol[y] | symbol[y + 1];

      near |= near << 1 | near >> 1;
      for (int x = 1; x < LAST; x++)
        if (near >> x & 1)
          {
            ink.at[y][x] = CLAMP ((distance.at[y][x] - 0.18F) / 0.48F, 0, 1);
            for (int k = 0; k < 3; k++)
              halves[2 * y / SAPER_PATCH].at[k] +=
                  ink.at[y][x] * ((float) patch->at[k][y][x] - ground->at[k]);
          }
    }

  for (int k = 0; k < 3; k++)
    self->ink.at[k] = halves[0].at[k] + halves[1].at[k];
  scale_to_one (&self->ink);
  scale_to_one (&halves[0]);
  scale_to_one (&halves[1]);
  self->red_top = halves[0].at[2] - halves[1].at[2];
  self->height = saper_shape_measure (&self->shape, &ink);
  self->has_symbol = TRUE;
}

/* Measures all else, given the colour of the ground. A faint symbol counts for more, the less of
 * @roughness there is around it. */
static void
measure_on_ground (SaperLook *self, const SaperSamples *patch, SaperColour colour, int roughness)
{
  float contrast = measure_contrast (patch, &colour);
  float boost = CLAMP (MAX_BOOST - 0.5F * (float) roughness, 1, MAX_BOOST);

  memset (self, 0, G_STRUCT_OFFSET (SaperLook, shape));
  self->ground.colour = colour;
  measure_rim (&self->ground, patch);
  self->contrast = MAX (contrast, MIN (contrast * boost, MAX_BOOST * MIN_CONTRAST));
  if (self->contrast >= MIN_CONTRAST)
    measure_symbol (self, patch, contrast);
}

float
saper_look_match_digit (const SaperLook *self)
{
  float likeness[SAPER_N_NAMES], best = 0;

  if (!self->has_symbol)
    return 0;

  saper_symbols_match (&self->shape, likeness);
  for (int name = 1; name <= 8; name++)
    best = MAX (best, likeness[name]);

  return best;
}

/* A shadow or a heavy digit can take half of the ring, whose median is then no ground at all. The
 * ring's light or dark end is, if a clearer digit stands out more on it. */
static void
try_other_grounds (SaperLook *self, const SaperSamples *patch, const Ring *ring, int roughness)
{
  float best = MAX (saper_look_match_digit (self), 0.88F);

  for (int percent = 10; percent < 100 && best < 0.96F; percent += 80)
    {
      SaperLook other;
      float match;

      measure_on_ground (&other, patch, average_colour (patch, find_percentile (ring, percent)),
                         roughness);
      match = saper_look_match_digit (&other);
      if (match > best + 0.01F && other.contrast >= self->contrast)
        {
          best = match;
          *self = other;
        }
    }
}

void
saper_look_measure (SaperLook *self, const SaperImage *image, const SaperGrid *grid, int column,
                    int row)
{
  SaperColour colour;
  SaperSamples patch;
  Ring ring;
  int roughness;

  saper_samples_take (&patch, image, grid, column, row);
  ring = count_ring (patch.at[0], INSET);
  roughness = find_percentile (&ring, 75) - find_percentile (&ring, 25);
  measure_colour (&colour, &patch, &ring);
  measure_on_ground (self, &patch, colour, roughness);
  if (self->has_symbol && roughness > 24)
    try_other_grounds (self, &patch, &ring, roughness);
}
