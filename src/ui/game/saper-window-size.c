#include "ui/game/saper-window-private.h"

#include "ui/base/saper-settings.h"
#include "ui/board/saper-window-geometry.h"

static int
measure_sides (SaperWindow *self)
{
  return saper_measure_side (self->race_panel) + saper_measure_side (self->figures);
}

void
saper_window_fit (SaperWindow *self)
{
  saper_fit_content_with_room (GTK_WIDGET (self->content), measure_sides (self), self->view);
}

/* A size is kept only for the board that the player chose, and not for one from an option. */
static gboolean
shows_chosen_board (SaperWindow *self)
{
  SaperRules chosen = saper_settings_get_rules ();

  return chosen.width == self->shown_rules.width && chosen.height == self->shown_rules.height;
}

static gboolean
remember_size (SaperWindow *self)
{
  GtkWindow *window = GTK_WINDOW (self);
  int width, height;

  if (!shows_chosen_board (self))
    return GDK_EVENT_PROPAGATE;

  gtk_window_get_size (window, &width, &height);
  g_settings_set_boolean (saper_settings_get (), "window-maximized",
                          gtk_window_is_maximized (window));
  if (!gtk_window_is_maximized (window))
    g_settings_set (saper_settings_get (), "window-size", "(ii)", width - measure_sides (self),
                    height);

  return GDK_EVENT_PROPAGATE;
}

void
saper_window_restore_size (SaperWindow *self)
{
  int width, height;

  g_signal_connect (self, "delete-event", G_CALLBACK (remember_size), NULL);
  if (!shows_chosen_board (self))
    return;

  g_settings_get (saper_settings_get (), "window-size", "(ii)", &width, &height);
  if (width > 0 && height > 0)
    saper_resize_within_screen (GTK_WINDOW (self), width + measure_sides (self), height);
  if (g_settings_get_boolean (saper_settings_get (), "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}
