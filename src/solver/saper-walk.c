/* A hint names the fewest numbers that prove a cell; this finds the way from them to the cell. It
 * always makes the easiest move on offer: a single number, then a comparison, then a count, and
 * last a supposition that fails, with as few others inside it as will do. Each move remembers those
 * that it needs, so moves that led nowhere drop out at the end. */

#include "solver/saper-walk.h"

#include "solver/saper-tally.h"

#define WALK_STEPS (SAPER_SOLVER_STEPS / 2)
#define MAX_DEPTH 4    /* suppositions inside each other */
#define MAX_MOVES 1000 /* in one line of reasoning */
#define SHORT 4        /* steps; a supposition is no gain on a direct proof this short */

typedef struct
{
  SaperProver *prover;
  SaperKnowledge *knowledge;
  GArray *numbers; /* spots */
  gboolean use_total;
  int goal;
  gboolean goal_is_mine;

  GPtrArray *moves;     /* those in force */
  GHashTable *settlers; /* from a spot to the move that settled it last */
  guint8 *taken;
  int serial;
} Walk;

GArray *
saper_walk_list_settled (const SaperFinding *move, const SaperKnowledge *knowledge)
{
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree guint8 *counted = NULL;

  if (move->impossible)
    return spots;
  if (move->kind != SAPER_STEP_COUNT)
    return g_array_append_vals (spots, move->bound.spots, move->bound.n);

  counted = g_malloc0 (knowledge->n_spots);
  for (guint i = 0; i < move->parts->len; i++)
    {
      const SaperFinding *part = move->parts->pdata[i];

      for (int k = 0; k < part->bound.n; k++)
        counted[part->bound.spots[k]] = part->bound.spots[k] != move->spared;
    }
  for (int spot = 0; spot < knowledge->n_spots; spot++)
    if (knowledge->facts[spot] == SAPER_FACT_UNKNOWN && !counted[spot])
      g_array_append_val (spots, spot);

  return spots;
}

/* Adds to the grounds of @move what settled the neighbours of the numbers behind @finding. */
static void
add_grounds (Walk *self, SaperFinding *move, /* NOLINT(misc-no-recursion): a few comparisons */
             const SaperFinding *finding)
{
  if (finding->number == 0)
    {
      add_grounds (self, move, finding->whole);
      add_grounds (self, move, finding->source);
      return;
    }

  for (int i = 0; i < 8; i++)
    {
      int spot = finding->number + self->knowledge->around[i];
      SaperFinding *settler = g_hash_table_lookup (self->settlers, GINT_TO_POINTER (spot));

      if (settler != NULL && self->knowledge->facts[spot] != SAPER_FACT_UNKNOWN)
        g_ptr_array_add (move->grounds, g_rc_box_acquire (settler));
    }
}

static SaperFinding *
make_move (Walk *self, SaperFinding *move)
{
  move->serial = self->serial++;
  move->grounds = saper_findings_new ();

  if (move->kind == SAPER_STEP_COUNT)
    for (guint i = 0; i < self->moves->len; i++)
      g_ptr_array_add (move->grounds, g_rc_box_acquire (self->moves->pdata[i]));
  else if (move->kind == SAPER_STEP_SINGLE || move->kind == SAPER_STEP_COMPARE)
    add_grounds (self, move, move);

  return move;
}

static SaperFinding *
make_claim (Walk *self, SaperStepKind kind, int spot, gboolean mine)
{
  SaperFinding *move = saper_finding_new (kind);

  move->bound = (SaperBound){ { spot }, 1, mine, mine };
  move->mines = mine;
  return make_move (self, move);
}

static void
apply (Walk *self, SaperFinding *move)
{
  g_autoptr (GArray) spots = saper_walk_list_settled (move, self->knowledge);

  if (move->kind == SAPER_STEP_COUNT)
    saper_budget_spend (&self->prover->budget, self->knowledge->n_spots + 50 * (gint64) spots->len);

  g_ptr_array_add (self->moves, g_rc_box_acquire (move));
  for (guint i = 0; i < spots->len; i++)
    {
      int spot = g_array_index (spots, int, i);

      saper_knowledge_set (self->knowledge, spot, move->mines ? SAPER_FACT_MINE : SAPER_FACT_SAFE);
      g_hash_table_insert (self->settlers, GINT_TO_POINTER (spot), move);
    }
}

static int
compare_serials (gconstpointer a, gconstpointer b)
{
  return (*(SaperFinding *const *) a)->serial - (*(SaperFinding *const *) b)->serial;
}

/* Returns (transfer full) @last and all the moves that it needs, in order. */
static GPtrArray *
trace (SaperFinding *last)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *moves = saper_findings_new ();

  g_ptr_array_add (moves, g_rc_box_acquire (last));
  for (guint i = 0; i < moves->len; i++)
    {
      const SaperFinding *move = moves->pdata[i];

      for (guint k = 0; k < move->grounds->len; k++)
        if (g_hash_table_add (seen, move->grounds->pdata[k]))
          g_ptr_array_add (moves, g_rc_box_acquire (move->grounds->pdata[k]));
    }

  g_ptr_array_sort (moves, compare_serials);
  return moves;
}

static int
count_steps (SaperFinding *last)
{
  g_autoptr (GPtrArray) moves = trace (last);
  int n = 0;

  for (guint i = 0; i < moves->len; i++)
    {
      const SaperFinding *move = moves->pdata[i];

      n += MAX (move->cost, 1);
      for (guint k = 0; move->parts != NULL && k < move->parts->len; k++)
        n += ((const SaperFinding *) move->parts->pdata[k])->cost + 1;
    }

  return n;
}

/* Returns (transfer full) (nullable) a move by one number, and lists the others in @findings. */
static SaperFinding *
read_numbers (Walk *self, GPtrArray *findings, int goal)
{
  g_autoptr (SaperFinding) move = NULL;

  for (guint i = 0; i < self->numbers->len; i++)
    {
      g_autoptr (SaperFinding) found =
          saper_finding_new_for_number (self->prover, g_array_index (self->numbers, int, i));

      if (saper_finding_is_move (found))
        {
          if (found->impossible || saper_bound_has (&found->bound, goal))
            return g_steal_pointer (&found);
          if (move == NULL)
            move = g_steal_pointer (&found);
        }
      else if (found->bound.n > 0)
        g_ptr_array_add (findings, g_steal_pointer (&found));
    }

  return g_steal_pointer (&move);
}

static SaperFinding *
count (Walk *self, const GPtrArray *findings, int goal)
{
  SaperFinding *move = NULL;

  if (self->use_total && goal != 0)
    move = saper_tally_find (self->prover, findings, self->goal_is_mine, goal, self->taken);
  for (int mines = 0; self->use_total && move == NULL && mines < 2; mines++)
    move = saper_tally_find (self->prover, findings, mines, 0, self->taken);

  return move;
}

/* Returns (transfer full) (nullable) the easiest move that supposes nothing. */
static SaperFinding *
deduce (Walk *self, int goal)
{
  g_autoptr (GPtrArray) findings = saper_findings_new ();
  SaperFinding *move = read_numbers (self, findings, goal);

  if (move == NULL)
    move = count (self, findings, goal);
  if (move == NULL)
    move = saper_findings_compare (findings, goal, &self->prover->budget);
  if (move == NULL)
    move = count (self, findings, goal);

  return move != NULL ? make_move (self, move) : NULL;
}

/* NOLINTBEGIN(misc-no-recursion): as deep as MAX_DEPTH */
static SaperFinding *pursue (Walk *self, SaperFinding *first, int goal, int depth);

/* Returns (transfer full) (nullable) a move that settles @spot as @mine, since the opposite fails
 * within @depth suppositions. */
static SaperFinding *
refute (Walk *self, int spot, gboolean mine, int depth)
{
  g_autoptr (SaperFinding) supposition = make_claim (self, SAPER_STEP_SUPPOSE, spot, !mine);
  SaperFinding *failure = pursue (self, supposition, 0, depth - 1);
  SaperFinding *move;

  if (failure == NULL)
    return NULL;

  move = make_claim (self, SAPER_STEP_REFUTE, spot, mine);
  g_ptr_array_add (move->grounds, g_steal_pointer (&supposition));
  g_ptr_array_add (move->grounds, failure);
  return move;
}

/* Returns (transfer full) (nullable) the refutation that settles @goal, or else the shortest. */
static SaperFinding *
refute_any (Walk *self, int goal, int depth)
{
  g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);
  SaperFinding *best = goal != 0 ? refute (self, goal, self->goal_is_mine, depth) : NULL;
  int best_length = G_MAXINT;

  if (best != NULL)
    return best;

  for (guint i = 0; i < 8 * self->numbers->len && self->prover->budget.steps >= 0; i++)
    {
      int spot = g_array_index (self->numbers, int, i / 8) + self->knowledge->around[i % 8];

      if (self->knowledge->facts[spot] != SAPER_FACT_UNKNOWN || spot == goal
          || !g_hash_table_add (tried, GINT_TO_POINTER (spot)))
        continue;

      for (int mine = 0; mine < 2; mine++)
        {
          g_autoptr (SaperFinding) move = refute (self, spot, mine, depth);
          int length = move != NULL ? count_steps (move) : G_MAXINT;

          if (length < best_length)
            {
              g_clear_pointer (&best, saper_finding_unref);
              best = g_steal_pointer (&move);
              best_length = length;
            }
        }
    }

  return best;
}

/* Makes moves, starting with @first (nullable), until one settles @goal or is impossible. Takes
 * them all back, and returns (transfer full) (nullable) that one. */
static SaperFinding *
pursue (Walk *self, SaperFinding *first, int goal, int depth)
{
  int mark = saper_knowledge_get_mark (self->knowledge);
  int n_moves = (int) self->moves->len;
  SaperFinding *last = NULL;

  if (first != NULL)
    apply (self, first);

  while (last == NULL && self->moves->len < MAX_MOVES
         && saper_budget_spend (&self->prover->budget, 100 * (gint64) self->numbers->len))
    {
      g_autoptr (SaperFinding) move = deduce (self, goal);

      for (int inner = 1; move == NULL && inner <= depth; inner++)
        move = refute_any (self, goal, inner);
      if (move == NULL)
        break;

      apply (self, move);
      if (move->impossible || (goal != 0 && self->knowledge->facts[goal] != SAPER_FACT_UNKNOWN))
        last = g_steal_pointer (&move);
    }

  saper_knowledge_rewind (self->knowledge, mark);
  g_ptr_array_set_size (self->moves, n_moves);
  return last;
}
/* NOLINTEND(misc-no-recursion) */

GPtrArray *
saper_walk_find (const SaperHint *hint, SaperProver *prover)
{
  SaperKnowledge *knowledge = prover->knowledge;
  g_autoptr (GArray) numbers = g_array_copy (hint->because);
  g_autoptr (GPtrArray) moves = saper_findings_new ();
  g_autoptr (GHashTable) settlers = g_hash_table_new (NULL, NULL);
  g_autofree guint8 *taken = g_malloc0 (knowledge->n_spots);
  g_autoptr (SaperFinding) direct = NULL;
  g_autoptr (SaperFinding) indirect = NULL;
  Walk self = {
    .prover = prover,
    .knowledge = knowledge,
    .numbers = numbers,
    .use_total = hint->uses_mine_count,
    .goal = saper_knowledge_get_spot (knowledge, hint->cell),
    .goal_is_mine = hint->kind == SAPER_HINT_MINE,
    .moves = moves,
    .settlers = settlers,
    .taken = taken,
  };

  for (guint i = 0; i < numbers->len; i++)
    g_array_index (numbers, int, i) =
        saper_knowledge_get_spot (knowledge, g_array_index (numbers, int, i));

  prover->budget.steps = WALK_STEPS;
  direct = pursue (&self, NULL, self.goal, MAX_DEPTH);
  if (direct == NULL || direct->impossible)
    return NULL;

  /* A supposition is harder to hold in mind, so it must save more than one step. */
  if (count_steps (direct) > SHORT)
    indirect = refute (&self, self.goal, self.goal_is_mine, 1);

  return trace (indirect != NULL && count_steps (indirect) + 1 < count_steps (direct) ? indirect
                                                                                      : direct);
}
