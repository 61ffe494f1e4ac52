#include "ui/saper-window-private.h"

#include "ui/saper-custom-dialog.h"
#include "ui/saper-help.h"

static void
new_game (SaperWindow *self)
{
  saper_session_new_game (self->session, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
choose_level (GSimpleAction *action, GVariant *name, gpointer data)
{
  SaperWindow *self = data;
  SaperRules rules = saper_session_get_record (self->session)->rules;
  const SaperLevel *level = saper_level_for_name (g_variant_get_string (name, NULL));

  if (level == NULL)
    return;

  saper_rules_set_level (&rules, level);
  saper_session_new_game (self->session, &rules);

  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_custom_response (SaperCustomDialog *dialog, int response, SaperWindow *self)
{
  if (response == GTK_RESPONSE_OK)
    {
      SaperRules rules = saper_session_get_record (self->session)->rules;

      saper_custom_dialog_fill_rules (dialog, &rules);
      saper_session_new_game (self->session, &rules);
      gtk_widget_grab_focus (GTK_WIDGET (self->view));
    }

  gtk_widget_destroy (GTK_WIDGET (dialog));
}

static void
choose_custom (SaperWindow *self)
{
  GtkWidget *dialog =
      saper_custom_dialog_new (GTK_WINDOW (self), &saper_session_get_record (self->session)->rules);

  g_signal_connect_object (dialog, "response", G_CALLBACK (on_custom_response), self, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
zoom (SaperWindow *self, int size)
{
  saper_board_view_set_zoom (self->view, size);
  saper_window_fit (self);
}

static void
zoom_in (SaperWindow *self)
{
  zoom (self, saper_board_view_get_cell_size (self->view) * 6 / 5);
}

static void
zoom_out (SaperWindow *self)
{
  zoom (self, (saper_board_view_get_cell_size (self->view) * 5 + 5) / 6);
}

static void
zoom_reset (SaperWindow *self)
{
  zoom (self, 0);
}

static void
toggle_menu (SaperWindow *self)
{
  gtk_button_clicked (GTK_BUTTON (self->menu_button));
}

/* Each callback takes the window alone. */
static const struct
{
  const char *name;
  GCallback callback;
  const char *keys[4];
} commands[] = {
  { "new-game", G_CALLBACK (new_game), { "<Primary>n", "F2" } },
  { "custom", G_CALLBACK (choose_custom) },
  { "zoom-in", G_CALLBACK (zoom_in), { "<Primary>plus", "<Primary>equal", "<Primary>KP_Add" } },
  { "zoom-out", G_CALLBACK (zoom_out), { "<Primary>minus", "<Primary>KP_Subtract" } },
  { "zoom-reset", G_CALLBACK (zoom_reset), { "<Primary>0", "<Primary>KP_0" } },
  { "menu", G_CALLBACK (toggle_menu), { "F10" } },
  { "shortcuts", G_CALLBACK (saper_help_show_shortcuts), { "<Primary>question" } },
  { "how-to-play", G_CALLBACK (saper_help_show_how_to_play), { "F1" } },
  { "about", G_CALLBACK (saper_help_show_about) },
  { "close", G_CALLBACK (gtk_window_close), { "<Primary>q", "<Primary>w" } },
};

void
saper_window_add_actions (SaperWindow *self, GtkApplication *application)
{
  static const GActionEntry choices[] = { { "level", choose_level, "s", "''" } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), choices, G_N_ELEMENTS (choices), self);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);
      g_autofree char *name = g_strconcat ("win.", commands[i].name, NULL);

      g_signal_connect_swapped (action, "activate", commands[i].callback, self);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
      gtk_application_set_accels_for_action (application, name, commands[i].keys);
    }
}
