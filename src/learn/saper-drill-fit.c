#include "learn/saper-drill-fit.h"

#include <stdlib.h>
#include <string.h>

#define WIDTH SAPER_DRILL_WIDTH
#define HEIGHT SAPER_DRILL_HEIGHT
#define AREA SAPER_DRILL_AREA
#define MIN_OPEN 12
#define MIN_HIDDEN 5
#define MAX_REASONS 4 /* a longer proof teaches little */
#define MAX_PATTERN 4
#define MIN_ODDS_GAP 0.12 /* a player can tell it without counting every layout */

/* Whether @cells spell @numbers from @cell on, in the direction of its neighbour @next. */
static gboolean
spells (const guint8 *cells, int cell, int next, const char *numbers)
{
  int dx = next % WIDTH - cell % WIDTH;
  int dy = next / WIDTH - cell / WIDTH;

  for (int i = 0; numbers[i] != '\0'; i++)
    {
      int at = saper_cell_at (WIDTH, HEIGHT, cell % WIDTH + i * dx, cell / WIDTH + i * dy);

      if (at == SAPER_NO_CELL || cells[at] != numbers[i] - '0')
        return FALSE;
    }

  return abs (dx) + abs (dy) == 1;
}

gboolean
saper_drill_may_fit (SaperLessonIndex lesson, const SaperLayout *layout)
{
  const char *numbers = saper_lessons[lesson].numbers;
  const guint8 *cells = layout->cells;

  if (numbers == NULL)
    return TRUE;

  for (int cell = 0; cell < AREA; cell++)
    {
      int around[8];
      int n =
          cells[cell] == numbers[0] - '0' ? saper_list_neighbours (WIDTH, HEIGHT, cell, around) : 0;

      for (int i = 0; i < n; i++)
        if (spells (cells, cell, around[i], numbers))
          return TRUE;
    }

  return FALSE;
}

/* A pattern that does not show as it is named belongs to the lesson on reductions. */
static SaperLessonIndex
classify (const SaperPosition *position, const SaperHint *proof)
{
  SaperLessonIndex lesson = saper_lesson_find (saper_lesson_for_hint (proof));
  const char *numbers = saper_lessons[lesson].numbers;
  const int *pair = &g_array_index (proof->because, int, 0);

  if (numbers == NULL || spells (position->cells, pair[0], pair[1], numbers)
      || spells (position->cells, pair[1], pair[0], numbers))
    return lesson;

  /* The start of a longer pattern may still show as it is. */
  return lesson > SAPER_LESSON_1_2 && position->cells[pair[0]] + position->cells[pair[1]] == 3
             ? SAPER_LESSON_1_2
             : SAPER_LESSON_REDUCTIONS;
}

/* Returns how many hidden neighbours of @cell are not neighbours of @other. */
static int
count_own (const SaperPosition *position, int cell, int other)
{
  int around[8];
  int n = saper_list_neighbours (WIDTH, HEIGHT, cell, around);
  int count = 0;

  for (int i = 0; i < n; i++)
    count += position->cells[around[i]] == SAPER_CELL_HIDDEN
             && (abs (around[i] % WIDTH - other % WIDTH) > 1
                 || abs (around[i] / WIDTH - other / WIDTH) > 1);

  return count;
}

/* Whether a plain 1-1 or 1-2, as @lesson says, proves anything without being the start of the
 * pattern
 * @except (nullable). A hint names one proof of a cell, so it may pass over such a pair. */
static gboolean
has_pair (const SaperPosition *position, SaperLessonIndex lesson, const char *except)
{
  int surplus = lesson == SAPER_LESSON_1_2;

  for (int light = 0; light < AREA; light++)
    {
      int around[8];
      int n =
          position->cells[light] == 1 ? saper_list_neighbours (WIDTH, HEIGHT, light, around) : 0;

      for (int i = 0; i < n; i++)
        if (spells (position->cells, light, around[i], saper_lessons[lesson].numbers)
            && (except == NULL || !spells (position->cells, light, around[i], except))
            && saper_position_count_around (position, light, SAPER_CELL_FLAG) == 0
            && saper_position_count_around (position, around[i], SAPER_CELL_FLAG) == 0
            && count_own (position, around[i], light) == surplus
            && surplus + count_own (position, light, around[i]) > 0)
          return TRUE;
    }

  return FALSE;
}

static int
count_cells (const SaperPosition *position, SaperCell kind)
{
  int count = 0;

  for (int cell = 0; cell < AREA; cell++)
    count += position->cells[cell] == kind;

  return count;
}

static gboolean
can_chord (const SaperPosition *position)
{
  int opened[8];

  for (int cell = 0; cell < AREA; cell++)
    if (saper_position_list_chord (position, cell, opened) > 0)
      return TRUE;

  return FALSE;
}

/* Turns most positions down without the cost of the solver. */
static gboolean
is_promising (SaperLessonIndex lesson, const SaperPosition *position)
{
  const char *numbers = saper_lessons[lesson].numbers;
  int n_hidden = count_cells (position, SAPER_CELL_HIDDEN);
  int n_flags = count_cells (position, SAPER_CELL_FLAG);

  if (AREA - n_hidden - n_flags < MIN_OPEN || n_hidden < MIN_HIDDEN || n_flags == position->n_mines)
    return FALSE;
  if (lesson == SAPER_LESSON_CHORDING)
    return !can_chord (position);
  if (lesson < SAPER_LESSON_1_1)
    return TRUE;
  if (has_pair (position, SAPER_LESSON_1_1, NULL))
    return lesson == SAPER_LESSON_1_1;
  if (lesson == SAPER_LESSON_1_1 || has_pair (position, SAPER_LESSON_1_2, numbers))
    return FALSE;

  return numbers == NULL || has_pair (position, SAPER_LESSON_1_2, NULL);
}

static gboolean
is_good_example (const SaperHint *proof, SaperLessonIndex lesson)
{
  if (lesson == SAPER_LESSON_REDUCTIONS)
    return proof->pattern != SAPER_PATTERN_NONE;

  return proof->because->len <= MAX_REASONS
         && g_str_equal (saper_lesson_for_hint (proof), saper_lessons[lesson].id);
}

/* This and the next two return the key of @drill, or SAPER_NO_CELL if it does not suit. */
static int
find_deduction (const SaperDrill *drill)
{
  int key = SAPER_NO_CELL;
  guint fewest = G_MAXUINT;

  for (int cell = 0; cell < AREA; cell++)
    if (saper_drill_is_proven (drill, cell))
      {
        g_autoptr (SaperHint) proof = saper_drill_prove (drill, cell);
        SaperLessonIndex lesson = classify (drill->position, proof);

        if (lesson < drill->lesson)
          return SAPER_NO_CELL;
        if (lesson == drill->lesson && is_good_example (proof, lesson)
            && proof->because->len < fewest)
          {
            key = cell;
            fewest = proof->because->len;
          }
      }

  return key;
}

/* The key is a mine that one number proves, and whose flag allows a chord that saves a click. */
static int
find_chord (SaperDrill *drill)
{
  for (int cell = 0; cell < AREA; cell++)
    if (saper_drill_is_proven (drill, cell) && drill->odds->cells[cell] == 1)
      {
        g_autoptr (SaperHint) proof = saper_drill_prove (drill, cell);
        g_autoptr (SaperPosition) flagged = saper_position_copy (drill->position);
        int opened[8];

        flagged->cells[cell] = SAPER_CELL_FLAG;
        for (int number = 0; number < AREA && proof->pattern == SAPER_PATTERN_SINGLE; number++)
          if (saper_position_list_chord (flagged, number, opened) > 1)
            {
              drill->chord = number;
              return cell;
            }
      }

  return SAPER_NO_CELL;
}

/* The safest cells are few, far safer than the rest, and hold the guess that a hint would give. */
static int
find_guess (const SaperDrill *drill)
{
  g_autoptr (SaperHint) hint = NULL;
  int n_hidden = 0, n_best = 0;

  for (int cell = 0; cell < AREA; cell++)
    if (saper_drill_is_proven (drill, cell))
      return SAPER_NO_CELL;

  hint = saper_hint_new (drill->position, SAPER_FLAGS_TRUSTED, NULL, NULL);
  for (int cell = 0; cell < AREA; cell++)
    if (drill->position->cells[cell] == SAPER_CELL_HIDDEN)
      {
        double excess = drill->odds->cells[cell] - drill->odds->cells[hint->cell];

        n_hidden++;
        if (ABS (excess) < SAPER_DRILL_SAME_ODDS)
          n_best++;
        else if (excess < MIN_ODDS_GAP)
          return SAPER_NO_CELL;
      }

  return drill->odds->exact && 3 * n_best <= n_hidden ? hint->cell : SAPER_NO_CELL;
}

SaperDrill *
saper_drill_fit (SaperLessonIndex lesson, SaperLayout *layout, const SaperPosition *position)
{
  g_autoptr (SaperDrill) drill = NULL;

  if (!is_promising (lesson, position))
    return NULL;

  drill = g_new0 (SaperDrill, 1);
  drill->lesson = lesson;
  drill->layout = saper_layout_ref (layout);
  drill->position = saper_position_copy (position);
  drill->odds = saper_odds_new (position, TRUE, NULL, NULL);
  drill->chord = SAPER_NO_CELL;

  if (lesson == SAPER_LESSON_CHORDING)
    drill->key = find_chord (drill);
  else if (lesson == SAPER_LESSON_GUESSING)
    drill->key = find_guess (drill);
  else
    drill->key = find_deduction (drill);

  return drill->key != SAPER_NO_CELL ? g_steal_pointer (&drill) : NULL;
}

/* Returns what the numbers of a pattern, from @first on in steps of @step, prove by themselves. A
 * hint names one proof of a cell and may pass over the pattern, so this tries every placement. */
static SaperCellSet
prove_by_pattern (const SaperPosition *position, int first, int step, const char *numbers)
{
  SaperCellSet seen[MAX_PATTERN] = { 0 };
  SaperCellSet cells = 0, may_be_mine = 0, may_be_safe = 0, mines = 0;
  int length = (int) strlen (numbers);

  for (int i = 0; i < length; i++)
    {
      int around[8];

      if (saper_position_count_around (position, first + i * step, SAPER_CELL_FLAG) > 0)
        return 0;

      for (int n = saper_list_neighbours (WIDTH, HEIGHT, first + i * step, around); n > 0; n--)
        if (position->cells[around[n - 1]] == SAPER_CELL_HIDDEN)
          seen[i] |= SAPER_CELL_BIT (around[n - 1]);
      cells |= seen[i];
    }

  do
    {
      int n_met = 0;

      while (n_met < length && __builtin_popcountll (mines & seen[n_met]) == numbers[n_met] - '0')
        n_met++;
      if (n_met == length)
        {
          may_be_mine |= mines;
          may_be_safe |= cells & ~mines;
        }
      mines = (mines - cells) & cells; /* the next subset */
    }
  while (mines != 0);

  return may_be_mine ^ may_be_safe;
}

/* No easier idea proves a cell of a drill, so the length of a proof is enough to tell. */
static gboolean
is_by_idea (const SaperDrill *drill, int cell)
{
  g_autoptr (SaperHint) proof = saper_drill_prove (drill, cell);

  if (drill->lesson == SAPER_LESSON_REDUCTIONS)
    return classify (drill->position, proof) == drill->lesson;
  if (drill->lesson == SAPER_LESSON_COUNTING)
    return proof->uses_mine_count;

  return is_good_example (proof, drill->lesson);
}

SaperCellSet
saper_drill_find_all (const SaperDrill *drill)
{
  const char *numbers = saper_lessons[drill->lesson].numbers;
  SaperCellSet cells = SAPER_CELL_BIT (drill->key);

  if (drill->lesson == SAPER_LESSON_CHORDING || drill->lesson == SAPER_LESSON_GUESSING)
    return 0;

  for (int cell = 0; cell < AREA; cell++)
    {
      int around[8];
      int n = numbers != NULL ? saper_list_neighbours (WIDTH, HEIGHT, cell, around) : 0;

      for (int i = 0; i < n; i++)
        if (spells (drill->position->cells, cell, around[i], numbers))
          cells |= prove_by_pattern (drill->position, cell, around[i] - cell, numbers);
      if (numbers == NULL && saper_drill_is_proven (drill, cell) && is_by_idea (drill, cell))
        cells |= SAPER_CELL_BIT (cell);
    }

  return cells;
}
