#include "ui/board/saper-board-view-private.h"

#include <cairo-gobject.h>
#include <glib/gi18n.h>
#include <math.h>

#include "ui/base/saper-settings.h"

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

enum
{
  CELL_ACTIVATED,
  DRAW_CELLS,
  CURSOR_MOVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE_WITH_CODE (SaperBoardView, saper_board_view, GTK_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

void
saper_board_view_hold_focus (SaperBoardView *self)
{
  GTK_WIDGET_CLASS (saper_board_view_parent_class)->grab_focus (GTK_WIDGET (self));
}

static void
refresh (SaperBoardView *self)
{
  if (self->tiles != NULL)
    saper_cell_grid_show (self->grid, saper_board_view_get_position (self), self->tiles);
}

/* The answer to a click or a key is painted at once, ahead of the label and the save, instead of up
 * to a frame later. Only X11 shows what is painted between frames. */
static void
answer (SaperBoardView *self)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (self));

  refresh (self);
  if (self->grid_window == NULL || gtk_get_current_event_device () == NULL
      || !g_str_equal (G_OBJECT_TYPE_NAME (display), "GdkX11Display"))
    return;

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gdk_window_process_updates (self->grid_window, FALSE);
  G_GNUC_END_IGNORE_DEPRECATIONS
  gdk_display_flush (display);
}

void
saper_board_view_update_tiles (SaperBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (gtk_widget_get_realized (widget)
      && (self->tiles == NULL || !saper_tiles_suit (self->tiles, widget, self->cell_size)))
    {
      g_clear_pointer (&self->tiles, saper_tiles_free);
      self->tiles = saper_tiles_new (widget, self->cell_size);
    }
  refresh (self);
}

static GdkWindow *
make_window (GtkWidget *widget, GdkWindow *parent, int events)
{
  GtkAllocation area;
  GdkWindowAttr attributes = { .window_type = GDK_WINDOW_CHILD,
                               .wclass = GDK_INPUT_OUTPUT,
                               .event_mask = events };
  GdkWindow *window;

  gtk_widget_get_allocation (widget, &area);
  window = gdk_window_new (parent, &attributes, 0);
  gdk_window_move_resize (window, area.x, area.y, area.width, area.height);
  gtk_widget_register_window (widget, window);

  return window;
}

static void
saper_board_view_realize (GtkWidget *widget)
{
  SaperBoardView *self = SAPER_BOARD_VIEW (widget);

  gtk_widget_set_realized (widget, TRUE);
  gtk_widget_set_window (widget, make_window (widget, gtk_widget_get_parent_window (widget),
                                              gtk_widget_get_events (widget)));
  self->grid_window = make_window (widget, gtk_widget_get_window (widget), 0);
  gtk_widget_set_parent_window (GTK_WIDGET (self->grid), self->grid_window);
  gdk_window_show (self->grid_window);
  saper_board_view_place_grid (self);
}

static void
saper_board_view_unrealize (GtkWidget *widget)
{
  SaperBoardView *self = SAPER_BOARD_VIEW (widget);

  g_clear_pointer (&self->tiles, saper_tiles_free);
  gtk_widget_unregister_window (widget, self->grid_window);
  g_clear_pointer (&self->grid_window, gdk_window_destroy);

  GTK_WIDGET_CLASS (saper_board_view_parent_class)->unrealize (widget);
}

static gboolean
saper_board_view_draw (GtkWidget *widget, cairo_t *cr)
{
  SaperBoardView *self = SAPER_BOARD_VIEW (widget);

  gtk_container_propagate_draw (GTK_CONTAINER (self), GTK_WIDGET (self->grid), cr);
  g_signal_emit (self, signals[DRAW_CELLS], 0, cr);
  saper_board_view_draw_cursor (self, cr);

  return GDK_EVENT_PROPAGATE;
}

static void
saper_board_view_parent_set (GtkWidget *widget, GtkWidget *before)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_widget_get_parent (widget));

  if (scroller == NULL)
    return;

  g_object_set (scroller, "can-focus", FALSE, "propagate-natural-width", TRUE,
                "propagate-natural-height", TRUE, NULL);
  gtk_widget_set_direction (gtk_scrolled_window_get_hscrollbar (scroller), GTK_TEXT_DIR_LTR);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (scroller)),
                               "board-scroller");
}

static SaperAxis *
axis_for_property (GObject *object, guint id)
{
  SaperBoardView *self = SAPER_BOARD_VIEW (object);

  return id == PROP_HADJUSTMENT || id == PROP_HSCROLL_POLICY ? &self->across : &self->down;
}

static void
saper_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, axis_for_property (object, id)->adjustment);
  else
    g_value_set_enum (value, axis_for_property (object, id)->policy);
}

static void
saper_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    saper_axis_set_adjustment (axis_for_property (object, id), g_value_get_object (value),
                               G_CALLBACK (saper_board_view_place_grid), object);
  else
    axis_for_property (object, id)->policy = g_value_get_enum (value);
}

static void
saper_board_view_finalize (GObject *object)
{
  SaperBoardView *self = SAPER_BOARD_VIEW (object);

  g_clear_weak_pointer (&self->described);
  g_free (self->remark);
  g_free (self->description);
  g_clear_object (&self->board);
  g_clear_pointer (&self->stand_in, saper_position_free);
  g_clear_object (&self->grid);
  saper_axis_clear (&self->across);
  saper_axis_clear (&self->down);

  G_OBJECT_CLASS (saper_board_view_parent_class)->finalize (object);
}

static void
saper_board_view_class_init (SaperBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = saper_board_view_finalize;
  object_class->get_property = saper_board_view_get_property;
  object_class->set_property = saper_board_view_set_property;

  widget_class->realize = saper_board_view_realize;
  widget_class->unrealize = saper_board_view_unrealize;
  widget_class->draw = saper_board_view_draw;
  widget_class->parent_set = saper_board_view_parent_set;
  saper_board_view_class_init_geometry (widget_class);
  saper_board_view_class_init_cursor (widget_class);

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  signals[CELL_ACTIVATED] =
      g_signal_new ("cell-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[DRAW_CELLS] =
      g_signal_new ("draw-cells", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, CAIRO_GOBJECT_TYPE_CONTEXT | G_SIGNAL_TYPE_STATIC_SCOPE);
  signals[CURSOR_MOVED] = g_signal_new ("cursor-moved", G_TYPE_FROM_CLASS (klass),
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "saper-board");
}

static void
on_cell_clicked (SaperBoardView *self, int cell)
{
  g_signal_emit (self, signals[CELL_ACTIVATED], 0, cell);
}

static void
saper_board_view_init (SaperBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->width = self->height = 1;
  self->grid = g_object_ref_sink (g_object_new (SAPER_TYPE_CELL_GRID, "visible", TRUE, NULL));

  gtk_widget_set_has_window (widget, TRUE);
  gtk_widget_set_can_focus (widget, TRUE);
  gtk_widget_add_events (widget, GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK | GDK_TOUCH_MASK);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->grid));
  atk_object_set_name (gtk_widget_get_accessible (widget), _ ("Board"));

  g_signal_connect_swapped (self->grid, "cell-clicked", G_CALLBACK (on_cell_clicked), self);
  g_signal_connect (self, "style-updated", G_CALLBACK (saper_board_view_update_tiles), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (saper_board_view_update_tiles), NULL);
  g_signal_connect_object (saper_settings_get (), "changed::tile-theme",
                           G_CALLBACK (saper_board_view_update_tiles), self, G_CONNECT_SWAPPED);
  saper_board_view_init_geometry (self);
  saper_board_view_init_cursor (self);
}

static void
on_moved (SaperBoardView *self)
{
  g_clear_pointer (&self->stand_in, saper_position_free);
  answer (self);
}

static void
on_reset (SaperBoardView *self)
{
  const SaperPosition *position = saper_board_get_position (self->board);

  g_clear_pointer (&self->stand_in, saper_position_free);
  if (position->width != self->width || position->height != self->height)
    {
      self->width = position->width;
      self->height = position->height;
      self->cursor = 0;
      gtk_adjustment_set_value (self->across.adjustment, 0);
      gtk_adjustment_set_value (self->down.adjustment, 0);
      gtk_widget_queue_resize (GTK_WIDGET (self));
    }

  refresh (self);
}

void
saper_board_view_set_board (SaperBoardView *self, SaperBoard *board)
{
  g_return_if_fail (self->board == NULL);

  self->board = g_object_ref (board);
  g_signal_connect_object (board, "revealed", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "flagged", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "game-over", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "reset", G_CALLBACK (on_reset), self, G_CONNECT_SWAPPED);
  on_reset (self);
}

SaperBoard *
saper_board_view_get_board (SaperBoardView *self)
{
  return self->board;
}

void
saper_board_view_set_position (SaperBoardView *self, const SaperPosition *position)
{
  g_return_if_fail (position == NULL
                    || (position->width == self->width && position->height == self->height));

  g_clear_pointer (&self->stand_in, saper_position_free);
  self->stand_in = position != NULL ? saper_position_copy (position) : NULL;
  refresh (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const SaperPosition *
saper_board_view_get_position (SaperBoardView *self)
{
  return self->stand_in != NULL ? self->stand_in : saper_board_get_position (self->board);
}

void
saper_board_view_set_pressed (SaperBoardView *self, const int *cells, int n_cells)
{
  if (saper_cell_grid_set_pressed (self->grid, cells, n_cells))
    answer (self);
}

void
saper_board_view_set_covered (SaperBoardView *self, gboolean covered)
{
  saper_cell_grid_set_covered (self->grid, covered);
  refresh (self);
}

int
saper_board_view_scale (SaperBoardView *self, int size)
{
  return (int) round (size * self->text_scale);
}

void
saper_board_view_set_zoom (SaperBoardView *self, int size)
{
  int least = saper_board_view_scale (self, SAPER_MIN_CELL_SIZE);
  int largest = saper_board_view_scale (self, SAPER_MAX_CELL_SIZE);

  self->zoom = size > 0 ? CLAMP (size, least, largest) : 0;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

int
saper_board_view_get_cell_size (SaperBoardView *self)
{
  return self->cell_size;
}

int
saper_board_view_get_cell_at (SaperBoardView *self, double x, double y)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (x < 0 || y < 0 || x >= gtk_widget_get_allocated_width (widget)
      || y >= gtk_widget_get_allocated_height (widget))
    return SAPER_NO_CELL;

  return saper_cell_at (self->width, self->height,
                        (int) floor ((x - self->across.origin) / self->cell_size),
                        (int) floor ((y - self->down.origin) / self->cell_size));
}

GdkRectangle
saper_board_view_get_cell_area (SaperBoardView *self, int cell)
{
  int size = self->cell_size;

  return (GdkRectangle){ self->across.origin + cell % self->width * size,
                         self->down.origin + cell / self->width * size, size, size };
}

GdkRectangle
saper_board_view_get_range (SaperBoardView *self)
{
  GdkRectangle range = saper_cell_grid_get_range (self->grid);
  GdkRectangle board = { 0, 0, self->width, self->height };

  gdk_rectangle_intersect (&range, &board, &range);
  return range;
}

void
saper_board_view_scroll_to (SaperBoardView *self, int cell)
{
  saper_axis_scroll_to (&self->across, cell % self->width, self->cell_size);
  saper_axis_scroll_to (&self->down, cell / self->width, self->cell_size);
}
