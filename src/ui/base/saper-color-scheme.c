/* GNOME's setting can be read before the first paint. Other desktops tell their portal. */

#include "ui/base/saper-color-scheme.h"

#define GNOME_SCHEMA "org.gnome.desktop.interface"
#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_SETTINGS "org.freedesktop.portal.Settings"
#define APPEARANCE "org.freedesktop.appearance"
#define PORTAL_PREFERS_DARK 1

static void
set_dark (gboolean dark)
{
  static gboolean was_dark;

  /* Setting it reloads the theme, and overrides the user's settings.ini. */
  if (dark != was_dark)
    g_object_set (gtk_settings_get_default (), "gtk-application-prefer-dark-theme", dark, NULL);
  was_dark = dark;
}

static void
on_gnome_changed (GSettings *settings)
{
  g_autofree char *scheme = g_settings_get_string (settings, "color-scheme");

  set_dark (g_str_equal (scheme, "prefer-dark"));
}

static void
take_portal_value (GVariant *value)
{
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32))
    set_dark (g_variant_get_uint32 (value) == PORTAL_PREFERS_DARK);
}

static void
on_portal_read (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autoptr (GVariant) outer = NULL;
  g_autoptr (GVariant) inner = NULL;

  if (reply == NULL)
    return;

  /* Read wraps its value twice. */
  g_variant_get (reply, "(v)", &outer);
  if (g_variant_is_of_type (outer, G_VARIANT_TYPE_VARIANT))
    inner = g_variant_get_variant (outer);
  take_portal_value (inner != NULL ? inner : outer);
}

static void
on_portal_changed (GDBusConnection *bus, const char *sender, const char *path,
                   const char *interface, const char *signal, GVariant *arguments, gpointer data)
{
  g_autoptr (GVariant) value = NULL;
  const char *key;

  if (!g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(ssv)")))
    return;

  g_variant_get (arguments, "(&s&sv)", NULL, &key, &value);
  if (g_str_equal (key, "color-scheme"))
    take_portal_value (value);
}

void
saper_color_scheme_follow (GApplication *application)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, GNOME_SCHEMA, TRUE) : NULL;
  GDBusConnection *bus = g_application_get_dbus_connection (application);

  if (schema != NULL && g_settings_schema_has_key (schema, "color-scheme"))
    {
      GSettings *settings = g_settings_new_full (schema, NULL, NULL);

      g_object_set_data_full (G_OBJECT (application), GNOME_SCHEMA, settings, g_object_unref);
      g_signal_connect (settings, "changed::color-scheme", G_CALLBACK (on_gnome_changed), NULL);
      on_gnome_changed (settings);
    }

  if (bus == NULL)
    return;

  g_dbus_connection_signal_subscribe (bus, PORTAL_NAME, PORTAL_SETTINGS, "SettingChanged",
                                      PORTAL_PATH, APPEARANCE, G_DBUS_SIGNAL_FLAGS_NONE,
                                      on_portal_changed, NULL, NULL);
  g_dbus_connection_call (bus, PORTAL_NAME, PORTAL_PATH, PORTAL_SETTINGS, "Read",
                          g_variant_new ("(ss)", APPEARANCE, "color-scheme"),
                          G_VARIANT_TYPE ("(v)"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL,
                          on_portal_read, NULL);
}
