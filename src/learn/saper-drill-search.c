/* Drills are met, not built: small games are played by single numbers, with a lucky click wherever
 * those run out, until one comes to a position that needs the lesson. So they look like real play.
 */

#include "learn/saper-drill-search.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "core/saper-random.h"
#include "core/saper-task.h"
#include "deal/saper-classic.h"
#include "learn/saper-drill-fit.h"

#define WIDTH SAPER_DRILL_WIDTH
#define HEIGHT SAPER_DRILL_HEIGHT
#define AREA SAPER_DRILL_AREA
#define MAX_GAMES 200000
#define MIN_MINES 7
#define MAX_MINES 11

typedef struct
{
  SaperLessonIndex lesson;
  SaperRandom random;
  SaperBoard *board;
  SaperLayout *layout;
  const SaperPosition *position; /* the board's */
} Search;

static SaperDrill *
examine (const Search *self)
{
  return saper_drill_fit (self->lesson, self->layout, self->position);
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
      if ((self->lesson == SAPER_LESSON_ALL_MINES || self->lesson == SAPER_LESSON_CHORDING)
          && saper_random_below (&self->random, 2))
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
      int first = saper_random_below (&search.random, AREA);
      g_autoptr (SaperLayout) layout = NULL;
      SaperDrill *drill;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;

      rules.n_mines = MIN_MINES + saper_random_below (&search.random, MAX_MINES - MIN_MINES + 1);
      layout = saper_deal_classic (&rules, saper_random_next (&search.random), first);
      if (!saper_drill_may_fit (lesson, layout))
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

  g_set_error_literal (
      error, SAPER_ERROR, SAPER_ERROR_INVALID,
      _ ("No position was found for this lesson. Choose Next Position to try again."));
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
