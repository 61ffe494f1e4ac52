#include "ui/game/saper-guide-panel.h"

#include <glib/gi18n.h>

#include "play/saper-guide-words.h"
#include "ui/base/saper-settings.h"
#include "ui/board/saper-announcer.h"
#include "ui/game/saper-guide-marks.h"

/* Each would talk over the guide. */
static const char *const rivals[] = { "hint", "odds", "auto-play" };

struct _SaperGuidePanel
{
  GObject parent_instance;

  GActionMap *window;
  SaperSession *session;
  SaperBoardView *view;
  SaperPanel *panel;
  GAction *rivals[G_N_ELEMENTS (rivals)];

  SaperControls controls;
  SaperGuideStep step;
  SaperGuideVerdict verdict; /* on the last move */
  gboolean nudged;
  gboolean double_click; /* the last press was the second of one */
};

G_DEFINE_FINAL_TYPE (SaperGuidePanel, saper_guide_panel, G_TYPE_OBJECT)

static const SaperPosition *
get_position (SaperGuidePanel *self)
{
  return saper_board_get_position (saper_session_get_board (self->session));
}

static gboolean
is_pointing (SaperGuidePanel *self)
{
  return self->step.stage < SAPER_GUIDE_FINISH
         || (self->step.stage == SAPER_GUIDE_FINISH && self->nudged);
}

static void
show_win (SaperGuidePanel *self)
{
  SaperPanelButton buttons[] = { { _ ("Play a Real Game"), "win.new-game" },
                                 { _ ("Learn"), "app.learn" } };

  if (saper_session_has_game_waiting (self->session))
    buttons[0] = (SaperPanelButton){ _ ("Back to Your Game"), "win.leave-guide" };

  saper_panel_offer (self->panel, SAPER_TOPIC_GUIDE,
                     _ ("Well done! In a real game, one opened mine ends it."), NULL, buttons,
                     G_N_ELEMENTS (buttons));
}

static char *
dup_text (SaperGuidePanel *self)
{
  const char *refusal = saper_guide_get_refusal (self->verdict);
  g_autofree char *words =
      is_pointing (self)
          ? saper_guide_dup_words (&self->step, get_position (self), &self->controls)
          : g_strdup (self->controls.device == SAPER_DEVICE_KEYS
                          ? _ ("Now open the other safe cells. Stuck? Press H for a nudge.")
                          : _ ("Now open the other safe cells. Stuck? Ask for a nudge."));

  return refusal != NULL ? g_strjoin (" ", refusal, words, NULL) : g_steal_pointer (&words);
}

static void
show_step (SaperGuidePanel *self)
{
  const SaperPanelButton buttons[] = {
    { _ ("Leave"), "win.leave-guide", SAPER_PANEL_BUTTON_LINK },
    { _ ("Nudge"), "win.hint" },
  };
  g_autofree char *text = dup_text (self);
  g_autofree char *places = saper_guide_dup_places (&self->step, get_position (self));
  g_autofree char *spoken = is_pointing (self) ? g_strjoin (" ", text, places, NULL) : NULL;

  saper_panel_offer (self->panel, SAPER_TOPIC_GUIDE, text, spoken, buttons,
                     self->step.stage == SAPER_GUIDE_FINISH ? 2 : 1);
}

static void
update (SaperGuidePanel *self)
{
  self->controls.left_chords = g_settings_get_boolean (saper_settings_get (), "left-click-chords");
  self->step = saper_guide_find_step (get_position (self));
  if (self->step.stage == SAPER_GUIDE_WON)
    show_win (self);
  else
    show_step (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
start_step (SaperGuidePanel *self)
{
  self->verdict = SAPER_GUIDE_ALLOWED;
  self->nudged = FALSE;
  update (self);
}

static void
on_moved (SaperGuidePanel *self, const SaperMove *move)
{
  if (move->changed)
    start_step (self);
}

/* Asked again, it repeats itself for a screen reader. */
static void
nudge (SaperGuidePanel *self)
{
  saper_panel_say (self->panel, SAPER_TOPIC_GUIDE, NULL, NULL, NULL);
  self->verdict = SAPER_GUIDE_ALLOWED;
  self->nudged = TRUE;
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

gboolean
saper_guide_panel_admit (SaperGuidePanel *self, SaperMoveKind kind, int cell)
{
  SaperGuideVerdict verdict = saper_guide_judge (
      get_position (self), &(SaperMove){ .kind = kind, .cell = cell }, &self->controls);

  /* A double click on the safe cell would make the next step's chord before it is read. */
  if (self->double_click && self->step.stage == SAPER_GUIDE_CHORD)
    {
      self->double_click = FALSE;
      return FALSE;
    }

  if (verdict == SAPER_GUIDE_ALLOWED)
    return TRUE;

  /* The panel announces only words that have changed. */
  if (verdict == self->verdict)
    saper_announce (GTK_WIDGET (self->view), saper_guide_get_refusal (verdict));
  self->verdict = verdict;
  self->nudged = TRUE;
  update (self);
  return FALSE;
}

/* Other keys, such as shortcuts, are also pressed by those who play with the mouse. */
static gboolean
plays (guint key)
{
  return key == GDK_KEY_space || key == GDK_KEY_Return || gdk_keyval_to_lower (key) == GDK_KEY_f
         || (key >= GDK_KEY_Home && key <= GDK_KEY_End)
         || (key >= GDK_KEY_KP_Enter && key <= GDK_KEY_KP_End);
}

static SaperDevice
find_device (const GdkEvent *event, SaperDevice otherwise)
{
  GdkDevice *source = gdk_event_get_source_device (event);

  if (event->type == GDK_KEY_PRESS || event->type == GDK_KEY_RELEASE)
    return plays (event->key.keyval) ? SAPER_DEVICE_KEYS : otherwise;
  if (source != NULL && gdk_device_get_source (source) == GDK_SOURCE_TOUCHSCREEN)
    return SAPER_DEVICE_TOUCH;

  return event->type == GDK_BUTTON_PRESS ? SAPER_DEVICE_MOUSE : otherwise;
}

static gboolean
on_event (SaperGuidePanel *self, const GdkEvent *event)
{
  SaperDevice device = find_device (event, self->controls.device);

  if (event->type == GDK_BUTTON_PRESS || event->type == GDK_2BUTTON_PRESS
      || event->type == GDK_KEY_PRESS)
    self->double_click = event->type == GDK_2BUTTON_PRESS;

  if (device != self->controls.device)
    {
      self->controls.device = device;
      update (self);
    }

  return GDK_EVENT_PROPAGATE;
}

static void
on_flag_mode (SaperGuidePanel *self, const char *name, GVariant *state)
{
  self->controls.flag_mode = g_variant_get_boolean (state);
  update (self);
}

static void
draw (SaperGuidePanel *self, cairo_t *cr)
{
  if (is_pointing (self))
    saper_guide_draw_marks (self->view, cr, &self->step);
}

static void
replace_rivals (SaperGuidePanel *self)
{
  g_autoptr (GSimpleAction) hint = g_simple_action_new ("hint", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rivals); i++)
    {
      self->rivals[i] = g_object_ref (g_action_map_lookup_action (self->window, rivals[i]));
      if (g_action_get_state_type (self->rivals[i]) != NULL)
        g_action_change_state (self->rivals[i], g_variant_new_boolean (FALSE));
      g_action_map_remove_action (self->window, rivals[i]);
    }

  g_signal_connect_object (hint, "activate", G_CALLBACK (nudge), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (self->window, G_ACTION (hint));
}

static void
saper_guide_panel_finalize (GObject *object)
{
  SaperGuidePanel *self = SAPER_GUIDE_PANEL (object);

  for (gsize i = 0; i < G_N_ELEMENTS (rivals); i++)
    {
      g_action_map_add_action (self->window, self->rivals[i]);
      g_object_unref (self->rivals[i]);
    }

  saper_panel_say (self->panel, SAPER_TOPIC_GUIDE, NULL, NULL, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));

  G_OBJECT_CLASS (saper_guide_panel_parent_class)->finalize (object);
}

static void
saper_guide_panel_class_init (SaperGuidePanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_guide_panel_finalize;
}

static void
saper_guide_panel_init (SaperGuidePanel *self)
{
  g_autoptr (GdkEvent) event = gtk_get_current_event ();

  if (event != NULL)
    self->controls.device = find_device (event, SAPER_DEVICE_MOUSE);
}

static void
follow (SaperGuidePanel *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

SaperGuidePanel *
saper_guide_panel_new (GtkApplicationWindow *window, SaperSession *session, SaperBoardView *view,
                       SaperPanel *panel)
{
  SaperGuidePanel *self = g_object_new (SAPER_TYPE_GUIDE_PANEL, NULL);
  g_autoptr (GVariant) flag_mode =
      g_action_group_get_action_state (G_ACTION_GROUP (window), "flag-mode");

  self->window = G_ACTION_MAP (window);
  self->session = session;
  self->view = view;
  self->panel = panel;
  replace_rivals (self);

  follow (self, session, "moved", G_CALLBACK (on_moved));
  follow (self, session, "undone", G_CALLBACK (start_step));
  follow (self, session, "started", G_CALLBACK (start_step));
  follow (self, view, "event", G_CALLBACK (on_event));
  follow (self, view, "draw-cells", G_CALLBACK (draw));
  follow (self, window, "action-state-changed::flag-mode", G_CALLBACK (on_flag_mode));
  follow (self, saper_settings_get (), "changed::left-click-chords", G_CALLBACK (update));
  on_flag_mode (self, NULL, flag_mode);

  return self;
}
