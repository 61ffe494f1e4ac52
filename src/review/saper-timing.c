#include "review/saper-timing.h"

#include <math.h>

#include "core/saper-game.h"
#include "review/saper-idea-finder.h"
#include "review/saper-review.h"

/* What has become of a mine. */
enum
{
  FLAGGED = 1 << 0,
  CHORDED = 1 << 1, /* a chord that opened something counted its flag */
};

typedef struct
{
  const SaperLayout *layout;
  SaperBoard *board;
  SaperIdeaFinder *finder;
  guint8 *mines; /* for each cell */
} Judge;

/* A chord takes the hardest idea that any of its cells needs. */
static void
judge_reveal (Judge *self, const SaperMove *move, SaperTimedMove *timed)
{
  const SaperPosition *position = saper_board_get_position (self->board);
  int cells[8];
  int n = saper_move_list_cells (move, position, cells);

  if (n == 0)
    return;

  timed->use = SAPER_USE_USEFUL;
  timed->target = cells[0];
  for (int i = 0; i < n && timed->idea != SAPER_IDEA_GUESS; i++)
    {
      SaperIdea idea = saper_idea_finder_explain (self->finder, cells[i], FALSE).idea;

      if (idea > timed->idea)
        {
          timed->idea = idea;
          timed->target = cells[i];
        }
    }

  if (move->kind != SAPER_MOVE_CHORD)
    return;

  n = saper_list_neighbours (position->width, position->height, move->cell, cells);
  for (int i = 0; i < n; i++)
    if (position->cells[cells[i]] == SAPER_CELL_FLAG)
      self->mines[cells[i]] |= CHORDED;
}

static void
judge_mark (Judge *self, int cell, SaperTimedMove *timed)
{
  if (saper_board_get_position (self->board)->cells[cell] != SAPER_CELL_HIDDEN
      || !saper_layout_has_mine (self->layout, cell) || (self->mines[cell] & FLAGGED))
    return;

  self->mines[cell] |= FLAGGED;
  timed->use = SAPER_USE_USEFUL;
  timed->idea = saper_idea_finder_flag (self->finder, cell).idea;
}

static void
judge_move (Judge *self, const SaperMove *move, SaperTimedMove *timed)
{
  if (saper_board_get_n_open (self->board) == 0 || move->kind == SAPER_MOVE_QUESTIONS)
    {
      timed->use = SAPER_USE_NONE;
      return;
    }

  timed->use = SAPER_USE_WASTED;
  if (move->kind == SAPER_MOVE_MARK)
    judge_mark (self, move->cell, timed);
  else if (!move->by_solver)
    judge_reveal (self, move, timed);
  if (move->by_solver)
    timed->use = SAPER_USE_NONE;
}

/* A chord that uses a flag opens a cell at most two away from it. Where a game broke off with such
 * a cell still hidden, the flag may have been about to serve. */
static gboolean
is_needless (const Judge *self, int cell)
{
  const SaperPosition *position = saper_board_get_position (self->board);

  if (self->mines[cell] & CHORDED)
    return FALSE;

  for (int dy = -2; dy <= 2; dy++)
    for (int dx = -2; dx <= 2; dx++)
      {
        int near = saper_cell_at (position->width, position->height, cell % position->width + dx,
                                  cell / position->width + dy);

        if (near != SAPER_NO_CELL && !saper_cell_is_open (position->cells[near])
            && !saper_layout_has_mine (self->layout, near))
          return FALSE;
      }

  return TRUE;
}

SaperTiming *
saper_timing_new (const SaperRecord *record, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperGame) game = saper_review_play_up_to (record, 0);
  SaperBoard *board = saper_game_get_board (game);
  g_autoptr (SaperIdeaFinder) finder = saper_idea_finder_new (board, cancellable);
  g_autofree guint8 *mines = g_malloc0_n (record->rules.width, record->rules.height);
  g_autoptr (SaperTiming) self =
      g_malloc0 (sizeof (SaperTiming) + record->moves->len * sizeof (SaperTimedMove));
  Judge judge = { record->layout, board, finder, mines };
  int pointer = 0;

  self->width = record->rules.width;
  self->height = record->rules.height;
  while (self->n_moves < (int) record->moves->len
         && saper_board_get_state (board) == SAPER_STATE_PLAYING
         && !g_cancellable_is_cancelled (cancellable))
    {
      const SaperMove *move = &g_array_index (record->moves, SaperMove, self->n_moves);
      SaperTimedMove *timed = &self->moves[self->n_moves++];

      if (move->kind != SAPER_MOVE_QUESTIONS)
        pointer = move->cell;
      *timed = (SaperTimedMove){ MAX (move->time - self->time, 0), pointer, pointer, move->kind };
      self->time += timed->length;
      judge_move (&judge, move, timed);
      saper_game_play (game, move);
    }

  for (SaperTimedMove *timed = self->moves; timed < self->moves + self->n_moves; timed++)
    if (timed->kind == SAPER_MOVE_MARK && timed->use == SAPER_USE_USEFUL
        && is_needless (&judge, timed->cell))
      timed->use = SAPER_USE_NEEDLESS_FLAG;

  if (saper_board_get_state (board) == SAPER_STATE_PLAYING)
    {
      self->tail = MAX (record->clock - self->time, 0);
      self->tail_idea = saper_idea_finder_find_easiest (finder);
      self->time += self->tail;
    }
  self->exact = saper_idea_finder_is_exact (finder);

  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

void
saper_timing_free (SaperTiming *self)
{
  g_free (self);
}

double
saper_timing_get_distance (const SaperTiming *self, int from, int to)
{
  int dx = from % self->width - to % self->width;
  int dy = from / self->width - to / self->width;

  return sqrt (dx * dx + dy * dy);
}
