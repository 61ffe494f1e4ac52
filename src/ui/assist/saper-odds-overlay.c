#include "ui/assist/saper-odds-overlay.h"

#include <glib/gi18n.h>

#include "solver/saper-odds.h"
#include "ui/assist/saper-solver-job.h"
#include "ui/board/saper-badge.h"

#define N_PERCENTAGES 101

struct _SaperOddsOverlay
{
  GObject parent_instance;

  SaperBoardView *view;
  SaperBoard *board;
  SaperPanel *panel;
  SaperSolverJob *job;
  gboolean shown;

  SaperOdds *odds; /* the last answer stays until the next comes, so that nothing flickers */
  int width;
  int height;

  cairo_surface_t *badges[2][N_PERCENTAGES]; /* for plain and for marked cells */
  int badge_size;
  int badge_scale;
  gboolean badges_estimated;
};

G_DEFINE_FINAL_TYPE (SaperOddsOverlay, saper_odds_overlay, G_TYPE_OBJECT)

/* The view hears of a new size before the overlay does. */
static gboolean
has_odds (SaperOddsOverlay *self)
{
  const SaperPosition *position = saper_board_get_position (self->board);

  return self->odds != NULL && position->width == self->width && position->height == self->height;
}

static void
clear_badges (SaperOddsOverlay *self)
{
  for (int marked = 0; marked < 2; marked++)
    for (int percent = 0; percent < N_PERCENTAGES; percent++)
      g_clear_pointer (&self->badges[marked][percent], cairo_surface_destroy);
}

static cairo_surface_t *
get_badge (SaperOddsOverlay *self, int percent, gboolean marked)
{
  cairo_surface_t **badge = &self->badges[marked][percent];

  if (*badge == NULL)
    {
      cairo_t *cr;

      *badge = gdk_window_create_similar_surface (gtk_widget_get_window (GTK_WIDGET (self->view)),
                                                  CAIRO_CONTENT_COLOR_ALPHA, self->badge_size,
                                                  self->badge_size);
      cr = cairo_create (*badge);
      saper_badge_draw (cr, self->badge_size, percent, self->badges_estimated, marked);
      cairo_destroy (cr);
    }

  return *badge;
}

static void
draw_cell (SaperOddsOverlay *self, cairo_t *cr, int cell, SaperCell shown)
{
  GdkRectangle area = saper_board_view_get_cell_area (self->view, cell);
  int percent = saper_badge_round (self->odds->cells[cell]);

  if (saper_cell_is_open (shown) || (shown == SAPER_CELL_FLAG && percent == 100))
    return;

  cairo_set_source_surface (cr, get_badge (self, percent, shown != SAPER_CELL_HIDDEN), area.x,
                            area.y);
  cairo_paint (cr);
}

static void
on_draw_cells (SaperOddsOverlay *self, cairo_t *cr)
{
  const SaperPosition *position = saper_board_get_position (self->board);
  GdkRectangle range = saper_board_view_get_range (self->view);
  int size = saper_board_view_get_cell_size (self->view);
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self->view));

  if (!has_odds (self))
    return;

  if (size != self->badge_size || scale != self->badge_scale
      || self->badges_estimated != !self->odds->exact)
    clear_badges (self);
  self->badge_size = size;
  self->badge_scale = scale;
  self->badges_estimated = !self->odds->exact;

  for (int y = range.y; y < range.y + range.height; y++)
    for (int x = range.x; x < range.x + range.width; x++)
      draw_cell (self, cr, y * self->width + x, position->cells[y * self->width + x]);
}

static char *
describe (SaperOddsOverlay *self, int cell)
{
  int percent;

  if (!has_odds (self) || saper_cell_is_open (saper_board_get_position (self->board)->cells[cell]))
    return NULL;

  percent = saper_badge_round (self->odds->cells[cell]);
  if (percent == 0 || percent == 100)
    return g_strdup (percent == 0 ? _ ("proven safe") : _ ("proven mine"));

  if (!self->odds->exact)
    /* Translators: spoken after the name of a cell. */
    return g_strdup_printf (_ ("an estimated %d%% chance of a mine"), percent);

  /* Translators: spoken after the name of a cell. */
  return g_strdup_printf (_ ("%d%% chance of a mine"), percent);
}

static void
describe_cursor (SaperOddsOverlay *self)
{
  g_autofree char *text = describe (self, saper_board_view_get_cursor (self->view));

  saper_board_view_describe_cursor (self->view, text);
}

static void
take_odds (gpointer owner, gpointer odds)
{
  SaperOddsOverlay *self = owner;
  const SaperPosition *position = saper_board_get_position (self->board);

  if (self->odds != NULL || odds != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self->view));

  g_clear_pointer (&self->odds, saper_odds_free);
  self->odds = odds;
  self->width = position->width;
  self->height = position->height;

  describe_cursor (self);
  saper_panel_say (self->panel, SAPER_TOPIC_ODDS,
                   self->odds != NULL && !self->odds->exact
                       ? _ ("This position is too hard to count, so the percentages are estimates. "
                            "Ticks and mines are still certain.")
                       : NULL,
                   NULL, NULL);
}

static void
ask_for_odds (SaperPosition *position, const SaperRules *rules, GCancellable *cancellable,
              GAsyncReadyCallback callback, gpointer data)
{
  saper_odds_new_async (position, FALSE, cancellable, callback, data);
}

static gpointer
finish_odds (GAsyncResult *result, GError **error)
{
  return saper_odds_new_finish (result, error);
}

/* Marks are opinions, so they change no odds. */
static void
update (SaperOddsOverlay *self)
{
  gboolean wanted = self->shown && saper_board_get_state (self->board) == SAPER_STATE_PLAYING;

  if (!wanted
      || (self->odds != NULL && (!has_odds (self) || saper_board_get_n_open (self->board) == 0)))
    take_odds (self, NULL);

  if (wanted)
    saper_solver_job_start (self->job, NULL);
  else
    saper_solver_job_cancel (self->job);
}

static void
saper_odds_overlay_finalize (GObject *object)
{
  SaperOddsOverlay *self = SAPER_ODDS_OVERLAY (object);

  saper_solver_job_free (self->job);
  g_clear_pointer (&self->odds, saper_odds_free);
  clear_badges (self);

  G_OBJECT_CLASS (saper_odds_overlay_parent_class)->finalize (object);
}

static void
saper_odds_overlay_class_init (SaperOddsOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_odds_overlay_finalize;
}

static void
saper_odds_overlay_init (SaperOddsOverlay *self)
{
}

SaperOddsOverlay *
saper_odds_overlay_new (SaperBoardView *view, SaperPanel *panel)
{
  static const SaperQuestion question = { ask_for_odds, finish_odds, take_odds, SAPER_TOPIC_ODDS };
  SaperOddsOverlay *self = g_object_new (SAPER_TYPE_ODDS_OVERLAY, NULL);

  self->view = view;
  self->board = saper_board_view_get_board (view);
  self->panel = panel;
  self->job = saper_solver_job_new (&question, self->board, panel, self);

  g_signal_connect_object (view, "draw-cells", G_CALLBACK (on_draw_cells), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "cursor-moved", G_CALLBACK (describe_cursor), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "revealed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "reset", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  return self;
}

void
saper_odds_overlay_set_shown (SaperOddsOverlay *self, gboolean shown)
{
  if (self->shown == !!shown)
    return;

  self->shown = !!shown;
  update (self);
}
