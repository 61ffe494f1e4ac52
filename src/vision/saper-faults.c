/* Checks a reading against the rules. */

#include "vision/saper-faults.h"

#include "solver/saper-counter.h"

#define SOLVER_STEPS 500000

int
saper_faults_count (const SaperPosition *position, guint8 *faults)
{
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, SAPER_KNOW_NO_NUMBERS);
  int n = 0;

  for (int cell = 0; cell < position->width * position->height; cell++)
    {
      int mark = saper_knowledge_get_mark (knowledge);

      /* A zero says too little to tell a wrong name, and a flag can leave one beside a hidden
       * cell. */
      if (!saper_cell_is_open (position->cells[cell]) || position->cells[cell] == 0)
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
