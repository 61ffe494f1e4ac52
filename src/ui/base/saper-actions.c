#include "ui/base/saper-actions.h"

void
saper_actions_add (GtkApplicationWindow *window, const SaperAction *actions, gsize n_actions)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));

  for (gsize i = 0; i < n_actions; i++)
    {
      g_autofree char *name = g_strconcat ("win.", actions[i].name, NULL);

      if (actions[i].keys[0] != NULL)
        gtk_application_set_accels_for_action (application, name, actions[i].keys);
      if (actions[i].callback != NULL)
        {
          g_autoptr (GSimpleAction) action = g_simple_action_new (actions[i].name, NULL);

          g_signal_connect_swapped (action, "activate", actions[i].callback, window);
          g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
        }
    }
}

void
saper_actions_bind (GtkApplicationWindow *window, const char *action, gpointer source,
                    const char *property, GBindingFlags flags)
{
  g_object_bind_property (source, property,
                          g_action_map_lookup_action (G_ACTION_MAP (window), action), "enabled",
                          flags | G_BINDING_SYNC_CREATE);
}
