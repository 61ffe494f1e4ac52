#include <glib/gi18n.h>

#include "cli/saper-commands.h"
#include "cli/saper-inputs.h"
#include "cli/saper-output.h"
#include "core/saper-error.h"
#include "review/saper-loss.h"
#include "review/saper-weighing.h"

typedef struct
{
  SaperReview *review;
  int width;
} Moves;

static void
moves_free (gpointer moves)
{
  saper_review_free (((Moves *) moves)->review);
  g_free (moves);
}

static void
set_worth (JsonObject *move, const SaperGuessWorth *worth, int width)
{
  json_object_set_double_member (move, worth->at_most ? "win_at_most" : "win", worth->played);
  json_object_set_double_member (move, "best_win", worth->best);
  json_object_set_array_member (move, "best",
                                saper_json_new_cell (worth->best_y * width + worth->best_x, width));
}

static void
fill_move (JsonObject *move, guint index, gconstpointer data)
{
  const Moves *moves = data;
  const SaperReveal *reveal = &g_array_index (moves->review->reveals, SaperReveal, index);

  json_object_set_array_member (move, "cell", saper_json_new_cell (reveal->cell, moves->width));
  json_object_set_double_member (move, "odds", reveal->odds);
  json_object_set_string_member (move, "kind", saper_reveal_get_kind_name (reveal));
  json_object_set_double_member (move, "lowest_odds", reveal->lowest_odds);
  json_object_set_int_member (move, "time_ms", reveal->time);
  json_object_set_boolean_member (move, "exact", !reveal->estimated);
  if (reveal->hopeless)
    json_object_set_boolean_member (move, "hopeless", TRUE);
  if (reveal->missed != SAPER_NO_CELL)
    json_object_set_array_member (move, "missed",
                                  saper_json_new_cell (reveal->missed, moves->width));
  if (reveal->worth.best > 0)
    set_worth (move, &reveal->worth, moves->width);
}

/* @series takes @review. */
static void
set_members (JsonObject *object, SaperJsonSeries *series, SaperReview *review, int width)
{
  Moves *moves = g_new (Moves, 1);

  *moves = (Moves){ review, width };
  *series = (SaperJsonSeries){ "moves", review->reveals->len, fill_move, moves, moves_free };

  json_object_set_string_member (object, "verdict", saper_review_get_verdict (review));
  json_object_set_null_member (object, series->name);
  json_object_set_double_member (object, "luck", review->luck);
  json_object_set_boolean_member (object, "exact", review->exact);
}

/* Where the search finds no short proof, all the numbers and the count stand for one. */
static void
set_proof (JsonObject *object, const SaperLoss *loss)
{
  const SaperPosition *position = loss->position;
  g_autoptr (SaperHint) proof = saper_loss_prove (loss, SAPER_FLAGS_OPINIONS, NULL, NULL);
  JsonArray *because = json_array_new ();

  for (guint i = 0; proof != NULL && i < proof->because->len; i++)
    json_array_add_array_element (
        because, saper_json_new_cell (g_array_index (proof->because, int, i), position->width));
  for (int cell = 0; proof == NULL && cell < position->width * position->height; cell++)
    if (saper_cell_is_open (position->cells[cell]))
      json_array_add_array_element (because, saper_json_new_cell (cell, position->width));

  json_object_set_array_member (object, "because", because);
  json_object_set_boolean_member (object, "uses_mine_count",
                                  proof == NULL || proof->uses_mine_count);
}

static void
set_cause (JsonObject *object, const SaperLoss *loss)
{
  json_object_set_string_member (object, "cause", saper_cause_names[loss->cause]);
  json_object_set_array_member (object, "cause_cell",
                                saper_json_new_cell (loss->cell, loss->position->width));
  json_object_set_boolean_member (object, "cause_exact", saper_loss_is_certain (loss));
  if (loss->cause == SAPER_CAUSE_SLIP || loss->cause == SAPER_CAUSE_MISREAD)
    set_proof (object, loss);
}

static void
append_loss (GString *text, const SaperLoss *loss)
{
  g_autofree char *cause = saper_loss_describe (loss);
  g_autoptr (SaperHint) proof =
      saper_loss_has_proof (loss) ? saper_loss_prove (loss, SAPER_FLAGS_PROVEN, NULL, NULL) : NULL;
  g_autofree char *place = saper_loss_locate (loss);

  /* Translators: %s is a sentence that judges the losing move. */
  saper_append_line (text, _ ("The game was lost. %s"), cause);
  saper_append_line (text, "  %s", proof != NULL ? proof->text : place);
}

static void
append_reveal (GString *text, const SaperReveal *reveal, int width)
{
  g_autofree char *judgement = saper_reveal_describe (reveal);

  /* Translators: the time in seconds, a cell, and a sentence that judges opening it. */
  saper_append_line (text, _ ("%.3f s, row %d, column %d: %s"), (double) reveal->time / 1000,
                     reveal->cell / width + 1, reveal->cell % width + 1, judgement);
  if (reveal->missed == SAPER_NO_CELL)
    return;

  g_string_append (text, "  ");
  saper_append_line (text, _ ("Row %d, column %d was provably safe."), reveal->missed / width + 1,
                     reveal->missed % width + 1);
}

static void
append_review (GString *text, const SaperReview *review, const SaperLoss *loss, int width)
{
  guint n_safe = 0;

  for (guint i = 0; i < review->reveals->len; i++)
    {
      const SaperReveal *reveal = &g_array_index (review->reveals, SaperReveal, i);

      if (reveal->kind == SAPER_REVEAL_PROVEN_SAFE)
        n_safe++;
      else
        append_reveal (text, reveal, width);
    }

  saper_append_line (text, _ ("Reveals proven safe: %u of %u"), n_safe, review->reveals->len);
  saper_append_line (text,
                     review->exact ? _ ("Chance of surviving all the guesses: %.3g%%")
                                   : _ ("Estimated chance of surviving all the guesses: %.3g%%"),
                     100 * review->luck);
  if (!review->exact)
    saper_append_line (
        text, "%s",
        _ ("Some positions were too hard to count exactly, so their odds are estimates."));

  if (loss != NULL)
    append_loss (text, loss);
  else
    saper_append_line (text, "%s",
                       review->state == SAPER_STATE_WON ? _ ("The game was won.")
                                                        : _ ("The game is unfinished."));
}

static gboolean
report (SaperFile *content, JsonObject *object, SaperJsonSeries *series, GString *text,
        GError **error)
{
  g_autoptr (SaperReview) review = NULL;
  g_autoptr (SaperLoss) loss = NULL;

  if (!saper_file_has_game (content))
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                           content->position != NULL
                               ? _ ("the file holds a position, and no game to review")
                               : _ ("the file holds a board, and no game to review"));
      return FALSE;
    }
  if (!saper_file_check_layout (content, error))
    return FALSE;

  review = saper_review_new (content->record, NULL, error);
  if (review == NULL)
    return FALSE;

  saper_review_weigh_guesses (review, content->record, 0, NULL);
  if (review->state == SAPER_STATE_LOST)
    {
      loss = saper_loss_new (review, content->record, NULL, error);
      if (loss == NULL)
        return FALSE;
    }

  if (object != NULL)
    set_members (object, series, g_steal_pointer (&review), content->record->rules.width);
  else
    append_review (text, review, loss, content->record->rules.width);
  if (object != NULL && loss != NULL)
    set_cause (object, loss);
  return TRUE;
}

int
saper_command_review (GOptionContext *context, char **arguments, GError **error)
{
  return saper_inputs_run_long (context, arguments, report, error);
}
