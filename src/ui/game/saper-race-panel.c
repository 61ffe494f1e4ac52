#include "ui/game/saper-race-panel.h"

#include <glib/gi18n.h>

#include "ui/board/saper-announcer.h"
#include "ui/game/saper-ghost-overlay.h"
#include "ui/game/saper-race-table.h"
#include "ui/game/saper-race-words.h"

#define LEAST_WAIT_MS 10

/* From this gap on the lead has no tenths, and a race that was left alone wakes with the clock. */
#define WIDE_GAP_MS 60000

struct _SaperRacePanel
{
  GtkBox parent_instance;

  SaperSession *session;
  SaperTally *tally;
  SaperRace race;
  SaperGhostOverlay *overlay;
  guint timer; /* until the next change */
  guint frame; /* the tick callback that shows it */

  GtkLabel *state;
  SaperRaceTable *table;
};

G_DEFINE_FINAL_TYPE (SaperRacePanel, saper_race_panel, GTK_TYPE_BOX)

/* Negative before the first click. */
static gint64
get_time (SaperRacePanel *self)
{
  return saper_session_get_record (self->session)->started != 0
             ? saper_session_get_clock (self->session)
             : -1;
}

static gint64
choose_step (SaperRacePanel *self, gint64 time)
{
  if (self->race.state == SAPER_STATE_WON)
    return 1;
  return saper_race_get_lead (&self->race, time).gap < WIDE_GAP_MS ? 100 : 1000;
}

static void ask_for_frame (gpointer data);

/* The ghost leaves a covered board, and a finished one to its review. */
static void
show_time (SaperRacePanel *self)
{
  gboolean running = saper_session_is_clock_running (self->session);
  gint64 time = get_time (self);
  gint64 step = choose_step (self, time);
  gint64 next = running ? saper_race_get_next_change (&self->race, time, step) : SAPER_NEVER;

  saper_ghost_overlay_show (self->overlay, running ? time : -1);
  saper_race_table_show_time (self->table, &self->race, time, step);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (next != SAPER_NEVER)
    self->timer = g_timeout_add_once ((guint) CLAMP (next - time, LEAST_WAIT_MS, G_MAXINT),
                                      ask_for_frame, self);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SAPER_RACE_PANEL (widget)->frame = 0;
  show_time (SAPER_RACE_PANEL (widget));
  return G_SOURCE_REMOVE;
}

/* The ghost moves inside a frame. Between frames, it would leave its cells to be painted along with
 * the answer to a click. */
static void
ask_for_frame (gpointer data)
{
  SaperRacePanel *self = data;

  self->timer = 0;
  if (self->frame == 0)
    self->frame = gtk_widget_add_tick_callback (data, on_frame, NULL, NULL);
}

static char *
describe_state (SaperRacePanel *self)
{
  if (get_time (self) < 0)
    return g_strdup (_ ("Waiting for your click"));
  if (self->race.state == SAPER_STATE_PLAYING)
    return g_strdup ("");
  if (saper_session_get_record (self->session)->aids & SAPER_AID_SOLVER)
    return g_strdup (_ ("The solver finished for you"));
  return saper_describe_finish (&self->race);
}

static void
show_state (SaperRacePanel *self)
{
  g_autofree char *text = describe_state (self);

  if (!g_str_equal (text, gtk_label_get_text (self->state)))
    gtk_label_set_text (self->state, text);
}

static void
add_sentence (GString *speech, char *sentence)
{
  if (sentence[0] != '\0')
    g_string_append_printf (speech, "%s%s", speech->len > 0 ? ";\n" : "", sentence);
  g_free (sentence);
}

/* Says the splits that the player has reached, from the @first on. */
static void
announce (SaperRacePanel *self, gboolean with_lead, int first)
{
  g_autoptr (GString) speech = g_string_new (NULL);
  gint64 time = get_time (self);

  add_sentence (speech, describe_state (self));
  if (with_lead && time >= 0)
    add_sentence (speech, saper_describe_lead (saper_race_get_lead (&self->race, time),
                                               choose_step (self, time)));
  for (int i = first; i < SAPER_N_SPLITS && self->race.splits[i].own != SAPER_NEVER; i++)
    add_sentence (speech, saper_describe_split (&self->race, i));

  saper_announce (GTK_WIDGET (self), speech->str);
}

void
saper_race_panel_announce (SaperRacePanel *self)
{
  announce (self, TRUE, 0);
}

static int
count_splits (const SaperRace *race)
{
  int n = 0;

  while (n < SAPER_N_SPLITS && race->splits[n].own != SAPER_NEVER)
    n++;
  return n;
}

void
saper_race_panel_update (SaperRacePanel *self)
{
  SaperMetrics metrics = saper_tally_get_metrics (self->tally);
  gboolean has_ended = metrics.state != SAPER_STATE_PLAYING && metrics.state != self->race.state;
  int n_before = count_splits (&self->race);

  saper_race_update (&self->race, &metrics);
  if (count_splits (&self->race) != n_before)
    saper_race_table_show_splits (self->table, &self->race);
  show_state (self);
  show_time (self);

  if (has_ended)
    announce (self, TRUE, SAPER_N_SPLITS);
  else if (count_splits (&self->race) > n_before)
    announce (self, FALSE, count_splits (&self->race) - 1);
}

void
saper_race_panel_begin (SaperRacePanel *self)
{
  self->race = saper_race_begin (self->race.ghost, saper_session_get_record (self->session));
  saper_race_table_show_splits (self->table, &self->race);

  /* This also has the tally find the board's 3BV now, and not in the first click. */
  saper_race_panel_update (self);
}

static void
saper_race_panel_dispose (GObject *object)
{
  SaperRacePanel *self = SAPER_RACE_PANEL (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->overlay, saper_ghost_overlay_free);
  g_clear_pointer (&self->tally, saper_tally_free);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (saper_race_panel_parent_class)->dispose (object);
}

static void
saper_race_panel_class_init (SaperRacePanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = saper_race_panel_dispose;
}

static void
saper_race_panel_init (SaperRacePanel *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, "margin", 8,
                "margin-start", 4, "valign", GTK_ALIGN_CENTER, NULL);
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self)), _ ("Race against a ghost"));
}

/* No text has a say in the panel's width. */
static GtkLabel *
add_line (SaperRacePanel *self, const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                    "single-line-mode", TRUE, "max-width-chars", 1, "parent", self, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (label), style);
  return GTK_LABEL (label);
}

static void
add_button (GtkWidget *row, const char *label, const char *action)
{
  gtk_box_pack_start (GTK_BOX (row),
                      g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action,
                                    "focus-on-click", FALSE, NULL),
                      TRUE, TRUE, 0);
}

GtkWidget *
saper_race_panel_new (const SaperGhost *ghost, SaperSession *session, SaperBoardView *view)
{
  SaperRacePanel *self = g_object_new (SAPER_TYPE_RACE_PANEL, NULL);
  const char *player = ghost->record->player;
  g_autofree char *ending = saper_describe_ghost (ghost);
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-top", 4, NULL);

  self->race.ghost = ghost;
  self->session = g_object_ref (session);
  self->tally = saper_session_new_tally (session);
  self->overlay = saper_ghost_overlay_new (ghost, view);

  add_line (self, player != NULL && player[0] != '\0' ? player : _ ("Ghost"), "heading");
  gtk_widget_set_margin_bottom (GTK_WIDGET (add_line (self, ending, "caption")), 6);
  self->state = add_line (self, "", "heading");
  self->table = g_object_new (SAPER_TYPE_RACE_TABLE, "parent", self, NULL);

  add_button (buttons, _ ("Race Again"), "win.retry");
  add_button (buttons, _ ("Leave"), "win.leave-race");
  gtk_style_context_add_class (gtk_widget_get_style_context (buttons), "panel");
  gtk_container_add (GTK_CONTAINER (self), buttons);

  gtk_widget_show_all (GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
