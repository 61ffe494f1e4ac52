/* A move does no work here. While the clock runs the figures are read on each of its tenths, and
 * otherwise once, after whatever happened has been drawn. */

#include "ui/game/saper-live-figures.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/base/saper-figure-column.h"
#include "ui/base/saper-settings.h"
#include "ui/base/saper-wording.h"

#define TENTH_MS 100

struct _SaperLiveFigures
{
  GtkBox parent_instance;

  SaperSession *session;
  SaperTally *tally;
  guint source;
  gboolean picks_layout; /* a picked figure needs the layout */
  gboolean accepted;

  GtkStack *stack;
  SaperFigureColumn *column;
  GtkWidget *choices;
  GtkWidget *checks[SAPER_N_FIGURES];
  GtkWidget *consent;
};

G_DEFINE_FINAL_TYPE (SaperLiveFigures, saper_live_figures, GTK_TYPE_BOX)

static char *
format_figure (SaperFigure figure, const double *values, SaperState state)
{
  if (saper_figures[figure].wording == SAPER_WORDING_TIME && state == SAPER_STATE_PLAYING
      && !isnan (values[figure]))
    return saper_format_tenths ((gint64) values[figure]);

  return saper_format_figure (figure, values, state);
}

static void
refresh (gpointer data)
{
  SaperLiveFigures *self = data;
  gboolean running = saper_session_is_clock_running (self->session);
  gboolean over = saper_session_is_over (self->session);
  gboolean dealt = saper_session_get_record (self->session)->layout != NULL;
  SaperMetrics metrics = saper_tally_get_metrics (self->tally);
  double values[SAPER_N_FIGURES];

  self->source = 0;
  if (self->accepted && self->picks_layout && dealt)
    saper_session_add_aid (self->session, SAPER_AID_HELP);

  if (!over)
    metrics.time = saper_session_get_clock (self->session);
  saper_figure_measure_all (&metrics, values);

  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    {
      gboolean telling = saper_figure_needs_layout (figure);
      g_autofree char *text = NULL;

      if (telling && !dealt)
        values[figure] = NAN;
      if (telling && !over && !self->accepted)
        /* Translators: stands for a figure that shows once the game is over. Keep it short. */
        text = g_strdup (_ ("at the end"));
      else
        text = format_figure (figure, values, metrics.state);
      saper_figure_column_set_text (self->column, figure, text, running);
    }

  /* Adding the aid has asked for another reading. */
  g_clear_handle_id (&self->source, g_source_remove);
  if (running)
    self->source = g_timeout_add_once (TENTH_MS - metrics.time % TENTH_MS, refresh, self);
}

static void
queue_refresh (SaperLiveFigures *self)
{
  if (self->source == 0)
    self->source = g_idle_add_once (refresh, self);
}

static void on_picked (SaperLiveFigures *self);

static void
read_settings (SaperLiveFigures *self)
{
  g_auto (GStrv) keys = g_settings_get_strv (saper_settings_get (), "figures");

  self->accepted = g_settings_get_boolean (saper_settings_get (), "figures-in-play");
  self->picks_layout = FALSE;
  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    {
      gboolean picked = g_strv_contains ((const char *const *) keys, saper_figures[figure].key);

      self->picks_layout |= picked && saper_figure_needs_layout (figure);
      saper_figure_column_set_shown (self->column, figure, picked);
      g_signal_handlers_block_by_func (self->checks[figure], on_picked, self);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->checks[figure]), picked);
      g_signal_handlers_unblock_by_func (self->checks[figure], on_picked, self);
    }

  gtk_widget_set_visible (self->consent, self->picks_layout);
  queue_refresh (self);
}

static void
on_picked (SaperLiveFigures *self)
{
  const char *keys[SAPER_N_FIGURES + 1] = { NULL };
  int n = 0;

  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->checks[figure])))
      keys[n++] = saper_figures[figure].key;
  g_settings_set_strv (saper_settings_get (), "figures", keys);
}

static void
on_choosing (SaperLiveFigures *self, GtkToggleButton *button)
{
  gtk_stack_set_visible_child (self->stack, gtk_toggle_button_get_active (button)
                                                ? self->choices
                                                : GTK_WIDGET (self->column));
}

/* A click on it leaves the keys to the board. */
static GtkWidget *
new_button (GType type, const char *label, const char *tooltip)
{
  return g_object_new (type, "visible", TRUE, "label", label, "tooltip-text", tooltip,
                       "focus-on-click", FALSE, NULL);
}

static void
add_pages (SaperLiveFigures *self)
{
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "visible", TRUE, "hscrollbar-policy",
                    GTK_POLICY_NEVER, "overlay-scrolling", FALSE, NULL);

  self->column = g_object_new (SAPER_TYPE_FIGURE_COLUMN, "visible", TRUE, NULL);
  self->choices =
      g_object_new (GTK_TYPE_BOX, "visible", TRUE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    {
      self->checks[figure] = new_button (GTK_TYPE_CHECK_BUTTON, _ (saper_figures[figure].label),
                                         _ (saper_figures[figure].meaning));
      g_signal_connect_swapped (self->checks[figure], "toggled", G_CALLBACK (on_picked), self);
      gtk_container_add (GTK_CONTAINER (self->choices), self->checks[figure]);
    }

  self->stack = g_object_new (GTK_TYPE_STACK, "visible", TRUE, "vhomogeneous", FALSE, NULL);
  gtk_container_add (GTK_CONTAINER (self->stack), GTK_WIDGET (self->column));
  gtk_container_add (GTK_CONTAINER (self->stack), self->choices);
  gtk_container_add (GTK_CONTAINER (scroller), GTK_WIDGET (self->stack));
  gtk_container_set_focus_vadjustment (
      GTK_CONTAINER (self->stack),
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)));
  gtk_box_pack_start (GTK_BOX (self), scroller, TRUE, TRUE, 0);
}

static void
saper_live_figures_dispose (GObject *object)
{
  SaperLiveFigures *self = SAPER_LIVE_FIGURES (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_pointer (&self->tally, saper_tally_free);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (saper_live_figures_parent_class)->dispose (object);
}

static void
saper_live_figures_class_init (SaperLiveFiguresClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = saper_live_figures_dispose;
}

static void
saper_live_figures_init (SaperLiveFigures *self)
{
  GtkWidget *choose = new_button (GTK_TYPE_TOGGLE_BUTTON, _ ("Choose Figures"), NULL);

  g_object_set (self, "visible", TRUE, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                "margin", 8, "margin-start", 0, NULL);
  g_signal_connect_swapped (choose, "toggled", G_CALLBACK (on_choosing), self);
  gtk_container_add (GTK_CONTAINER (self), choose);
  add_pages (self);

  self->consent = new_button (
      GTK_TYPE_CHECK_BUTTON, _ ("Show all during play, and leave my games unranked"),
      _ ("These figures tell where the mines are. A game that has shown them stays unranked."));
  g_object_set (gtk_bin_get_child (GTK_BIN (self->consent)), "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "width-chars", 18, "max-width-chars", 18, "xalign", 0.0,
                NULL);
  g_settings_bind (saper_settings_get (), "figures-in-play", self->consent, "active",
                   G_SETTINGS_BIND_DEFAULT);
  gtk_container_add (GTK_CONTAINER (self), self->consent);
}

GtkWidget *
saper_live_figures_new (SaperSession *session)
{
  SaperLiveFigures *self = g_object_new (SAPER_TYPE_LIVE_FIGURES, NULL);

  self->session = g_object_ref (session);
  self->tally = saper_session_new_tally (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (queue_refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (saper_settings_get (), "changed::figures", G_CALLBACK (read_settings),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (saper_settings_get (), "changed::figures-in-play",
                           G_CALLBACK (read_settings), self, G_CONNECT_SWAPPED);
  read_settings (self);

  return GTK_WIDGET (self);
}
