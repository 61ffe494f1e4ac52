#include "ui/assist/saper-odds-overlay.h"

#include <glib/gi18n.h>

#include "solver/saper-outlook.h"
#include "ui/assist/saper-common-figure.h"
#include "ui/assist/saper-solver-job.h"
#include "ui/board/saper-badge.h"

#define N_PERCENTAGES 101

/* A move leaves what was proven true, but an edit may not, so the odds before it soon go. */
#define STALE_MS 100

struct _SaperOddsOverlay
{
  GObject parent_instance;

  SaperBoardView *view;
  SaperBoard *board;
  SaperPanel *panel;
  SaperSolverJob *job;
  SaperSolverJob *guess_job;
  SaperHintOverlay *hints;
  gboolean shown;
  gboolean edited;
  gboolean fair;
  guint expiry;

  SaperOutlook *outlook; /* the last answer stays until the next comes, so that nothing flickers */
  SaperBestGuess *guess; /* it comes later, if one is needed */
  char *legend;          /* of its chances of winning */
  int width;
  int height;

  cairo_surface_t *badges[2][N_PERCENTAGES]; /* for plain and for marked cells */
  cairo_surface_t *shades[2];                /* the same for the cells that see no number */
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

  return self->outlook != NULL && position->width == self->width
         && position->height == self->height;
}

static int
get_star (SaperOddsOverlay *self)
{
  return self->guess != NULL ? self->guess->cell : SAPER_NO_CELL;
}

/* Returns each cell's chance of winning, or NULL. No forced guess loses a fair game. */
static const double *
get_wins (SaperOddsOverlay *self)
{
  return self->guess != NULL && self->guess->wins != NULL && !self->fair ? self->guess->wins->cells
                                                                         : NULL;
}

static void
clear_shades (SaperOddsOverlay *self)
{
  for (int marked = 0; marked < 2; marked++)
    g_clear_pointer (&self->shades[marked], cairo_surface_destroy);
}

static void
clear_badges (SaperOddsOverlay *self)
{
  for (int marked = 0; marked < 2; marked++)
    for (int percent = 0; percent < N_PERCENTAGES; percent++)
      g_clear_pointer (&self->badges[marked][percent], cairo_surface_destroy);
  clear_shades (self);
}

static cairo_surface_t *
get_badge (SaperOddsOverlay *self, int percent, gboolean marked, gboolean bare)
{
  cairo_surface_t **badge = bare ? &self->shades[marked] : &self->badges[marked][percent];

  if (*badge == NULL)
    {
      cairo_t *cr;

      *badge = gdk_window_create_similar_surface (gtk_widget_get_window (GTK_WIDGET (self->view)),
                                                  CAIRO_CONTENT_COLOR_ALPHA, self->badge_size,
                                                  self->badge_size);
      cr = cairo_create (*badge);
      if (bare)
        saper_badge_draw_shade (cr, self->badge_size, percent, marked);
      else
        saper_badge_draw (cr, self->badge_size, percent, self->badges_estimated, marked);
      cairo_destroy (cr);
    }

  return *badge;
}

static void
draw_cell (SaperOddsOverlay *self, const SaperCanvas *canvas, cairo_t *cr, int cell, gboolean bare)
{
  SaperCell shown = saper_board_get_position (self->board)->cells[cell];
  GdkRectangle area = saper_canvas_get_cell_area (canvas, cell);
  int percent = saper_badge_round (self->outlook->odds->cells[cell]);
  const double *wins = get_wins (self);

  if (saper_cell_is_open (shown) || (shown == SAPER_CELL_FLAG && percent == 100))
    return;

  /* An endgame has few cells, so these are not kept. */
  if (wins != NULL && wins[cell] > 0)
    {
      cairo_save (cr);
      cairo_translate (cr, area.x, area.y);
      saper_badge_draw_with_win (cr, self->badge_size, percent, saper_badge_round (wins[cell]),
                                 wins[cell] == wins[get_star (self)], shown != SAPER_CELL_HIDDEN);
      cairo_restore (cr);
      return;
    }

  cairo_set_source_surface (cr, get_badge (self, percent, shown != SAPER_CELL_HIDDEN, bare), area.x,
                            area.y);
  cairo_paint (cr);
}

void
saper_odds_overlay_draw (SaperOddsOverlay *self, const SaperCanvas *canvas, cairo_t *cr)
{
  GdkRectangle range = canvas->range;
  int size = canvas->first.width;
  int unwritten = SAPER_NO_CELL;
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self->view));

  if (!has_odds (self) || (self->hints != NULL && saper_hint_overlay_has_picture (self->hints)))
    return;

  if (size != self->badge_size || scale != self->badge_scale
      || self->badges_estimated != !self->outlook->odds->exact)
    clear_badges (self);
  self->badge_size = size;
  self->badge_scale = scale;
  self->badges_estimated = !self->outlook->odds->exact;

  for (int y = range.y; y < range.y + range.height; y++)
    for (int x = range.x; x < range.x + range.width; x++)
      {
        int cell = y * self->width + x;

        draw_cell (self, canvas, cr, cell, self->outlook->inner[cell] && cell != get_star (self));
      }

  cairo_save (cr);
  if (get_wins (self) == NULL)
    unwritten = saper_common_figure_draw (self->outlook, get_star (self), canvas, cr);
  if (unwritten != SAPER_NO_CELL)
    draw_cell (self, canvas, cr, unwritten, FALSE);
  if (self->guess != NULL)
    {
      GdkRectangle area = saper_canvas_get_cell_area (canvas, self->guess->cell);

      saper_badge_draw_star (cr, &area, GTK_WIDGET (self->view));
    }
  cairo_restore (cr);
}

static void
on_draw_cells (SaperOddsOverlay *self, cairo_t *cr)
{
  SaperCanvas canvas = saper_canvas_for_view (self->view);

  saper_odds_overlay_draw (self, &canvas, cr);
}

static char *
describe (SaperOddsOverlay *self, int cell)
{
  int percent;

  if (!has_odds (self) || saper_cell_is_open (saper_board_get_position (self->board)->cells[cell]))
    return NULL;

  percent = saper_badge_round (self->outlook->odds->cells[cell]);
  if (percent == 0 || percent == 100)
    return g_strdup (percent == 0 ? _ ("proven safe") : _ ("proven mine"));

  if (!self->outlook->odds->exact)
    /* Translators: spoken after the name of a cell. */
    return g_strdup_printf (_ ("an estimated %d%% chance of a mine"), percent);

  if (get_wins (self) != NULL)
    /* Translators: spoken after the name of a cell. */
    return g_strdup_printf (_ ("%d%% chance of a mine, %d%% chance of winning"), percent,
                            saper_badge_round (get_wins (self)[cell]));

  /* Translators: spoken after the name of a cell. */
  return g_strdup_printf (_ ("%d%% chance of a mine"), percent);
}

static void
describe_cursor (SaperOddsOverlay *self)
{
  g_autofree char *text = describe (self, saper_board_view_get_cursor (self->view));

  saper_board_view_describe_cursor (self->view, text);
}

static const char *
get_remark (SaperOddsOverlay *self)
{
  if (self->outlook != NULL && !self->outlook->odds->exact)
    return _ ("This position is too hard to count, so the percentages are estimates. "
              "Ticks and mines are still certain.");

  if (get_wins (self) != NULL)
    return self->legend;

  return self->guess != NULL ? _ ("No cell is provably safe. The star marks the best guess.")
                             : NULL;
}

static void
say_remark (SaperOddsOverlay *self)
{
  saper_panel_say (self->panel, SAPER_TOPIC_ODDS, get_remark (self), NULL, NULL);
}

/* A hint's line covers that of the odds, and in the editor there always is one. */
static void
share_legend (SaperOddsOverlay *self)
{
  if (self->hints != NULL)
    saper_hint_overlay_set_guess_note (self->hints, self->legend);
}

static void
take_guess (gpointer owner, gpointer answer)
{
  SaperOddsOverlay *self = owner;
  g_autofree char *spoken = NULL;
  int row, column;

  if (answer == NULL)
    return;

  self->guess = answer;
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
  if (!self->outlook->odds->exact)
    {
      say_remark (self);
      return;
    }

  row = self->guess->cell / self->width + 1;
  column = self->guess->cell % self->width + 1;
  if (get_wins (self) != NULL)
    {
      int win = saper_badge_round (get_wins (self)[self->guess->cell]);

      self->legend = g_strdup_printf (
          _ ("No cell is provably safe. Each shows its chance of a mine and, on blue, its chance "
             "of "
             "winning. The star marks the best guess, which wins %d%% of the time."),
          win);
      spoken = g_strdup_printf (_ ("No cell is provably safe. The best guess is row %d, column %d, "
                                   "with a %d%% chance of winning."),
                                row, column, win);
      describe_cursor (self);
      share_legend (self);
    }
  else
    {
      spoken = g_strdup_printf (
          _ ("No cell is provably safe. The best guess is row %d, column %d."), row, column);
    }

  saper_panel_offer (self->panel, SAPER_TOPIC_ODDS, get_remark (self), spoken, NULL, 0);
}

static void
clear_answers (SaperOddsOverlay *self)
{
  g_clear_handle_id (&self->expiry, g_source_remove);
  g_clear_pointer (&self->outlook, saper_outlook_free);
  g_clear_pointer (&self->guess, saper_best_guess_free);
  g_clear_pointer (&self->legend, g_free);
}

static void
take_odds (gpointer owner, gpointer outlook)
{
  SaperOddsOverlay *self = owner;
  const SaperPosition *position = saper_board_get_position (self->board);

  if (self->outlook != NULL || outlook != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self->view));

  clear_answers (self);
  share_legend (self);
  clear_shades (self);
  self->outlook = outlook;
  self->width = position->width;
  self->height = position->height;

  describe_cursor (self);
  say_remark (self);
  if (self->outlook != NULL && self->outlook->needs_guess)
    saper_solver_job_start (self->guess_job, NULL);
}

static void
ask_for_odds (SaperPosition *position, const SaperRules *rules, GCancellable *cancellable,
              GAsyncReadyCallback callback, gpointer data)
{
  saper_outlook_new_async (position, cancellable, callback, data);
}

static gpointer
finish_odds (GAsyncResult *result, GError **error)
{
  return saper_outlook_new_finish (result, error);
}

static void
ask_for_guess (SaperPosition *position, const SaperRules *rules, GCancellable *cancellable,
               GAsyncReadyCallback callback, gpointer data)
{
  saper_outlook_guess_async (position, cancellable, callback, data);
}

static gpointer
finish_guess (GAsyncResult *result, GError **error)
{
  return saper_outlook_guess_finish (result, error);
}

static void
expire (gpointer data)
{
  SaperOddsOverlay *self = data;

  self->expiry = 0;
  take_odds (self, NULL);
}

/* Marks are opinions, so they change no odds. */
static void
update (SaperOddsOverlay *self)
{
  gboolean wanted = self->shown && saper_board_get_state (self->board) == SAPER_STATE_PLAYING;

  if (saper_solver_job_is_busy (self->guess_job))
    saper_solver_job_cancel (self->guess_job);

  if (!wanted
      || (self->outlook != NULL && (!has_odds (self) || saper_board_get_n_open (self->board) == 0)))
    take_odds (self, NULL);
  if (self->edited && self->outlook != NULL && self->expiry == 0)
    self->expiry = g_timeout_add_once (STALE_MS, expire, self);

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
  saper_solver_job_free (self->guess_job);
  g_clear_object (&self->hints);
  clear_answers (self);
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
  static const SaperQuestion guess = { ask_for_guess, finish_guess, take_guess, SAPER_TOPIC_ODDS };
  SaperOddsOverlay *self = g_object_new (SAPER_TYPE_ODDS_OVERLAY, NULL);

  self->view = view;
  self->board = saper_board_view_get_board (view);
  self->panel = panel;
  self->job = saper_solver_job_new (&question, self->board, panel, self);
  self->guess_job = saper_solver_job_new (&guess, self->board, panel, self);

  g_signal_connect_object (view, "draw-cells", G_CALLBACK (on_draw_cells), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "cursor-moved", G_CALLBACK (describe_cursor), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "revealed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "reset", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  return self;
}

void
saper_odds_overlay_yield_to (SaperOddsOverlay *self, SaperHintOverlay *hints)
{
  g_set_object (&self->hints, hints);
}

void
saper_odds_overlay_expect_edits (SaperOddsOverlay *self)
{
  self->edited = TRUE;
  saper_solver_job_hush (self->job);
}

void
saper_odds_overlay_set_mode (SaperOddsOverlay *self, SaperMode mode)
{
  if (self->fair == (mode == SAPER_MODE_FAIR))
    return;

  self->fair = mode == SAPER_MODE_FAIR;
  take_odds (self, NULL);
  update (self);
}

const char *
saper_odds_overlay_get_caption (SaperOddsOverlay *self)
{
  const char *remark;

  if (!has_odds (self) || saper_solver_job_is_busy (self->job))
    return NULL;

  remark = get_remark (self);
  return remark != NULL
             ? remark
             : _ ("Ticks and mines are certain. The other cells show their chance of a mine, "
                  "in percent.");
}

void
saper_odds_overlay_set_shown (SaperOddsOverlay *self, gboolean shown)
{
  if (self->shown == !!shown)
    return;

  self->shown = !!shown;
  update (self);
}
