/* A step is drawn in layers: a veil over the cells that play no part, the faces of the groups, the
 * ticks and mines, the numbers' rings, and the counts. A face is opaque, so a flag or a mine under
 * it is drawn again, smaller. */

#include "ui/assist/saper-step-picture.h"

#include "ui/assist/saper-proof-art.h"
#include "ui/board/saper-badge.h"
#include "ui/board/saper-tiles.h"

#define VEIL_OPACITY 0.55
#define INSET_SCALE 0.62

/* A larger group is a stretch of the board, which no scrolling would show whole. */
#define MOST_CELLS_TO_REVEAL 64

/* What a cell in view has to do with the step. */
typedef struct
{
  const SaperStepGroup *group;
  const SaperStepMark *mark;
  gboolean lit;
  gboolean is_number;
} Part;

typedef struct
{
  const SaperCanvas *canvas;
  const SaperPosition *position;
  GdkRectangle range;
  Part *parts; /* for the cells of @range */
  int size;
} Picture;

static Part *
get_part (const Picture *self, int cell)
{
  int x = cell % self->position->width - self->range.x;
  int y = cell / self->position->width - self->range.y;

  if (x < 0 || y < 0 || x >= self->range.width || y >= self->range.height)
    return NULL;

  return &self->parts[y * self->range.width + x];
}

static int
get_cell (const Picture *self, int index)
{
  return (self->range.y + index / self->range.width) * self->position->width + self->range.x
         + index % self->range.width;
}

static int
count_parts (const Picture *self)
{
  return self->range.width * self->range.height;
}

static int
compare_cells (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

static void
add_group (Picture *self, const SaperStepGroup *group)
{
  for (int i = 0; i < count_parts (self); i++)
    {
      int cell = get_cell (self, i);

      if (bsearch (&cell, group->cells->data, group->cells->len, sizeof cell, compare_cells)
          != NULL)
        self->parts[i] = (Part){ .group = group, .lit = TRUE };
    }
}

static void
add_marks (Picture *self, const GArray *marks)
{
  for (guint i = 0; i < marks->len; i++)
    {
      const SaperStepMark *mark = &g_array_index (marks, SaperStepMark, i);
      Part *part = get_part (self, mark->cell);

      if (part != NULL)
        {
          part->mark = mark;
          part->lit = TRUE;
        }
    }
}

/* Lights all that a number sees, so that the player can check it. */
static void
add_number (Picture *self, int number)
{
  int cells[9] = { number };
  int n = saper_list_neighbours (self->position->width, self->position->height, number, cells + 1);

  for (int i = 0; i <= n; i++)
    {
      Part *part = get_part (self, cells[i]);

      if (part != NULL)
        {
          part->lit = TRUE;
          part->is_number |= i == 0;
        }
    }
}

static void
draw_veil (const Picture *self, cairo_t *cr, gboolean spare_flags)
{
  GdkRGBA colour = { 0.5, 0.5, 0.5, 1 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (self->canvas->widget),
                                  "theme_bg_color", &colour);
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, VEIL_OPACITY);

  for (int i = 0; i < count_parts (self); i++)
    {
      int cell = get_cell (self, i);
      GdkRectangle area = saper_canvas_get_cell_area (self->canvas, cell);

      if (!self->parts[i].lit && !(spare_flags && self->position->cells[cell] == SAPER_CELL_FLAG))
        gdk_cairo_rectangle (cr, &area);
    }
  cairo_fill (cr);
}

static void
draw_group (const Picture *self, cairo_t *cr, const SaperStepGroup *group)
{
  GtkWidget *widget = self->canvas->widget;
  cairo_surface_t *face = saper_proof_art_new_face (widget, self->size, group->look);
  int margin = (int) (self->size * (1 - INSET_SCALE) / 2);
  g_autoptr (SaperTiles) tiles = saper_tiles_new (widget, self->size - 2 * margin);

  for (int i = 0; i < count_parts (self); i++)
    if (self->parts[i].group == group)
      {
        int cell = get_cell (self, i);
        SaperCell shown = self->position->cells[cell];
        GdkRectangle area = saper_canvas_get_cell_area (self->canvas, cell);
        int shift = self->parts[i].mark != NULL ? 1 : margin;

        cairo_set_source_surface (cr, face, area.x, area.y);
        cairo_paint (cr);
        if (shown != SAPER_CELL_HIDDEN)
          {
            cairo_set_source_surface (cr, saper_tiles_get (tiles, shown, FALSE), area.x + shift,
                                      area.y + shift);
            cairo_paint (cr);
          }
      }

  cairo_surface_destroy (face);
}

/* In a group, the badge leaves a rim that shows the group's look. */
static void
draw_mark (const Picture *self, cairo_t *cr, const Part *part)
{
  const SaperStepMark *mark = part->mark;
  GdkRectangle area = saper_canvas_get_cell_area (self->canvas, mark->cell);
  gboolean marked = self->position->cells[mark->cell] != SAPER_CELL_HIDDEN;
  int margin =
      part->group != NULL && !marked ? (int) (self->size * (1 - INSET_SCALE) / 2 + 0.5) : 0;
  int size = self->size - 2 * margin;

  cairo_save (cr);
  cairo_translate (cr, area.x + margin, area.y + margin);
  if (mark->supposed)
    saper_badge_draw_supposed (cr, size, mark->mine, marked);
  else
    saper_badge_draw (cr, size, mark->mine ? 100 : 0, FALSE, marked);
  cairo_restore (cr);
}

/* Returns what it would hide to write a count of @group over @cell, which may be SAPER_NO_CELL. */
static int
rate_cover (const Picture *self, const SaperStepGroup *group, int cell)
{
  const Part *part = cell != SAPER_NO_CELL ? get_part (self, cell) : NULL;
  SaperCell shown;

  if (part == NULL)
    return 5;

  shown = self->position->cells[cell];
  if (part->is_number)
    return 12;
  if (part->group == group)
    return part->mark != NULL || shown != SAPER_CELL_HIDDEN ? 3 : 0;
  if (part->group != NULL || part->mark != NULL || (part->lit && !saper_cell_is_open (shown)))
    return 8;

  return shown == SAPER_CELL_HIDDEN || shown == 0 ? 2 : 4;
}

/* A count stands between two bare cells of its group, where it is not taken for one cell's own, or
 * else on one. Where every cell shows something, it stands on the edge where it hides least. Among
 * equals the central place wins. */
static void
draw_count (const Picture *self, cairo_t *cr, const SaperStepGroup *group)
{
  static const GdkPoint sides[] = { { 0, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 }, { -1, 0 } };
  int width = self->position->width, n_cells = 0, nth = 0;
  double best = G_MAXDOUBLE, x = 0, y = 0;

  for (int i = 0; i < count_parts (self); i++)
    n_cells += self->parts[i].group == group;

  for (int i = 0; i < count_parts (self); i++)
    if (self->parts[i].group == group)
      {
        int cell = get_cell (self, i);
        GdkRectangle area = saper_canvas_get_cell_area (self->canvas, cell);
        int own = rate_cover (self, group, cell);
        double off_centre = ABS (nth + 0.5 - n_cells / 2.0) / n_cells;

        nth++;
        for (gsize side = 0; side < G_N_ELEMENTS (sides); side++)
          {
            int other = saper_cell_at (width, self->position->height, cell % width + sides[side].x,
                                       cell / width + sides[side].y);
            double cost = off_centre
                          + (side == 0 ? 1.8 + 3 * own : own + rate_cover (self, group, other))
                          + (sides[side].x != 0 ? 0.6 : 0);
            double reach = own == 0 ? 0.5 : sides[side].x != 0 ? 0.75 : 0.6;

            if (cost < best)
              {
                best = cost;
                x = area.x + self->size * (0.5 + reach * sides[side].x);
                y = area.y + self->size * (0.5 + reach * sides[side].y);
              }
          }
      }

  if (n_cells > 0)
    saper_proof_art_draw_count (cr, group, self->size, x, y, &self->canvas->bounds);
}

/* A count from none to all says nothing, and that of one cell is its tick or its mine. */
static gboolean
needs_count (const Picture *self, const SaperStepGroup *group)
{
  const Part *first = get_part (self, g_array_index (group->cells, int, 0));

  if (group->cells->len == 1 && first != NULL && first->mark != NULL)
    return FALSE;

  return group->least > 0 || group->most < (int) group->cells->len;
}

void
saper_step_picture_draw (const SaperStep *step, const SaperCanvas *canvas, cairo_t *cr)
{
  GdkRectangle range = canvas->range;
  g_autofree Part *parts = g_new0 (Part, (gsize) range.width * range.height);
  Picture picture = { canvas, canvas->position, range, parts, canvas->first.width };

  for (int i = 0; i < step->n_groups; i++)
    add_group (&picture, &step->groups[i]);
  for (int i = 0; i < step->n_numbers; i++)
    add_number (&picture, step->numbers[i]);
  add_marks (&picture, step->settled);
  add_marks (&picture, step->concluded);

  draw_veil (&picture, cr, step->uses_mine_count);
  for (int i = 0; i < step->n_groups; i++)
    draw_group (&picture, cr, &step->groups[i]);

  for (int i = 0; i < count_parts (&picture); i++)
    if (parts[i].mark != NULL)
      draw_mark (&picture, cr, &parts[i]);

  for (int role = 0; role < step->n_numbers; role++)
    {
      GdkRectangle area = saper_canvas_get_cell_area (canvas, step->numbers[role]);

      saper_proof_art_draw_number (cr, &area, role, step->impossible);
    }

  for (int i = 0; i < step->n_groups; i++)
    if (needs_count (&picture, &step->groups[i]))
      draw_count (&picture, cr, &step->groups[i]);
}

void
saper_step_picture_reveal (const SaperStep *step, SaperBoardView *view)
{
  const SaperPosition *position = saper_board_view_get_position (view);

  for (int i = 0; i < step->n_groups; i++)
    {
      const GArray *cells = step->groups[i].cells;

      for (guint j = cells->len; j > 0 && cells->len <= MOST_CELLS_TO_REVEAL; j--)
        saper_board_view_scroll_to (view, g_array_index (cells, int, j - 1));
    }

  for (int role = 0; role < step->n_numbers; role++)
    {
      int around[8];
      int n =
          saper_list_neighbours (position->width, position->height, step->numbers[role], around);

      for (int i = 0; i < n; i++)
        saper_board_view_scroll_to (view, around[i]);
      saper_board_view_scroll_to (view, step->numbers[role]);
    }

  if (step->concluded->len > 0)
    saper_board_view_scroll_to (view, g_array_index (step->concluded, SaperStepMark, 0).cell);
}
