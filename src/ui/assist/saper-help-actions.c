#include "ui/assist/saper-help-actions.h"

#include <glib/gi18n.h>

#include "ui/assist/saper-hint-overlay.h"
#include "ui/assist/saper-odds-overlay.h"

struct _SaperHelpActions
{
  GObject parent_instance;

  SaperSession *session;
  SaperBoard *board;
  SaperPanel *panel;
  SaperHintOverlay *hints;
  SaperOddsOverlay *odds;
  GSimpleAction *hint_action;
  GSimpleAction *odds_action;
  gboolean odds_wanted;
};

G_DEFINE_FINAL_TYPE (SaperHelpActions, saper_help_actions, G_TYPE_OBJECT)

static void
count_as_help (SaperHelpActions *self)
{
  if (self->session != NULL)
    saper_session_add_aid (self->session, SAPER_AID_HELP);
}

/* The solver sees only the position, and so cannot know what the rules promise. */
static const char *
get_promise (SaperHelpActions *self)
{
  const SaperRecord *record;

  if (self->session == NULL || saper_board_get_n_open (self->board) > 0)
    return NULL;

  record = saper_session_get_record (self->session);
  if (record->rules.first_click == SAPER_FIRST_CLICK_ANY
      && record->rules.mode == SAPER_MODE_CLASSIC)
    return NULL;
  if (record->layout == NULL)
    return _ ("The first click is safe. Open any cell.");
  if (record->start != SAPER_NO_CELL && !saper_layout_has_mine (record->layout, record->start))
    return _ ("The first click is safe at the dot.");
  return NULL;
}

static void
give_hint (SaperHelpActions *self)
{
  const char *promise = get_promise (self);

  /* The position is about to change. */
  if (self->session != NULL && saper_session_is_dealing (self->session))
    return;

  count_as_help (self);
  if (promise == NULL)
    {
      saper_hint_overlay_advance (self->hints);
      return;
    }

  saper_hint_overlay_clear (self->hints);
  saper_panel_say (self->panel, SAPER_TOPIC_HINT, promise, NULL, NULL);
}

static void
update (SaperHelpActions *self)
{
  gboolean paused = self->session != NULL && saper_session_get_paused (self->session);

  if (paused)
    saper_hint_overlay_clear (self->hints);
  saper_odds_overlay_set_shown (self->odds, self->odds_wanted && !paused);
  g_simple_action_set_enabled (
      self->hint_action, !paused && saper_board_get_state (self->board) == SAPER_STATE_PLAYING);

  if (self->odds_wanted)
    count_as_help (self);
}

static void
set_odds_wanted (GSimpleAction *action, GVariant *state, SaperHelpActions *self)
{
  g_simple_action_set_state (action, state);
  self->odds_wanted = g_variant_get_boolean (state);
  update (self);
}

static void
saper_help_actions_finalize (GObject *object)
{
  SaperHelpActions *self = SAPER_HELP_ACTIONS (object);

  g_object_unref (self->hints);
  g_object_unref (self->odds);
  g_object_unref (self->hint_action);
  g_object_unref (self->odds_action);

  G_OBJECT_CLASS (saper_help_actions_parent_class)->finalize (object);
}

static void
saper_help_actions_class_init (SaperHelpActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_help_actions_finalize;
}

static void
saper_help_actions_init (SaperHelpActions *self)
{
  self->hint_action = g_simple_action_new ("hint", NULL);
  g_signal_connect_object (self->hint_action, "activate", G_CALLBACK (give_hint), self,
                           G_CONNECT_SWAPPED);
  self->odds_action = g_simple_action_new_stateful ("odds", NULL, g_variant_new_boolean (FALSE));
  g_signal_connect_object (self->odds_action, "change-state", G_CALLBACK (set_odds_wanted), self,
                           0);
}

SaperHelpActions *
saper_help_actions_new (GtkApplicationWindow *window, SaperSession *session, SaperBoardView *view,
                        SaperPanel *panel)
{
  SaperHelpActions *self = g_object_new (SAPER_TYPE_HELP_ACTIONS, NULL);
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));

  self->session = session;
  self->board = saper_board_view_get_board (view);
  self->panel = panel;
  self->odds = saper_odds_overlay_new (view, panel);
  self->hints = saper_hint_overlay_new (view, panel, "win.hint");
  saper_odds_overlay_yield_to (self->odds, self->hints);

  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (self->odds_action));
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (self->hint_action));
  gtk_application_set_accels_for_action (application, "win.hint", (const char *[]){ "h", NULL });
  gtk_application_set_accels_for_action (application, "win.odds", (const char *[]){ "o", NULL });

  if (session != NULL)
    g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  return self;
}

void
saper_help_actions_clear (SaperHelpActions *self)
{
  saper_hint_overlay_clear (self->hints);
  g_action_change_state (G_ACTION (self->odds_action), g_variant_new_boolean (FALSE));
}
