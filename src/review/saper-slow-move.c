/* A hint looks for the fewest numbers, which need not be the idea that the move was charged to. So
 * the game is followed once more, and the proof is built from what the finder saw. */

#include "review/saper-slow-move.h"

#include <stdlib.h>

#include "review/saper-idea-finder.h"
#include "review/saper-singles.h"
#include "solver/saper-hint-text.h"

/* A longer row of single numbers is cut down to its last one. */
#define MOST_SINGLES 4
#define MOST_RINGS 8

typedef struct
{
  const SaperPosition *position; /* as the player saw it */
  const SaperKnowledge *knowledge;
  int cell;
  gboolean mine;
} Scene;

static SaperFact
get_fact (const Scene *self, int cell)
{
  return self->knowledge->facts[saper_knowledge_get_spot (self->knowledge, cell)];
}

/* Returns (transfer full) the position with flags on known mines only: on @all, or on those that
 * have one. */
static SaperPosition *
flag_known (const Scene *self, gboolean all)
{
  SaperPosition *known = saper_position_copy (self->position);

  for (int cell = 0; cell < known->width * known->height; cell++)
    if (!saper_cell_is_open (known->cells[cell]))
      known->cells[cell] = cell != self->cell && get_fact (self, cell) == SAPER_FACT_MINE
                                   && (all || known->cells[cell] == SAPER_CELL_FLAG)
                               ? SAPER_CELL_FLAG
                               : SAPER_CELL_HIDDEN;

  return known;
}

/* Whether comparing the first two of @spots proves the cell, with the others read one at a time. */
static gboolean
proves (const Scene *self, SaperProver *prover, const GArray *spots)
{
  SaperKnowledge *knowledge = prover->knowledge;
  int mark = saper_knowledge_get_mark (knowledge);
  gboolean proven =
      saper_prover_use (prover, spots, spots->len)
      && saper_compare_numbers (knowledge, g_array_index (spots, int, 0),
                                g_array_index (spots, int, 1))
      && saper_knowledge_propagate (knowledge)
      && knowledge->facts[saper_knowledge_get_spot (knowledge, self->cell)] != SAPER_FACT_UNKNOWN;

  saper_knowledge_rewind (knowledge, mark);
  return proven;
}

/* Returns (transfer full) (nullable) the two numbers of @reason, and the single numbers nearby that
 * it takes to get from them to the cell. It adds those ring by ring, and drops what is spare. */
static GArray *
list_pair (const Scene *self, const SaperPosition *known, SaperReason reason)
{
  g_autoptr (SaperProver) prover = saper_prover_new (known, TRUE, NULL, NULL);
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (int));
  int pair[2] = { saper_knowledge_get_spot (prover->knowledge, reason.numbers[0]),
                  saper_knowledge_get_spot (prover->knowledge, reason.numbers[1]) };
  int goal = saper_knowledge_get_spot (prover->knowledge, self->cell);
  int stride = prover->knowledge->stride;

  g_array_append_vals (spots, pair, 2);
  for (int ring = 1; !proves (self, prover, spots); ring++)
    {
      if (ring > MOST_RINGS)
        return NULL;

      for (guint i = 0; i < prover->numbers->len; i++)
        {
          int spot = g_array_index (prover->numbers, int, i);

          if (MAX (abs (spot % stride - goal % stride), abs (spot / stride - goal / stride)) == ring
              && spot != pair[0] && spot != pair[1])
            g_array_append_val (spots, spot);
        }
    }

  for (guint i = spots->len - 1; i >= 2; i--)
    {
      int spot = g_array_index (spots, int, i);

      g_array_remove_index (spots, i);
      if (!proves (self, prover, spots))
        g_array_append_val (spots, spot);
    }

  for (guint i = 0; i < spots->len; i++)
    g_array_index (spots, int, i) =
        saper_knowledge_get_cell (prover->knowledge, g_array_index (spots, int, i));
  return g_steal_pointer (&spots);
}

/* Returns (transfer full) (nullable) the hint of @numbers (transfer full) (nullable). */
static SaperHint *
word_proof (const Scene *self, const SaperPosition *known, GArray *numbers)
{
  g_autoptr (SaperProver) prover = NULL;
  SaperHint *hint;

  if (numbers == NULL)
    return NULL;

  saper_proof_sort (numbers);
  hint = g_new (SaperHint, 1);
  *hint = (SaperHint){ .kind = self->mine ? SAPER_HINT_MINE : SAPER_HINT_SAFE,
                       .cell = self->cell,
                       .because = numbers,
                       .exact = TRUE,
                       .odds = self->mine,
                       .flags = SAPER_FLAGS_TRUSTED };
  prover = saper_prover_new (known, TRUE, NULL, NULL);
  saper_hint_explain_proof (hint, prover);

  return hint;
}

/* Returns (transfer full) (nullable) a short proof by single numbers from the flags of @known. */
static SaperHint *
prove_by_singles (const Scene *self, const SaperPosition *known)
{
  g_autofree SaperSingle *singles = saper_singles_new (known, TRUE);

  return word_proof (self, known,
                     singles[self->cell].round > 0
                         ? saper_singles_list_numbers (singles, known, self->cell, MOST_SINGLES)
                         : NULL);
}

/* Leaves in @known the player's own flags, and those that @hint takes for granted. */
static void
drop_far_flags (const Scene *self, SaperPosition *known, const SaperHint *hint)
{
  g_autofree guint8 *needed = g_malloc0_n (known->width, known->height);

  for (guint i = 0; i < hint->because->len; i++)
    {
      int around[8];
      int n = saper_list_neighbours (known->width, known->height,
                                     g_array_index (hint->because, int, i), around);

      for (int k = 0; k < n; k++)
        needed[around[k]] = TRUE;
    }

  for (int cell = 0; cell < known->width * known->height && !hint->uses_mine_count; cell++)
    if (known->cells[cell] == SAPER_CELL_FLAG && !needed[cell]
        && self->position->cells[cell] != SAPER_CELL_FLAG)
      known->cells[cell] = SAPER_CELL_HIDDEN;
}

static SaperExplanation *
explain (const Scene *scene, SaperReason reason, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperExplanation) self = g_new0 (SaperExplanation, 1);

  self->position = flag_known (scene, FALSE);
  if (reason.idea == SAPER_IDEA_SINGLE)
    self->better = prove_by_singles (scene, self->position);

  if (self->better == NULL)
    {
      saper_position_free (self->position);
      self->position = flag_known (scene, TRUE);
      if (reason.idea == SAPER_IDEA_SINGLE)
        self->better = prove_by_singles (scene, self->position);
      else if (reason.idea <= SAPER_IDEA_REDUCTIONS)
        self->better =
            word_proof (scene, self->position, list_pair (scene, self->position, reason));
    }
  if (self->better == NULL)
    self->better = saper_hint_new_for_cell (self->position, SAPER_FLAGS_TRUSTED, scene->cell,
                                            cancellable, error);
  if (self->better == NULL)
    return NULL;

  drop_far_flags (scene, self->position, self->better);
  return saper_hint_add_steps (self->better, self->position, cancellable, error)
             ? g_steal_pointer (&self)
             : NULL;
}

SaperExplanation *
saper_slow_move_explain (const SaperRecord *record, const SaperTiming *timing, int move,
                         GCancellable *cancellable, GError **error)
{
  const SaperTimedMove *slow = &timing->moves[move];
  g_autoptr (SaperGame) game = NULL;
  g_autoptr (SaperIdeaFinder) finder = NULL;
  Scene scene = { .cell = slow->target, .mine = slow->kind == SAPER_MOVE_MARK };
  SaperReason reason;

  g_return_val_if_fail (saper_timed_move_has_idea (slow), NULL);

  if (slow->idea == SAPER_IDEA_GUESS)
    return saper_explanation_new (&(SaperReveal){ .move = move, .cell = slow->target }, NULL,
                                  record, cancellable, error);

  game = saper_review_play_up_to (record, 0);
  finder = saper_idea_finder_new (saper_game_get_board (game), cancellable);
  for (int i = 0; i < move; i++)
    {
      const SaperTimedMove *timed = &timing->moves[i];

      if (timed->kind == SAPER_MOVE_MARK && timed->idea != SAPER_IDEA_SINGLE
          && timed->idea != SAPER_IDEA_GUESS)
        saper_idea_finder_flag (finder, timed->cell);
      saper_game_play (game, &g_array_index (record->moves, SaperMove, i));
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
    }

  reason = saper_idea_finder_explain (finder, scene.cell, scene.mine);
  scene.position = saper_board_get_position (saper_game_get_board (game));
  scene.knowledge = saper_idea_finder_get_knowledge (finder);
  return explain (&scene, reason, cancellable, error);
}
