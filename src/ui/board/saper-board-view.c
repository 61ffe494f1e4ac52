/* The grid lies in a window of its own inside the view's. Scrolling moves that window by less than
 * a cell and binds the buttons to other cells, so it never lays anything out. */

#include "ui/board/saper-board-view.h"

#include <cairo-gobject.h>
#include <glib/gi18n.h>
#include <math.h>

#include "ui/base/saper-settings.h"
#include "ui/board/saper-axis.h"
#include "ui/board/saper-cell-grid.h"

struct _SaperBoardView
{
  GtkBin parent_instance;

  SaperBoard *board;
  SaperPosition *stand_in; /* shown in place of the board's position */
  SaperCellGrid *grid;
  GdkWindow *grid_window;
  SaperTiles *tiles;
  SaperAxis across;
  SaperAxis down;
  int width; /* in cells, as last laid out */
  int height;
  int zoom;
  double text_scale; /* as the sizes were last worked out */
  int cell_size;
  int cursor;
  gboolean cursor_shown;
  AtkObject *described; /* weak */
};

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

/* Returns how much larger than at 96 dpi the desktop wants things. A resolution that has room for
 * the window's own scale, as with Xft.dpi at 192 and GDK_SCALE=2, is taken to include it. */
static double
read_text_scale (GtkWidget *widget)
{
  double scale = gdk_screen_get_resolution (gtk_widget_get_screen (widget)) / 96;
  int window_scale = gtk_widget_get_scale_factor (widget);

  if (scale >= window_scale)
    scale /= window_scale;
  return scale > 0 ? CLAMP (scale, 0.5, 8) : 1;
}

int
saper_board_view_scale (SaperBoardView *self, int size)
{
  return (int) round (size * self->text_scale);
}

static gboolean
has_focus_inside (SaperBoardView *self)
{
  return gtk_widget_is_focus (GTK_WIDGET (self))
         || gtk_container_get_focus_child (GTK_CONTAINER (self)) != NULL;
}

static GtkWidget *
get_cursor_button (SaperBoardView *self)
{
  return saper_cell_grid_get_button (self->grid, self->cursor % self->width,
                                     self->cursor / self->width);
}

/* While the cursor's cell is out of view, the view holds the focus for it. */
static void
saper_board_view_grab_focus (GtkWidget *widget)
{
  SaperBoardView *self = SAPER_BOARD_VIEW (widget);
  GtkWidget *button = get_cursor_button (self);

  if (button == NULL)
    GTK_WIDGET_CLASS (saper_board_view_parent_class)->grab_focus (widget);
  else if (!gtk_widget_is_focus (button))
    gtk_widget_grab_focus (button);
  else
    g_signal_emit (self, signals[CURSOR_MOVED], 0);
}

static gboolean
saper_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  SaperBoardView *self = SAPER_BOARD_VIEW (widget);

  if (has_focus_inside (self))
    return FALSE;

  saper_board_view_set_cursor (self, self->cursor, TRUE);
  return TRUE;
}

/* A screen reader can focus any button by itself. */
static void
on_grid_focus (SaperBoardView *self, GtkWidget *button)
{
  if (button != NULL && gtk_widget_get_realized (button))
    self->cursor =
        MIN (saper_cell_grid_get_cell (self->grid, button), self->width * self->height - 1);
  g_signal_emit (self, signals[CURSOR_MOVED], 0);
  if (self->cursor_shown)
    gtk_widget_queue_draw (GTK_WIDGET (self));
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

static void
update_tiles (SaperBoardView *self)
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

static void
place_grid (SaperBoardView *self)
{
  GdkRectangle range = saper_cell_grid_get_range (self->grid);
  int size = self->cell_size;

  if (range.width > self->width || range.height > self->height)
    return;

  range.x = saper_axis_place (&self->across, self->width, size, range.width);
  range.y = saper_axis_place (&self->down, self->height, size, range.height);
  saper_cell_grid_set_range (self->grid, &range);

  if (self->grid_window != NULL)
    gdk_window_move_resize (self->grid_window, self->across.origin + range.x * size,
                            self->down.origin + range.y * size, MAX (range.width * size, 1),
                            MAX (range.height * size, 1));

  gtk_widget_queue_draw (GTK_WIDGET (self));
  update_tiles (self);
  if (has_focus_inside (self))
    saper_board_view_grab_focus (GTK_WIDGET (self));
}

/* Cells fill the view, so they can only follow if the window does. */
static void
follow_text_scale (SaperBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *window = gtk_widget_get_toplevel (widget);
  double scale = read_text_scale (widget);
  double ratio = scale / self->text_scale;

  if (G_APPROX_VALUE (ratio, 1, 1e-6))
    return;

  self->text_scale = scale;
  saper_board_view_set_zoom (self, (int) round (self->zoom * ratio));
  if (gtk_widget_get_mapped (widget))
    {
      GdkRectangle screen;
      int width, height;

      gdk_monitor_get_workarea (gdk_display_get_monitor_at_window (gtk_widget_get_display (window),
                                                                   gtk_widget_get_window (window)),
                                &screen);
      gtk_window_get_size (GTK_WINDOW (window), &width, &height);
      width += (int) round (gtk_widget_get_allocated_width (widget) * (ratio - 1));
      height = (int) round (height * ratio);
      gtk_window_resize (GTK_WINDOW (window), CLAMP (width, 1, screen.width),
                         CLAMP (height, 1, screen.height * 9 / 10));
    }
}

static int
choose_cell_size (SaperBoardView *self, const GtkAllocation *room)
{
  int fit = MIN (room->width / self->width, room->height / self->height);

  if (self->zoom > 0)
    return MAX (fit, self->zoom);
  if (fit >= saper_board_view_scale (self, SAPER_MIN_CELL_SIZE))
    return fit;
  return saper_board_view_scale (self, SAPER_DEFAULT_CELL_SIZE);
}

static void
saper_board_view_size_allocate (GtkWidget *widget, GtkAllocation *allocation)
{
  SaperBoardView *self = SAPER_BOARD_VIEW (widget);
  int old_size = self->cell_size;
  int size = choose_cell_size (self, allocation);
  GdkRectangle range = { 0, 0, MIN (self->width, (allocation->width - 1) / size + 2),
                         MIN (self->height, (allocation->height - 1) / size + 2) };
  GtkAllocation area = { 0, 0, range.width * size, range.height * size };
  GtkRequisition unused;

  gtk_widget_set_allocation (widget, allocation);
  if (gtk_widget_get_realized (widget))
    gdk_window_move_resize (gtk_widget_get_window (widget), allocation->x, allocation->y,
                            allocation->width, allocation->height);

  self->cell_size = size;
  saper_axis_configure (&self->across, self->width, size, old_size, allocation->width);
  saper_axis_configure (&self->down, self->height, size, old_size, allocation->height);

  /* The focused button may be about to go, or to stand for another cell. */
  if (has_focus_inside (self) && saper_cell_grid_would_reshape (self->grid, &range))
    GTK_WIDGET_CLASS (saper_board_view_parent_class)->grab_focus (widget);

  saper_cell_grid_set_range (self->grid, &range);
  gtk_widget_get_preferred_size (GTK_WIDGET (self->grid), &unused, NULL);
  gtk_widget_size_allocate (GTK_WIDGET (self->grid), &area);
  place_grid (self);
}

static void
measure (SaperBoardView *self, int n_cells, int *minimum, int *natural)
{
  *minimum = saper_board_view_scale (self, SAPER_MIN_CELL_SIZE);
  *natural =
      n_cells
      * (self->zoom > 0 ? self->zoom : saper_board_view_scale (self, SAPER_DEFAULT_CELL_SIZE));
}

static void
saper_board_view_get_preferred_width (GtkWidget *widget, int *minimum, int *natural)
{
  measure (SAPER_BOARD_VIEW (widget), SAPER_BOARD_VIEW (widget)->width, minimum, natural);
}

static void
saper_board_view_get_preferred_height (GtkWidget *widget, int *minimum, int *natural)
{
  measure (SAPER_BOARD_VIEW (widget), SAPER_BOARD_VIEW (widget)->height, minimum, natural);
}

static GtkSizeRequestMode
saper_board_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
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
  place_grid (self);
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

  /* A dark and a light line, so that the ring shows on any tile. */
  if (self->cursor_shown && has_focus_inside (self))
    {
      GdkRectangle area = saper_board_view_get_cell_area (self, self->cursor);
      int line = MAX (self->cell_size / 15, 1);

      cairo_set_line_width (cr, line);
      for (int ring = 0; ring < 2; ring++)
        {
          double inset = (ring + 0.5) * line;

          cairo_set_source_rgb (cr, ring, ring, ring);
          cairo_rectangle (cr, area.x + inset, area.y + inset, area.width - 2 * inset,
                           area.height - 2 * inset);
          cairo_stroke (cr);
        }
    }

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
                               G_CALLBACK (place_grid), object);
  else
    axis_for_property (object, id)->policy = g_value_get_enum (value);
}

static void
saper_board_view_finalize (GObject *object)
{
  SaperBoardView *self = SAPER_BOARD_VIEW (object);

  g_clear_weak_pointer (&self->described);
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
  widget_class->get_request_mode = saper_board_view_get_request_mode;
  widget_class->get_preferred_width = saper_board_view_get_preferred_width;
  widget_class->get_preferred_height = saper_board_view_get_preferred_height;
  widget_class->size_allocate = saper_board_view_size_allocate;
  widget_class->draw = saper_board_view_draw;
  widget_class->focus = saper_board_view_focus;
  widget_class->grab_focus = saper_board_view_grab_focus;
  widget_class->parent_set = saper_board_view_parent_set;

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
  self->text_scale = read_text_scale (widget);
  self->cell_size = saper_board_view_scale (self, SAPER_DEFAULT_CELL_SIZE);
  self->grid = g_object_ref_sink (g_object_new (SAPER_TYPE_CELL_GRID, "visible", TRUE, NULL));

  gtk_widget_set_has_window (widget, TRUE);
  gtk_widget_set_can_focus (widget, TRUE);
  gtk_widget_add_events (widget, GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK | GDK_TOUCH_MASK);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->grid));
  atk_object_set_name (gtk_widget_get_accessible (widget), _ ("Board"));

  g_signal_connect_swapped (self->grid, "cell-clicked", G_CALLBACK (on_cell_clicked), self);
  g_signal_connect_swapped (self->grid, "set-focus-child", G_CALLBACK (on_grid_focus), self);
  g_signal_connect (self, "style-updated", G_CALLBACK (update_tiles), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (update_tiles), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (follow_text_scale), NULL);
  g_signal_connect_object (gtk_widget_get_screen (widget), "notify::resolution",
                           G_CALLBACK (follow_text_scale), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (saper_settings_get (), "changed::tile-theme", G_CALLBACK (update_tiles),
                           self, G_CONNECT_SWAPPED);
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
saper_board_view_get_cursor (SaperBoardView *self)
{
  return self->cursor;
}

void
saper_board_view_set_cursor (SaperBoardView *self, int cell, gboolean show)
{
  if (show || self->cursor_shown)
    gtk_widget_queue_draw (GTK_WIDGET (self));

  self->cursor = cell;
  self->cursor_shown = show;
  if (show)
    saper_board_view_scroll_to (self, cell);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
saper_board_view_describe_cursor (SaperBoardView *self, const char *text)
{
  GtkWidget *button = text != NULL ? get_cursor_button (self) : NULL;
  AtkObject *accessible = button != NULL ? gtk_widget_get_accessible (button) : NULL;

  if (self->described != NULL && self->described != accessible)
    atk_object_set_description (self->described, "");
  if (accessible != NULL && g_strcmp0 (atk_object_get_description (accessible), text) != 0)
    atk_object_set_description (accessible, text);
  g_set_weak_pointer (&self->described, accessible);
}

void
saper_board_view_scroll_to (SaperBoardView *self, int cell)
{
  saper_axis_scroll_to (&self->across, cell % self->width, self->cell_size);
  saper_axis_scroll_to (&self->down, cell / self->width, self->cell_size);
}
