#include "deal/saper-grader.h"

#define NEVER G_MAXINT
#define STEPS_PER_CELL 50
#define STEPS_PER_PAIRING 100
#define STEPS_PER_COUNT 300000 /* besides those for its clues; a harder place counts as stuck */
#define STEPS_PER_CLUE 2000

SaperGrader *
saper_grader_new_empty (const SaperRules *rules, int first)
{
  g_autoptr (SaperPosition) blank =
      saper_position_new (rules->width, rules->height, rules->n_mines);
  SaperGrader *self = g_new0 (SaperGrader, 1);
  SaperKnowledge *knowledge = saper_knowledge_new (blank, 0);

  self->knowledge = knowledge;
  self->counter = saper_counter_new ();
  self->n_safe = rules->width * rules->height;
  self->mines = g_malloc0_n (knowledge->n_spots, 2);
  self->numbers = self->mines + knowledge->n_spots;
  self->checkpoints = g_new0 (SaperCheckpoint, knowledge->n_spots);
  self->compared = g_new0 (guint, knowledge->n_spots);
  self->first_use[SAPER_GRADE_MEDIUM] = self->first_use[SAPER_GRADE_HARD] = NEVER;
  saper_knowledge_set (knowledge, saper_knowledge_get_spot (knowledge, first), SAPER_FACT_SAFE);

  return self;
}

SaperGrader *
saper_grader_new (const SaperLayout *layout, int first)
{
  SaperRules rules = { layout->width, layout->height, layout->n_mines };
  SaperGrader *self = saper_grader_new_empty (&rules, first);

  for (int y = 0; y < layout->height; y++)
    for (int x = 0; x < layout->width; x++)
      if (saper_layout_has_mine (layout, y * layout->width + x))
        saper_grader_flip (self, (y + 1) * self->knowledge->stride + x + 1);

  return self;
}

void
saper_grader_free (SaperGrader *self)
{
  saper_knowledge_free (self->knowledge);
  saper_counter_free (self->counter);
  g_free (self->mines);
  g_free (self->checkpoints);
  g_free (self->compared);
  g_free (self);
}

static void
open_safe_cells (SaperGrader *self)
{
  SaperKnowledge *knowledge = self->knowledge;

  saper_knowledge_propagate (knowledge);
  for (;;)
    {
      SaperCheckpoint checkpoint = { saper_knowledge_get_mark (knowledge), self->opened,
                                     self->paired };
      int spot = saper_knowledge_next_safe (knowledge, &self->opened);

      if (spot == 0)
        return;

      self->checkpoints[spot] = checkpoint;
      saper_knowledge_add_number (knowledge, spot, self->numbers[spot]);
      saper_knowledge_propagate (knowledge);
    }
}

static void
compare (SaperGrader *self, int spot, SaperBudget *budget)
{
  SaperKnowledge *knowledge = self->knowledge;

  if (knowledge->unknown[spot] == 0 || knowledge->facts[spot] != SAPER_FACT_NUMBER
      || self->compared[spot] == self->round)
    return;

  self->compared[spot] = self->round;
  budget->steps -= STEPS_PER_PAIRING;
  while (saper_knowledge_compare_pairs (knowledge, spot))
    saper_knowledge_propagate (knowledge);
}

/* Only a number that has changed can make a new pair. */
static gboolean
compare_pairs (SaperGrader *self, SaperBudget *budget)
{
  SaperKnowledge *knowledge = self->knowledge;
  int end = saper_knowledge_get_mark (knowledge);

  self->round++;
  while (self->paired < end)
    {
      gboolean is_number;
      int spot = saper_knowledge_next_change (knowledge, &self->paired, &is_number);

      if (is_number)
        compare (self, spot, budget);
      for (int a = 0; !is_number && a < 8; a++)
        compare (self, spot + knowledge->around[a], budget);
    }

  return saper_knowledge_get_mark (knowledge) > end;
}

/* Each count has its own allowance, so what it proves does not depend on the work done before. */
static gboolean
count (SaperGrader *self, SaperBudget *budget)
{
  SaperKnowledge *knowledge = self->knowledge;
  gint64 allowance = STEPS_PER_COUNT + (gint64) STEPS_PER_CLUE * knowledge->n_numbers / 8;
  SaperBudget share = { allowance, budget->cancellable };
  gboolean learned = FALSE;

  for (int use_total = 0; use_total < 2 && !learned; use_total++)
    {
      saper_counter_run (self->counter, knowledge, use_total, &share);
      learned = saper_counter_teach (self->counter, knowledge);

      /* With mines and room to spare in the interior, the total cannot matter. */
      if (MIN (knowledge->mines_left, knowledge->n_unknown - knowledge->mines_left)
          > self->counter->frontier.spots.len)
        break;
    }

  budget->steps -= allowance - share.steps;
  return learned;
}

gboolean
saper_grader_play_on (SaperGrader *self, SaperGrade limit, SaperBudget *budget)
{
  SaperKnowledge *knowledge = self->knowledge;

  for (;;)
    {
      int before = knowledge->n_numbers;
      SaperGrade grade;
      int mark;

      open_safe_cells (self);
      mark = saper_knowledge_get_mark (knowledge);
      if (!saper_budget_spend (budget,
                               (gint64) STEPS_PER_CELL * (knowledge->n_numbers - before + 1)))
        return FALSE;
      if (knowledge->n_numbers == self->n_safe)
        return TRUE;

      if (limit >= SAPER_GRADE_MEDIUM && compare_pairs (self, budget))
        grade = SAPER_GRADE_MEDIUM;
      else if (limit >= SAPER_GRADE_HARD && count (self, budget))
        grade = SAPER_GRADE_HARD;
      else
        return FALSE;

      self->first_use[grade] = MIN (self->first_use[grade], mark);
    }
}

SaperGrade
saper_grader_get_grade (const SaperGrader *self)
{
  if (self->first_use[SAPER_GRADE_HARD] != NEVER)
    return SAPER_GRADE_HARD;

  return self->first_use[SAPER_GRADE_MEDIUM] != NEVER ? SAPER_GRADE_MEDIUM : SAPER_GRADE_EASY;
}

/* All that was known before a number was read follows from other numbers, and stays true. */
static void
forget_number (SaperGrader *self, int spot)
{
  const SaperCheckpoint *checkpoint = &self->checkpoints[spot];

  if (self->knowledge->facts[spot] != SAPER_FACT_NUMBER)
    return;

  saper_knowledge_rewind (self->knowledge, checkpoint->known);
  self->opened = checkpoint->opened;
  self->paired = checkpoint->paired;
  for (int grade = SAPER_GRADE_MEDIUM; grade <= SAPER_GRADE_HARD; grade++)
    if (self->first_use[grade] >= checkpoint->known)
      self->first_use[grade] = NEVER;
}

void
saper_grader_flip (SaperGrader *self, int spot)
{
  self->mines[spot] = !self->mines[spot];
  self->n_safe += self->mines[spot] ? -1 : 1;

  forget_number (self, spot);
  for (int a = 0; a < 8; a++)
    {
      self->numbers[spot + self->knowledge->around[a]] += self->mines[spot] ? 1 : -1;
      forget_number (self, spot + self->knowledge->around[a]);
    }
}

static SaperLayout *
dup_layout (const SaperGrader *self)
{
  const SaperKnowledge *knowledge = self->knowledge;
  g_autoptr (GByteArray) mines = g_byte_array_sized_new (knowledge->n_spots);

  for (int y = 1; y <= knowledge->height; y++)
    g_byte_array_append (mines, &self->mines[y * knowledge->stride + 1], knowledge->width);

  return saper_layout_new (knowledge->width, knowledge->height, mines->data);
}

SaperGrade
saper_grade_layout (const SaperLayout *layout, int first, GCancellable *cancellable)
{
  g_autoptr (SaperGrader) grader = saper_grader_new (layout, first);
  SaperBudget budget = { G_MAXINT64, cancellable };

  return !saper_layout_has_mine (layout, first)
                 && saper_grader_play_on (grader, SAPER_GRADE_HARD, &budget)
             ? saper_grader_get_grade (grader)
             : SAPER_GRADE_ANY;
}

SaperLayout *
saper_grader_dup_verified (const SaperGrader *self, int first, SaperGrade wanted,
                           GCancellable *cancellable)
{
  g_autoptr (SaperLayout) layout = dup_layout (self);
  SaperGrade grade = saper_grade_layout (layout, first, cancellable);

  if (grade == SAPER_GRADE_ANY || (wanted != SAPER_GRADE_ANY && grade != wanted))
    return NULL;

  return g_steal_pointer (&layout);
}
