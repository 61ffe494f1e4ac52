#include "ui/assist/saper-help-actions.h"

#include <glib/gi18n.h>

#include "ui/assist/saper-fault-overlay.h"
#include "ui/assist/saper-hint-overlay.h"
#include "ui/assist/saper-odds-overlay.h"
#include "ui/assist/saper-snapshot.h"
#include "ui/board/saper-announcer.h"

struct _SaperHelpActions
{
  GObject parent_instance;

  GActionMap *window;
  SaperSession *session;
  SaperBoardView *view;
  SaperBoard *board;
  SaperPanel *panel;
  SaperHintOverlay *hints;
  SaperOddsOverlay *odds;
  SaperFaultOverlay *faults; /* NULL unless the board is edited */
  GSimpleAction *hint_action;
  GSimpleAction *odds_action;
  gboolean odds_wanted;
  gboolean keeps_hint;
  gboolean lacks_total;
};

static GParamSpec *fits_property;

G_DEFINE_FINAL_TYPE (SaperHelpActions, saper_help_actions, G_TYPE_OBJECT)

static gboolean
fits (SaperHelpActions *self)
{
  return self->faults == NULL || (!self->lacks_total && saper_fault_overlay_fits (self->faults));
}

static const SaperFault *
get_fault (SaperHelpActions *self)
{
  return self->faults != NULL ? saper_fault_overlay_get_fault (self->faults) : NULL;
}

/* With a fault, the hint is to look at it. */
static void
show_fault (SaperHelpActions *self, const SaperFault *fault)
{
  if (fault->cells->len > 0)
    saper_board_view_set_cursor (self->view, g_array_index (fault->cells, int, 0), TRUE);
  saper_announce (GTK_WIDGET (self->view), fault->spoken);
}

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

  if (get_fault (self) != NULL)
    {
      show_fault (self, get_fault (self));
      return;
    }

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
  gboolean barred =
      self->lacks_total || (self->session != NULL && saper_session_get_paused (self->session));

  if (barred)
    saper_hint_overlay_clear (self->hints);
  if (self->session != NULL)
    saper_help_actions_set_mode (self, saper_session_get_record (self->session)->rules.mode);
  saper_odds_overlay_set_shown (self->odds, self->odds_wanted && !barred);
  g_simple_action_set_enabled (
      self->hint_action, !barred && saper_board_get_state (self->board) == SAPER_STATE_PLAYING);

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
keep_hint (SaperHelpActions *self)
{
  if (self->keeps_hint && fits (self))
    saper_hint_overlay_volunteer (self->hints);
}

static void
on_check (SaperHelpActions *self)
{
  keep_hint (self);
  g_object_notify_by_pspec (G_OBJECT (self), fits_property);
}

static void
set_keeps_hint (GSimpleAction *action, GVariant *state, SaperHelpActions *self)
{
  g_simple_action_set_state (action, state);
  self->keeps_hint = g_variant_get_boolean (state);
  saper_hint_overlay_clear (self->hints);
  keep_hint (self);
}

static void
saper_help_actions_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, fits (SAPER_HELP_ACTIONS (object)));
}

static void
saper_help_actions_finalize (GObject *object)
{
  SaperHelpActions *self = SAPER_HELP_ACTIONS (object);

  g_clear_object (&self->faults);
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
  G_OBJECT_CLASS (klass)->get_property = saper_help_actions_get_property;

  fits_property =
      g_param_spec_boolean ("fits", NULL, NULL, TRUE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, fits_property);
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

  self->window = G_ACTION_MAP (window);
  self->session = session;
  self->view = view;
  self->board = saper_board_view_get_board (view);
  self->panel = panel;
  self->odds = saper_odds_overlay_new (view, panel);
  self->hints = saper_hint_overlay_new (view, panel, "win.hint");
  saper_odds_overlay_yield_to (self->odds, self->hints);

  g_action_map_add_action (self->window, G_ACTION (self->odds_action));
  g_action_map_add_action (self->window, G_ACTION (self->hint_action));
  gtk_application_set_accels_for_action (application, "win.hint", (const char *[]){ "h", NULL });
  gtk_application_set_accels_for_action (application, "win.odds", (const char *[]){ "o", NULL });

  if (session != NULL)
    g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  return self;
}

void
saper_help_actions_set_mode (SaperHelpActions *self, SaperMode mode)
{
  saper_odds_overlay_set_mode (self->odds, mode);
}

void
saper_help_actions_follow_edits (SaperHelpActions *self)
{
  g_autoptr (GSimpleAction) action = NULL;

  g_return_if_fail (self->faults == NULL);

  self->keeps_hint = TRUE;
  self->faults = saper_fault_overlay_new (self->view, self->panel);
  saper_odds_overlay_expect_edits (self->odds);
  g_signal_connect_object (self->faults, "changed", G_CALLBACK (on_check), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "flagged", G_CALLBACK (keep_hint), self, G_CONNECT_SWAPPED);

  action = g_simple_action_new_stateful ("keep-hint", NULL, g_variant_new_boolean (TRUE));
  g_signal_connect_object (action, "change-state", G_CALLBACK (set_keeps_hint), self, 0);
  g_action_map_add_action (self->window, G_ACTION (action));
  on_check (self);
}

void
saper_help_actions_set_has_total (SaperHelpActions *self, gboolean has_total)
{
  g_return_if_fail (self->faults != NULL);

  if (self->lacks_total == !has_total)
    return;

  self->lacks_total = !has_total;
  update (self);
  saper_fault_overlay_set_has_total (self->faults, has_total);
}

static void
draw_help (gpointer data, const SaperCanvas *canvas, cairo_t *cr)
{
  SaperHelpActions *self = data;

  if (saper_odds_overlay_get_caption (self->odds) != NULL)
    saper_odds_overlay_draw (self->odds, canvas, cr);
  saper_hint_overlay_draw (self->hints, canvas, cr);
  if (self->faults != NULL)
    saper_fault_overlay_draw (self->faults, canvas, cr);
}

void
saper_help_actions_take_picture_async (SaperHelpActions *self, GCancellable *cancellable,
                                       GAsyncReadyCallback callback, gpointer data)
{
  const SaperFault *fault = get_fault (self);
  g_autofree char *hint = saper_hint_overlay_dup_caption (self->hints);
  const char *sentence = saper_odds_overlay_get_caption (self->odds);
  int centre = saper_board_view_get_cursor (self->view);

  if (fault != NULL)
    {
      sentence = fault->text;
      centre = fault->cells->len > 0 ? g_array_index (fault->cells, int, 0) : centre;
    }
  else if (hint != NULL)
    {
      sentence = hint;
      centre = saper_hint_overlay_get_cell (self->hints);
    }

  saper_snapshot_take_async (self->view, !self->lacks_total, centre, sentence, draw_help, self,
                             cancellable, callback, data);
}

GBytes *
saper_help_actions_take_picture_finish (GAsyncResult *result, GError **error)
{
  return saper_snapshot_take_finish (result, error);
}

void
saper_help_actions_clear (SaperHelpActions *self)
{
  saper_hint_overlay_clear (self->hints);
  g_action_change_state (G_ACTION (self->odds_action), g_variant_new_boolean (FALSE));
}
