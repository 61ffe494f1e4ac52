/* Drills are met, not built: small games are played by single numbers, with a lucky click wherever
 * those run out, until one comes to a position that needs the lesson. So they look like real play.
 */

#include "learn/saper-drill-search.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/saper-error.h"
#include "core/saper-random.h"
#include "core/saper-task.h"
#include "deal/saper-classic.h"

#define WIDTH SAPER_DRILL_WIDTH
#define HEIGHT SAPER_DRILL_HEIGHT
#define AREA SAPER_DRILL_AREA
#define MAX_GAMES 200000
#define MIN_MINES 7
#define MAX_MINES 11
#define MIN_OPEN 12
#define MIN_HIDDEN 5
#define MAX_REASONS 4 /* a longer proof teaches little */

typedef struct
{
  SaperLessonIndex lesson;
  SaperRandom random;
  SaperBoard *board;
  SaperLayout *layout;
  const SaperPosition *position; /* the board's */
} Search;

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

static gboolean
spells_anywhere (const guint8 *cells, const char *numbers)
{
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

/* Turns most positions down without the cost of the solver. */
static gboolean
is_promising (const Search *self)
{
  const char *numbers = saper_lessons[self->lesson].numbers;
  int n_open = saper_board_get_n_open (self->board);
  int mines_left = saper_board_get_mines_left (self->board);
  int n_hidden = AREA - n_open - (self->layout->n_mines - mines_left);

  if (n_open < MIN_OPEN || n_hidden < MIN_HIDDEN || mines_left == 0)
    return FALSE;
  if (self->lesson < SAPER_LESSON_1_1)
    return TRUE;
  if (has_pair (self->position, SAPER_LESSON_1_1, NULL))
    return self->lesson == SAPER_LESSON_1_1;
  if (self->lesson == SAPER_LESSON_1_1)
    return FALSE;

  if (has_pair (self->position, SAPER_LESSON_1_2, numbers))
    return FALSE;

  return numbers == NULL || has_pair (self->position, SAPER_LESSON_1_2, NULL);
}

static gboolean
is_good_example (const SaperHint *proof, SaperLessonIndex lesson)
{
  if (lesson == SAPER_LESSON_REDUCTIONS)
    return proof->pattern != SAPER_PATTERN_NONE;

  return proof->because->len <= MAX_REASONS
         && g_str_equal (saper_lesson_for_hint (proof), saper_lessons[lesson].id);
}

/* Returns (transfer full) the position as a drill, or NULL if it does not suit the lesson. */
static SaperDrill *
examine (const Search *self)
{
  g_autoptr (SaperDrill) drill = NULL;

  if (!is_promising (self))
    return NULL;

  drill = g_new0 (SaperDrill, 1);
  drill->layout = saper_layout_ref (self->layout);
  drill->position = saper_position_copy (self->position);
  drill->odds = saper_odds_new (drill->position, TRUE, NULL, NULL);
  drill->key = SAPER_NO_CELL;

  for (int cell = 0; cell < AREA; cell++)
    {
      double odds = drill->odds->cells[cell];
      SaperHint *proof;
      SaperLessonIndex lesson;

      if (drill->position->cells[cell] != SAPER_CELL_HIDDEN || (odds > 0 && odds < 1))
        continue;

      proof = drill->proofs[cell] =
          saper_hint_new_for_cell (drill->position, SAPER_FLAGS_TRUSTED, cell, NULL, NULL);
      lesson = classify (drill->position, proof);
      if (lesson < self->lesson)
        return NULL;
      if (lesson == self->lesson && is_good_example (proof, lesson)
          && (drill->key == SAPER_NO_CELL
              || proof->because->len < drill->proofs[drill->key]->because->len))
        drill->key = cell;
    }

  return drill->key != SAPER_NO_CELL ? g_steal_pointer (&drill) : NULL;
}

/* This and the next go on while single numbers allow, and return whether they changed anything. */
static gboolean
flag_mines (Search *self)
{
  const SaperPosition *position = self->position;
  gboolean changed = FALSE;

  for (int cell = 0; cell < AREA; cell++)
    {
      int shown = position->cells[cell];
      int around[8];
      int n;

      if (shown == 0 || !saper_cell_is_open (shown)
          || saper_position_count_around (position, cell, SAPER_CELL_HIDDEN)
                     + saper_position_count_around (position, cell, SAPER_CELL_FLAG)
                 != shown)
        continue;

      n = saper_list_neighbours (WIDTH, HEIGHT, cell, around);
      for (int i = 0; i < n; i++)
        if (position->cells[around[i]] == SAPER_CELL_HIDDEN)
          changed |= saper_board_cycle_mark (self->board, around[i] % WIDTH, around[i] / WIDTH);
    }

  return changed;
}

static gboolean
open_safe_cells (Search *self)
{
  int n_open = saper_board_get_n_open (self->board);
  int before;

  do
    {
      before = saper_board_get_n_open (self->board);
      for (int cell = 0; cell < AREA; cell++)
        if (self->position->cells[cell] != 0 && saper_cell_is_open (self->position->cells[cell]))
          saper_board_chord (self->board, cell % WIDTH, cell / WIDTH);
    }
  while (saper_board_get_n_open (self->board) > before);

  return before > n_open;
}

static void
open_by_luck (Search *self)
{
  int cell;

  do
    cell = saper_random_below (&self->random, AREA);
  while (saper_layout_has_mine (self->layout, cell)
         || !saper_board_reveal (self->board, cell % WIDTH, cell / WIDTH));
}

/* Returns (transfer full) the first drill that the game on the board comes to, or NULL. */
static SaperDrill *
play (Search *self)
{
  SaperDrill *drill = NULL;

  while (drill == NULL && saper_board_get_state (self->board) == SAPER_STATE_PLAYING)
    {
      if (self->lesson == SAPER_LESSON_ALL_MINES && saper_random_below (&self->random, 2))
        drill = examine (self);

      if (flag_mines (self))
        {
          if (self->lesson == SAPER_LESSON_ALL_FLAGS)
            drill = examine (self);
          open_safe_cells (self);
        }
      else if (!open_safe_cells (self))
        {
          if (self->lesson >= SAPER_LESSON_1_1)
            drill = examine (self);
          open_by_luck (self);
          open_safe_cells (self);
        }
    }

  return drill;
}

SaperDrill *
saper_drill_new (SaperLessonIndex lesson, guint64 seed, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperBoard) board = saper_board_new (WIDTH, HEIGHT, MIN_MINES);
  Search search = { lesson, saper_random_start (seed, lesson), board };
  SaperRules rules = { WIDTH, HEIGHT, .first_click = SAPER_FIRST_CLICK_OPENING };

  g_return_val_if_fail (lesson < SAPER_N_LESSONS, NULL);

  saper_board_freeze (board);
  for (int game = 0; game < MAX_GAMES; game++)
    {
      const char *numbers = saper_lessons[lesson].numbers;
      int first = saper_random_below (&search.random, AREA);
      g_autoptr (SaperLayout) layout = NULL;
      SaperDrill *drill;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;

      rules.n_mines = MIN_MINES + saper_random_below (&search.random, MAX_MINES - MIN_MINES + 1);
      layout = saper_deal_classic (&rules, saper_random_next (&search.random), first);
      if (numbers != NULL && !spells_anywhere (layout->cells, numbers))
        continue;

      saper_board_reset (board, WIDTH, HEIGHT, rules.n_mines);
      saper_board_set_layout (board, layout);
      saper_board_reveal (board, first % WIDTH, first / WIDTH);
      search.layout = layout;
      search.position = saper_board_get_position (board);

      drill = play (&search);
      if (drill != NULL)
        return drill;
    }

  g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                       _ ("No position was found for this lesson. Choose Next to try again."));
  return NULL;
}

typedef struct
{
  SaperLessonIndex lesson;
  guint64 seed;
} Question;

static gpointer
answer_question (gpointer data, GCancellable *cancellable, GError **error)
{
  const Question *question = data;

  return saper_drill_new (question->lesson, question->seed, cancellable, error);
}

static const SaperWork work = { answer_question, g_free, (GDestroyNotify) saper_drill_free };

void
saper_drill_new_async (SaperLessonIndex lesson, guint64 seed, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data)
{
  Question question = { lesson, seed };

  saper_task_run (&work, g_memdup2 (&question, sizeof question), cancellable, callback, data);
}

SaperDrill *
saper_drill_new_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&work, result, error);
}
