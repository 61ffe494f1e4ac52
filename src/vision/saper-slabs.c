/* Some skins join hidden cells into one slab, in which no lattice shows. It differs from a frame or
 * a page in that it ends a whole number of cells from the board. */

#include "vision/saper-slabs.h"

#define UNLIKE 30  /* from the colour of every open cell */
#define LEEWAY 0.3 /* in cells; the slab ends within half a cell, less this, of a line */

typedef struct
{
  const SaperImage *image;
  SaperGrid *grid;
  SaperGrounds open; /* their colours alone */
} Search;

/* Returns the row or column of cells that is @depth cells beyond @side. */
static SaperGrid
get_line (const SaperGrid *grid, SaperSide side, double depth)
{
  SaperGrid line = *grid;

  if (side == SAPER_SIDE_TOP || side == SAPER_SIDE_BOTTOM)
    {
      line.y += grid->pitch_y * (side == SAPER_SIDE_TOP ? -1 - depth : grid->rows + depth);
      line.rows = 1;
    }
  else
    {
      line.x += grid->pitch_x * (side == SAPER_SIDE_LEFT ? -1 - depth : grid->columns + depth);
      line.columns = 1;
    }

  return line;
}

static gboolean
is_in_picture (const Search *self, SaperGrid line)
{
  double x = line.x + line.pitch_x * line.columns / 2, y = line.y + line.pitch_y * line.rows / 2;

  return x >= 0 && y >= 0 && x < self->image->width && y < self->image->height;
}

/* Whether a third of @line has a colour that no open cell has. */
static gboolean
is_slab (const Search *self, SaperGrid line)
{
  int n_cells = line.columns * line.rows, n = 0;

  for (int cell = 0; cell < n_cells; cell++)
    {
      SaperLook look;

      saper_look_measure (&look, self->image, &line, cell % line.columns, cell / line.columns);
      n += saper_grounds_distance (&self->open, &(SaperGround){ look.ground.colour }) > UNLIKE;
    }

  return 3 * n >= n_cells;
}

/* Returns how many lines deep the slab on @side is, or 0 for none or more than @limit. */
static int
measure_depth (const Search *self, SaperSide side, int limit)
{
  int depth = 0;

  while (is_slab (self, get_line (self->grid, side, depth + LEEWAY)))
    if (++depth > limit || !is_in_picture (self, get_line (self->grid, side, depth - LEEWAY)))
      return 0;

  return depth > 0 && !is_slab (self, get_line (self->grid, side, depth - LEEWAY)) ? depth : 0;
}

gboolean
saper_slabs_add (SaperGrid *grid, const SaperImage *image, const SaperLooks *looks,
                 const SaperPosition *position)
{
  Search self = { image, grid };
  gboolean has_grown = FALSE;

  for (int cell = 0; cell < looks->width * looks->height; cell++)
    if (saper_cell_is_open (position->cells[cell]))
      saper_grounds_add (&self.open,
                         &(SaperGround){ saper_looks_get (looks, cell)->ground.colour });

  for (int side = 0; side < SAPER_N_SIDES; side++)
    {
      int *count = side < SAPER_SIDE_LEFT ? &grid->rows : &grid->columns;
      int depth = measure_depth (&self, side, SAPER_MAX_SIDE - *count);

      *count += depth;
      grid->x -= side == SAPER_SIDE_LEFT ? depth * grid->pitch_x : 0;
      grid->y -= side == SAPER_SIDE_TOP ? depth * grid->pitch_y : 0;
      has_grown |= depth > 0;
    }

  return has_grown;
}
