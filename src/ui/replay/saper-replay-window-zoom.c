#include "ui/replay/saper-replay-window-private.h"

#include "ui/base/saper-actions.h"
#include "ui/board/saper-board-zoom.h"
#include "ui/board/saper-window-geometry.h"

/* With 0 @n_steps, the cells get their normal size back. */
static void
zoom (SaperReplayWindow *self, int n_steps)
{
  if (n_steps != 0)
    saper_board_zoom_by (self->view, n_steps);
  else
    saper_board_view_set_zoom (self->view, 0);
  saper_fit_content_to_board (self->content, self->side, self->view);
}

static void
zoom_in (SaperReplayWindow *self)
{
  zoom (self, 1);
}

static void
zoom_out (SaperReplayWindow *self)
{
  zoom (self, -1);
}

static void
zoom_reset (SaperReplayWindow *self)
{
  zoom (self, 0);
}

static gboolean
on_scroll (SaperReplayWindow *self, GdkEventScroll *event)
{
  int n_steps;

  if (!saper_board_zoom_read_wheel (event, &self->scrolled, &n_steps))
    return GDK_EVENT_PROPAGATE;

  if (n_steps != 0)
    zoom (self, n_steps);
  return GDK_EVENT_STOP;
}

void
saper_replay_window_add_zoom (SaperReplayWindow *self)
{
  static const SaperAction actions[] = {
    { "zoom-in", G_CALLBACK (zoom_in), { "<Primary>plus", "<Primary>equal", "<Primary>KP_Add" } },
    { "zoom-out", G_CALLBACK (zoom_out), { "<Primary>minus", "<Primary>KP_Subtract" } },
    { "zoom-reset", G_CALLBACK (zoom_reset), { "<Primary>0", "<Primary>KP_0" } },
  };

  saper_actions_add (GTK_APPLICATION_WINDOW (self), actions, G_N_ELEMENTS (actions));
  g_signal_connect_swapped (self->view, "scroll-event", G_CALLBACK (on_scroll), self);
}
