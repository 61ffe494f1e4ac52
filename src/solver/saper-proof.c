#include "solver/saper-proof.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/saper-error.h"

#define STEPS_PER_NUMBER 50
#define TRIAL_SHARE 4 /* one trial may take this part of the steps that are left */
#define MAX_NAMED 30

SaperProver *
saper_prover_new (const SaperPosition *position, gboolean trust_flags, const GArray *mines,
                  GCancellable *cancellable)
{
  SaperProver *self = g_new (SaperProver, 1);
  SaperKnowledge *knowledge =
      saper_knowledge_new (position, SAPER_KNOW_NO_NUMBERS | (trust_flags ? SAPER_KNOW_FLAGS : 0));

  *self = (SaperProver){
    .position = position,
    .knowledge = knowledge,
    .counter = saper_counter_new (),
    .numbers = g_array_new (FALSE, FALSE, sizeof (int)),
    .budget = { SAPER_SOLVER_STEPS, cancellable },
    .exact = TRUE,
  };

  for (guint i = 0; mines != NULL && i < mines->len; i++)
    saper_knowledge_set (knowledge, g_array_index (mines, int, i), SAPER_FACT_MINE);
  saper_knowledge_propagate (knowledge);

  for (int spot = 0; spot < knowledge->n_spots; spot++)
    if (knowledge->facts[spot] == SAPER_FACT_SAFE
        && (knowledge->unknown[spot] > 0
            || knowledge->need[spot] + saper_prover_get_number (self, spot) != 0))
      g_array_append_val (self->numbers, spot);

  return self;
}

void
saper_prover_free (SaperProver *self)
{
  saper_knowledge_free (self->knowledge);
  saper_counter_free (self->counter);
  g_array_unref (self->numbers);
  g_free (self);
}

gboolean
saper_prover_use (SaperProver *self, const GArray *set, guint n)
{
  for (guint i = 0; i < n; i++)
    {
      int spot = g_array_index (set, int, i);

      saper_knowledge_add_number (self->knowledge, spot, saper_prover_get_number (self, spot));
    }

  return saper_knowledge_propagate (self->knowledge);
}

/* Whether the first @n numbers of @set are shown to contradict the knowledge. */
static gboolean
refutes (SaperProver *self, const GArray *set, guint n, gboolean use_total)
{
  int mark = self->knowledge->n_trail;
  gint64 share = self->budget.steps / TRIAL_SHARE;
  SaperBudget trial = { share, self->budget.cancellable };
  SaperCount result = SAPER_COUNT_IMPOSSIBLE;

  if (saper_prover_use (self, set, n))
    result = use_total ? saper_solve (self->counter, self->knowledge, &trial)
                       : saper_counter_run (self->counter, self->knowledge, FALSE, &trial);
  saper_knowledge_rewind (self->knowledge, mark);

  saper_budget_spend (&self->budget, share - trial.steps + (gint64) STEPS_PER_NUMBER * n);
  if (result == SAPER_COUNT_ESTIMATED)
    self->exact = FALSE;

  return result == SAPER_COUNT_IMPOSSIBLE;
}

static int
compare_spots (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

void
saper_proof_sort (GArray *set)
{
  g_array_sort (set, compare_spots);
}

static int
measure (int spot, const div_t *centre, int stride)
{
  return abs (spot / stride - centre->quot) + abs (spot % stride - centre->rem);
}

/* Returns (transfer full) all the numbers, the nearest to @spot first, by a counting sort. */
static GArray *
sort_around (const SaperProver *self, int spot)
{
  int stride = self->knowledge->stride;
  int n_distances = stride + self->knowledge->height + 2;
  div_t centre = div (spot, stride);
  g_autofree guint *starts = g_new0 (guint, n_distances + 1);
  GArray *set = g_array_copy (self->numbers);

  for (guint i = 0; i < set->len; i++)
    starts[measure (g_array_index (set, int, i), &centre, stride) + 1]++;
  for (int i = 0; i < n_distances; i++)
    starts[i + 1] += starts[i];
  for (guint i = 0; i < set->len; i++)
    {
      int number = g_array_index (self->numbers, int, i);

      g_array_index (set, int, starts[measure (number, &centre, stride)]++) = number;
    }

  return set;
}

/* Drops each run of @length numbers that the rest can do without, the farthest first. */
static void
drop_runs (SaperProver *self, GArray *set, guint length, gboolean use_total)
{
  for (guint end = set->len; end > 0 && self->budget.steps >= 0; end -= MIN (length, end))
    {
      guint n = MIN (length, end);
      g_autoptr (GArray) rest = g_array_remove_range (g_array_copy (set), end - n, n);

      if (refutes (self, rest, rest->len, use_total))
        g_array_remove_range (set, end - n, n);
    }
}

/* Doubling the reach first keeps the cost in step with the proof, and not with the board. A number
 * goes only when the rest are shown to suffice, so the set is a proof wherever the budget ends. */
GArray *
saper_prover_shrink (SaperProver *self, int centre, gboolean use_total)
{
  GArray *set = sort_around (self, centre);
  guint length = 1;

  while (length < set->len && self->budget.steps >= 0 && !refutes (self, set, length, use_total))
    length *= 2;
  if (length < set->len && self->budget.steps >= 0)
    g_array_set_size (set, length);

  do
    {
      length = MAX (MIN (length, set->len) / 2, 1);
      self->exact = TRUE;
      drop_runs (self, set, length, use_total);
    }
  while (length > 1);

  self->exact = self->exact && self->budget.steps >= 0;
  saper_proof_sort (set);
  return set;
}

/* Returns the spot at which single numbers run into a contradiction, or else the first spot. */
static int
find_trouble (SaperProver *self)
{
  SaperKnowledge *knowledge = self->knowledge;
  int mark = knowledge->n_trail;
  int spot = saper_prover_use (self, self->numbers, self->numbers->len)
                 ? 0
                 : knowledge->trail[knowledge->n_followed];

  saper_knowledge_rewind (knowledge, mark);
  return spot < 0 ? ~spot : spot;
}

static gboolean
needs_flags (const SaperProver *self, const GArray *set, gboolean use_total)
{
  g_autoptr (SaperProver) doubter =
      saper_prover_new (self->position, FALSE, NULL, self->budget.cancellable);

  return !refutes (doubter, set, set->len, use_total);
}

void
saper_proof_set_contradiction (const SaperPosition *position, gboolean trust_flags,
                               GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperProver) self = saper_prover_new (position, trust_flags, NULL, cancellable);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  gboolean use_total = !refutes (self, self->numbers, self->numbers->len, FALSE);
  g_autoptr (GArray) set = saper_prover_shrink (self, find_trouble (self), use_total);
  g_autofree char *list = NULL;

  for (guint i = 0; i < MIN (set->len, MAX_NAMED); i++)
    {
      int cell = saper_knowledge_get_cell (self->knowledge, g_array_index (set, int, i));

      /* Translators: this and the next three are items in a list of what is at fault. */
      g_ptr_array_add (names,
                       g_strdup_printf (_ ("the %d at row %d, column %d"), position->cells[cell],
                                        cell / position->width + 1, cell % position->width + 1));
    }
  if (set->len > MAX_NAMED)
    g_ptr_array_add (names, g_strdup_printf (ngettext ("%u more number", "%u more numbers",
                                                       set->len - MAX_NAMED),
                                             set->len - MAX_NAMED));
  if (use_total)
    g_ptr_array_add (names, g_strdup_printf (_ ("the mine count of %d"), position->n_mines));
  if (trust_flags && needs_flags (self, set, use_total))
    g_ptr_array_add (names, g_strdup (_ ("the trusted flags")));
  g_ptr_array_add (names, NULL);

  list = g_strjoinv ("; ", (char **) names->pdata);
  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    /* Translators: %s is a list such as "the 1 at row 2, column 3; the mine count of 10". */
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                 _ ("no layout of mines fits this position. At fault: %s"), list);
}
