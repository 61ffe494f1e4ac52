#include "ui/game/saper-window-private.h"

#include <glib/gi18n.h>

#include "store/saper-history.h"
#include "ui/base/saper-wording.h"

static void
show_outcome (SaperWindow *self, const SaperOutcome *outcome)
{
  g_autofree char *best = saper_format_time (MAX (outcome->best_time, 0), TRUE);
  g_autofree char *text = NULL;

  saper_panel_set_metrics (self->panel, &outcome->metrics);
  if (outcome->metrics.state != SAPER_STATE_WON)
    return;

  if (outcome->is_best)
    text = g_strdup (_ ("A new personal best!"));
  else if (outcome->ranked)
    text = g_strdup_printf (_ ("Your best is %s."), best);
  else
    text = g_strdup (_ ("This game does not count for the best times."));

  saper_panel_say (self->panel, SAPER_TOPIC_RESULT, text, NULL, NULL);
}

void
saper_window_clear_outcome (SaperWindow *self)
{
  saper_panel_set_metrics (self->panel, NULL);
  saper_panel_say (self->panel, SAPER_TOPIC_RESULT, NULL, NULL, NULL);
}

void
saper_window_watch_results (SaperWindow *self)
{
  g_signal_connect_swapped (self->saver, "stored", G_CALLBACK (show_outcome), self);
  g_signal_connect_object (saper_session_get_board (self->session), "reset",
                           G_CALLBACK (saper_window_clear_outcome), self, G_CONNECT_SWAPPED);
}
