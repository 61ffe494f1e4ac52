/* Groups that share no cell can be added up. If they must hold all the mines that are left, every
 * other cell is safe; if they must hold all the safe cells, every other cell is a mine. So the task
 * is a packing: the groups that force the most. Regions that do not touch are packed apart. */

#include "solver/saper-tally.h"

#define MAX_NODES 5000 /* for one region */

typedef struct
{
  int forced; /* mines, or safe cells */
  int n_spots;
  int effort;
} Sum;

typedef struct
{
  gboolean mines;
  guint8 *taken;
  int nodes_left;
  GPtrArray *region; /* these three borrow their findings */
  GPtrArray *chosen;
  GPtrArray *best;
  Sum best_sum;
} Packing;

static void
take (Packing *self, const SaperBound *part, gboolean taken)
{
  for (int i = 0; i < part->n; i++)
    self->taken[part->spots[i]] = taken;
}

static void
pack (Packing *self, guint first, Sum sum) /* NOLINT(misc-no-recursion): as deep as one packing */
{
  if (sum.forced > self->best_sum.forced
      || (sum.forced == self->best_sum.forced && sum.effort < self->best_sum.effort))
    {
      self->best_sum = sum;
      g_ptr_array_set_size (self->best, 0);
      g_ptr_array_extend (self->best, self->chosen, NULL, NULL);
    }

  for (guint i = first; i < self->region->len && self->nodes_left > 0; i++)
    {
      SaperFinding *finding = self->region->pdata[i];
      SaperBound part = saper_bound_leave_out (&finding->bound, self->taken);
      int forced = self->mines ? part.n - part.most : part.least;
      gboolean cut = part.n < finding->bound.n;

      /* A number stays in view when some of its cells are counted already; a bound would not. */
      if (forced == 0 || (cut && finding->number == 0))
        continue;

      self->nodes_left--;
      take (self, &part, TRUE);
      g_ptr_array_add (self->chosen, finding);
      pack (self, i + 1,
            (Sum){ sum.forced + forced, sum.n_spots + part.n,
                   sum.effort + 2 * (finding->cost + 1) + cut });
      g_ptr_array_set_size (self->chosen, (int) self->chosen->len - 1);
      take (self, &part, FALSE);
    }
}

/* Moves the first of @rest, and all that are linked to it, to @region. */
static void
split_region (GPtrArray *rest, GPtrArray *region, SaperBudget *budget)
{
  g_ptr_array_set_size (region, 0);
  g_ptr_array_add (region, g_ptr_array_remove_index (rest, 0));

  for (guint i = 0; i < region->len && saper_budget_spend (budget, 20 * (gint64) rest->len); i++)
    for (guint k = 0; k < rest->len;)
      {
        const SaperFinding *member = region->pdata[i];
        const SaperFinding *other = rest->pdata[k];

        if (saper_bound_narrow (&member->bound, &other->bound, TRUE).n > 0)
          g_ptr_array_add (region, g_ptr_array_remove_index (rest, k));
        else
          k++;
      }
}

SaperFinding *
saper_tally_find (SaperProver *prover, const GPtrArray *findings, gboolean mines, int spared,
                  guint8 *taken)
{
  const SaperKnowledge *knowledge = prover->knowledge;
  g_autoptr (SaperFinding) self = saper_finding_new (SAPER_STEP_COUNT);
  g_autoptr (GPtrArray) rest = g_ptr_array_new ();
  g_autoptr (GPtrArray) region = g_ptr_array_new ();
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  g_autoptr (GPtrArray) best = g_ptr_array_new ();
  int to_place = mines ? knowledge->n_unknown - knowledge->mines_left : knowledge->mines_left;
  int n_outside = knowledge->n_unknown;

  self->mines = mines;
  self->spared = spared;
  self->parts = saper_findings_new ();
  for (guint i = 0; i < findings->len; i++)
    g_ptr_array_add (rest, findings->pdata[i]);

  taken[spared] = TRUE;
  while (rest->len > 0 && to_place >= 0 && prover->budget.steps >= 0)
    {
      Packing packing = { mines, taken, MAX_NODES, region, chosen, best, { 0 } };

      split_region (rest, region, &prover->budget);
      g_ptr_array_set_size (best, 0);
      pack (&packing, 0, (Sum){ 0 });
      saper_budget_spend (&prover->budget,
                          4 * (gint64) region->len * (MAX_NODES - packing.nodes_left));

      to_place -= packing.best_sum.forced;
      n_outside -= packing.best_sum.n_spots;
      for (guint i = 0; i < best->len; i++)
        g_ptr_array_add (self->parts, g_rc_box_acquire (best->pdata[i]));
    }
  taken[spared] = FALSE;

  self->impossible = to_place < 0;
  return self->impossible || (to_place == 0 && n_outside > 0) ? g_steal_pointer (&self) : NULL;
}
