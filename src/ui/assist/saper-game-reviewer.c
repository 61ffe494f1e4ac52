#include "ui/assist/saper-game-reviewer.h"

#include <glib/gi18n.h>

#include "store/saper-coaching.h"
#include "ui/assist/saper-hint-overlay.h"
#include "ui/board/saper-badge.h"

#define PATIENCE_MS 300
#define GO_ON "win.show-why"

typedef enum
{
  PART_NONE,
  PART_ODDS,  /* the cell that killed, where nothing proved it */
  PART_PROOF, /* the cell that killed */
  PART_BETTER,
} Part;

struct _SaperGameReviewer
{
  GObject parent_instance;

  SaperReviewedGame *game;
  SaperBoardView *view;
  SaperPanel *panel;
  SaperHintOverlay *overlay;
  GCancellable *reviewing;
  SaperRecord *record; /* while its pace is looked for */
  int n_usual_games;

  GCancellable *explaining; /* NULL unless an explanation is awaited or shown */
  int cell;                 /* the one that killed, or else the one in question */
  const SaperLoss *loss;    /* if the reveal in question led to it */
  SaperGuessWorth worth;    /* of the reveal in question */
  gboolean is_thinking;     /* the question is a move's time, and not a reveal */
  SaperExplanation *explanation;
  guint waiting; /* the timeout that tells of a slow one */
  Part part;
  gboolean by_button; /* whether the focus was in the panel when the player asked */
};

static guint reviewed_signal;
static guint explained_signal;

G_DEFINE_FINAL_TYPE (SaperGameReviewer, saper_game_reviewer, G_TYPE_OBJECT)

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperGameReviewer) self = data;

  self->game = saper_reviewed_game_new_finish (result, NULL);
  if (self->game != NULL)
    g_signal_emit (self, reviewed_signal, 0, self->game);
}

/* A history that cannot be read leaves the game its own pace, as the window then says. */
static void
on_pace_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperGameReviewer) self = data;
  g_autoptr (SaperRecord) record = g_steal_pointer (&self->record);
  int n_games = 0;
  g_autoptr (SaperPace) pace = saper_coaching_find_pace_finish (result, &n_games, NULL);

  if (self->reviewing == NULL)
    return;

  self->n_usual_games = pace != NULL ? n_games : 0;
  saper_reviewed_game_new_at_pace_async (record, g_steal_pointer (&pace), self->reviewing,
                                         on_reviewed, g_object_ref (self));
}

/* The frame lies around the cell, clear of what a proof draws in it. A dark red line on a light one
 * shows on any tile. */
static gboolean
draw_culprit (SaperGameReviewer *self, cairo_t *cr)
{
  const SaperLoss *loss = self->loss;
  GdkRectangle area;
  double line;

  if (self->part == PART_NONE || self->is_thinking)
    return GDK_EVENT_PROPAGATE;

  area = saper_board_view_get_cell_area (self->view, self->cell);
  line = area.width / 10.0;
  cairo_save (cr);
  cairo_translate (cr, area.x, area.y);
  if (self->part == PART_ODDS && !saper_loss_has_proof (loss))
    saper_badge_draw (cr, area.width, CLAMP (saper_badge_round (loss->odds), 1, 99),
                      loss->estimated, loss->cause == SAPER_CAUSE_WRONG_FLAG);

  cairo_new_path (cr);
  cairo_rectangle (cr, -line / 2, -line / 2, area.width + line, area.height + line);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 1.5 * line);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 0.85, 0.05, 0.1);
  cairo_set_line_width (cr, line);
  cairo_stroke (cr);
  cairo_restore (cr);

  return GDK_EVENT_PROPAGATE;
}

static void
tell_of_waiting (gpointer data)
{
  SaperGameReviewer *self = data;

  self->waiting = 0;
  saper_panel_say (self->panel, SAPER_TOPIC_HINT, _ ("Thinking…"), NULL, NULL);
}

/* The buttons go away between the parts, so the board keeps the focus meanwhile. */
static void
park_focus (SaperGameReviewer *self)
{
  self->by_button = gtk_container_get_focus_child (GTK_CONTAINER (self->panel)) != NULL;
  if (self->by_button)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
return_focus (SaperGameReviewer *self)
{
  if (self->by_button)
    saper_panel_focus_last_button (self->panel);
}

static void
begin_part (SaperGameReviewer *self, Part part)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
  g_clear_handle_id (&self->waiting, g_source_remove);
  self->part = part;
  saper_panel_say (self->panel, SAPER_TOPIC_HINT, NULL, NULL, NULL);
}

static void
tell_cause (SaperGameReviewer *self)
{
  const SaperLoss *loss = self->loss;
  const SaperExplanation *explanation = self->explanation;
  const SaperPanelButton onward = { explanation->better->kind == SAPER_HINT_SAFE ? _ ("Safe Move")
                                                                                 : _ ("Best Guess"),
                                    GO_ON };
  const char *pointer = loss->cause == SAPER_CAUSE_WRONG_FLAG
                            ? _ ("The flag in the red frame was wrong.")
                            : _ ("You opened the cell in the red frame.");
  g_autofree char *place = saper_loss_locate (loss);

  begin_part (self, explanation->proof != NULL ? PART_PROOF : PART_ODDS);
  saper_board_view_scroll_to (self->view, loss->cell);
  if (explanation->proof != NULL)
    {
      saper_hint_overlay_tell (self->overlay, saper_hint_copy (explanation->proof), pointer, place,
                               &onward);
    }
  else
    {
      g_autofree char *cause = saper_loss_describe_odds (loss);
      g_autofree char *text = g_strjoin (" ", pointer, cause, NULL);
      g_autofree char *spoken = g_strjoin (" ", place, cause, NULL);

      saper_board_view_set_cursor (self->view, loss->cell, FALSE);
      saper_panel_offer (self->panel, SAPER_TOPIC_HINT, text, spoken, &onward, 1);
    }
}

static void
tell_better_move (SaperGameReviewer *self)
{
  const SaperHint *better = self->explanation->better;
  const SaperPanelButton onward = { C_ ("explanation", "Done"), GO_ON };
  g_autofree char *worth = saper_guess_worth_describe (&self->worth);
  const char *lead = NULL;

  if (better->kind == SAPER_HINT_SAFE && !(self->is_thinking && better->cell == self->cell))
    lead = _ ("Now for the easiest safe move.");
  else if (worth != NULL && self->loss != NULL && self->worth.played == self->worth.best)
    lead = _ ("Bad luck: no guess had a better chance of winning than yours.");
  else if (worth != NULL)
    lead = worth;
  else if (self->loss != NULL && self->loss->cause == SAPER_CAUSE_FORCED_GUESS
           && !self->loss->estimated && !saper_loss_is_riskier (self->loss, better))
    lead = _ ("Bad luck: your guess was no riskier than the best.");

  begin_part (self, PART_BETTER);
  saper_hint_overlay_tell (self->overlay, saper_hint_copy (better), lead, NULL, &onward);
}

static void
finish_explaining (SaperGameReviewer *self)
{
  saper_game_reviewer_stop_explaining (self);
  g_signal_emit (self, explained_signal, 0);
}

static void
on_explained (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperGameReviewer) self = data;
  g_autoptr (GError) error = NULL;
  SaperExplanation *explanation = saper_reviewed_game_explain_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (explanation == NULL)
    {
      begin_part (self, PART_NONE);
      saper_panel_say (self->panel, SAPER_TOPIC_HINT, error->message, NULL, NULL);
      return;
    }

  self->explanation = explanation;
  saper_board_view_set_position (self->view, explanation->position);
  if (self->loss != NULL)
    tell_cause (self);
  else
    tell_better_move (self);
  return_focus (self);
}

static void
saper_game_reviewer_dispose (GObject *object)
{
  SaperGameReviewer *self = SAPER_GAME_REVIEWER (object);

  g_cancellable_cancel (self->reviewing);
  g_cancellable_cancel (self->explaining);
  g_clear_object (&self->reviewing);
  g_clear_object (&self->explaining);
  g_clear_object (&self->overlay);
  g_clear_handle_id (&self->waiting, g_source_remove);
  self->part = PART_NONE;
  g_clear_pointer (&self->explanation, saper_explanation_free);
  g_clear_pointer (&self->game, saper_reviewed_game_unref);

  G_OBJECT_CLASS (saper_game_reviewer_parent_class)->dispose (object);
}

static void
saper_game_reviewer_class_init (SaperGameReviewerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = saper_game_reviewer_dispose;

  reviewed_signal = g_signal_new ("reviewed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  explained_signal = g_signal_new ("explained", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
saper_game_reviewer_init (SaperGameReviewer *self)
{
}

static SaperGameReviewer *
create (SaperBoardView *view, SaperPanel *panel)
{
  SaperGameReviewer *self = g_object_new (SAPER_TYPE_GAME_REVIEWER, NULL);

  self->view = view;
  self->panel = panel;
  self->overlay = saper_hint_overlay_new (view, panel, NULL);
  g_signal_connect_object (view, "draw", G_CALLBACK (draw_culprit), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (view, "destroy", G_CALLBACK (g_object_run_dispose), self,
                           G_CONNECT_SWAPPED);
  self->reviewing = g_cancellable_new ();

  return self;
}

SaperGameReviewer *
saper_game_reviewer_new (const SaperRecord *record, SaperBoardView *view, SaperPanel *panel)
{
  SaperGameReviewer *self = create (view, panel);

  saper_reviewed_game_new_async (record, self->reviewing, on_reviewed, g_object_ref (self));
  return self;
}

SaperGameReviewer *
saper_game_reviewer_new_at_usual_pace (const SaperRecord *record, SaperBoardView *view,
                                       SaperPanel *panel)
{
  SaperGameReviewer *self = create (view, panel);

  self->record = saper_record_copy (record);
  saper_coaching_find_pace_async (record, self->reviewing, on_pace_found, g_object_ref (self));
  return self;
}

int
saper_game_reviewer_count_usual_games (SaperGameReviewer *self)
{
  return self->n_usual_games;
}

void
saper_game_reviewer_close (SaperGameReviewer *self)
{
  g_object_run_dispose (G_OBJECT (self));
  g_object_unref (self);
}

char *
saper_game_reviewer_describe (SaperGameReviewer *self, const SaperReveal *reveal)
{
  const SaperLoss *loss = saper_reviewed_game_get_loss (self->game, reveal);

  return loss != NULL ? saper_loss_describe (loss) : saper_reveal_describe (reveal);
}

static void
begin_explaining (SaperGameReviewer *self, const SaperLoss *loss, gboolean is_thinking)
{
  park_focus (self);
  saper_game_reviewer_stop_explaining (self);
  self->loss = loss;
  self->worth = (SaperGuessWorth){ 0 };
  self->is_thinking = is_thinking;
  self->explaining = g_cancellable_new ();
  self->waiting = g_timeout_add_once (PATIENCE_MS, tell_of_waiting, self);
}

void
saper_game_reviewer_explain (SaperGameReviewer *self, const SaperReveal *reveal)
{
  g_return_if_fail (self->game != NULL);

  begin_explaining (self, saper_reviewed_game_get_loss (self->game, reveal), FALSE);
  self->cell = self->loss != NULL ? self->loss->cell : reveal->cell;
  self->worth = self->loss != NULL ? self->loss->reveal.worth : reveal->worth;
  saper_reviewed_game_explain_async (self->game, reveal, self->explaining, on_explained,
                                     g_object_ref (self));
}

void
saper_game_reviewer_explain_thinking (SaperGameReviewer *self, const SaperMoment *moment)
{
  g_return_if_fail (self->game != NULL);

  begin_explaining (self, NULL, TRUE);
  self->cell = moment->cell;
  saper_reviewed_game_explain_moment_async (self->game, moment, self->explaining, on_explained,
                                            g_object_ref (self));
}

gboolean
saper_game_reviewer_is_explaining (SaperGameReviewer *self)
{
  return self->part != PART_NONE;
}

gboolean
saper_game_reviewer_go_on (SaperGameReviewer *self)
{
  if (self->part == PART_NONE)
    return FALSE;

  if (self->part != PART_ODDS && !saper_hint_overlay_is_at_end (self->overlay))
    {
      saper_hint_overlay_advance (self->overlay);
      return TRUE;
    }

  park_focus (self);
  if (self->part != PART_BETTER)
    tell_better_move (self);
  else
    finish_explaining (self);
  return_focus (self);

  return TRUE;
}

void
saper_game_reviewer_stop_explaining (SaperGameReviewer *self)
{
  if (self->explaining == NULL)
    return;

  g_cancellable_cancel (self->explaining);
  g_clear_object (&self->explaining);
  g_clear_pointer (&self->explanation, saper_explanation_free);
  saper_hint_overlay_clear (self->overlay);
  begin_part (self, PART_NONE);
  saper_board_view_set_position (self->view, NULL);
}
