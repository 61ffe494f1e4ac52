#include "ui/game/saper-window-private.h"

#include <glib/gi18n.h>

/* A deal that ends before the first tick is never seen. */
#define TICK_MS 150

/* A quick deal shows in the same frame as its click. */
#define DEALING_PATIENCE (6 * G_TIME_SPAN_MILLISECOND)

static gboolean
show_progress (gpointer data)
{
  SaperWindow *self = data;

  if (saper_session_can_cancel_dealing (self->session))
    {
      saper_panel_set_progress (self->panel, saper_session_get_dealing_progress (self->session));
      saper_panel_say (self->panel, SAPER_TOPIC_DEALING, _ ("Dealing the board…"), _ ("Cancel"),
                       "win.cancel-dealing");
    }
  else
    {
      saper_panel_say (self->panel, SAPER_TOPIC_DEALING, _ ("Thinking…"), NULL, NULL);
    }

  return G_SOURCE_CONTINUE;
}

static void
on_changed (SaperWindow *self)
{
  saper_window_enable (self, "cancel-dealing", saper_session_can_cancel_dealing (self->session));
  saper_window_enable (self, "use-working-count", FALSE);

  if (saper_session_is_dealing (self->session) && self->dealing_tick != 0)
    return;

  g_clear_handle_id (&self->dealing_tick, g_source_remove);
  saper_panel_set_progress (self->panel, -1);
  saper_panel_say (self->panel, SAPER_TOPIC_DEALING, NULL, NULL, NULL);
  if (saper_session_is_dealing (self->session))
    self->dealing_tick = g_timeout_add (TICK_MS, show_progress, self);
}

static void
on_failed (SaperWindow *self, const GError *error, int n_mines)
{
  g_autofree char *button = NULL;

  if (n_mines >= 0)
    button = g_strdup_printf (ngettext ("Use %d Mine", "Use %d Mines", n_mines), n_mines);

  self->working_count = n_mines;
  saper_window_enable (self, "use-working-count", button != NULL);
  saper_panel_say (self->panel, SAPER_TOPIC_DEALING, error->message, button,
                   "win.use-working-count");
}

void
saper_window_cancel_dealing (SaperWindow *self)
{
  saper_session_cancel_dealing (self->session);
}

void
saper_window_watch_dealing (SaperWindow *self)
{
  saper_session_use_threads (self->session, DEALING_PATIENCE);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "failed", G_CALLBACK (on_failed), self,
                           G_CONNECT_SWAPPED);
  on_changed (self);
}
