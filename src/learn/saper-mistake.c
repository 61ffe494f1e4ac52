#include "learn/saper-mistake.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "core/saper-random.h"
#include "review/saper-better-move.h"
#include "review/saper-review.h"

#define FRAME_SIDE 3

#define MS_TO_LOOK 2000 /* at a board that is new to the eye */
#define MS_A_NUMBER 1000
#define MS_A_CELL 500

enum
{
  MIRROR_ACROSS = 1 << 0,
  MIRROR_DOWN = 1 << 1,
  TRANSPOSE = 1 << 2,
};

int
saper_turn_cell (int turn, int width, int height, int cell)
{
  int x = turn & MIRROR_ACROSS ? width - 1 - cell % width : cell % width;
  int y = turn & MIRROR_DOWN ? height - 1 - cell / width : cell / width;

  return turn & TRANSPOSE ? x * height + y : y * width + x;
}

/* Returns (transfer full) a drill of only a layout and a position, which has the player's flags
 * where they are on mines. */
static SaperDrill *
turn_game (const SaperRecord *record, int n_moves, int turn)
{
  const SaperLayout *layout = record->layout;
  int width = turn & TRANSPOSE ? layout->height : layout->width;
  int height = turn & TRANSPOSE ? layout->width : layout->height;
  g_autoptr (SaperPosition) seen =
      saper_reveal_dup_position (&(SaperReveal){ .move = n_moves }, record);
  g_autoptr (SaperBoard) board = saper_board_new (width, height, layout->n_mines);
  g_autofree guint8 *mines = g_malloc ((gsize) width * height);
  SaperDrill *drill = g_new0 (SaperDrill, 1);

  drill->chord = SAPER_NO_CELL;
  drill->position = saper_position_new (width, height, layout->n_mines);
  for (int cell = 0; cell < width * height; cell++)
    {
      int to = saper_turn_cell (turn, layout->width, layout->height, cell);

      mines[to] = saper_layout_has_mine (layout, cell);
      if (saper_cell_is_open (seen->cells[cell])
          || (mines[to] && seen->cells[cell] == SAPER_CELL_FLAG))
        drill->position->cells[to] = seen->cells[cell];
    }
  drill->layout = saper_layout_new (width, height, mines);

  /* A flood that a wrong flag held back now runs on. */
  saper_drill_set_up (drill, board);
  saper_position_free (drill->position);
  drill->position = saper_board_dup_position (board);
  return drill;
}

/* Returns @cell if it is proven, or else the easiest safe cell, or SAPER_NO_CELL. */
static int
choose_key (const SaperDrill *drill, int cell, GCancellable *cancellable)
{
  g_autoptr (SaperHint) better = NULL;

  if (saper_drill_is_proven (drill, cell))
    return cell;

  better = saper_better_move_find (drill->position, cell, NULL, cancellable, NULL);
  return better != NULL && better->kind == SAPER_HINT_SAFE ? better->cell : SAPER_NO_CELL;
}

/* Returns where a side of the frame starts, so that it holds @place and fits into @length. */
static int
place_frame (int place, int length, SaperRandom *random)
{
  int start = place - saper_random_below (random, FRAME_SIDE);

  return CLAMP (start, 0, MAX (length - FRAME_SIDE, 0));
}

static GArray *
new_frame (const SaperPosition *position, int key, guint64 seed)
{
  SaperRandom random = saper_random_start (seed, 0);
  GArray *frame = g_array_new (FALSE, FALSE, sizeof (int));
  int left = place_frame (key % position->width, position->width, &random);
  int top = place_frame (key / position->width, position->height, &random);

  for (int i = 0; i < FRAME_SIDE * FRAME_SIDE; i++)
    {
      int cell = saper_cell_at (position->width, position->height, left + i % FRAME_SIDE,
                                top + i / FRAME_SIDE);

      if (cell != SAPER_NO_CELL)
        g_array_append_val (frame, cell);
    }

  return frame;
}

/* Good players flag few mines, so those are asked for only where a mine was the point. */
static void
ask_for_frame (SaperQuiz *quiz, const SaperHint *hardest)
{
  g_array_append_val (quiz->asked, hardest->cell);
  for (guint i = 0; i < quiz->frame->len; i++)
    {
      const SaperHint *proof = saper_quiz_get_proof (quiz, g_array_index (quiz->frame, int, i));

      if (proof != NULL && proof != hardest
          && (hardest->kind == SAPER_HINT_MINE || proof->kind == SAPER_HINT_SAFE)
          && proof->because->len <= hardest->because->len
          && proof->uses_mine_count <= hardest->uses_mine_count)
        g_array_append_val (quiz->asked, proof->cell);
    }
}

static gpointer
refuse (GCancellable *cancellable, GError **error)
{
  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                         _ ("Nothing can be proven in this position."));
  return NULL;
}

SaperQuiz *
saper_mistake_pose (const SaperRecord *record, int n_moves, int cell, int turn, guint64 seed,
                    GCancellable *cancellable, GError **error)
{
  const SaperLayout *layout = record->layout;
  g_autoptr (SaperPosition) flagged = NULL;
  g_autoptr (SaperDrill) drill = NULL;
  g_autoptr (SaperQuiz) quiz = NULL;
  const SaperHint *proof;
  SaperPosition *known;
  int key;

  if (layout == NULL || n_moves < 0 || (guint) n_moves >= record->moves->len || cell < 0
      || cell >= layout->width * layout->height)
    return refuse (cancellable, error);

  drill = turn_game (record, n_moves, turn);
  drill->odds = saper_odds_new (drill->position, FALSE, cancellable, error);
  if (drill->odds == NULL)
    return NULL;

  flagged = drill->position;
  drill->position = saper_better_move_flag_proven (flagged, drill->odds, FALSE);
  drill->key = key =
      choose_key (drill, saper_turn_cell (turn, layout->width, layout->height, cell), cancellable);
  if (key == SAPER_NO_CELL)
    return refuse (cancellable, error);

  known = saper_position_copy (drill->position);
  quiz = saper_quiz_new (g_steal_pointer (&drill), known, TRUE, new_frame (known, key, seed),
                         cancellable, error);
  if (quiz == NULL)
    return NULL;

  proof = saper_quiz_get_proof (quiz, key);
  if (proof == NULL || proof->kind == SAPER_HINT_GUESS)
    return refuse (cancellable, error);

  quiz->drill->lesson = saper_lesson_find (saper_lesson_for_hint (proof));
  ask_for_frame (quiz, proof);
  return g_steal_pointer (&quiz);
}

int
saper_mistake_get_allowance (const SaperQuiz *quiz)
{
  const SaperHint *proof = saper_quiz_get_proof (quiz, quiz->drill->key);

  return MS_TO_LOOK + MS_A_NUMBER * (int) proof->because->len + MS_A_CELL * (int) quiz->asked->len;
}
