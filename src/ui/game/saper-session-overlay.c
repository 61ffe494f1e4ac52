#include "ui/game/saper-session-overlay.h"

#include <glib/gi18n.h>

#include "ui/base/saper-wording.h"

typedef struct
{
  SaperBoardView *view;
  SaperPanel *panel;
  gboolean paused;
  int start;
} Overlay;

static void
draw_pause (GtkWidget *view, cairo_t *cr)
{
  GtkStyleContext *style = gtk_widget_get_style_context (gtk_widget_get_toplevel (view));
  int width = gtk_widget_get_allocated_width (view);
  int height = gtk_widget_get_allocated_height (view);
  double unit = MIN (width, height) / 16.0;
  GdkRGBA colour;

  cairo_push_group (cr);
  gtk_render_background (style, cr, -width, -height, 3 * width, 3 * height);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.8);

  gtk_style_context_get_color (style, gtk_style_context_get_state (style), &colour);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_rectangle (cr, width / 2.0 - 2 * unit, height / 2.0 - 2.5 * unit, 1.4 * unit, 5 * unit);
  cairo_rectangle (cr, width / 2.0 + 0.6 * unit, height / 2.0 - 2.5 * unit, 1.4 * unit, 5 * unit);
  cairo_fill (cr);
}

static void
draw_start (Overlay *self, cairo_t *cr)
{
  GdkRectangle area = saper_board_view_get_cell_area (self->view, self->start);

  cairo_arc (cr, area.x + area.width / 2.0, area.y + area.height * 0.47, area.width / 4.0, 0,
             2 * G_PI);
  cairo_set_source_rgb (cr, 0.1, 0.5, 0.25);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, area.width / 12.0);
  cairo_stroke (cr);
}

static gboolean
on_draw (GtkWidget *view, cairo_t *cr, Overlay *self)
{
  if (self->paused)
    draw_pause (view, cr);
  else if (self->start != SAPER_NO_CELL)
    draw_start (self, cr);

  return GDK_EVENT_PROPAGATE;
}

static void
update (SaperSession *session, SaperBoardView *view)
{
  Overlay *self = g_object_get_data (G_OBJECT (view), "saper-session-overlay");
  const SaperRecord *record = saper_session_get_record (session);
  SaperBoard *board = saper_session_get_board (session);
  gboolean paused = saper_session_get_paused (session);
  int start =
      saper_board_get_n_open (board) == 0 && saper_board_get_state (board) == SAPER_STATE_PLAYING
          ? record->start
          : SAPER_NO_CELL;
  g_autofree char *text = NULL;

  if (paused != self->paused || start != self->start)
    {
      self->paused = paused;
      self->start = start;
      saper_board_view_set_covered (view, paused);
      if (start != SAPER_NO_CELL)
        saper_board_view_set_cursor (view, start, FALSE);
      if (start != SAPER_NO_CELL)
        saper_board_view_scroll_to (view, start);
      gtk_widget_queue_draw (GTK_WIDGET (view));
    }

  if (paused)
    text = g_strdup (_ ("Paused. Click the board to go on."));
  else if (start != SAPER_NO_CELL)
    text = saper_format_start (record);
  else if (record->layout == NULL)
    text = g_strdup (saper_mode_get_promise (record->rules.mode, record->rules.grade));
  else if (saper_board_get_state (board) == SAPER_STATE_PLAYING)
    text = g_strdup (saper_mode_get_reminder (record->rules.mode, record->rules.grade));
  saper_panel_say (self->panel, SAPER_TOPIC_GAME, text, NULL, NULL);
}

void
saper_session_overlay_attach (SaperSession *session, SaperBoardView *view, SaperPanel *panel)
{
  Overlay *self = g_new (Overlay, 1);

  *self = (Overlay){ view, panel, FALSE, SAPER_NO_CELL };
  g_object_set_data_full (G_OBJECT (view), "saper-session-overlay", self, g_free);
  g_signal_connect_after (view, "draw", G_CALLBACK (on_draw), self);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), view, 0);
  update (session, view);
}
