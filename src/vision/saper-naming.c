/* Names the cells by their looks, and then lets the rules overrule the close calls. */

#include "vision/saper-naming.h"

#include <math.h>
#include <string.h>

#include "solver/saper-budget.h"
#include "vision/saper-blanks.h"
#include "vision/saper-faults.h"
#include "vision/saper-groups.h"

#define CLEAR 0.83F       /* the likeness of a symbol that is surely what it is called */
#define PLAIN 0.92F       /* that of a digit which can hardly be anything else */
#define OVERRULED 0.05F   /* how much more like another name a clear symbol may be */
#define CLOSE_CALL 0.025F /* between the scores of two names */
#define FAULT_COST 0.1F   /* how much of a score it is worth to mend one fault */
#define MAX_LOSS 0.2F     /* of score, however many faults it mends */
#define COVER_COST 3      /* the strange symbols that a message counts as */
#define MAX_STRAYS 8
#define MAX_SOLVES 10
#define SEARCH_STEPS 100000 /* cells checked against the rules */

typedef struct
{
  const SaperLooks *looks;
  SaperGroups *groups;
  SaperNaming *naming;
  int n_cells;
  SaperGrounds hidden;
  SaperBudget budget;
  gboolean is_strict; /* whether the solver checks what single numbers allow */
} Namer;

static int
count_faults (Namer *self, const SaperPosition *position)
{
  int n = saper_faults_count (position, self->looks->cut, NULL);

  saper_budget_spend (&self->budget, self->n_cells);
  if (n > 0 || !self->is_strict)
    return n;

  saper_budget_spend (&self->budget, SEARCH_STEPS / MAX_SOLVES);
  return saper_faults_is_impossible (position, self->budget.cancellable);
}

/* Writes the position that the groups' names make. */
static void
write_position (Namer *self)
{
  SaperNaming *naming = self->naming;
  SaperGrounds open;

  for (int cell = 0; cell < self->n_cells; cell++)
    {
      int group = (int) self->groups->of_cell[cell];
      const SaperLook *look = saper_looks_get (self->looks, cell);
      int blank = look->is_covered ? SAPER_CELL_HIDDEN : 0;

      naming->position->cells[cell] = group < 0 ? blank : self->groups->at[group].name;
    }

  memset (naming->doubtful, 0, self->n_cells);
  saper_groups_gather_open (self->groups, self->looks, &open);
  saper_blanks_name (self->looks, naming->position, naming->doubtful, &open, &self->hidden);
  naming->n_faults = count_faults (self, naming->position);
}

/* Returns how many faults there would be if @group had @name. */
static int
try_name (Namer *self, int group, int name)
{
  g_autoptr (SaperPosition) position = saper_position_copy (self->naming->position);

  for (int cell = 0; cell < self->n_cells; cell++)
    if (self->groups->of_cell[cell] == group)
      position->cells[cell] = name == SAPER_NAME_NONE ? SAPER_CELL_HIDDEN : name;

  return count_faults (self, position);
}

/* Makes the change of one group's name that pays best, and returns whether any does. */
static gboolean
mend_once (Namer *self)
{
  SaperGroup *chosen = NULL;
  int chosen_name = 0;
  float best = 0;

  for (int i = 0; i < self->groups->n; i++)
    for (int name = 0; name < SAPER_N_NAMES && self->budget.steps > 0; name++)
      {
        SaperGroup *group = &self->groups->at[i];
        float loss = group->scores[group->name] - group->scores[name];
        float cost = loss * sqrtf ((float) group->n_cells), gain;

        /* A hidden cell fits anywhere, so that mends nothing by itself. */
        if (!saper_name_is_number (name))
          cost += FAULT_COST / 2 * (float) group->n_cells;
        if (name == group->name || loss > MAX_LOSS
            || FAULT_COST * (float) self->naming->n_faults - cost <= best)
          continue;

        gain = FAULT_COST * (float) (self->naming->n_faults - try_name (self, i, name)) - cost;
        if (gain > best)
          {
            best = gain;
            chosen = group;
            chosen_name = name;
          }
      }

  if (chosen == NULL)
    return FALSE;

  chosen->name = chosen_name;
  write_position (self);
  return TRUE;
}

static void
mend (Namer *self)
{
  while (self->naming->n_faults > 0 && mend_once (self))
    ;
}

/* A few faults that no group's name mends may be single cells in the wrong group. */
static void
mend_cells (Namer *self)
{
  g_autofree guint8 *faults = g_malloc0 (self->n_cells);

  if (saper_faults_count (self->naming->position, self->looks->cut, faults) > MAX_STRAYS)
    return;

  for (int cell = 0; cell < self->n_cells; cell++)
    if (faults[cell])
      saper_groups_set_apart (self->groups, self->looks, cell);
  mend (self);
}

/* Whether another name scores nearly as well as the group's own, and the rules allow it too. */
static gboolean
has_rival (Namer *self, int i)
{
  const SaperGroup *group = &self->groups->at[i];
  float margin = self->naming->n_faults > 0 ? 2 * CLOSE_CALL : CLOSE_CALL;

  for (int name = 0; name < SAPER_N_NAMES; name++)
    if (name != group->name && group->scores[name] > group->scores[group->name] - margin
        && (self->budget.steps <= 0 || try_name (self, i, name) <= self->naming->n_faults))
      return TRUE;

  return FALSE;
}

/* A mark or a mine that hardly recurs, and of a poor shape, may be a smudged digit or the
 * pointer. */
static gboolean
is_odd_one (const SaperGroup *group)
{
  return (group->n_cells == 1 || (group->n_cells <= 3 && group->name == SAPER_NAME_MINE))
         && !saper_name_is_number (group->name) && group->look.contrast > 40
         && group->likeness[group->name] < 0.92F;
}

static gboolean
has_clear_name (const SaperGroup *group)
{
  for (int name = 0; name < SAPER_N_NAMES; name++)
    {
      /* To call a plain digit a mark is the easy way out of any contradiction. */
      gboolean is_evasive = saper_name_is_number (name) && !saper_name_is_number (group->name)
                            && group->likeness[name] > PLAIN;

      if (group->likeness[name] > group->likeness[group->name] + (is_evasive ? 0 : OVERRULED))
        return FALSE;
    }

  return MAX (group->likeness[group->name], group->scores[group->name]) >= CLEAR;
}

static gboolean
is_plain_digit (const SaperGroup *group)
{
  for (int name = 1; name <= 8; name++)
    if (group->likeness[name] > PLAIN)
      return TRUE;

  return FALSE;
}

static void
judge_symbols (Namer *self)
{
  SaperNaming *naming = self->naming;
  gboolean is_doubtful[SAPER_MAX_GROUPS], has_cover = FALSE;

  for (int i = 0; i < self->groups->n; i++)
    {
      const SaperGroup *group = &self->groups->at[i];
      gboolean is_clear = has_clear_name (group), is_number = saper_name_is_number (group->name);

      is_doubtful[i] = !is_clear || has_rival (self, i) || is_odd_one (group);
      naming->n_numbers += is_number ? group->n_cells : 0;
      if (!is_clear)
        naming->n_strange += is_number || is_plain_digit (group) ? group->n_cells : 1;
      else if (group->name != SAPER_NAME_NONE)
        naming->n_clear += group->n_cells;
    }

  for (int cell = 0; cell < self->n_cells; cell++)
    {
      int i = (int) self->groups->of_cell[cell];

      naming->doubtful[cell] |= saper_looks_get (self->looks, cell)->is_near_cover;
      has_cover |= saper_looks_get (self->looks, cell)->is_covered;

      /* No mine lies beside a zero. */
      naming->doubtful[cell] |= i >= 0 && self->groups->at[i].name == SAPER_NAME_MINE
                                && saper_position_count_around (naming->position, cell, 0) > 0;

      /* A cell is unlike its group only if there was no room for another. */
      if (i >= 0)
        naming->doubtful[cell] |=
            is_doubtful[i]
            || saper_shape_compare (&saper_looks_get (self->looks, cell)->shape,
                                    &self->groups->at[i].look.shape)
                   < 0.92F;
    }

  naming->n_strange += has_cover ? COVER_COST : 0;
}

/* The number at which a contradiction shows need not be the wrong cell, but is seldom far from it.
 */
static void
doubt_faults (SaperNaming *naming, guint cut)
{
  const SaperPosition *position = naming->position;
  int n_cells = position->width * position->height;
  g_autofree guint8 *faults = g_malloc0 (n_cells);

  saper_faults_count (position, cut, faults);
  for (int cell = 0; cell < n_cells; cell++)
    if (faults[cell])
      {
        int around[8], n = saper_list_neighbours (position->width, position->height, cell, around);

        naming->doubtful[cell] = TRUE;
        for (int i = 0; i < n; i++)
          naming->doubtful[around[i]] = TRUE;
      }
}

SaperNaming *
saper_naming_new (const SaperLooks *looks, GCancellable *cancellable)
{
  g_autofree SaperGroups *groups = saper_groups_new (looks);
  SaperNaming *naming = g_new0 (SaperNaming, 1);
  Namer self = { looks, groups, naming, looks->width * looks->height };

  self.budget = (SaperBudget){ SEARCH_STEPS, cancellable };
  naming->position = saper_position_new (looks->width, looks->height, -1);
  naming->doubtful = g_malloc (self.n_cells);

  write_position (&self);
  naming->has_two_grounds =
      saper_groups_weigh_grounds (groups, looks, naming->position, &self.hidden);
  write_position (&self);
  mend (&self);
  if (naming->n_faults > 0)
    mend_cells (&self);
  if (naming->n_faults == 0 && looks->cut == 0
      && saper_faults_is_impossible (naming->position, cancellable))
    {
      self.is_strict = TRUE;
      naming->n_faults = 1;
      mend (&self);
    }

  judge_symbols (&self);
  if (naming->n_faults > 0)
    doubt_faults (naming, looks->cut);
  naming->may_be_impossible = naming->n_faults > 0 || looks->cut != 0;

  return naming;
}

void
saper_naming_free (SaperNaming *self)
{
  g_clear_pointer (&self->position, saper_position_free);
  g_free (self->doubtful);
  g_free (self);
}
