/* A lattice grows from its seed by whole strips, columns or rows, and is fitted again as it goes.
 *
 * The frame of a board has lines beside the last strip, at any distance, so these rails prove
 * little. Rungs, the lines that cross a strip, prove more. But text may seem to have them, and some
 * skins draw none between open cells. So the squares of a strip must also look like those of the
 * board. */

#include "vision/saper-grid-extent.h"

#include <math.h>
#include <stdlib.h>

#include "core/saper-geometry.h"
#include "vision/saper-grid-tile.h"

#define SEED_SIDE 4
#define MIN_SIDE 4
#define MIN_PITCH 8
#define MAX_ROUNDS 16
#define MAX_SAMPLED 20 /* the squares that speak for a strip */
#define MAX_KNOWN 12   /* the squares, each way, that speak for the board */
#define MAX_BLANK 8    /* how many strips in a row may show nothing */
#define MIN_CLARITY 0.08
#define MIN_FIT 0.7
#define MIN_SHOWN 0.25 /* the share of a strip that a message must leave */
#define MAX_COVERED 24 /* how many strips in a row it may lie on */
#define MIN_LINED 0.1  /* the share of the sides between cells that show */
#define FAINT_EDGE 2   /* in levels of grey */
#define BOLD_EDGE 10
#define OVERHANG 0.25 /* how much of a cell a crop may cut off */

typedef struct
{
  const SaperEdges *edges;
  SaperRuler *rulers;
  GArray *known; /* of SaperTile: a sample of the board so far */
} Growth;

typedef struct
{
  int axis;
  int index;
  int outwards; /* 1 or -1 */
} Strip;

typedef enum
{
  VERDICT_FOREIGN,
  VERDICT_COVERED, /* cells for a part of its length */
  VERDICT_BLANK,   /* could be empty cells without lines, or the page around them */
  VERDICT_CELLS,
} Verdict;

/* What one square says for its strip. */
typedef enum
{
  SIGN_KNOWN_GLYPH,
  SIGN_KNOWN_CELL, /* familiar, with a rung */
  SIGN_BOX,
  SIGN_OPEN_BOX,
  SIGN_LIKELY,
  SIGN_BLANK,
  SIGN_LONE_GLYPH, /* may be a coordinate or a counter */
  SIGN_NONE,
  SIGN_FENCED_BLANK, /* an empty cell never touches a hidden one, so has no bold side */
} Sign;

/* A strip is cells if its squares average MIN_FIT in fit and 1 in evidence. */
static const struct
{
  double fit;
  int evidence;
} WEIGHTS[] = {
  [SIGN_KNOWN_GLYPH] = { 1, MAX_SAMPLED },
  [SIGN_KNOWN_CELL] = { 1, 2 },
  [SIGN_BOX] = { 1, 3 },
  [SIGN_OPEN_BOX] = { 0.6, 3 },
  [SIGN_LIKELY] = { 0.8, 0 },
  [SIGN_BLANK] = { 0.75, 0 },
  [SIGN_LONE_GLYPH] = { 0.6, 0 },
  [SIGN_NONE] = { 0, 0 },
  [SIGN_FENCED_BLANK] = { -0.5, 0 },
};

/* Spreads @n samples over @count cells, from the first to the last. */
static int
pick (int i, int n, int count)
{
  return i * (count - 1) / MAX (n - 1, 1);
}

static int
measure_side (const Growth *self, int axis, int along, int across)
{
  int index[2] = { axis == 0 ? along : across, axis == 0 ? across : along };

  return saper_tile_measure_side (self->edges, self->rulers, index, axis);
}

static SaperTile
look_at (const Growth *self, int axis, int along, int across)
{
  int index[2] = { axis == 0 ? along : across, axis == 0 ? across : along };
  SaperTile tile;

  saper_tile_init (&tile, self->edges, self->rulers, index);
  return tile;
}

/* Returns the share of line @index of @axis that shows. */
static double
measure_line (const Growth *self, int axis, int index)
{
  int count = self->rulers[!axis].count;
  int n = MIN (count, MAX_SAMPLED);
  int n_shown = 0;

  for (int i = 0; i < n; i++)
    n_shown += measure_side (self, axis, index, pick (i, n, count)) >= FAINT_EDGE;

  return (double) n_shown / n;
}

static void
learn_board (Growth *self)
{
  int n_columns = MIN (self->rulers[0].count, MAX_KNOWN);
  int n_rows = MIN (self->rulers[1].count, MAX_KNOWN);

  g_array_set_size (self->known, 0);
  for (int y = 0; y < n_rows; y++)
    for (int x = 0; x < n_columns; x++)
      {
        SaperTile tile = look_at (self, 0, pick (x, n_columns, self->rulers[0].count),
                                  pick (y, n_rows, self->rulers[1].count));

        g_array_append_val (self->known, tile);
      }
}

/* A frame is alike all along, so only a glyph may find its like in its own strip. */
static gboolean
is_familiar (const Growth *self, const SaperTile *tile, int axis)
{
  for (guint i = self->known->len; i-- > 0;)
    {
      const SaperTile *other = &g_array_index (self->known, SaperTile, i);

      if (saper_tile_resembles (tile, other)
          && (fabs (other->centre[axis] - tile->centre[axis]) > 1
              || (tile->has_glyph && fabs (other->centre[!axis] - tile->centre[!axis]) > 1)))
        return TRUE;
    }

  return FALSE;
}

/* Returns the line on the board's side of @strip. */
static int
get_inner_line (Strip strip)
{
  return strip.index + (strip.outwards < 0);
}

static Sign
judge_square (Growth *self, Strip strip, int across)
{
  int axis = strip.axis;
  SaperTile tile = look_at (self, axis, strip.index, across);
  gboolean is_known = is_familiar (self, &tile, axis);
  SaperTile neighbour;
  int n_rungs = 0;
  int inner_rail;

  g_array_append_val (self->known, tile);
  if (is_known && tile.has_glyph)
    return SIGN_KNOWN_GLYPH;

  for (int i = 0; i < 2; i++)
    {
      n_rungs += measure_side (self, !axis, across + i, strip.index) >= FAINT_EDGE;
      if (is_known && n_rungs > 0)
        return SIGN_KNOWN_CELL;
    }

  inner_rail = measure_side (self, axis, get_inner_line (strip), across);
  if (n_rungs == 2 && inner_rail >= FAINT_EDGE)
    {
      int outer_rail = measure_side (self, axis, get_inner_line (strip) + strip.outwards, across);

      return outer_rail >= FAINT_EDGE ? SIGN_BOX : SIGN_OPEN_BOX;
    }

  if (tile.has_glyph)
    return n_rungs > 0 ? SIGN_LIKELY : SIGN_LONE_GLYPH;
  if (!tile.is_plain)
    return is_known ? SIGN_LIKELY : SIGN_NONE;
  if (inner_rail >= BOLD_EDGE)
    return SIGN_FENCED_BLANK;
  if (is_known)
    return SIGN_BLANK;

  neighbour = look_at (self, axis, strip.index - strip.outwards, across);
  return abs (neighbour.ground - tile.ground) < BOLD_EDGE ? SIGN_BLANK : SIGN_NONE;
}

/* The squares of a strip that is judged to be cells become known. */
static Verdict
judge_strip (Growth *self, Strip strip)
{
  const SaperRuler *own = &self->rulers[strip.axis];
  int count = self->rulers[!strip.axis].count;
  int n = MIN (count, MAX_SAMPLED);
  guint n_known = self->known->len;
  int evidence = 0;
  int n_sure = 0;
  double fit = 0;

  if (saper_ruler_at (own, strip.index + OVERHANG) < 0
      || saper_ruler_at (own, strip.index + 1 - OVERHANG) > self->edges[strip.axis].length)
    return VERDICT_FOREIGN;

  for (int i = 0; i < n && (fit + n - i >= MIN_FIT * n || n_sure + n - i >= MIN_SHOWN * n); i++)
    {
      Sign sign = judge_square (self, strip, pick (i, n, count));

      fit += WEIGHTS[sign].fit;
      evidence += WEIGHTS[sign].evidence;
      n_sure += sign <= SIGN_BOX;
    }

  if (fit >= MIN_FIT * n && evidence >= n)
    return VERDICT_CELLS;

  g_array_set_size (self->known, n_known);
  if (fit >= MIN_FIT * n)
    return VERDICT_BLANK;

  return n_sure >= MAX (MIN_SHOWN * n, 2) ? VERDICT_COVERED : VERDICT_FOREIGN;
}

/* Returns whether a line parts the blank @strip from the cells. */
static gboolean
is_fenced_off (Growth *self, Strip strip)
{
  for (int i = 0; i < MAX_BLANK; i++)
    {
      if (measure_line (self, strip.axis, get_inner_line (strip)) > 0.75)
        return TRUE;

      strip.index -= strip.outwards;
      if (judge_strip (self, strip) != VERDICT_BLANK)
        return FALSE;
    }

  return TRUE;
}

/* Whether whole cells follow the strips, from @strip on, that a message partly covers. */
static gboolean
is_bridged (Growth *self, Strip strip)
{
  for (int i = 0; i < MAX_COVERED; i++)
    {
      Verdict verdict;

      strip.index += strip.outwards;
      verdict = judge_strip (self, strip);
      if (verdict == VERDICT_CELLS || verdict == VERDICT_FOREIGN)
        return verdict == VERDICT_CELLS;
    }

  return FALSE;
}

/* Blank strips belong if the board goes on beyond them, or ends there and not before them. */
static gboolean
belongs (Growth *self, Strip strip)
{
  const SaperRuler *own = &self->rulers[strip.axis];
  int inner_line = get_inner_line (strip);
  Verdict verdict = judge_strip (self, strip);

  if (verdict == VERDICT_COVERED)
    return is_bridged (self, strip);
  if (verdict != VERDICT_BLANK)
    return verdict == VERDICT_CELLS;
  if (is_fenced_off (self, strip))
    return FALSE;

  for (int i = 1; i <= MAX_BLANK && verdict == VERDICT_BLANK; i++)
    {
      int line = inner_line + i * strip.outwards;
      double end = strip.outwards < 0 ? 0 : self->edges[strip.axis].length;

      if (fabs (saper_ruler_at (own, line) - end) < own->pitch / 8
          || measure_line (self, strip.axis, line) > 0.9)
        return TRUE;

      strip.index += strip.outwards;
      verdict = judge_strip (self, strip);
    }

  return verdict == VERDICT_CELLS || (verdict == VERDICT_COVERED && is_bridged (self, strip));
}

/* Returns the last strip of a side, or with @beyond the one after it. */
static Strip
get_end (const Growth *self, int axis, int outwards, int beyond)
{
  return (Strip){ axis, outwards < 0 ? -beyond : self->rulers[axis].count - 1 + beyond, outwards };
}

static void
move_end (SaperRuler *ruler, int outwards, int cells)
{
  ruler->count += cells;
  if (outwards < 0)
    ruler->origin -= cells * ruler->pitch;
}

/* Moves one side in, or out as far as the pitch can be trusted. Returns whether it moved. */
static gboolean
move_side (Growth *self, int axis, int outwards)
{
  SaperRuler *own = &self->rulers[axis];
  int before = own->count;
  int limit = MIN (before + before / 2, SAPER_MAX_SIDE);

  while (own->count > 3 && !belongs (self, get_end (self, axis, outwards, 0)))
    move_end (own, outwards, -1);

  if (own->count == before)
    while (own->count < limit && belongs (self, get_end (self, axis, outwards, 1)))
      move_end (own, outwards, 1);

  return own->count != before;
}

/* Returns the share of the inner strips that are not foreign, along the worse axis. */
static double
measure_wholeness (Growth *self)
{
  double worst = 1;

  for (int axis = 0; axis < 2; axis++)
    {
      int count = self->rulers[axis].count - 2;
      int n = MIN (count, MAX_KNOWN);
      int n_good = 0;

      for (int i = 0; i < n; i++)
        n_good += judge_strip (self, (Strip){ axis, 1 + pick (i, n, count), 1 }) != VERDICT_FOREIGN;
      worst = fmin (worst, (double) n_good / n);
    }

  return worst;
}

/* Returns the share of the inner lines that shows, along the worse axis. If only every other line
 * shows, the pitch is half the true one. */
static double
measure_lining (const Growth *self)
{
  double worst = 1;

  for (int axis = 0; axis < 2; axis++)
    {
      int count = self->rulers[axis].count - 2;
      int n = MIN (count, MAX_KNOWN);
      double sums[2] = { 0 };

      for (int i = 0; i < n; i++)
        for (int line = 1 + pick (i, n, count), j = 0; j < 2; line++, j++)
          sums[line % 2] += measure_line (self, axis, line) / n;

      if (fabs (sums[0] - sums[1]) > 0.4)
        return 0;
      worst = fmin (worst, (sums[0] + sums[1]) / 2);
    }

  return worst;
}

double
saper_grid_grow (const SaperEdges edges[2], const SaperGridSeed *seed, SaperRuler rulers[2])
{
  g_autoptr (GArray) known = g_array_new (FALSE, FALSE, sizeof (SaperTile));
  Growth growth = { edges, rulers, known };
  gboolean has_moved = TRUE;
  double clarity = 0;
  double wholeness;
  double lining;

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

      learn_board (&growth);
      if (round == 0 && measure_wholeness (&growth) < 0.5)
        return 0;

      has_moved = round == 0;
      for (int side = 0; side < 4; side++)
        has_moved |= move_side (&growth, side % 2, side < 2 ? -1 : 1);
    }

  if (MIN (rulers[0].count, rulers[1].count) < MIN_SIDE)
    return 0;

  wholeness = measure_wholeness (&growth);
  lining = measure_lining (&growth);
  if (wholeness < 0.75 || lining < MIN_LINED)
    return 0;

  return pow (wholeness, 4) * sqrt (clarity * lining);
}
