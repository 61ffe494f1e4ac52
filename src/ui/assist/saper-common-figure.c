#include "ui/assist/saper-common-figure.h"

#include <glib/gi18n.h>

#include "ui/board/saper-badge.h"

/* So many cells in a row have room for the common figure at any size. */
#define AMPLE_RUN 7

/* Where the figure may stand. */
typedef struct
{
  const guint8 *inner;
  int star;
  int width;
  int height;
} Field;

/* Returns the columns and rows that are wholly in view. */
static GdkRectangle
get_whole_cells (const SaperCanvas *canvas)
{
  GdkRectangle first = canvas->first, whole;
  int size = first.width;
  int left = (size - 1 - first.x) / size, top = (size - 1 - first.y) / size;
  int right = (canvas->bounds.width - first.x) / size;
  int bottom = (canvas->bounds.height - first.y) / size;

  gdk_rectangle_intersect (&(GdkRectangle){ left, top, right - left, bottom - top }, &canvas->range,
                           &whole);
  return whole;
}

static gboolean
is_bare (const Field *self, int cell)
{
  return self->inner[cell] && cell != self->star;
}

/* Whether no figure stands just above or below @cell. */
static gboolean
is_aloof (const Field *self, int cell)
{
  int above = cell - self->width, below = cell + self->width;

  return (above < 0 || is_bare (self, above))
         && (below >= self->width * self->height || is_bare (self, below));
}

/* Finds a run in view of cells without a figure, if asked only @aloof ones: the most central of
 * those that are long enough, or else the longest. Marks play no part, or they would move the
 * caption. Returns its length, and its first cell in @start. */
static int
find_bare_run (const Field *self, const SaperCanvas *canvas, gboolean aloof, int *start)
{
  GdkRectangle range = get_whole_cells (canvas);
  int best = G_MININT, best_length = 0;

  for (int y = range.y; y < range.y + range.height; y++)
    {
      int off_centre = ABS (2 * (y - range.y) + 1 - range.height);
      int length = 0;

      for (int x = range.x; x < range.x + range.width; x++)
        {
          int cell = y * self->width + x;
          int worth;

          length = is_bare (self, cell) && (!aloof || is_aloof (self, cell)) ? length + 1 : 0;
          worth = MIN (length, AMPLE_RUN) * 2 * range.height - off_centre;
          if (length > 0 && (worth > best || (worth == best && length > best_length)))
            {
              best = worth;
              best_length = length;
              *start = cell - length + 1;
            }
        }
    }

  return best_length;
}

int
saper_common_figure_draw (const SaperOutlook *outlook, int star, const SaperCanvas *canvas,
                          cairo_t *cr)
{
  Field field = { outlook->inner, star, canvas->position->width, canvas->position->height };
  int percent = saper_badge_round (outlook->inner_odds);
  int size = canvas->first.width;
  double height = MAX (0.72 * size, 16);
  g_autofree char *text = NULL;
  g_autoptr (PangoLayout) layout = NULL;
  int start = 0, length, width;
  GdkRectangle area;
  double x, y;

  if (outlook->inner_odds == 0)
    return SAPER_NO_CELL;

  if (outlook->odds->exact)
    /* Translators: the chance of a mine, written once across all the cells that see no number. */
    text = g_strdup_printf (_ ("%d%% each"), percent);
  else
    /* Translators: the same, where it is an estimate. */
    text = g_strdup_printf (_ ("~%d%% each"), percent);
  layout = saper_badge_lay_out (cr, text, MAX (0.44 * size, 11));
  pango_layout_get_pixel_size (layout, &width, NULL);
  width += (int) (height / 2);

  length = find_bare_run (&field, canvas, TRUE, &start);
  if (length * size < width)
    length = find_bare_run (&field, canvas, FALSE, &start);
  if (length * size < width)
    return length > 0 ? start : SAPER_NO_CELL;

  area = saper_canvas_get_cell_area (canvas, start);
  x = area.x + length * size / 2.0;
  y = area.y + size / 2.0;
  saper_badge_add_pill (cr, x, y, width, height);
  cairo_set_source_rgb (cr, 0.25, 0.15, 0.05);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  saper_badge_show_text (cr, layout, x, y);

  return SAPER_NO_CELL;
}
