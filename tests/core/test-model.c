/* Plays random games on the board and on the rules written as plainly as can be. */

#include <string.h>

#include "common/pictures.h"

#define MAX_WIDTH 90
#define MAX_HEIGHT 9
#define MAX_AREA (MAX_WIDTH * MAX_HEIGHT)

typedef struct
{
  int width;
  int height;
  gboolean question_marks;
  guint8 mines[MAX_AREA];
  guint8 shown[MAX_AREA];
  SaperState state;
  int mines_left;
  guint8 opened[MAX_AREA]; /* by the last move */
  guint8 announced[MAX_AREA];
} Model;

static int
list_around (const Model *self, int cell, int around[8])
{
  int n = 0;

  for (int i = 0; i < 9; i++)
    {
      int x = cell % self->width + i % 3 - 1;
      int y = cell / self->width + i / 3 - 1;

      if (i != 4 && x >= 0 && x < self->width && y >= 0 && y < self->height)
        around[n++] = y * self->width + x;
    }
  return n;
}

static int
count_around (const Model *self, int cell, const guint8 *values, int value)
{
  int around[8];
  int n = list_around (self, cell, around);
  int count = 0;

  for (int i = 0; i < n; i++)
    count += values[around[i]] == value;
  return count;
}

static void
open_cell (Model *self, int cell)
{
  if (self->shown[cell] != SAPER_CELL_HIDDEN && self->shown[cell] != SAPER_CELL_QUESTION)
    return;

  self->opened[cell] = 1;
  self->shown[cell] =
      self->mines[cell] ? SAPER_CELL_EXPLODED : count_around (self, cell, self->mines, 1);
}

static void
open_around (Model *self, int cell)
{
  int around[8];
  int n = list_around (self, cell, around);

  for (int i = 0; i < n; i++)
    open_cell (self, around[i]);
}

/* Sweeps until each 0 that this move opened has had its neighbours opened. */
static void
flood (Model *self)
{
  guint8 before[MAX_AREA];

  do
    {
      memcpy (before, self->opened, MAX_AREA);
      for (int cell = 0; cell < self->width * self->height; cell++)
        if (self->opened[cell] && self->shown[cell] == 0)
          open_around (self, cell);
    }
  while (memcmp (before, self->opened, MAX_AREA) != 0);
}

static void
judge (Model *self)
{
  int area = self->width * self->height;
  int n_to_open = 0;

  for (int cell = 0; cell < area; cell++)
    n_to_open += !self->mines[cell] && self->shown[cell] > 8;

  if (memchr (self->shown, SAPER_CELL_EXPLODED, sizeof self->shown) != NULL)
    self->state = SAPER_STATE_LOST;
  else if (n_to_open == 0)
    self->state = SAPER_STATE_WON;
  else
    return;

  for (int cell = 0; cell < area; cell++)
    if (self->mines[cell] && self->shown[cell] != SAPER_CELL_EXPLODED)
      self->shown[cell] = SAPER_CELL_MINE;
    else if (self->shown[cell] == SAPER_CELL_FLAG)
      self->shown[cell] = SAPER_CELL_WRONG_FLAG;
}

static void
mark (Model *self, int cell)
{
  if (self->shown[cell] == SAPER_CELL_HIDDEN)
    {
      self->shown[cell] = SAPER_CELL_FLAG;
      self->mines_left--;
    }
  else if (self->shown[cell] == SAPER_CELL_FLAG)
    {
      self->shown[cell] = self->question_marks ? SAPER_CELL_QUESTION : SAPER_CELL_HIDDEN;
      self->mines_left++;
    }
  else if (self->shown[cell] == SAPER_CELL_QUESTION)
    self->shown[cell] = SAPER_CELL_HIDDEN;
}

static void
on_revealed (Model *self, GArray *runs, int n_cells)
{
  int total = 0;

  for (guint i = 0; i < runs->len; i++)
    {
      SaperRun run = g_array_index (runs, SaperRun, i);

      g_assert_cmpint (run.first % self->width + run.length, <=, self->width);
      for (int k = 0; k < run.length; k++)
        self->announced[run.first + k]++;
      total += run.length;
    }
  g_assert_cmpint (total, ==, n_cells);
}

static void
move_both (Model *self, SaperBoard *board, char verb, int cell)
{
  int area = self->width * self->height;
  int x = cell % self->width;
  int y = cell / self->width;
  guint8 before[MAX_AREA];
  gboolean changed;

  memcpy (before, self->shown, area);
  memset (self->opened, 0, area);
  memset (self->announced, 0, area);
  if (verb == 'm')
    {
      changed = saper_board_cycle_mark (board, x, y);
      mark (self, cell);
    }
  else if (verb == 'o')
    {
      changed = saper_board_reveal (board, x, y);
      open_cell (self, cell);
    }
  else
    {
      changed = saper_board_chord (board, x, y);
      if (self->shown[cell] == count_around (self, cell, self->shown, SAPER_CELL_FLAG))
        open_around (self, cell);
    }
  flood (self);
  judge (self);

  g_assert_cmpmem (saper_board_get_position (board)->cells, area, self->shown, area);
  g_assert_cmpmem (self->announced, area, self->opened, area);
  g_assert_cmpint (changed, ==, memcmp (before, self->shown, area) != 0);
  g_assert_cmpint (saper_board_get_state (board), ==, self->state);
  g_assert_cmpint (saper_board_get_mines_left (board), ==, self->mines_left);
}

static SaperState
play_game (GRand *chance, int max_width, double max_density)
{
  Model model = { .width = g_rand_int_range (chance, 1, max_width + 1) };
  double density = g_rand_double_range (chance, 0, max_density);
  g_autoptr (SaperLayout) layout = NULL;
  g_autoptr (SaperBoard) board = NULL;
  int area, n_marks;

  model.height = g_rand_int_range (chance, 1, MAX_HEIGHT + 1);
  model.question_marks = g_rand_int_range (chance, 0, 4) > 0;
  area = model.width * model.height;
  memset (model.shown, SAPER_CELL_HIDDEN, area);
  for (int cell = 0; cell < area && model.mines_left < area - 1; cell++)
    {
      model.mines[cell] = g_rand_double (chance) < density;
      model.mines_left += model.mines[cell];
    }

  layout = saper_layout_new (model.width, model.height, model.mines);
  board = saper_board_new_for_layout (layout);
  saper_board_set_question_marks (board, model.question_marks);
  g_signal_connect_swapped (board, "revealed", G_CALLBACK (on_revealed), &model);

  /* Flags and question marks lie in the way of the first flood. */
  n_marks = g_rand_int_range (chance, 0, area / 8 + 2);
  for (int i = 0; i < n_marks; i++)
    {
      int cell = g_rand_int_range (chance, 0, area);

      move_both (&model, board, 'm', cell);
      if (g_rand_boolean (chance))
        move_both (&model, board, 'm', cell);
    }

  /* Mostly flagging the mines lets games last. */
  for (int i = 0; i < 100 && model.state == SAPER_STATE_PLAYING; i++)
    {
      int cell = g_rand_int_range (chance, 0, area);
      gboolean careful = model.mines[cell] && g_rand_int_range (chance, 0, 10) > 0;
      const char *verbs = careful ? "mmmmm" : "ooccm";

      move_both (&model, board, verbs[g_rand_int_range (chance, 0, 5)], cell);
    }

  return model.state;
}

static void
play_games (int n_games, int max_width, double max_density)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (max_width);
  int ends[3] = { 0 };

  for (int i = 0; i < n_games; i++)
    ends[play_game (chance, max_width, max_density)]++;

  g_assert_cmpint (ends[SAPER_STATE_WON], >, 0);
  g_assert_cmpint (ends[SAPER_STATE_LOST], >, 0);
}

static void
test_small_boards (void)
{
  play_games (2000, 9, 0.6);
}

/* Long runs of zeros are what the flood takes eight cells at a time. */
static void
test_wide_sparse_boards (void)
{
  play_games (1000, MAX_WIDTH, 0.05);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/model/small-boards", test_small_boards);
  g_test_add_func ("/model/wide-sparse-boards", test_wide_sparse_boards);

  return g_test_run ();
}
