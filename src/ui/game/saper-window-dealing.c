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
clear_words (SaperWindow *self)
{
  saper_window_enable (self, "use-working-count", FALSE);
  saper_panel_say (self->panel, SAPER_TOPIC_DEALING, NULL, NULL, NULL);
}

static void
on_dealing (SaperWindow *self)
{
  g_clear_handle_id (&self->dealing_tick, g_source_remove);
  saper_panel_set_progress (self->panel, -1);
  clear_words (self);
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
saper_window_watch_dealing (SaperWindow *self)
{
  saper_session_use_threads (self->session, DEALING_PATIENCE);
  saper_window_follow (self, "notify::dealing", G_CALLBACK (on_dealing));
  saper_window_follow (self, "failed", G_CALLBACK (on_failed));
  saper_window_follow (self, "moved", G_CALLBACK (clear_words));
  saper_window_follow (self, "started", G_CALLBACK (clear_words));
  saper_window_follow (self, "resumed", G_CALLBACK (clear_words));
  clear_words (self);
}
