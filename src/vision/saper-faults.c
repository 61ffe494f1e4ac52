/* Checks a reading against the rules. */

#include "vision/saper-faults.h"

#include "solver/saper-counter.h"
#include "solver/saper-fault.h"
#include "vision/saper-grid.h"

#define SOLVER_STEPS 500000

int
saper_faults_count (const SaperPosition *position, guint cut, guint8 *faults)
{
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, SAPER_KNOW_NO_NUMBERS);
  int n = 0;

  for (int cell = 0; cell < position->width * position->height; cell++)
    {
      int mark = saper_knowledge_get_mark (knowledge);

      /* A zero says too little to tell a wrong name, and a flag can leave one beside a hidden
       * cell. */
      if (!saper_cell_is_open (position->cells[cell]) || position->cells[cell] == 0
          || (cut & saper_get_sides (position->width, position->height, cell)))
        continue;

      saper_knowledge_add_number (knowledge, saper_knowledge_get_spot (knowledge, cell),
                                  position->cells[cell]);
      if (saper_knowledge_propagate (knowledge))
        continue;

      saper_knowledge_rewind (knowledge, mark);
      n++;
      if (faults != NULL)
        faults[cell] = TRUE;
    }

  return n;
}

gboolean
saper_faults_is_impossible (const SaperPosition *position, GCancellable *cancellable)
{
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, 0);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  SaperBudget budget = { SOLVER_STEPS, cancellable };

  return !saper_knowledge_propagate (knowledge)
         || saper_counter_run (counter, knowledge, FALSE, &budget) == SAPER_COUNT_IMPOSSIBLE;
}

void
saper_faults_blame (const SaperPosition *position, guint8 *faults, GCancellable *cancellable)
{
  SaperFault *fault;

  if (saper_faults_count (position, 0, faults) > 0
      || !saper_faults_is_impossible (position, cancellable))
    return;

  fault = saper_fault_new (position, FALSE, cancellable);
  for (guint i = 0; i < fault->cells->len; i++)
    faults[g_array_index (fault->cells, int, i)] = TRUE;
  saper_fault_free (fault);
}
