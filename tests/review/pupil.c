#include "pupil.h"

#include <stdlib.h>

#include "core/saper-game.h"
#include "deal/saper-classic.h"
#include "solver/saper-hint.h"
#include "solver/saper-odds.h"

#define SIDE 16
#define AREA (SIDE * SIDE)
#define REACH 4

enum
{
  UNKNOWN,
  SAFE,
  MINE
};

typedef struct
{
  guint8 of[AREA];
} Facts;

/* What an open cell says of its unknown neighbours. */
typedef struct
{
  int cells[8];
  int n;
  int need;
} Clue;

typedef struct
{
  GRand *rand;
  SaperGame *game;
  const SaperPosition *position;
  const SaperLayout *layout;
  GArray *ideas;
  Facts facts;
  int pointer;
} Pupil;

static int
get_gap (int a, int b)
{
  return MAX (abs (a % SIDE - b % SIDE), abs (a / SIDE - b / SIDE));
}

static Clue
read_clue (const Pupil *self, const Facts *facts, int cell)
{
  Clue clue = { 0 };
  int around[8];
  int n;

  if (cell == SAPER_NO_CELL || !saper_cell_is_open (self->position->cells[cell]))
    return clue;

  clue.need = self->position->cells[cell];
  n = saper_list_neighbours (SIDE, SIDE, cell, around);
  for (int i = 0; i < n; i++)
    if (facts->of[around[i]] == UNKNOWN)
      clue.cells[clue.n++] = around[i];
    else
      clue.need -= facts->of[around[i]] == MINE;

  return clue;
}

static void
follow_singles (const Pupil *self, Facts *facts)
{
  for (gboolean more = TRUE; more;)
    {
      more = FALSE;
      for (int cell = 0; cell < AREA; cell++)
        {
          Clue clue = read_clue (self, facts, cell);

          for (int i = 0; i < clue.n && (clue.need == 0 || clue.need == clue.n); i++)
            {
              facts->of[clue.cells[i]] = clue.need == 0 ? SAFE : MINE;
              more = TRUE;
            }
        }
    }
}

static void
play (Pupil *self, SaperMoveKind kind, int cell, SaperIdea idea)
{
  g_assert_true (saper_game_play (self->game, &(SaperMove){ 0, kind, cell }));
  g_array_append_val (self->ideas, idea);
  self->pointer = cell;

  for (int other = 0; other < AREA; other++)
    if (saper_cell_is_open (self->position->cells[other]))
      self->facts.of[other] = SAFE;
  if (kind == SAPER_MOVE_MARK)
    self->facts.of[cell] = MINE;
  follow_singles (self, &self->facts);
}

/* Whether the numbers from @first on, towards @second, need what @needs spells along a wall. */
static gboolean
spells (const Pupil *self, int first, int second, const char *needs)
{
  int dx = second % SIDE - first % SIDE;
  int dy = second / SIDE - first / SIDE;
  guint sides = 0;

  for (int i = 0; needs[i] != '\0'; i++)
    {
      int cell = saper_cell_at (SIDE, SIDE, first % SIDE + i * dx, first / SIDE + i * dy);
      Clue clue = read_clue (self, &self->facts, cell);

      if (clue.need != needs[i] - '0' || abs (dx) + abs (dy) != 1)
        return FALSE;
      for (int k = 0; k < clue.n; k++)
        sides |= 1U << (1
                        + (dx != 0 ? clue.cells[k] / SIDE - cell / SIDE
                                   : clue.cells[k] % SIDE - cell % SIDE));
    }

  return needs[2] == '\0' || sides == 1 || sides == 4;
}

static SaperIdea
name_pair (const Pupil *self, int light, int heavy)
{
  static const char *const needs[] = { [SAPER_IDEA_1_1] = "11",
                                       [SAPER_IDEA_1_2] = "12",
                                       [SAPER_IDEA_1_2_1] = "121",
                                       [SAPER_IDEA_1_2_2_1] = "1221" };

  for (int idea = SAPER_IDEA_1_2_2_1; idea >= SAPER_IDEA_1_1; idea--)
    if (spells (self, light, heavy, needs[idea]))
      return idea;

  return SAPER_IDEA_REDUCTIONS;
}

static gboolean
pair_settles (const Pupil *self, int light, int heavy, int cell)
{
  Clue low = read_clue (self, &self->facts, light);
  Clue high = read_clue (self, &self->facts, heavy);
  Facts facts = self->facts;
  int n_own = 0;

  for (int i = 0; i < high.n; i++)
    if (get_gap (high.cells[i], light) > 1)
      {
        facts.of[high.cells[i]] = MINE;
        n_own++;
      }
  if (low.n == 0 || n_own == high.n || high.need - n_own != low.need)
    return FALSE;

  for (int i = 0; i < low.n; i++)
    if (get_gap (low.cells[i], heavy) > 1)
      facts.of[low.cells[i]] = SAFE;
  follow_singles (self, &facts);

  return facts.of[cell] != UNKNOWN;
}

/* @cell is provable, but not by single numbers. */
static SaperIdea
find_idea (const Pupil *self, int cell)
{
  SaperIdea best = SAPER_IDEA_CHAINS;
  g_autoptr (SaperHint) hint = NULL;

  for (int light = 0; light < AREA; light++)
    if (get_gap (light, cell) <= REACH && read_clue (self, &self->facts, light).n > 0)
      for (int heavy = 0; heavy < AREA; heavy++)
        if (heavy != light && get_gap (light, heavy) <= 2
            && pair_settles (self, light, heavy, cell))
          best = MIN (best, name_pair (self, light, heavy));
  if (best < SAPER_IDEA_CHAINS)
    return best;

  hint = saper_hint_new_for_cell (self->position, SAPER_FLAGS_TRUSTED, cell, NULL, NULL);
  return hint->uses_mine_count ? SAPER_IDEA_COUNTING : SAPER_IDEA_CHAINS;
}

/* Plays any cell that takes an idea. If there is none and it is @stuck, it guesses, and is lucky.
 */
static gboolean
play_hard (Pupil *self, gboolean flags, gboolean stuck)
{
  g_autoptr (SaperOdds) odds = saper_odds_new (self->position, FALSE, NULL, NULL);
  int start = g_rand_int_range (self->rand, 0, AREA);
  int guess = SAPER_NO_CELL;

  for (int i = 0; i < AREA; i++)
    {
      int cell = (start + 77 * i) % AREA;

      if (self->facts.of[cell] != UNKNOWN)
        continue;
      if (odds->cells[cell] == 0 || (flags && odds->cells[cell] == 1))
        {
          play (self, odds->cells[cell] == 0 ? SAPER_MOVE_OPEN : SAPER_MOVE_MARK, cell,
                find_idea (self, cell));
          return TRUE;
        }
      if (!saper_layout_has_mine (self->layout, cell))
        guess = cell;
    }

  if (stuck)
    play (self, SAPER_MOVE_OPEN, guess, SAPER_IDEA_GUESS);
  return stuck;
}

static int
find_nearest_safe (const Pupil *self)
{
  int best = SAPER_NO_CELL;

  for (int cell = 0; cell < AREA; cell++)
    if (self->facts.of[cell] == SAFE && !saper_cell_is_open (self->position->cells[cell])
        && (best == SAPER_NO_CELL || get_gap (cell, self->pointer) < get_gap (best, self->pointer)))
      best = cell;

  return best;
}

/* Opens @cell by a chord on a number whose neighbours are all known, if there is one. */
static gboolean
play_chord (Pupil *self, int cell)
{
  for (int number = 0; number < AREA; number++)
    if (get_gap (number, cell) == 1 && saper_cell_is_open (self->position->cells[number])
        && read_clue (self, &self->facts, number).n == 0)
      {
        for (int mine = 0; mine < AREA; mine++)
          if (get_gap (mine, number) == 1 && self->facts.of[mine] == MINE
              && self->position->cells[mine] != SAPER_CELL_FLAG)
            play (self, SAPER_MOVE_MARK, mine, SAPER_IDEA_SINGLE);
        play (self, SAPER_MOVE_CHORD, number, SAPER_IDEA_SINGLE);
        return TRUE;
      }

  return FALSE;
}

PupilGame *
pupil_play (guint32 seed, gboolean flags)
{
  const SaperRules rules = {
    .width = SIDE, .height = SIDE, .n_mines = 52, .first_click = SAPER_FIRST_CLICK_OPENING
  };
  int first = 5 * SIDE + 5;
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (SaperLayout) layout = saper_deal_classic (&rules, seed, first);
  g_autoptr (SaperGame) game = saper_game_new (saper_record_new (&rules, seed));
  SaperBoard *board = saper_game_get_board (game);
  Pupil self = { rand, game, saper_board_get_position (board), layout,
                 g_array_new (FALSE, FALSE, sizeof (SaperIdea)) };

  saper_game_set_layout (game, layout);
  play (&self, SAPER_MOVE_OPEN, first, SAPER_IDEA_GUESS);
  while (saper_board_get_state (board) == SAPER_STATE_PLAYING)
    {
      int safe = find_nearest_safe (&self);
      gboolean stuck = safe == SAPER_NO_CELL;

      if ((stuck || g_rand_int_range (rand, 0, 5) == 0) && play_hard (&self, flags, stuck))
        continue;
      if (!flags || g_rand_boolean (rand) || !play_chord (&self, safe))
        play (&self, SAPER_MOVE_OPEN, safe, SAPER_IDEA_SINGLE);
    }

  return g_memdup2 (&(PupilGame){ saper_record_copy (saper_game_get_record (game)), self.ideas },
                    sizeof (PupilGame));
}

void
pupil_game_free (PupilGame *self)
{
  saper_record_free (self->record);
  g_array_unref (self->ideas);
  g_free (self);
}
