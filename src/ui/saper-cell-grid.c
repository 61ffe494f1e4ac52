#include "ui/saper-cell-grid.h"

#include "ui/saper-cell-button.h"

struct _SaperCellGrid
{
  GtkGrid parent_instance;

  GtkWidget **buttons; /* row by row */
  GdkRectangle range;
  int board_width;
  int pressed[9];
  int n_pressed;
  gboolean covered;
};

enum
{
  CELL_CLICKED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SaperCellGrid, saper_cell_grid, GTK_TYPE_GRID)

/* GtkGrid keeps its newest child first, and screen readers expect reading order. */
static void
saper_cell_grid_forall (GtkContainer *container, gboolean internals, GtkCallback callback,
                        gpointer data)
{
  SaperCellGrid *self = SAPER_CELL_GRID (container);

  for (int i = 0; i < self->range.width * self->range.height; i++)
    if (self->buttons[i] != NULL)
      callback (self->buttons[i], data);
}

/* GtkContainer would first sort the children by their windows, and all have the same. */
static gboolean
saper_cell_grid_draw (GtkWidget *widget, cairo_t *cr)
{
  SaperCellGrid *self = SAPER_CELL_GRID (widget);
  int size = gtk_widget_get_allocated_width (widget) / MAX (self->range.width, 1);
  GdkRectangle clip;

  if (size == 0 || !gdk_cairo_get_clip_rectangle (cr, &clip))
    return GDK_EVENT_PROPAGATE;

  for (int y = MAX (clip.y / size, 0); y < self->range.height && y * size < clip.y + clip.height;
       y++)
    for (int x = MAX (clip.x / size, 0); x < self->range.width && x * size < clip.x + clip.width;
         x++)
      gtk_container_propagate_draw (GTK_CONTAINER (self), self->buttons[y * self->range.width + x],
                                    cr);

  return GDK_EVENT_PROPAGATE;
}

static void
saper_cell_grid_destroy (GtkWidget *widget)
{
  saper_cell_grid_set_range (SAPER_CELL_GRID (widget), &(GdkRectangle){ 0 });

  GTK_WIDGET_CLASS (saper_cell_grid_parent_class)->destroy (widget);
}

static void
saper_cell_grid_class_init (SaperCellGridClass *klass)
{
  GTK_WIDGET_CLASS (klass)->draw = saper_cell_grid_draw;
  GTK_WIDGET_CLASS (klass)->destroy = saper_cell_grid_destroy;
  GTK_CONTAINER_CLASS (klass)->forall = saper_cell_grid_forall;

  signals[CELL_CLICKED] =
      g_signal_new ("cell-clicked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
saper_cell_grid_init (SaperCellGrid *self)
{
  self->board_width = 1;
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  gtk_grid_set_row_homogeneous (GTK_GRID (self), TRUE);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}

static void
on_clicked (SaperCellGrid *self, GtkWidget *button)
{
  g_signal_emit (self, signals[CELL_CLICKED], 0, saper_cell_grid_get_cell (self, button));
}

GdkRectangle
saper_cell_grid_get_range (SaperCellGrid *self)
{
  return self->range;
}

gboolean
saper_cell_grid_would_shrink (SaperCellGrid *self, const GdkRectangle *range)
{
  return range->width < self->range.width || range->height < self->range.height;
}

void
saper_cell_grid_set_range (SaperCellGrid *self, const GdkRectangle *range)
{
  GdkRectangle before = self->range;
  GtkWidget **buttons;

  if (range->width == before.width && range->height == before.height)
    {
      self->range = *range;
      return;
    }

  /* From the last to the first, as GtkGrid finds its newest children soonest. */
  buttons = g_new0 (GtkWidget *, (gsize) range->width * range->height);
  for (int y = before.height - 1; y >= 0; y--)
    for (int x = before.width - 1; x >= 0; x--)
      {
        GtkWidget **button = &self->buttons[y * before.width + x];

        if (x < range->width && y < range->height)
          buttons[y * range->width + x] = *button;
        else
          g_clear_pointer (button, gtk_widget_destroy);
      }

  g_free (self->buttons);
  self->buttons = buttons;
  self->range = *range;

  for (int i = 0; i < range->width * range->height; i++)
    {
      if (buttons[i] != NULL)
        continue;

      buttons[i] = g_object_new (SAPER_TYPE_CELL_BUTTON, "visible", TRUE, NULL);
      g_signal_connect_swapped (buttons[i], "clicked", G_CALLBACK (on_clicked), self);
      gtk_grid_attach (GTK_GRID (self), buttons[i], i % range->width, i / range->width, 1, 1);
    }
}

static cairo_surface_t *
choose_picture (SaperCellGrid *self, const SaperPosition *position, int cell, SaperCell shown,
                SaperTiles *tiles)
{
  if (saper_cell_is_open (shown))
    return saper_tiles_get (
        tiles, shown,
        shown > 0 && saper_position_count_around (position, cell, SAPER_CELL_FLAG) > (int) shown);

  for (int i = 0; i < self->n_pressed; i++)
    if (self->pressed[i] == cell && saper_cell_can_open (shown))
      shown = SAPER_CELL_EMPTY;

  return saper_tiles_get (tiles, shown, FALSE);
}

void
saper_cell_grid_show (SaperCellGrid *self, const SaperPosition *position, SaperTiles *tiles)
{
  const GdkRectangle *range = &self->range;
  int size = gtk_widget_get_allocated_width (GTK_WIDGET (self)) / MAX (range->width, 1);
  GdkRectangle changed = { 0 };

  self->board_width = position->width;

  for (int y = range->y; y < MIN (range->y + range->height, position->height); y++)
    for (int x = range->x; x < MIN (range->x + range->width, position->width); x++)
      {
        SaperCellButton *button = (SaperCellButton *) saper_cell_grid_get_button (self, x, y);
        GdkRectangle area = { (x - range->x) * size, (y - range->y) * size, size, size };
        int cell = y * position->width + x;
        SaperCell shown = self->covered ? SAPER_CELL_HIDDEN : position->cells[cell];

        saper_cell_button_bind (button, x, y, shown);
        if (saper_cell_button_set_picture (button,
                                           choose_picture (self, position, cell, shown, tiles)))
          gdk_rectangle_union (changed.width > 0 ? &changed : &area, &area, &changed);
      }

  gtk_widget_queue_draw_area (GTK_WIDGET (self), changed.x, changed.y, changed.width,
                              changed.height);
}

void
saper_cell_grid_set_covered (SaperCellGrid *self, gboolean covered)
{
  self->covered = covered;
}

gboolean
saper_cell_grid_set_pressed (SaperCellGrid *self, const int *cells, int n_cells)
{
  gboolean changed = n_cells != self->n_pressed;

  for (int i = 0; i < n_cells; i++)
    {
      changed = changed || self->pressed[i] != cells[i];
      self->pressed[i] = cells[i];
    }
  self->n_pressed = n_cells;

  return changed;
}

GtkWidget *
saper_cell_grid_get_button (SaperCellGrid *self, int x, int y)
{
  int index =
      saper_cell_at (self->range.width, self->range.height, x - self->range.x, y - self->range.y);

  return index != SAPER_NO_CELL ? self->buttons[index] : NULL;
}

int
saper_cell_grid_get_cell (SaperCellGrid *self, GtkWidget *button)
{
  int x, y;

  saper_cell_button_get_place (SAPER_CELL_BUTTON (button), &x, &y);
  return y * self->board_width + x;
}
