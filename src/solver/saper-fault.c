#include "solver/saper-fault.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "core/saper-task.h"
#include "solver/saper-proof.h"
#include "solver/saper-question.h"

#define MAX_NAMED 30

/* Returns the spot at which single numbers run into a contradiction, or else the first spot. */
static int
find_trouble (SaperProver *prover)
{
  SaperKnowledge *knowledge = prover->knowledge;
  int mark = knowledge->n_trail;
  int spot = saper_prover_use (prover, prover->numbers, prover->numbers->len)
                 ? 0
                 : knowledge->trail[knowledge->n_followed];

  saper_knowledge_rewind (knowledge, mark);
  return spot < 0 ? ~spot : spot;
}

static gboolean
needs_flags (const SaperProver *prover, const GArray *set, gboolean use_total)
{
  g_autoptr (SaperProver) doubter =
      saper_prover_new (prover->position, FALSE, NULL, prover->budget.cancellable);

  return !saper_prover_refutes (doubter, set, set->len, use_total);
}

/* The sweep finds the totals of each region before the join looks at the board's. */
static void
find_range (SaperFault *self, SaperProver *prover)
{
  const SaperCounter *counter = prover->counter;
  SaperBudget budget = { SAPER_SOLVER_STEPS, prover->budget.cancellable };
  int least, most;

  if (!saper_prover_use (prover, prover->numbers, prover->numbers->len))
    return;

  saper_counter_run (prover->counter, prover->knowledge, TRUE, &budget);
  least = prover->position->n_mines - prover->knowledge->mines_left;
  most = least + counter->frontier.groups.at[0].size;
  for (int r = 0; r < counter->frontier.regions.len; r++)
    {
      if (counter->last_nodes.at[r] < 0)
        return;

      least += counter->sweep.nodes.at[counter->last_nodes.at[r]].least;
      most += counter->sweep.nodes.at[counter->last_nodes.at[r]].most;
    }

  self->least = least;
  self->most = most;
}

static char *
list_culprits (const SaperFault *self, const SaperPosition *position)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  guint n = self->cells->len;

  for (guint i = 0; i < MIN (n, MAX_NAMED); i++)
    {
      int cell = g_array_index (self->cells, int, i);

      /* Translators: this and the next four are items in a list of what is at fault. */
      g_ptr_array_add (names,
                       g_strdup_printf (_ ("the %d at row %d, column %d"), position->cells[cell],
                                        cell / position->width + 1, cell % position->width + 1));
    }
  if (n > MAX_NAMED)
    g_ptr_array_add (names,
                     g_strdup_printf (ngettext ("%u more number", "%u more numbers", n - MAX_NAMED),
                                      n - MAX_NAMED));
  if (self->least >= 0)
    g_ptr_array_add (names, g_strdup_printf (_ ("the mine count of %d (least %d, most %d)"),
                                             position->n_mines, self->least, self->most));
  else if (self->uses_total)
    g_ptr_array_add (names, g_strdup_printf (_ ("the mine count of %d"), position->n_mines));
  if (self->uses_flags)
    g_ptr_array_add (names, g_strdup (_ ("the trusted flags")));

  return names->len > 0 ? g_strjoinv ("; ", (char **) names->pdata) : g_strdup ("");
}

static char *
word_total (const SaperFault *self, int total)
{
  if (self->least < 0)
    return g_strdup_printf (_ ("No layout fits these numbers with a total of %d."), total);
  if (self->least == self->most)
    return g_strdup_printf (_ ("A total of %d does not fit. This position needs exactly %d."),
                            total, self->least);

  return g_strdup_printf (
      total < self->least ? _ ("A total of %d is too few mines. This position needs from %d to %d.")
      : total > self->most
          ? _ ("A total of %d is too many mines. This position needs from %d to %d.")
          : _ ("No layout has a total of exactly %d, though some have %d and some %d."),
      total, self->least, self->most);
}

static void
word (SaperFault *self, const SaperPosition *position)
{
  g_autofree char *list = list_culprits (self, position);
  g_autofree char *total = NULL;
  guint n = self->cells->len;

  /* Translators: %s is a list such as "the 1 at row 2, column 3; the mine count of 10". */
  self->message = g_strdup_printf (_ ("no layout of mines fits this position. At fault: %s"), list);

  if (!self->uses_total)
    {
      self->text = g_strdup (n == 1 ? _ ("No layout fits: the crossed number cannot be met.")
                                    : _ ("No layout fits: the crossed numbers cannot all be met."));
      /* Translators: %s is a list such as "the 1 at row 2, column 3; the 2 at row 2, column 4". */
      self->spoken = g_strdup_printf (_ ("No layout fits. At fault: %s."), list);
      return;
    }

  total = word_total (self, position->n_mines);
  /* Translators: the first %s says what is wrong with the total, and the second is a list. */
  self->spoken = g_strdup_printf (_ ("%s At fault: %s."), total, list);
  self->text = n == 0 ? g_steal_pointer (&total)
                      /* Translators: %s says what is wrong with the total. */
                      : g_strdup_printf (_ ("%s What is circled rules that total out."), total);
}

static SaperFault *
find_fault (const SaperPosition *position, gboolean trust_flags, gboolean has_total,
            GCancellable *cancellable)
{
  g_autoptr (SaperProver) prover = saper_prover_new (position, trust_flags, NULL, cancellable);
  gboolean uses_total =
      has_total && !saper_prover_refutes (prover, prover->numbers, prover->numbers->len, FALSE);
  GArray *set = saper_prover_shrink (prover, find_trouble (prover), uses_total);
  SaperFault *self = g_new (SaperFault, 1);

  *self = (SaperFault){
    .cells = set,
    .uses_total = uses_total,
    .uses_flags = trust_flags && needs_flags (prover, set, uses_total),
    .irreducible = prover->exact,
    .least = -1,
    .most = -1,
  };
  for (guint i = 0; i < set->len; i++)
    g_array_index (set, int, i) =
        saper_knowledge_get_cell (prover->knowledge, g_array_index (set, int, i));
  if (uses_total)
    find_range (self, prover);
  word (self, position);

  return self;
}

SaperFault *
saper_fault_new (const SaperPosition *position, gboolean trust_flags, GCancellable *cancellable)
{
  return find_fault (position, trust_flags, TRUE, cancellable);
}

void
saper_fault_free (SaperFault *self)
{
  g_array_unref (self->cells);
  g_free (self->text);
  g_free (self->spoken);
  g_free (self->message);
  g_free (self);
}

void
saper_fault_set_error (const SaperPosition *position, gboolean trust_flags,
                       GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperFault) self = saper_fault_new (position, trust_flags, cancellable);

  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID, self->message);
}

static gboolean
is_impossible (const SaperPosition *position, gboolean use_total, GCancellable *cancellable)
{
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, 0);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  SaperBudget budget = { SAPER_SOLVER_STEPS, cancellable };

  if (use_total)
    return saper_solve_without_estimates (counter, knowledge, &budget) == SAPER_COUNT_IMPOSSIBLE;

  return !saper_knowledge_propagate (knowledge)
         || saper_counter_run (counter, knowledge, FALSE, &budget) == SAPER_COUNT_IMPOSSIBLE;
}

static gpointer
answer_question (gpointer data, GCancellable *cancellable, GError **error)
{
  const SaperPositionQuestion *question = data;
  gboolean use_total = question->option != 0;

  return is_impossible (question->position, use_total, cancellable)
             ? find_fault (question->position, FALSE, use_total, cancellable)
             : NULL;
}

static const SaperWork work = { answer_question, saper_position_question_free,
                                (GDestroyNotify) saper_fault_free };

void
saper_fault_find_async (SaperPosition *position, gboolean use_total, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&work, saper_position_question_new (position, use_total), cancellable, callback,
                  data);
}

SaperFault *
saper_fault_find_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&work, result, error);
}
