#include "ui/game/saper-window-private.h"

#include "ui/base/saper-settings.h"
#include "ui/board/saper-window-geometry.h"
#include "ui/game/saper-live-figures.h"

static void
show_figures (SaperWindow *self)
{
  gboolean shown = g_settings_get_boolean (saper_settings_get (), "show-figures");

  if (shown != (self->figures != NULL))
    saper_set_beside_content (GTK_WIDGET (self->content), &self->figures,
                              shown ? saper_live_figures_new (self->session) : NULL,
                              GTK_WIDGET (self->view));
}

void
saper_window_watch_figures (SaperWindow *self)
{
  g_autoptr (GAction) action = g_settings_create_action (saper_settings_get (), "show-figures");

  g_action_map_add_action (G_ACTION_MAP (self), action);
  g_signal_connect_object (saper_settings_get (), "changed::show-figures",
                           G_CALLBACK (show_figures), self, G_CONNECT_SWAPPED);
  show_figures (self);
}
