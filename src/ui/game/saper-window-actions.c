#include "ui/game/saper-window-private.h"

#include <glib/gi18n.h>

#include "ui/base/saper-actions.h"
#include "ui/base/saper-settings.h"
#include "ui/board/saper-announcer.h"
#include "ui/board/saper-dialogs.h"
#include "ui/game/saper-custom-dialog.h"

static void
start_game (SaperWindow *self, const SaperRules *rules)
{
  saper_session_new_game (self->session, rules);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
new_game (SaperWindow *self)
{
  start_game (self, NULL);
}

static void
choose_board (SaperWindow *self, const SaperRules *rules)
{
  saper_settings_set_board (rules);
  start_game (self, rules);
}

static void
choose_level (GSimpleAction *action, GVariant *name, gpointer data)
{
  SaperWindow *self = data;
  SaperRules rules = *saper_session_get_rules (self->session);
  const SaperLevel *level = saper_level_for_name (g_variant_get_string (name, NULL));

  if (level == NULL)
    return;

  saper_rules_set_level (&rules, level);
  choose_board (self, &rules);
}

/* A grade outlasts the other modes in the preferences, but not in the rules. */
static void
play_mode (SaperWindow *self, SaperMode mode)
{
  SaperRules rules = *saper_session_get_rules (self->session);

  g_settings_set_enum (saper_settings_get (), "mode", mode);
  rules.mode = mode;
  rules.grade = saper_settings_get_rules ().grade;
  start_game (self, &rules);
}

static void
choose_mode (GSimpleAction *action, GVariant *name, gpointer self)
{
  int mode = saper_find_name (saper_mode_names, g_variant_get_string (name, NULL));

  if (mode >= 0)
    play_mode (self, mode);
}

static void
choose_grade (GSimpleAction *action, GVariant *name, gpointer self)
{
  int grade = saper_find_name (saper_grade_names, g_variant_get_string (name, NULL));

  if (grade < 0)
    return;

  g_settings_set_enum (saper_settings_get (), "grade", grade);
  play_mode (self, SAPER_MODE_NO_GUESS);
}

static void
use_working_count (SaperWindow *self)
{
  SaperRules rules = *saper_session_get_rules (self->session);
  SaperRules chosen = saper_settings_get_rules ();

  /* A board that came from an option stays out of the preferences. */
  gboolean is_chosen = chosen.width == rules.width && chosen.height == rules.height
                       && chosen.n_mines == rules.n_mines;

  rules.n_mines = self->working_count;
  if (is_chosen)
    saper_settings_set_board (&rules);
  start_game (self, &rules);
}

static void
on_custom_response (SaperCustomDialog *dialog, int response, SaperWindow *self)
{
  if (response == GTK_RESPONSE_OK)
    {
      SaperRules rules = *saper_session_get_rules (self->session);

      saper_custom_dialog_fill_rules (dialog, &rules);
      choose_board (self, &rules);
    }

  gtk_widget_destroy (GTK_WIDGET (dialog));
}

static void
choose_custom (SaperWindow *self)
{
  GtkWidget *dialog =
      saper_custom_dialog_new (GTK_WINDOW (self), saper_session_get_rules (self->session));

  g_signal_connect_object (dialog, "response", G_CALLBACK (on_custom_response), self, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
retry (SaperWindow *self)
{
  saper_session_retry (self->session);
}

static void
undo (SaperWindow *self)
{
  saper_session_undo (self->session);
  saper_announce (GTK_WIDGET (self), _ ("undone"));
}

static void
redo (SaperWindow *self)
{
  saper_session_redo (self->session);
  saper_announce (GTK_WIDGET (self), _ ("redone"));
}

static void
cancel_dealing (SaperWindow *self)
{
  saper_session_cancel_dealing (self->session);
}

static void
set_paused (GSimpleAction *action, GVariant *state, gpointer data)
{
  saper_session_set_paused (SAPER_WINDOW (data)->session, g_variant_get_boolean (state));
}

static void
set_flag_mode (GSimpleAction *action, GVariant *state, gpointer data)
{
  g_simple_action_set_state (action, state);
  saper_board_input_set_flag_mode (SAPER_WINDOW (data)->input, g_variant_get_boolean (state));
}

static void
read_neighbours (SaperWindow *self)
{
  saper_announce_neighbours (GTK_WIDGET (self),
                             saper_board_get_position (saper_session_get_board (self->session)),
                             saper_board_view_get_cursor (self->view));
}

static void
go_to_unsolved (SaperWindow *self)
{
  int cell = saper_position_find_unsolved (
      saper_board_get_position (saper_session_get_board (self->session)),
      saper_board_view_get_cursor (self->view));

  if (cell != SAPER_NO_CELL)
    saper_board_view_set_cursor (self->view, cell, TRUE);
  else
    saper_announce (GTK_WIDGET (self), _ ("no number is unsolved"));
}

static void
zoom_in (SaperWindow *self)
{
  saper_board_input_zoom (self->input, 1);
}

static void
zoom_out (SaperWindow *self)
{
  saper_board_input_zoom (self->input, -1);
}

static void
zoom_reset (SaperWindow *self)
{
  saper_board_view_set_zoom (self->view, 0);
  saper_window_fit (self);
}

static void
toggle_menu (SaperWindow *self)
{
  gtk_button_clicked (GTK_BUTTON (self->menu_button));
}

static GSimpleAction *
find_action (SaperWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

void
saper_window_enable (SaperWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (find_action (self, action), enabled);
}

static void
show_choice (SaperWindow *self, const char *action, const char *name)
{
  g_simple_action_set_state (find_action (self, action), g_variant_new_string (name));
}

static void
show_choices (SaperWindow *self)
{
  const SaperRules *rules = saper_session_get_rules (self->session);
  const SaperLevel *level = saper_level_for_rules (rules);

  show_choice (self, "level", level != NULL ? level->name : "");
  show_choice (self, "mode", saper_mode_names[rules->mode]);
  show_choice (self, "grade",
               rules->mode == SAPER_MODE_NO_GUESS ? saper_grade_names[rules->grade] : "");
}

static void
show_paused (SaperWindow *self)
{
  g_simple_action_set_state (find_action (self, "pause"),
                             g_variant_new_boolean (saper_session_get_paused (self->session)));
}

static const struct
{
  const char *action;
  const char *property; /* of the session */
  GBindingFlags flags;
} conditions[] = {
  { "cancel-dealing", "can-cancel-dealing" },
  { "copy-code", "dealt" },
  { "edit-position", "clock-running" },
  { "next-unsolved", "paused", G_BINDING_INVERT_BOOLEAN },
  { "pause", "can-pause" },
  { "read-neighbours", "paused", G_BINDING_INVERT_BOOLEAN },
  { "redo", "can-redo" },
  { "retry", "dealt" },
  { "undo", "can-undo" },
};

static const SaperAction commands[] = {
  { "retry", G_CALLBACK (retry), { "<Primary>r", "F3" } },
  { "level::beginner", NULL, { "1", "KP_1" } },
  { "level::intermediate", NULL, { "2", "KP_2" } },
  { "level::expert", NULL, { "3", "KP_3" } },
  { "undo", G_CALLBACK (undo), { "<Primary>z" } },
  { "redo", G_CALLBACK (redo), { "<Primary><Shift>z", "<Primary>y" } },
  { "pause", NULL, { "p", "Pause" } },
  { "flag-mode", NULL, { "m" } },
  { "show-figures", NULL, { "F9" } },
  { "auto-play", NULL, { "a" } },
  { "read-neighbours", G_CALLBACK (read_neighbours), { "r" } },
  { "next-unsolved", G_CALLBACK (go_to_unsolved), { "n" } },
  { "copy-code", G_CALLBACK (saper_window_copy_code), { "<Primary>c" } },
  { "edit-position", G_CALLBACK (saper_window_edit_position), { "<Primary><Shift>e" } },
  { "cancel-dealing", G_CALLBACK (cancel_dealing), { "Escape" } },
  { "use-working-count", G_CALLBACK (use_working_count) },
  { "preferences", G_CALLBACK (saper_dialogs_show_preferences), { "<Primary>comma" } },
  { "new-game", G_CALLBACK (new_game), { "<Primary>n", "F2" } },
  { "custom", G_CALLBACK (choose_custom) },
  { "zoom-in", G_CALLBACK (zoom_in), { "<Primary>plus", "<Primary>equal", "<Primary>KP_Add" } },
  { "zoom-out", G_CALLBACK (zoom_out), { "<Primary>minus", "<Primary>KP_Subtract" } },
  { "zoom-reset", G_CALLBACK (zoom_reset), { "<Primary>0", "<Primary>KP_0" } },
  { "menu", G_CALLBACK (toggle_menu), { "F10" } },
  { "shortcuts", G_CALLBACK (saper_dialogs_show_shortcuts), { "<Primary>question" } },
  { "how-to-play", G_CALLBACK (saper_dialogs_show_how_to_play), { "F1" } },
  { "about", G_CALLBACK (saper_dialogs_show_about) },
  { "close", G_CALLBACK (gtk_window_close) },
};

void
saper_window_add_actions (SaperWindow *self)
{
  static const GActionEntry choices[] = {
    { "level", choose_level, "s", "''" },
    { "mode", choose_mode, "s", "''" },
    { "grade", choose_grade, "s", "''" },
    { "pause", NULL, NULL, "false", set_paused },
    { "flag-mode", NULL, NULL, "false", set_flag_mode },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), choices, G_N_ELEMENTS (choices), self);
  saper_actions_add (GTK_APPLICATION_WINDOW (self), commands, G_N_ELEMENTS (commands));

  for (gsize i = 0; i < G_N_ELEMENTS (conditions); i++)
    saper_actions_bind (GTK_APPLICATION_WINDOW (self), conditions[i].action, self->session,
                        conditions[i].property, conditions[i].flags);

  saper_window_follow (self, "started", G_CALLBACK (show_choices));
  saper_window_follow (self, "resumed", G_CALLBACK (show_choices));
  saper_window_follow (self, "notify::paused", G_CALLBACK (show_paused));
  show_choices (self);
}
