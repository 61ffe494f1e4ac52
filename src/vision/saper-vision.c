/* Reads each likely grid of a picture, and keeps the one that is most like a board. */

#include "vision/saper-vision.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/saper-error.h"
#include "vision/saper-cover.h"
#include "vision/saper-faults.h"
#include "vision/saper-naming.h"
#include "vision/saper-slabs.h"
#include "vision/saper-symbols.h"

#define MIN_SIDE 3
#define MAX_TRIMS 8
#define MANY_FAULTS 3
#define MIN_CHECKED 3 /* numbers away from the cuts, in a part of a board */

typedef struct
{
  SaperGrid grid;
  SaperLooks looks;
  SaperNaming *naming;
  float rating;
  SaperGrid wider; /* what the board may be instead, if that has any columns */
} Candidate;

/* Returns the outer row or column of @looks on @side, and takes it off. */
static SaperLooks
cut_side (SaperLooks *looks, SaperSide side)
{
  SaperLooks line = *looks;
  gboolean is_row = side == SAPER_SIDE_TOP || side == SAPER_SIDE_BOTTOM;
  int step = is_row ? looks->stride : 1;
  int left = is_row ? --looks->height : --looks->width;

  *(is_row ? &line.height : &line.width) = 1;
  if (side == SAPER_SIDE_TOP || side == SAPER_SIDE_LEFT)
    looks->first += step;
  else
    line.first += (gssize) left * step;

  return line;
}

/* Returns the share of the cells of @line whose ground is like none in @rest. */
static float
measure_strangeness (const SaperLooks *line, const SaperLooks *rest)
{
  int n_cells = line->width * line->height, n_strange = 0;

  for (int cell = 0; cell < n_cells; cell++)
    {
      const SaperGround *ground = &saper_looks_get (line, cell)->ground;
      gboolean is_strange = TRUE;

      for (int other = 0; is_strange && other < rest->width * rest->height; other++)
        is_strange = saper_ground_distance (ground, &saper_looks_get (rest, other)->ground) > 18;
      n_strange += is_strange;
    }

  return (float) n_strange / (float) n_cells;
}

static int
weigh_symbols (const SaperNaming *naming)
{
  return naming->n_clear - naming->n_strange - 5 * naming->n_faults;
}

static void
replace_naming (Candidate *self, SaperNaming *naming)
{
  saper_naming_free (self->naming);
  self->naming = naming;
}

/* Takes off the line on @side if it is unlike the rest, which reads no worse without it. */
static gboolean
trim_side (Candidate *self, SaperSide side, GCancellable *cancellable)
{
  SaperLooks rest = self->looks, line = cut_side (&rest, side);
  SaperNaming *naming;

  if (MIN (rest.width, rest.height) < MIN_SIDE || measure_strangeness (&line, &rest) < 0.6F)
    return FALSE;

  naming = saper_naming_new (&rest, cancellable);
  if (weigh_symbols (naming) < weigh_symbols (self->naming))
    {
      saper_naming_free (naming);
      return FALSE;
    }

  replace_naming (self, naming);
  self->looks = rest;
  self->grid.x += side == SAPER_SIDE_LEFT ? self->grid.pitch_x : 0;
  self->grid.y += side == SAPER_SIDE_TOP ? self->grid.pitch_y : 0;
  self->grid.columns = rest.width;
  self->grid.rows = rest.height;
  return TRUE;
}

/* Whether @part, which was read with the sides in @cut unchecked, is likelier than @whole. */
static gboolean
is_better_part (const SaperNaming *part, guint cut, const SaperNaming *whole)
{
  const SaperPosition *position = part->position;
  int n_checked = 0, n_changed = 0;

  for (int cell = 0; cell < position->width * position->height; cell++)
    {
      n_checked += saper_name_is_number (position->cells[cell])
                   && !(cut & saper_get_sides (position->width, position->height, cell));
      n_changed += position->cells[cell] != whole->position->cells[cell];
    }

  /* It costs the whole nothing to take an area of zeros for hidden, so that is no tie. */
  return n_checked >= MIN_CHECKED && weigh_symbols (part) + (n_changed > 2) > weigh_symbols (whole);
}

/* A picture that ends less than a cell from the board may show only a part of it, whose outer
 * numbers have mines out of sight. Those must not bend the reading. */
static void
allow_for_cuts (Candidate *self, const SaperImage *image, GCancellable *cancellable)
{
  const SaperGrid *grid = &self->grid;
  const double room[SAPER_N_SIDES] = {
    [SAPER_SIDE_TOP] = grid->y / grid->pitch_y,
    [SAPER_SIDE_BOTTOM] = (image->height - grid->y) / grid->pitch_y - grid->rows,
    [SAPER_SIDE_LEFT] = grid->x / grid->pitch_x,
    [SAPER_SIDE_RIGHT] = (image->width - grid->x) / grid->pitch_x - grid->columns,
  };
  SaperLooks part = self->looks;
  SaperNaming *naming;

  for (int side = 0; side < SAPER_N_SIDES; side++)
    part.cut |= (guint) (room[side] < 1) << side;
  if (part.cut == 0)
    return;

  naming = saper_naming_new (&part, cancellable);
  if (is_better_part (naming, part.cut, self->naming))
    replace_naming (self, naming);
  else
    saper_naming_free (naming);
}

/* Whether all cells are alike, and lit from the top left as raised tiles are. */
static gboolean
is_raised (const SaperLooks *looks)
{
  int n_cells = looks->width * looks->height, n_raised = 0;

  for (int cell = 0; cell < n_cells; cell++)
    {
      const SaperGround *ground = &saper_looks_get (looks, cell)->ground;

      n_raised += ground->shine > 3 && ground->shade > 3 && ground->slope > 6;
    }

  return 10 * n_raised > 8 * n_cells;
}

/* Returns how much speaks for a board, which is positive if @self is one. */
static float
rate (const Candidate *self)
{
  const SaperNaming *naming = self->naming;
  int width = self->grid.columns, height = self->grid.rows;

  /* Many puzzles have small numbers in a grid, but no second kind of ground. */
  if (!naming->has_two_grounds || naming->n_strange > MAX ((naming->n_clear - 1) / 2, 1))
    return 0;

  if (naming->n_numbers == 0)
    {
      /* Without a number, only its tiles or a level's size tell a board from squared paper. */
      gboolean is_level = (width == 9 && height == 9) || (height == 16 && width == 16)
                          || (height == 16 && width == 30);

      return naming->n_strange == 0 && (is_level || is_raised (&self->looks)) ? 0.1F : 0;
    }

  return (float) weigh_symbols (naming);
}

/* Whether there are good numbers, but too few hidden cells for them. */
static gboolean
lacks_mines (const SaperNaming *naming)
{
  return naming->n_clear > naming->n_strange
         && (naming->n_faults >= MANY_FAULTS || !naming->has_two_grounds);
}

/* Reads the cells of @grid. The looks are gone from the result, whose naming the caller owns. */
static Candidate
read_grid (const SaperImage *image, const SaperGrid *grid, GCancellable *cancellable)
{
  g_autofree SaperLook *looks = g_new0 (SaperLook, (gsize) grid->columns * grid->rows);
  Candidate self = { *grid, { looks, grid->columns, grid->rows, grid->columns } };

  for (int row = 0; row < grid->rows && !g_cancellable_is_cancelled (cancellable); row++)
    for (int column = 0; column < grid->columns; column++)
      saper_look_measure (&looks[row * grid->columns + column], image, grid, column, row);

  saper_cover_find (looks, grid->columns, grid->rows);
  self.naming = saper_naming_new (&self.looks, cancellable);
  for (int side = 0, n_trims = 0; side < SAPER_N_SIDES; side++)
    while (n_trims < MAX_TRIMS && trim_side (&self, side, cancellable))
      n_trims++;
  allow_for_cuts (&self, image, cancellable);

  self.wider = self.grid;
  if (!lacks_mines (self.naming)
      || !saper_slabs_add (&self.wider, image, &self.looks, self.naming->position))
    self.wider.columns = 0;

  self.rating = rate (&self);
  self.looks.first = NULL;
  return self;
}

/* Reads @grid, or a wider one if that has the mines which its outer numbers lack. */
static Candidate
read_board (const SaperImage *image, const SaperGrid *grid, GCancellable *cancellable)
{
  Candidate self = read_grid (image, grid, cancellable), wider;
  gboolean is_better;

  if (self.wider.columns == 0)
    return self;

  wider = read_grid (image, &self.wider, cancellable);
  is_better =
      wider.rating > self.rating && MANY_FAULTS * wider.naming->n_faults <= self.naming->n_faults;
  saper_naming_free (is_better ? self.naming : wider.naming);
  return is_better ? wider : self;
}

SaperReading *
saper_vision_read (const SaperImage *image, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) grids = saper_grid_find (image, cancellable);
  g_autoptr (SaperNaming) best = NULL;
  SaperGrid best_grid = { 0 };
  float best_rating = 0;
  SaperReading *self;

  for (guint i = 0; i < grids->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const SaperGrid *grid = &g_array_index (grids, SaperGrid, i);
      g_autoptr (SaperNaming) naming = NULL;
      Candidate candidate;

      if (MAX (grid->columns, grid->rows) > SAPER_MAX_SIDE)
        continue;

      candidate = read_board (image, grid, cancellable);
      naming = candidate.naming;
      if (candidate.rating <= best_rating)
        continue;

      g_clear_pointer (&best, saper_naming_free);
      best = g_steal_pointer (&naming);
      best_grid = candidate.grid;
      best_rating = candidate.rating;
      if (best->n_numbers > 0 && best->n_faults == 0 && best->n_strange <= 2)
        break;
    }

  if (best != NULL && best->may_be_impossible)
    saper_faults_blame (best->position, best->doubtful, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  if (best == NULL)
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                           _ ("no Minesweeper board was found in the picture"));
      return NULL;
    }

  self = g_new (SaperReading, 1);
  self->position = g_steal_pointer (&best->position);
  self->doubtful = g_steal_pointer (&best->doubtful);
  self->grid = best_grid;
  return self;
}

void
saper_reading_free (SaperReading *self)
{
  g_clear_pointer (&self->position, saper_position_free);
  g_free (self->doubtful);
  g_free (self);
}
