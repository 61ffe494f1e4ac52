/* The review plays the game again and tells the solver each number as it opens. Most reveals are
 * already proven by then, and cost nothing; only the others need a count. */

#include "review/saper-review.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

#include "review/saper-singles.h"
#include "solver/saper-odds.h"

#define STEPS_PER_MOVE (SAPER_SOLVER_STEPS / 5)

typedef struct
{
  const SaperRecord *record;
  SaperReview *review;
  SaperKnowledge *knowledge;
  SaperCounter *counter;
  gint64 steps; /* for one move */
  GCancellable *cancellable;
} Reviewer;

SaperGame *
saper_review_play_up_to (const SaperRecord *record, int n_moves)
{
  SaperRecord *copy = saper_record_copy (record);

  g_array_set_size (copy->moves, n_moves);
  return saper_game_new (copy);
}

static SaperFact
get_fact (const Reviewer *self, int cell)
{
  return self->knowledge->facts[saper_knowledge_get_spot (self->knowledge, cell)];
}

static int
find_nearest_safe (const SaperKnowledge *knowledge, int cell)
{
  int nearest = SAPER_NO_CELL;
  int least = G_MAXINT;
  int mark = 0;
  int spot;

  while ((spot = saper_knowledge_next_safe (knowledge, &mark)) != 0)
    {
      int other = saper_knowledge_get_cell (knowledge, spot);
      int distance = abs (other % knowledge->width - cell % knowledge->width)
                     + abs (other / knowledge->width - cell / knowledge->width);

      if (distance < least)
        {
          least = distance;
          nearest = other;
        }
    }

  return nearest;
}

static void
judge_cell (const Reviewer *self, SaperReveal *reveal)
{
  const SaperFrontier *frontier = &self->counter->frontier;

  reveal->odds = saper_counter_get_odds (self->counter, self->knowledge,
                                         saper_knowledge_get_spot (self->knowledge, reveal->cell));
  reveal->missed = find_nearest_safe (self->knowledge, reveal->cell);
  reveal->kind = reveal->odds == 1                 ? SAPER_REVEAL_PROVEN_MINE
                 : reveal->missed != SAPER_NO_CELL ? SAPER_REVEAL_NEEDLESS_GUESS
                                                   : SAPER_REVEAL_FORCED_GUESS;
  reveal->lowest_odds = reveal->missed != SAPER_NO_CELL ? 0 : reveal->odds;

  for (int g = 0; g < frontier->groups.len; g++)
    if (frontier->groups.at[g].size > 0)
      reveal->lowest_odds = MIN (reveal->lowest_odds, frontier->groups.at[g].odds);
}

/* The guesses of one chord depend on each other, so their chance is one count over another. */
static double
count_survival (Reviewer *self, const SaperReveal *reveals, int n, SaperCount before,
                SaperBudget *budget)
{
  int mark = saper_knowledge_get_mark (self->knowledge);
  double log_count = self->counter->log_count;
  double chance = 1;
  int n_guesses = 0;

  for (int i = 0; i < n; i++)
    if (get_fact (self, reveals[i].cell) == SAPER_FACT_UNKNOWN)
      {
        saper_knowledge_set (self->knowledge,
                             saper_knowledge_get_spot (self->knowledge, reveals[i].cell),
                             SAPER_FACT_SAFE);
        chance *= 1 - reveals[i].odds;
        n_guesses++;
      }

  if (n_guesses > 1 && before == SAPER_COUNT_EXACT)
    {
      SaperCount after = saper_solve (self->counter, self->knowledge, budget);

      if (after != SAPER_COUNT_ESTIMATED)
        chance = after == SAPER_COUNT_EXACT ? exp (self->counter->log_count - log_count) : 0;
      else
        self->review->exact = FALSE;
    }

  saper_knowledge_rewind (self->knowledge, mark);
  return chance;
}

/* Every cell of this losing move is a forced guess, so the dealer tried to make them all safe. Only
 * a game that was dealt by other rules can have a layout in which they are. */
static void
judge_rescue (Reviewer *self, SaperReveal *reveals, int n, SaperCount count)
{
  SaperBudget budget = { SAPER_SOLVER_STEPS, self->cancellable };

  if (count == SAPER_COUNT_EXACT)
    {
      for (int i = 0; i < n; i++)
        saper_knowledge_set (self->knowledge,
                             saper_knowledge_get_spot (self->knowledge, reveals[i].cell),
                             SAPER_FACT_SAFE);
      count = saper_solve (self->counter, self->knowledge, &budget);
    }
  if (count == SAPER_COUNT_EXACT)
    return;

  self->review->luck = 0;
  self->review->exact = self->review->exact && count != SAPER_COUNT_ESTIMATED;
  for (int i = 0; i < n; i++)
    {
      reveals[i].hopeless = saper_layout_has_mine (self->record->layout, reveals[i].cell);
      reveals[i].estimated = count == SAPER_COUNT_ESTIMATED;
    }
}

static gboolean
hits_mine (const Reviewer *self, const SaperReveal *reveals, int n)
{
  for (int i = 0; i < n; i++)
    if (saper_layout_has_mine (self->record->layout, reveals[i].cell))
      return TRUE;

  return FALSE;
}

static void
judge_move (Reviewer *self, SaperReveal *reveals, int n)
{
  SaperBudget budget = { self->steps, self->cancellable };
  gboolean all_safe = TRUE;
  gboolean forced = TRUE;
  SaperCount count;

  for (int i = 0; i < n; i++)
    all_safe = all_safe && get_fact (self, reveals[i].cell) == SAPER_FACT_SAFE;
  if (all_safe)
    return;

  count = saper_solve (self->counter, self->knowledge, &budget);
  saper_counter_teach (self->counter, self->knowledge);
  saper_knowledge_propagate (self->knowledge);
  self->review->exact = self->review->exact && count == SAPER_COUNT_EXACT;

  for (int i = 0; i < n; i++)
    {
      if (get_fact (self, reveals[i].cell) != SAPER_FACT_SAFE)
        judge_cell (self, &reveals[i]);
      reveals[i].estimated =
          count != SAPER_COUNT_EXACT && get_fact (self, reveals[i].cell) == SAPER_FACT_UNKNOWN;
      forced = forced && reveals[i].kind == SAPER_REVEAL_FORCED_GUESS;
    }

  /* Fair mode makes a forced guess safe. */
  if (!forced || self->record->rules.mode != SAPER_MODE_FAIR)
    self->review->luck *= count_survival (self, reveals, n, count, &budget);
  else if (hits_mine (self, reveals, n))
    judge_rescue (self, reveals, n, count);
}

/* Starts from the bare position with the whole budget, to see just what the dealer saw. */
static void
judge_fair_loss (const Reviewer *self, const SaperPosition *position, SaperReveal *reveals, int n)
{
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, 0);
  Reviewer afresh = *self;

  afresh.knowledge = knowledge;
  afresh.steps = SAPER_SOLVER_STEPS;
  judge_move (&afresh, reveals, n);
}

static gboolean
is_promised (const SaperRecord *record, int first)
{
  return (record->rules.first_click != SAPER_FIRST_CLICK_ANY
          || record->rules.mode != SAPER_MODE_CLASSIC)
         && (record->start == SAPER_NO_CELL || record->start == first)
         && !saper_layout_has_mine (record->layout, first);
}

static void
review_move (Reviewer *self, SaperBoard *board, int index)
{
  const SaperMove *move = &g_array_index (self->record->moves, SaperMove, index);
  SaperReview *review = self->review;
  SaperReveal reveals[8];
  int cells[8];
  int n = saper_move_list_cells (move, saper_board_get_position (board), cells);

  for (int i = 0; i < n; i++)
    reveals[i] = (SaperReveal){ index, move->time, cells[i], .missed = SAPER_NO_CELL };
  if (self->record->rules.mode == SAPER_MODE_FAIR && hits_mine (self, reveals, n))
    judge_fair_loss (self, saper_board_get_position (board), reveals, n);
  else if (n > 0 && (saper_board_get_n_open (board) > 0 || !is_promised (self->record, cells[0])))
    judge_move (self, reveals, n);

  for (int i = 0; i < n; i++)
    {
      if (saper_layout_has_mine (self->record->layout, cells[i])
          && (review->fatal < 0 || reveals[i].kind > saper_review_get_fatal (review)->kind))
        review->fatal = (int) review->reveals->len;
      g_array_append_val (review->reveals, reveals[i]);
    }
}

SaperReview *
saper_review_new (const SaperRecord *record, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperGame) game = saper_review_play_up_to (record, 0);
  SaperBoard *board = saper_game_get_board (game);
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (saper_board_get_position (board), 0);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  g_autoptr (SaperReview) self = g_new (SaperReview, 1);
  Reviewer reviewer = { record, self, knowledge, counter, STEPS_PER_MOVE, cancellable };

  *self = (SaperReview){ .reveals = g_array_new (FALSE, FALSE, sizeof (SaperReveal)),
                         .fatal = -1,
                         .luck = 1,
                         .exact = TRUE };
  saper_singles_follow (knowledge, board);

  for (int i = 0;
       record->layout != NULL && i < (int) record->moves->len && self->state == SAPER_STATE_PLAYING;
       i++)
    {
      const SaperMove *move = &g_array_index (record->moves, SaperMove, i);

      review_move (&reviewer, board, i);
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;

      saper_game_play (game, move);
      self->state = saper_board_get_state (board);
    }

  return g_steal_pointer (&self);
}

void
saper_review_free (SaperReview *self)
{
  g_array_unref (self->reveals);
  g_free (self);
}

const SaperReveal *
saper_review_get_fatal (const SaperReview *self)
{
  return self->fatal >= 0 ? &g_array_index (self->reveals, SaperReveal, self->fatal) : NULL;
}

int
saper_review_count_guesses (const SaperReview *self)
{
  int n_guesses = 0;
  int last_move = -1;

  for (guint i = 0; i < self->reveals->len; i++)
    {
      const SaperReveal *reveal = &g_array_index (self->reveals, SaperReveal, i);

      if (reveal->move != last_move
          && (reveal->kind == SAPER_REVEAL_FORCED_GUESS
              || reveal->kind == SAPER_REVEAL_NEEDLESS_GUESS))
        {
          n_guesses++;
          last_move = reveal->move;
        }
    }

  return n_guesses;
}

const char *
saper_review_get_verdict (const SaperReview *self)
{
  if (self->state == SAPER_STATE_LOST)
    {
      const SaperReveal *fatal = saper_review_get_fatal (self);

      return fatal->hopeless ? "proven-mine" : saper_reveal_get_kind_name (fatal);
    }

  return saper_result_names[self->state];
}

const char *
saper_reveal_get_kind_name (const SaperReveal *self)
{
  static const char *const names[] = { "proven-safe", "forced-guess", "needless-guess",
                                       "proven-mine" };

  return names[self->kind];
}

double
saper_review_to_percent (double odds)
{
  return CLAMP (100 * odds, 0.1, 99.9);
}

char *
saper_guess_worth_describe (const SaperGuessWorth *self)
{
  int decimals = 1;

  if (self->best == 0)
    return NULL;
  if (self->played == self->best)
    return g_strdup_printf (_ ("No guess was better: its chance of winning was %.1f%%."),
                            saper_review_to_percent (self->best));

  /* Rounding must not hide the difference. */
  while (100 * MIN (self->best - self->played, MIN (self->played, 1 - self->best))
         < pow (10, -decimals))
    decimals++;

  return g_strdup_printf (
      self->at_most
          /* Translators: %.*f is a number. */
          ? _ ("Row %d, column %d was better: a %.*f%% chance of winning, against at most %.*f%%.")
          /* Translators: %.*f is a number. */
          : _ ("Row %d, column %d was better: a %.*f%% chance of winning, against %.*f%%."),
      self->best_y + 1, self->best_x + 1, decimals, 100 * self->best, decimals, 100 * self->played);
}

char *
saper_guess_worth_append (const SaperGuessWorth *self, char *text)
{
  g_autofree char *first = text;
  g_autofree char *second = saper_guess_worth_describe (self);

  return g_strjoin (" ", first, second, NULL);
}

char *
saper_reveal_describe (const SaperReveal *self)
{
  if (self->hopeless)
    return g_strdup (self->estimated
                         ? _ ("No way was found to make that safe. This is an estimate.")
                         : _ ("That chord was certain to hit a mine."));

  /* The lowest risk is no yardstick where the chance of winning is known. */
  if (self->worth.best > 0)
    return saper_guess_worth_append (
        &self->worth,
        g_strdup_printf (_ ("A forced guess: %.1f%% risk."), saper_review_to_percent (self->odds)));

  switch (self->kind)
    {
    case SAPER_REVEAL_FORCED_GUESS:
      return g_strdup_printf (
          self->estimated ? _ ("Perhaps a forced guess: estimated risk %.1f%%, lowest %.1f%%.")
                          : _ ("A forced guess: %.1f%% risk, lowest %.1f%%."),
          saper_review_to_percent (self->odds), saper_review_to_percent (self->lowest_odds));
    case SAPER_REVEAL_NEEDLESS_GUESS:
      return g_strdup_printf (self->estimated ? _ ("A needless guess: estimated risk %.1f%%.")
                                              : _ ("A needless guess: %.1f%% risk."),
                              saper_review_to_percent (self->odds));
    case SAPER_REVEAL_PROVEN_MINE:
      return g_strdup (_ ("That cell was a proven mine."));
    case SAPER_REVEAL_PROVEN_SAFE:
    default:
      return g_strdup (_ ("That cell was proven safe."));
    }
}

SaperPosition *
saper_reveal_dup_position (const SaperReveal *self, const SaperRecord *record)
{
  g_autoptr (SaperGame) game = saper_review_play_up_to (record, self->move);

  return saper_board_dup_position (saper_game_get_board (game));
}
