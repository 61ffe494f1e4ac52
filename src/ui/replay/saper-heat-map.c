#include "ui/replay/saper-heat-map.h"

/* Signs are drawn in a square of this side. */
#define SIDE 30.0

/* A map takes three of these in a row. */
static const gint64 thresholds[] = { 200, 500, 1000, 2000, 5000, 10000, 20000 };

typedef struct
{
  int move;
  int cell;
  SaperSign sign;
} Mark;

struct _SaperHeatMap
{
  const gint64 *thresholds;
  GArray *marks; /* Mark, in the order of the moves */
};

/* The scale starts near the usual time of a move, so that a champion's map is not blank and a
 * beginner's not all hot. */
static const gint64 *
choose_thresholds (const SaperSplit *split)
{
  gint64 n_moves = 0;
  gsize first = 0;

  for (SaperIdea idea = 0; idea < SAPER_N_IDEAS; idea++)
    n_moves += split->moves[idea];
  while (first + SAPER_SIGN_HOTTEST + 1 < G_N_ELEMENTS (thresholds)
         && thresholds[first + 1] * n_moves < split->travel)
    first++;

  return &thresholds[first];
}

static void
add_mark (SaperHeatMap *self, int move, int cell, SaperSign sign)
{
  Mark mark = { move, cell, sign };

  g_array_append_val (self->marks, mark);
}

SaperHeatMap *
saper_heat_map_new (const SaperReviewedGame *game)
{
  SaperHeatMap *self = g_new (SaperHeatMap, 1);

  self->thresholds = choose_thresholds (&game->split);
  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  for (int i = 0; i < game->timing->n_moves; i++)
    {
      const SaperTimedMove *move = &game->timing->moves[i];
      int heat = SAPER_SIGN_HOTTEST;

      while (heat >= 0 && game->move_splits[i].thinking < self->thresholds[heat])
        heat--;
      if (heat >= 0 && saper_timed_move_has_idea (move))
        add_mark (self, i, move->target, heat);

      if (move->use == SAPER_USE_WASTED)
        add_mark (self, i, move->cell, SAPER_SIGN_WASTED_CLICK);
      else if (move->use == SAPER_USE_NEEDLESS_FLAG)
        add_mark (self, i, move->cell, SAPER_SIGN_NEEDLESS_FLAG);
    }

  return self;
}

void
saper_heat_map_free (SaperHeatMap *self)
{
  g_array_unref (self->marks);
  g_free (self);
}

gint64
saper_heat_map_get_threshold (const SaperHeatMap *self, SaperSign heat)
{
  return self->thresholds[heat];
}

/* Returns NULL past the marks of the first @n_moves. */
static const Mark *
get_mark (const SaperHeatMap *self, guint index, int n_moves)
{
  const Mark *mark = index < self->marks->len ? &g_array_index (self->marks, Mark, index) : NULL;

  return mark != NULL && mark->move < n_moves ? mark : NULL;
}

int
saper_heat_map_find_move (const SaperHeatMap *self, int n_moves, int cell)
{
  const Mark *mark;
  int move = -1;

  for (guint i = 0; (mark = get_mark (self, i, n_moves)) != NULL; i++)
    if (mark->cell == cell)
      move = mark->move;
  return move;
}

void
saper_heat_set_source (cairo_t *cr, double opacity)
{
  cairo_set_source_rgba (cr, 0.93, 0.4, 0, opacity);
}

/* The frame grows inwards, and the tint stays light enough to read the number through. */
static void
draw_heat (cairo_t *cr, SaperSign heat)
{
  static const double widths[] = { 1, 2.5, 4.5 };
  double inset = 1 + widths[heat] / 2;

  cairo_rectangle (cr, inset, inset, SIDE - 2 * inset, SIDE - 2 * inset);
  saper_heat_set_source (cr, 0.1 + 0.07 * heat);
  cairo_fill_preserve (cr);
  saper_heat_set_source (cr, 1);
  cairo_set_line_width (cr, widths[heat]);
  cairo_stroke (cr);
}

/* A dark line on a light one shows on any tile. */
static void
draw_waste (cairo_t *cr, SaperSign sign)
{
  if (sign == SAPER_SIGN_NEEDLESS_FLAG)
    {
      cairo_arc (cr, SIDE / 2, SIDE / 2, 8, 0, 2 * G_PI);
    }
  else
    {
      cairo_move_to (cr, 8, 8);
      cairo_line_to (cr, SIDE - 8, SIDE - 8);
      cairo_move_to (cr, SIDE - 8, 8);
      cairo_line_to (cr, 8, SIDE - 8);
    }

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 9);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 0.1, 0.1, 0.1);
  cairo_set_line_width (cr, 4);
  cairo_stroke (cr);
}

void
saper_sign_draw (SaperSign sign, cairo_t *cr, const GdkRectangle *area)
{
  cairo_save (cr);
  cairo_translate (cr, area->x, area->y);
  cairo_scale (cr, area->width / SIDE, area->width / SIDE);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (sign <= SAPER_SIGN_HOTTEST)
    draw_heat (cr, sign);
  else
    draw_waste (cr, sign);
  cairo_restore (cr);
}

/* The two signs of waste have a corner each, on the right, clear of the cell's number. */
static GdkRectangle
place (const Mark *mark, SaperBoardView *view)
{
  GdkRectangle cell = saper_board_view_get_cell_area (view, mark->cell);
  int size = cell.width * 9 / 20;
  int rest = cell.width - size;

  if (mark->sign <= SAPER_SIGN_HOTTEST)
    return cell;

  return (GdkRectangle){ cell.x + rest, cell.y + (mark->sign == SAPER_SIGN_WASTED_CLICK ? 0 : rest),
                         size, size };
}

void
saper_heat_map_draw (const SaperHeatMap *self, int n_moves, SaperBoardView *view, cairo_t *cr)
{
  const Mark *mark;
  GdkRectangle clip;

  if (!gdk_cairo_get_clip_rectangle (cr, &clip))
    return;

  for (guint i = 0; (mark = get_mark (self, i, n_moves)) != NULL; i++)
    {
      GdkRectangle area = place (mark, view);

      if (gdk_rectangle_intersect (&area, &clip, NULL))
        saper_sign_draw (mark->sign, cr, &area);
    }
}

void
saper_heat_map_queue_draw (const SaperHeatMap *self, int a, int b, SaperBoardView *view)
{
  const Mark *mark;
  GdkRectangle all = { 0 };

  for (guint i = 0; a != b && (mark = get_mark (self, i, MAX (a, b))) != NULL; i++)
    if (mark->move >= MIN (a, b))
      {
        GdkRectangle area = place (mark, view);

        gdk_rectangle_union (all.width > 0 ? &all : &area, &area, &all);
      }
  gtk_widget_queue_draw_area (GTK_WIDGET (view), all.x, all.y, all.width, all.height);
}
