#include "ui/stats/saper-plot.h"

#include <glib/gi18n.h>

#include "core/saper-median.h"
#include "ui/base/saper-plot-pen.h"
#include "ui/base/saper-wording.h"
#include "ui/board/saper-announcer.h"

#define GAP SAPER_PLOT_GAP
#define REACH 16 /* how near the pointer must come to a point */
#define PAGE_STEP 20
#define NONE (-1)

struct _SaperPlot
{
  GtkDrawingArea parent_instance;

  GArray *wins;
  int n_wins;
  SaperFigure figure;
  double *medians;
  gboolean has_outliers;
  SaperPlotAxis x; /* their pixels are those of the last drawing */
  SaperPlotAxis y;
  int cursor; /* the keyboard's point */
  int hovered;
  int pressed;
};

G_DEFINE_FINAL_TYPE (SaperPlot, saper_plot, GTK_TYPE_DRAWING_AREA)

static guint game_activated_signal;

static const SaperWin *
get_win (SaperPlot *self, int index)
{
  return &g_array_index (self->wins, SaperWin, index);
}

static double
get_value (SaperPlot *self, int index)
{
  const SaperWin *win = get_win (self, index);

  return self->figure == SAPER_FIGURE_TIME ? (double) win->time / 1000 : win->speed;
}

static double
get_x (SaperPlot *self, int index)
{
  return saper_plot_axis_place (&self->x, (double) get_win (self, index)->started);
}

static double
get_y (SaperPlot *self, int index)
{
  return saper_plot_axis_place (&self->y, get_value (self, index));
}

static char *
describe (const SaperWin *win)
{
  g_autofree char *time = saper_format_time (win->time, TRUE);
  g_autofree char *date = saper_format_date (win->started, TRUE);

  if (win->imported)
    /* Translators: a point of a plot: the time of a win, its speed and its date. */
    return g_strdup_printf (_ ("%s · %.2f 3BV/s · %s · imported"), time, win->speed, date);

  /* Translators: a point of a plot: the time of a win, its speed and its date. */
  return g_strdup_printf (_ ("%s · %.2f 3BV/s · %s"), time, win->speed, date);
}

static void
lay_out (SaperPlot *self, PangoLayout *layout)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int label_width, label_height;

  /* Plots that stand above each other line up, unless a label is very long. */
  pango_layout_set_text (layout, "000", -1);
  pango_layout_get_pixel_size (layout, &label_width, &label_height);
  for (int i = 0; i < self->y.n_ticks; i++)
    {
      int width;

      pango_layout_set_text (layout, self->y.ticks[i].label, -1);
      pango_layout_get_pixel_size (layout, &width, NULL);
      label_width = MAX (label_width, width);
    }

  self->x.start = label_width + 2 * GAP;
  self->x.end = gtk_widget_get_allocated_width (widget) - GAP;
  self->y.start = gtk_widget_get_allocated_height (widget) - label_height - GAP;
  self->y.end = MAX (label_height / 2, 2 * GAP);
  saper_plot_axis_fit_dates (&self->x, get_win (self, 0)->started,
                             get_win (self, self->n_wins - 1)->started,
                             (int) (self->x.end - self->x.start) / (4 * MAX (label_height, 1)));
}

static void
draw_points (SaperPlot *self, const SaperPlotPen *pen)
{
  for (int i = 0; i < self->n_wins; i++)
    {
      double x = get_x (self, i), y = get_y (self, i);

      saper_plot_pen_draw_mark (
          pen, get_win (self, i)->imported ? SAPER_MARK_IMPORTED : SAPER_MARK_PLAYED, x, y);
      if (get_value (self, i) > self->y.high)
        saper_plot_pen_draw_mark (pen, SAPER_MARK_ABOVE, x, y - GAP);
      else if (get_value (self, i) < self->y.low)
        saper_plot_pen_draw_mark (pen, SAPER_MARK_BELOW, x, y + GAP);
    }

  for (int i = 0; i < self->n_wins; i++)
    {
      /* A line through a long break would show play that there was not. */
      if (i > 0 && self->n_wins > SAPER_PLOT_MEDIAN_LENGTH
          && get_x (self, i) - get_x (self, i - 1) > (self->x.end - self->x.start) / 4)
        cairo_new_sub_path (pen->cr);
      cairo_line_to (pen->cr, get_x (self, i), saper_plot_axis_place (&self->y, self->medians[i]));
    }
  saper_plot_pen_stroke_median (pen);
}

static gboolean
saper_plot_draw (GtkWidget *widget, cairo_t *cr)
{
  SaperPlot *self = SAPER_PLOT (widget);
  SaperPlotPen pen = saper_plot_pen_for_widget (widget, cr);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  int width = gtk_widget_get_allocated_width (widget);
  int chosen = self->hovered;

  if (self->n_wins == 0)
    return GDK_EVENT_PROPAGATE;

  lay_out (self, layout);
  saper_plot_pen_draw_axes (&pen, layout, &self->x, &self->y, width);
  draw_points (self, &pen);

  if (gtk_widget_has_visible_focus (widget))
    {
      gtk_render_focus (gtk_widget_get_style_context (widget), cr, 0, 0, width,
                        gtk_widget_get_allocated_height (widget));
      chosen = chosen != NONE ? chosen : self->cursor;
    }

  if (chosen != NONE)
    {
      g_autofree char *text = describe (get_win (self, chosen));

      pango_layout_set_text (layout, text, -1);
      saper_plot_pen_draw_mark (&pen, SAPER_MARK_CHOSEN, get_x (self, chosen),
                                get_y (self, chosen));
      saper_plot_pen_draw_bubble (&pen, layout, get_x (self, chosen), get_y (self, chosen), width);
    }

  return GDK_EVENT_PROPAGATE;
}

static int
find_point (SaperPlot *self, double x, double y)
{
  double least = REACH;
  int nearest = NONE;

  for (int i = 0; i < self->n_wins; i++)
    {
      double distance = hypot (get_x (self, i) - x, get_y (self, i) - y);

      if (distance <= least)
        {
          least = distance;
          nearest = i;
        }
    }

  return nearest;
}

static void
hover (SaperPlot *self, int index)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GdkCursor) hand = NULL;

  if (index == self->hovered)
    return;

  self->hovered = index;
  if (index != NONE)
    hand = gdk_cursor_new_from_name (gtk_widget_get_display (widget), "pointer");
  if (gtk_widget_get_realized (widget))
    gdk_window_set_cursor (gtk_widget_get_window (widget), hand);
  gtk_widget_queue_draw (widget);
}

static gboolean
saper_plot_motion_notify_event (GtkWidget *widget, GdkEventMotion *event)
{
  hover (SAPER_PLOT (widget), find_point (SAPER_PLOT (widget), event->x, event->y));
  return GDK_EVENT_PROPAGATE;
}

static gboolean
saper_plot_leave_notify_event (GtkWidget *widget, GdkEventCrossing *event)
{
  hover (SAPER_PLOT (widget), NONE);
  return GDK_EVENT_PROPAGATE;
}

static void
open_cursor (SaperPlot *self)
{
  if (self->cursor != NONE)
    g_signal_emit (self, game_activated_signal, 0, get_win (self, self->cursor)->row);
}

/* The second press of a double click opens nothing more. */
static gboolean
saper_plot_button_press_event (GtkWidget *widget, GdkEventButton *event)
{
  SaperPlot *self = SAPER_PLOT (widget);

  if (event->button != GDK_BUTTON_PRIMARY)
    return GDK_EVENT_PROPAGATE;

  self->pressed = event->type == GDK_BUTTON_PRESS ? find_point (self, event->x, event->y) : NONE;
  return GDK_EVENT_STOP;
}

static gboolean
saper_plot_button_release_event (GtkWidget *widget, GdkEventButton *event)
{
  SaperPlot *self = SAPER_PLOT (widget);
  int pressed = self->pressed;

  if (event->button != GDK_BUTTON_PRIMARY)
    return GDK_EVENT_PROPAGATE;

  self->pressed = NONE;
  if (pressed != NONE && find_point (self, event->x, event->y) != NONE)
    {
      self->cursor = pressed;
      open_cursor (self);
    }

  return GDK_EVENT_STOP;
}

static void
announce_cursor (SaperPlot *self)
{
  g_autofree char *text = describe (get_win (self, self->cursor));

  saper_announce (GTK_WIDGET (self), text);
}

static void
move_cursor (SaperPlot *self, int count)
{
  if (self->cursor == NONE)
    return;

  self->cursor = (int) CLAMP ((gint64) self->cursor + count, 0, self->n_wins - 1);
  hover (self, NONE);
  announce_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
saper_plot_focus_in_event (GtkWidget *widget, GdkEventFocus *event)
{
  if (SAPER_PLOT (widget)->cursor != NONE)
    announce_cursor (SAPER_PLOT (widget));
  return GTK_WIDGET_CLASS (saper_plot_parent_class)->focus_in_event (widget, event);
}

static void
saper_plot_finalize (GObject *object)
{
  g_clear_pointer (&SAPER_PLOT (object)->wins, g_array_unref);
  g_free (SAPER_PLOT (object)->medians);
  G_OBJECT_CLASS (saper_plot_parent_class)->finalize (object);
}

static void
saper_plot_class_init (SaperPlotClass *klass)
{
  static const struct
  {
    guint key;
    guint keypad_key;
    int count;
  } moves[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, -1 },
    { GDK_KEY_Right, GDK_KEY_KP_Right, 1 },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, -PAGE_STEP },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, PAGE_STEP },
    { GDK_KEY_Home, GDK_KEY_KP_Home, -G_MAXINT },
    { GDK_KEY_End, GDK_KEY_KP_End, G_MAXINT },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GtkBindingSet *keys = gtk_binding_set_by_class (klass);

  G_OBJECT_CLASS (klass)->finalize = saper_plot_finalize;
  widget_class->draw = saper_plot_draw;
  widget_class->motion_notify_event = saper_plot_motion_notify_event;
  widget_class->leave_notify_event = saper_plot_leave_notify_event;
  widget_class->button_press_event = saper_plot_button_press_event;
  widget_class->button_release_event = saper_plot_button_release_event;
  widget_class->focus_in_event = saper_plot_focus_in_event;
  gtk_widget_class_set_accessible_role (widget_class, ATK_ROLE_CHART);

  game_activated_signal =
      g_signal_new ("game-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
  /* The window emits this on Enter and Space. */
  widget_class->activate_signal = g_signal_new_class_handler (
      "activate", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION,
      G_CALLBACK (open_cursor), NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new_class_handler ("move-cursor", G_TYPE_FROM_CLASS (klass),
                              G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, G_CALLBACK (move_cursor), NULL,
                              NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      gtk_binding_entry_add_signal (keys, moves[i].key, 0, "move-cursor", 1, G_TYPE_INT,
                                    moves[i].count);
      gtk_binding_entry_add_signal (keys, moves[i].keypad_key, 0, "move-cursor", 1, G_TYPE_INT,
                                    moves[i].count);
    }
}

static void
saper_plot_init (SaperPlot *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->cursor = self->hovered = self->pressed = NONE;
  gtk_widget_set_size_request (widget, 280, 110);
  gtk_widget_set_can_focus (widget, TRUE);
  gtk_widget_add_events (widget, GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK
                                     | GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK);
}

/* Works out the medians and the scale. Returns (transfer full) a summary for screen readers. */
static char *
measure (SaperPlot *self)
{
  int n = self->n_wins;
  g_autofree double *values = g_new (double, n);

  self->medians = g_renew (double, self->medians, n);
  for (int i = 0; i < n; i++)
    {
      int first = MAX (i - SAPER_PLOT_MEDIAN_LENGTH / 2, 0);
      int end = MIN (i + SAPER_PLOT_MEDIAN_LENGTH / 2 + 1, n);

      for (int other = first; other < end; other++)
        values[other - first] = get_value (self, other);
      self->medians[i] = saper_sort_for_median (values, end - first);
    }

  for (int i = 0; i < n; i++)
    values[i] = get_value (self, i);
  saper_plot_axis_fit_values (&self->y, values, n);
  self->has_outliers = values[0] < self->y.low || values[n - 1] > self->y.high;

  /* Translators: a screen reader says this of a plot. */
  return g_strdup_printf (_ ("Lowest %.2f, highest %.2f, latest %.2f"), values[0], values[n - 1],
                          get_value (self, n - 1));
}

static gboolean
is_showing (SaperPlot *self, GArray *wins, SaperFigure figure)
{
  gboolean same = figure == self->figure && (int) wins->len == self->n_wins;

  for (int i = 0; same && i < self->n_wins; i++)
    {
      const SaperWin *shown = get_win (self, i), *win = &g_array_index (wins, SaperWin, i);

      same = shown->row == win->row && shown->started == win->started && shown->time == win->time
             && shown->speed == win->speed && shown->imported == win->imported;
    }

  return same;
}

void
saper_plot_set_wins (SaperPlot *self, GArray *wins, SaperFigure figure)
{
  gint64 chosen_row = self->cursor != NONE ? get_win (self, self->cursor)->row : 0;
  g_autofree char *description = NULL;

  /* Reading again what has not changed must not undo a press that is under way. */
  if (self->n_wins > 0 && is_showing (self, wins, figure))
    return;

  g_array_ref (wins);
  g_clear_pointer (&self->wins, g_array_unref);
  self->wins = wins;
  self->n_wins = (int) wins->len;
  self->figure = figure;
  self->has_outliers = FALSE;
  self->pressed = NONE;
  hover (self, NONE);

  self->cursor = self->n_wins - 1;
  for (int i = 0; i < self->n_wins; i++)
    if (get_win (self, i)->row == chosen_row)
      self->cursor = i;

  description = self->n_wins > 0 ? measure (self) : g_strdup ("");
  atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (self)), description);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
saper_plot_has_outliers (SaperPlot *self)
{
  return self->has_outliers;
}
