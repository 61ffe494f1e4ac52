/* Where logic is stuck, a cell on the frontier swaps with a random one nearby, mine for safe. A
 * swap is kept unless the grader then gets less far. No place is ever cleared and no mine travels
 * far, so there are no seams. A large board has many stuck places, and swaps at many at once. */

#include "deal/saper-repair.h"

#include "deal/saper-classic.h"
#include "deal/saper-grader.h"
#include "deal/saper-progress.h"

#define NEAR 2 /* how far a mine moves; further after each PATIENCE rounds without a gain */
#define PATIENCE 20
#define MAX_BARREN_ROUNDS 400
#define CELLS_PER_SWAP 16 /* of the frontier, at least */
#define N_PARTNER_TRIES 12

typedef struct
{
  SaperGrader *grader;
  SaperRandom *random;
  int kept[9];
  int n_kept;
  GArray *stuck;   /* spots */
  GArray *flipped; /* spots */
} Repair;

static gboolean
may_change (const Repair *self, int spot)
{
  int cell = saper_knowledge_get_cell (self->grader->knowledge, spot);

  for (int i = 0; i < self->n_kept; i++)
    if (self->kept[i] == cell)
      return FALSE;

  return TRUE;
}

static gboolean
borders (const SaperKnowledge *knowledge, int spot, SaperFact fact)
{
  for (int a = 0; a < 8; a++)
    if (knowledge->facts[spot + knowledge->around[a]] == fact)
      return TRUE;

  return FALSE;
}

/* The unknown cells beside a number, or beside the mines that wall them in. */
static void
list_stuck (Repair *self)
{
  const SaperKnowledge *knowledge = self->grader->knowledge;

  g_array_set_size (self->stuck, 0);
  for (int spot = 0; spot < knowledge->n_spots; spot++)
    if (knowledge->facts[spot] == SAPER_FACT_UNKNOWN
        && (borders (knowledge, spot, SAPER_FACT_NUMBER)
            || (!self->grader->mines[spot] && borders (knowledge, spot, SAPER_FACT_MINE))))
      g_array_append_val (self->stuck, spot);
}

static int
choose_near (SaperRandom *random, int place, int reach, int side)
{
  int low = MAX (place - reach, 1);

  return low + saper_random_below (random, MIN (place + reach, side) - low + 1);
}

static void
swap_somewhere (Repair *self, int reach)
{
  SaperGrader *grader = self->grader;
  const SaperKnowledge *knowledge = grader->knowledge;
  int spot =
      g_array_index (self->stuck, int, saper_random_below (self->random, (int) self->stuck->len));

  for (int i = 0; i < N_PARTNER_TRIES && may_change (self, spot); i++)
    {
      int x = choose_near (self->random, spot % knowledge->stride, reach, knowledge->width);
      int other = choose_near (self->random, spot / knowledge->stride, reach, knowledge->height)
                      * knowledge->stride
                  + x;

      if (grader->mines[other] != grader->mines[spot] && may_change (self, other))
        {
          saper_grader_flip (grader, spot);
          saper_grader_flip (grader, other);
          g_array_append_val (self->flipped, spot);
          g_array_append_val (self->flipped, other);
          return;
        }
    }
}

static gboolean
repair (Repair *self, SaperGrade limit, int patience, SaperBudget *budget, int *permille)
{
  SaperGrader *grader = self->grader;
  int best = 0;
  int n_barren = 0;
  int n_swaps = 1;

  while (!saper_grader_play_on (grader, limit, budget))
    {
      int reached = grader->knowledge->n_numbers;

      n_barren = reached > best ? 0 : n_barren + 1;
      if (!saper_budget_spend (budget, grader->knowledge->n_spots) || n_barren >= patience)
        return FALSE;

      if (reached >= best)
        {
          best = reached;
          saper_raise_permille (permille, reached, grader->n_safe);
          list_stuck (self);
          n_swaps = CLAMP (2 * n_swaps, 1, MAX ((int) self->stuck->len / CELLS_PER_SWAP, 1));
        }
      else
        {
          for (guint i = 0; i < self->flipped->len; i++)
            saper_grader_flip (grader, g_array_index (self->flipped, int, i));
          n_swaps = MAX (n_swaps / 2, 1);
        }

      g_array_set_size (self->flipped, 0);
      for (int i = 0; i < n_swaps && self->stuck->len > 0; i++)
        swap_somewhere (self, NEAR + n_barren / PATIENCE);
    }

  return TRUE;
}

SaperLayout *
saper_try_layout (const SaperRules *rules, int first, gboolean may_repair, SaperRandom *random,
                  SaperBudget *budget, int *permille)
{
  g_autoptr (GArray) stuck = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) flipped = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (SaperLayout) dealt = NULL;
  g_autoptr (SaperGrader) grader = NULL;
  Repair self = { .random = random, .stuck = stuck, .flipped = flipped };
  SaperRules opening = *rules;

  if (!saper_budget_spend (budget, 2000 + (gint64) 10 * rules->width * rules->height))
    return NULL;

  /* Every first-click rule allows a 0, and logic can hardly start from anything else. */
  opening.first_click = SAPER_FIRST_CLICK_OPENING;
  self.n_kept = saper_list_kept_free (&opening, first, self.kept);
  dealt = saper_deal_classic (&opening, saper_random_next (random), first);
  self.grader = grader = saper_grader_new (dealt, first);
  if (!repair (&self, rules->grade != SAPER_GRADE_ANY ? rules->grade : SAPER_GRADE_HARD,
               may_repair ? MAX_BARREN_ROUNDS : 0, budget, permille)
      || saper_grader_get_grade (grader) < rules->grade)
    return NULL;

  return saper_grader_dup_verified (grader, first, rules->grade, budget->cancellable);
}
