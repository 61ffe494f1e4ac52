#include "ui/board/saper-cell-grid.h"

#include <gtk/gtk-a11y.h>

#include "ui/board/saper-cell-button.h"

struct _SaperCellGrid
{
  GtkGrid parent_instance;

  GPtrArray *buttons;    /* row by row */
  AtkObject *accessible; /* NULL until someone asks for it */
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

/* GtkContainerAccessible misses the children of gtk_grid_attach(), so the grid tells of its own. */
typedef GtkContainerAccessible SaperGridAccessible;
typedef GtkContainerAccessibleClass SaperGridAccessibleClass;

static GType saper_grid_accessible_get_type (void);

G_DEFINE_FINAL_TYPE (SaperGridAccessible, saper_grid_accessible, GTK_TYPE_CONTAINER_ACCESSIBLE)
G_DEFINE_FINAL_TYPE (SaperCellGrid, saper_cell_grid, GTK_TYPE_GRID)

static void
saper_grid_accessible_initialize (AtkObject *object, gpointer widget)
{
  ATK_OBJECT_CLASS (saper_grid_accessible_parent_class)->initialize (object, widget);

  g_set_weak_pointer (&SAPER_CELL_GRID (widget)->accessible, object);
}

static void
saper_grid_accessible_class_init (SaperGridAccessibleClass *klass)
{
  ATK_OBJECT_CLASS (klass)->initialize = saper_grid_accessible_initialize;
  klass->add_gtk = NULL;
  klass->remove_gtk = NULL;
}

static void
saper_grid_accessible_init (SaperGridAccessible *self)
{
}

/* GtkGrid keeps its newest child first, and screen readers expect reading order. */
static void
saper_cell_grid_forall (GtkContainer *container, gboolean internals, GtkCallback callback,
                        gpointer data)
{
  SaperCellGrid *self = SAPER_CELL_GRID (container);

  for (guint i = 0; i < self->buttons->len; i++)
    callback (self->buttons->pdata[i], data);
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
      gtk_container_propagate_draw (GTK_CONTAINER (self),
                                    self->buttons->pdata[y * self->range.width + x], cr);

  return GDK_EVENT_PROPAGATE;
}

static void
saper_cell_grid_destroy (GtkWidget *widget)
{
  saper_cell_grid_set_range (SAPER_CELL_GRID (widget), &(GdkRectangle){ 0 });

  GTK_WIDGET_CLASS (saper_cell_grid_parent_class)->destroy (widget);
}

static void
saper_cell_grid_finalize (GObject *object)
{
  SaperCellGrid *self = SAPER_CELL_GRID (object);

  g_clear_pointer (&self->buttons, g_ptr_array_unref);
  g_clear_weak_pointer (&self->accessible);

  G_OBJECT_CLASS (saper_cell_grid_parent_class)->finalize (object);
}

static void
saper_cell_grid_class_init (SaperCellGridClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_cell_grid_finalize;
  GTK_WIDGET_CLASS (klass)->draw = saper_cell_grid_draw;
  GTK_WIDGET_CLASS (klass)->destroy = saper_cell_grid_destroy;
  GTK_CONTAINER_CLASS (klass)->forall = saper_cell_grid_forall;
  gtk_widget_class_set_accessible_type (GTK_WIDGET_CLASS (klass),
                                        saper_grid_accessible_get_type ());

  signals[CELL_CLICKED] =
      g_signal_new ("cell-clicked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
saper_cell_grid_init (SaperCellGrid *self)
{
  self->buttons = g_ptr_array_new ();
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
saper_cell_grid_would_reshape (SaperCellGrid *self, const GdkRectangle *range)
{
  return range->width != self->range.width || range->height != self->range.height;
}

static void
tell_accessible (SaperCellGrid *self, const char *signal, GtkWidget *button, guint index)
{
  if (self->accessible != NULL)
    g_signal_emit_by_name (self->accessible, signal, index, gtk_widget_get_accessible (button));
}

/* Buttons come and go only at the end, since screen readers remember the index of each. */
void
saper_cell_grid_set_range (SaperCellGrid *self, const GdkRectangle *range)
{
  GPtrArray *buttons = self->buttons;
  int n_buttons = range->width * range->height;
  gboolean rewrap = range->width != self->range.width;

  self->range = *range;

  while ((int) buttons->len > n_buttons)
    {
      GtkWidget *button = g_ptr_array_steal_index (buttons, buttons->len - 1);

      tell_accessible (self, "children-changed::remove", button, buttons->len);
      gtk_widget_destroy (button);
    }

  for (int i = 0; rewrap && i < (int) buttons->len; i++)
    gtk_container_child_set (GTK_CONTAINER (self), buttons->pdata[i], "left-attach",
                             i % range->width, "top-attach", i / range->width, NULL);

  for (int i = buttons->len; i < n_buttons; i++)
    {
      GtkWidget *button = g_object_new (SAPER_TYPE_CELL_BUTTON, "visible", TRUE, NULL);

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
      g_ptr_array_add (buttons, button);
      gtk_grid_attach (GTK_GRID (self), button, i % range->width, i / range->width, 1, 1);
      tell_accessible (self, "children-changed::add", button, i);
    }
}

/* Only an ending shows mines, and a loss has one that exploded. */
static gboolean
is_loss (const SaperPosition *position)
{
  return memchr (position->cells, SAPER_CELL_EXPLODED, (size_t) position->width * position->height)
         != NULL;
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
  cairo_surface_t *mine = NULL;

  self->board_width = position->width;

  for (int y = range->y; y < MIN (range->y + range->height, position->height); y++)
    for (int x = range->x; x < MIN (range->x + range->width, position->width); x++)
      {
        SaperCellButton *button = (SaperCellButton *) saper_cell_grid_get_button (self, x, y);
        GdkRectangle area = { (x - range->x) * size, (y - range->y) * size, size, size };
        int cell = y * position->width + x;
        SaperCell shown = self->covered ? SAPER_CELL_HIDDEN : position->cells[cell];

        if (shown == SAPER_CELL_MINE && mine == NULL)
          mine = is_loss (position) ? saper_tiles_get (tiles, shown, FALSE)
                                    : saper_tiles_get_defused (tiles);

        saper_cell_button_bind (button, x, y, shown);
        if (saper_cell_button_set_picture (
                button, shown == SAPER_CELL_MINE
                            ? mine
                            : choose_picture (self, position, cell, shown, tiles)))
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

  return index != SAPER_NO_CELL ? self->buttons->pdata[index] : NULL;
}

int
saper_cell_grid_get_cell (SaperCellGrid *self, GtkWidget *button)
{
  int x, y;

  saper_cell_button_get_place (SAPER_CELL_BUTTON (button), &x, &y);
  return y * self->board_width + x;
}
