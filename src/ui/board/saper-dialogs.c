#include "config.h"

#include "ui/board/saper-dialogs.h"

#include <glib/gi18n.h>

#include "ui/base/saper-entry.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-settings.h"
#include "ui/board/saper-tiles.h"

#define PICTURE_SIZE 45

static void
present (GtkBuilder *builder, GtkWindow *parent)
{
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  gtk_window_set_transient_for (window, parent);
  gtk_window_set_destroy_with_parent (window, TRUE);
  gtk_window_present (window);
}

/* Each control has the name of its key. */
void
saper_dialogs_show_preferences (GtkWindow *parent)
{
  static const char *const keys[] = { "first-click",     "question-marks", "left-click-chords",
                                      "keys-at-pointer", "tile-theme",     "show-clock",
                                      "show-figures",    "player-name" };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SAPER_RESOURCE ("ui/preferences.ui"));

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      GObject *control = gtk_builder_get_object (builder, keys[i]);
      const char *property = GTK_IS_SWITCH (control)  ? "active"
                             : GTK_IS_ENTRY (control) ? "text"
                                                      : "active-id";

      g_settings_bind (saper_settings_get (), keys[i], control, property, G_SETTINGS_BIND_DEFAULT);
      if (GTK_IS_ENTRY (control))
        saper_entry_make_audible (GTK_ENTRY (control));
    }

  present (builder, parent);
}

void
saper_dialogs_show_how_to_play (GtkWindow *parent)
{
  static const struct
  {
    const char *id;
    SaperCell cell;
  } pictures[] = { { "tile_1", 1 },
                   { "tile_flag", SAPER_CELL_FLAG },
                   { "tile_2", 2 },
                   { "tile_exploded", SAPER_CELL_EXPLODED } };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SAPER_RESOURCE ("ui/how-to-play.ui"));
  g_autoptr (SaperTiles) tiles =
      saper_tiles_new (GTK_WIDGET (gtk_builder_get_object (builder, "window")), PICTURE_SIZE);

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    gtk_image_set_from_surface (GTK_IMAGE (gtk_builder_get_object (builder, pictures[i].id)),
                                saper_tiles_get (tiles, pictures[i].cell, FALSE));

  present (builder, parent);
}

/* The window is kept, since GTK's sections of shortcuts still hand their destroyed children to a
 * screen reader. */
void
saper_dialogs_show_shortcuts (GtkWindow *parent)
{
  static GtkWindow *window;

  if (window == NULL)
    {
      g_autoptr (GtkBuilder) builder =
          gtk_builder_new_from_resource (SAPER_RESOURCE ("ui/shortcuts.ui"));

      g_set_weak_pointer (&window, GTK_WINDOW (gtk_builder_get_object (builder, "window")));
      g_signal_connect (window, "delete-event", G_CALLBACK (gtk_widget_hide_on_delete), NULL);
    }

  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}

void
saper_dialogs_show_about (GtkWindow *parent)
{
  gtk_show_about_dialog (parent, "program-name", "Saper", "version", SAPER_VERSION,
                         "logo-icon-name", SAPER_APP_ID, "comments",
                         _ ("Clear the board without opening a mine"), "copyright",
                         _ ("© The Saper developers"), "license-type", GTK_LICENSE_MIT_X11, NULL);
}
