/* On a crowded board, repair pushes mines ahead of it until they wall in the last safe cells.
 * Packing has no such end to fail at, because its board is solved all along. It starts empty, takes
 * mines at random places, and keeps them only if logic still opens every safe cell.
 *
 * That gets ever slower, as the safe cells thin out to paths that are all needed. When its steps
 * are spent, the cells that logic opens last take the mines that are left. Only then do they form
 * a solid mass, far from the first click.
 *
 * Each round tries many changes at once, so that one play of the board judges them all. */

#include "deal/saper-pack.h"

#include "deal/saper-grader.h"
#include "deal/saper-progress.h"

#define CELLS_PER_CHANGE 48 /* of the safe ones, in a round */
#define STEPS_PER_CHANGE 200
#define STEPS_PER_SAFE_CELL 70000 /* for spreading the mines */
#define MAX_BARREN_ROUNDS 200
#define MAX_SWAPS 400

/* One or two cells that were flipped. Two get past places where either alone leaves a coin toss. */
typedef struct
{
  int spots[2];
  int length;
} Change;

typedef struct
{
  SaperGrader *grader;
  SaperRandom *random;
  SaperBudget *budget;
  SaperGrade limit;
  int first;       /* a spot */
  gint64 tired_at; /* the steps that are left when spreading ends */
  GArray *changes; /* those on trial */
} Packing;

static gboolean
is_tired (const Packing *self)
{
  return self->budget->steps < self->tired_at;
}

/* Whether @spot holds a mine or not as @mine says, and lies outside the opening. */
static gboolean
may_flip (const Packing *self, int spot, gboolean mine)
{
  const SaperKnowledge *knowledge = self->grader->knowledge;

  return self->grader->mines[spot] == mine && knowledge->facts[spot] != SAPER_FACT_WALL
         && (ABS (spot % knowledge->stride - self->first % knowledge->stride) > 1
             || ABS (spot / knowledge->stride - self->first / knowledge->stride) > 1);
}

/* Returns a neighbour of @spot that may flip, or else 0, which is a wall. */
static int
choose_beside (Packing *self, int spot, gboolean mine)
{
  const int *around = self->grader->knowledge->around;
  int spots[8];
  int n = 0;

  for (int a = 0; a < 8; a++)
    if (may_flip (self, spot + around[a], mine))
      spots[n++] = spot + around[a];

  return n > 0 ? spots[saper_random_below (self->random, n)] : 0;
}

/* Returns one of the last @n_numbers that logic read or, for a @mine, a neighbour of it. */
static int
choose_spot (Packing *self, int n_numbers, gboolean mine)
{
  const SaperKnowledge *knowledge = self->grader->knowledge;
  int age = saper_random_below (self->random, MIN (n_numbers, knowledge->n_numbers));
  int spot = knowledge->numbers[knowledge->n_numbers - 1 - age];

  return mine ? choose_beside (self, spot, TRUE) : spot;
}

static void
flip (Packing *self, const Change *change)
{
  for (int i = 0; i < change->length; i++)
    saper_grader_flip (self->grader, change->spots[i]);
}

/* Adds mines or takes some away, to come closer to @n_safe. All places are chosen first, since a
 * change makes the grader forget numbers. */
static void
start_changes (Packing *self, int n_safe)
{
  SaperGrader *grader = self->grader;
  gboolean mine = grader->n_safe < n_safe;
  int n_changes = MAX (grader->n_safe / CELLS_PER_CHANGE, 1);

  self->budget->steps -= (gint64) STEPS_PER_CHANGE * n_changes;
  g_array_set_size (self->changes, n_changes);
  for (int i = 0; i < n_changes; i++)
    g_array_index (self->changes, Change, i) = (Change){ { choose_spot (self, G_MAXINT, mine) } };

  for (int i = 0; i < n_changes && grader->n_safe != n_safe; i++)
    {
      Change *change = &g_array_index (self->changes, Change, i);

      if (!may_flip (self, change->spots[0], mine))
        continue;

      if (ABS (grader->n_safe - n_safe) > 1 && saper_random_below (self->random, 2))
        change->spots[1] = choose_beside (self, change->spots[0], mine);
      change->length = change->spots[1] != 0 ? 2 : 1;
      flip (self, change);
    }
}

/* Whether logic came to @change, and left a number there unfinished or a safe cell closed. */
static gboolean
is_stuck (const SaperGrader *grader, const Change *change)
{
  const SaperKnowledge *knowledge = grader->knowledge;

  for (int i = 0; i < change->length; i++)
    for (int a = 0; a <= 8; a++)
      {
        int spot = change->spots[i] + (a < 8 ? knowledge->around[a] : 0);

        if (knowledge->facts[spot] == SAPER_FACT_NUMBER && knowledge->unknown[spot] > 0)
          return TRUE;
        if (knowledge->facts[spot] == SAPER_FACT_UNKNOWN && !grader->mines[spot]
            && knowledge->facts[change->spots[i]] == SAPER_FACT_MINE)
          return TRUE;
      }

  return FALSE;
}

/* Takes back the changes at which logic is stuck, or all if none is to blame or time is short. */
static void
take_back (Packing *self)
{
  Change *changes = &g_array_index (self->changes, Change, 0);
  guint n_kept = 0;

  for (guint i = 0; i < self->changes->len; i++)
    if (!is_stuck (self->grader, &changes[i]))
      {
        Change kept = changes[i];

        changes[i] = changes[n_kept];
        changes[n_kept++] = kept;
      }
  if (n_kept == self->changes->len || is_tired (self))
    n_kept = 0;

  for (guint i = n_kept; i < self->changes->len; i++)
    flip (self, &changes[i]);
  g_array_set_size (self->changes, n_kept);
}

/* Plays to the end, and keeps the changes that do not stop it. */
static gboolean
judge_changes (Packing *self)
{
  while (!saper_grader_play_on (self->grader, self->limit, self->budget))
    {
      if (self->budget->steps < 0 || self->changes->len == 0)
        return FALSE;
      take_back (self);
    }

  g_array_set_size (self->changes, 0);
  return TRUE;
}

/* Puts mines in all but the first @n_safe cells that logic opened, and then in any that it no
 * longer reaches. That may be a few too many. */
static void
fill_the_end (Packing *self, int n_safe)
{
  SaperGrader *grader = self->grader;
  const SaperKnowledge *knowledge = grader->knowledge;
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_vals (spots, knowledge->numbers + n_safe, knowledge->n_numbers - n_safe);
  while (spots->len > 0 && saper_budget_spend (self->budget, knowledge->n_spots))
    {
      for (guint i = 0; i < spots->len; i++)
        saper_grader_flip (grader, g_array_index (spots, int, i));
      saper_grader_play_on (grader, self->limit, self->budget);

      g_array_set_size (spots, 0);
      for (int spot = 0; spot < knowledge->n_spots; spot++)
        if (knowledge->facts[spot] == SAPER_FACT_UNKNOWN && !grader->mines[spot])
          g_array_append_val (spots, spot);
    }
}

static gboolean
pack (Packing *self, int n_safe, int *permille)
{
  SaperGrader *grader = self->grader;
  int area = grader->n_safe;
  int before = area;
  int n_barren = 0;

  while (judge_changes (self))
    {
      if (grader->n_safe == n_safe)
        return TRUE;

      saper_raise_permille (permille, area - MAX (grader->n_safe, n_safe), area - n_safe);
      n_barren = grader->n_safe == before ? n_barren + 1 : 0;
      before = grader->n_safe;
      if (n_barren < MAX_BARREN_ROUNDS && !is_tired (self))
        start_changes (self, n_safe);
      else if (grader->n_safe > n_safe)
        {
          fill_the_end (self, n_safe);
          self->tired_at = 0;
        }
      else
        break;
    }

  return FALSE;
}

/* Moves mines near the end of the play until the board needs reasoning of @grade. */
static gboolean
harden (Packing *self, SaperGrade grade)
{
  SaperGrader *grader = self->grader;
  int n_numbers = grader->knowledge->width + grader->knowledge->height;

  self->limit = grade;
  for (int i = 0; i < MAX_SWAPS && saper_grader_get_grade (grader) < grade; i++)
    {
      Change swap = { .length = 2 };

      swap.spots[0] = choose_spot (self, n_numbers, FALSE);
      swap.spots[1] = choose_spot (self, n_numbers, TRUE);
      if (!may_flip (self, swap.spots[0], FALSE) || !may_flip (self, swap.spots[1], TRUE))
        continue;

      flip (self, &swap);
      g_array_append_val (self->changes, swap);
      if (!judge_changes (self))
        return FALSE;
    }

  return saper_grader_get_grade (grader) >= grade;
}

SaperLayout *
saper_pack_layout (const SaperRules *rules, int first, SaperRandom *random, SaperBudget *budget,
                   int *permille)
{
  int area = rules->width * rules->height;
  int n_safe = area - rules->n_mines;
  int around[8];
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_autoptr (SaperGrader) grader = NULL;
  Packing self = { .random = random, .budget = budget, .changes = changes };

  if (!saper_budget_spend (budget, 2000 + (gint64) 10 * area)
      || n_safe <= saper_list_neighbours (rules->width, rules->height, first, around))
    return NULL;

  self.grader = grader = saper_grader_new_empty (rules, first);
  self.first = saper_knowledge_get_spot (grader->knowledge, first);
  self.tired_at = MAX (budget->steps - (gint64) STEPS_PER_SAFE_CELL * n_safe, budget->steps / 2);

  /* Hard reasoning uses the count of mines, which is right only at the end. */
  self.limit = rules->grade == SAPER_GRADE_EASY ? SAPER_GRADE_EASY : SAPER_GRADE_MEDIUM;
  if (!pack (&self, n_safe, permille) || !harden (&self, rules->grade))
    return NULL;

  return saper_grader_dup_verified (grader, first, rules->grade, budget->cancellable);
}
