/* One rule does all comparing. A source says how many mines the cells that it shares with a whole
 * can hold, and the rest of the whole must hold the difference. Either may be a number or an
 * earlier result, so the rule covers the patterns of two numbers and carries a bound along a chain.
 * A result is part of one number's neighbours, and never has more than eight cells. */

#include "solver/saper-finding.h"

#include <string.h>

#define MAX_COST 10
#define MAX_BOUNDS 300

SaperFinding *
saper_finding_new (SaperStepKind kind)
{
  SaperFinding *self = g_rc_box_new0 (SaperFinding);

  self->kind = kind;
  return self;
}

static void
finding_clear (gpointer data)
{
  SaperFinding *self = data;

  g_clear_pointer (&self->whole, saper_finding_unref);
  g_clear_pointer (&self->source, saper_finding_unref);
  g_clear_pointer (&self->parts, g_ptr_array_unref);
  g_clear_pointer (&self->grounds, g_ptr_array_unref);
}

void
saper_finding_unref (gpointer self)
{
  g_rc_box_release_full (self, finding_clear);
}

GPtrArray *
saper_findings_new (void)
{
  return g_ptr_array_new_with_free_func (saper_finding_unref);
}

SaperFinding *
saper_finding_new_for_number (const SaperProver *prover, int spot)
{
  const SaperKnowledge *knowledge = prover->knowledge;
  SaperFinding *self = saper_finding_new (SAPER_STEP_SINGLE);
  int need = saper_prover_get_number (prover, spot) + knowledge->need[spot];

  for (int i = 0; i < 8; i++)
    if (knowledge->facts[spot + knowledge->around[i]] == SAPER_FACT_UNKNOWN)
      self->bound.spots[self->bound.n++] = spot + knowledge->around[i];

  self->number = spot;
  self->bound.least = self->bound.most = need;
  self->mines = need > 0;
  self->impossible = need < 0 || need > self->bound.n;
  return self;
}

gboolean
saper_finding_is_move (const SaperFinding *self)
{
  const SaperBound *bound = &self->bound;

  return self->impossible || (bound->n > 0 && (bound->most == 0 || bound->least == bound->n));
}

gboolean
saper_bound_has (const SaperBound *self, int spot)
{
  for (int i = 0; i < self->n; i++)
    if (self->spots[i] == spot)
      return TRUE;

  return FALSE;
}

static SaperBound
inherit (SaperBound part, const SaperBound *whole)
{
  part.least = MAX (0, whole->least - (whole->n - part.n));
  part.most = MIN (part.n, whole->most);
  return part;
}

SaperBound
saper_bound_narrow (const SaperBound *self, const SaperBound *other, gboolean inside)
{
  SaperBound part = { 0 };

  for (int i = 0; i < self->n; i++)
    if (saper_bound_has (other, self->spots[i]) == inside)
      part.spots[part.n++] = self->spots[i];

  return inherit (part, self);
}

SaperBound
saper_bound_leave_out (const SaperBound *self, const guint8 *taken)
{
  SaperBound part = { 0 };

  for (int i = 0; i < self->n; i++)
    if (!taken[self->spots[i]])
      part.spots[part.n++] = self->spots[i];

  return inherit (part, self);
}

static gboolean
is_known (const GPtrArray *findings, const SaperBound *bound)
{
  for (guint i = 0; i < findings->len; i++)
    {
      const SaperBound *known = &((const SaperFinding *) findings->pdata[i])->bound;

      if (known->n == bound->n && known->least >= bound->least && known->most <= bound->most
          && memcmp (known->spots, bound->spots, sizeof bound->spots) == 0)
        return TRUE;
    }

  return FALSE;
}

/* Returns (transfer full) (nullable) a new bound on the rest of @whole: from below if @mines, and
 * otherwise from above. It has one side only, unless it is exact, so one sentence can say it. */
static SaperFinding *
subtract (const GPtrArray *findings, SaperFinding *whole, SaperFinding *source,
          const SaperBound *shared, gboolean mines)
{
  SaperBound rest = saper_bound_narrow (&whole->bound, shared, FALSE);
  int least = whole->bound.least - shared->most;
  int most = whole->bound.most - shared->least;
  gboolean impossible = mines ? least > rest.n : most < 0;
  SaperFinding *self;

  if (mines ? least <= rest.least : most >= rest.most)
    return NULL;

  rest.least = !impossible && (mines || least == most) ? least : 0;
  rest.most = !impossible && (!mines || least == most) ? most : rest.n;
  if (!impossible && is_known (findings, &rest))
    return NULL;

  self = saper_finding_new (SAPER_STEP_COMPARE);
  self->bound = rest;
  self->mines = mines;
  self->impossible = impossible;
  self->cost = whole->cost + source->cost + 1;
  self->whole = g_rc_box_acquire (whole);
  self->source = g_rc_box_acquire (source);
  return self;
}

static void
compare (GPtrArray *findings, SaperFinding *whole, SaperFinding *source)
{
  SaperBound shared = saper_bound_narrow (&source->bound, &whole->bound, TRUE);

  for (int mines = 0; mines < 2 && shared.n > 0; mines++)
    {
      SaperFinding *rest = subtract (findings, whole, source, &shared, mines);

      if (rest != NULL)
        g_ptr_array_add (findings, rest);
    }
}

SaperFinding *
saper_findings_compare (GPtrArray *findings, int goal, SaperBudget *budget)
{
  guint limit = findings->len + MAX_BOUNDS;

  for (int cost = 1; cost <= MAX_COST && findings->len < limit; cost++)
    {
      guint n = findings->len;
      SaperFinding *move = NULL;

      for (guint i = 0; i < n && saper_budget_spend (budget, n); i++)
        for (guint k = 0; k < n; k++)
          {
            SaperFinding *whole = findings->pdata[i];
            SaperFinding *source = findings->pdata[k];

            if (i == k || whole->cost + source->cost + 1 != cost)
              continue;

            budget->steps -= 40;
            compare (findings, whole, source);
          }

      for (guint i = n; i < findings->len; i++)
        {
          SaperFinding *found = findings->pdata[i];

          if (!saper_finding_is_move (found))
            continue;
          if (found->impossible || saper_bound_has (&found->bound, goal))
            return g_rc_box_acquire (found);
          if (move == NULL)
            move = found;
        }
      if (move != NULL)
        return g_rc_box_acquire (move);
    }

  return NULL;
}
