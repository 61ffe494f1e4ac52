/* Checks the steps of hints without the solver: by trying every layout of the cells that a step
 * shows. With "-m thorough" it plays enough games to report how long proofs are. */

#include <string.h>

#include "solver/saper-hint.h"
#include "solver/saper-odds.h"

#define MAX_TEXT 200
#define MAX_LENGTH 1000
#define UNKNOWN (-1)

typedef struct
{
  GArray *cells;
  int least;
  int most;
} Claim;

typedef struct
{
  const SaperPosition *position;
  const SaperHint *hint;
  gint8 *state;     /* for each cell: UNKNOWN, or how many mines it holds */
  GArray *settled;  /* SaperStepMark */
  GArray *forks;    /* guint: where in @settled each open supposition stands */
  gboolean *closed; /* for each step: it was made under a supposition that has failed */
} Checker;

typedef struct
{
  int n_hints;
  int n_hard; /* three or more numbers, or the count */
  int n_fallbacks;
  int n_supposing;
  int n_nested;
  int longest_text;
  int kinds[SAPER_STEP_PLAIN + 1];
  int hard_lengths[MAX_LENGTH + 1];
} Totals;

enum
{
  EASIEST,
  ANY_CELL,
};

static void
claim_clear (gpointer data)
{
  g_array_unref (((Claim *) data)->cells);
}

static Claim *
add_claim (GArray *claims)
{
  Claim claim = { g_array_new (FALSE, FALSE, sizeof (int)), 0, 0 };

  g_array_append_val (claims, claim);
  return &g_array_index (claims, Claim, claims->len - 1);
}

static void
claim_cell (const Checker *self, Claim *claim, int cell)
{
  if (self->state[cell] == UNKNOWN)
    g_array_append_val (claim->cells, cell);
  else
    {
      claim->least -= self->state[cell];
      claim->most -= self->state[cell];
    }
}

static void
claim_group (const Checker *self, Claim *claim, const SaperStepGroup *group)
{
  claim->least += group->least;
  claim->most += group->most;
  for (guint i = 0; i < group->cells->len; i++)
    claim_cell (self, claim, g_array_index (group->cells, int, i));
}

static gboolean
has_cell (const GArray *cells, int cell)
{
  for (guint i = 0; i < cells->len; i++)
    if (g_array_index (cells, int, i) == cell)
      return TRUE;

  return FALSE;
}

static void
add_premises (const Checker *self, guint index, GArray *claims)
{
  const SaperPosition *position = self->position;
  const SaperStep *step = self->hint->steps->pdata[index];

  g_assert_cmpint (step->n_numbers + step->n_from + step->uses_mine_count, <=, 2);
  for (int i = 0; i < step->n_numbers; i++)
    {
      Claim *claim = add_claim (claims);
      int around[8];

      g_assert_true (has_cell (self->hint->because, step->numbers[i]));
      claim->least = claim->most = position->cells[step->numbers[i]];
      for (int k =
               saper_list_neighbours (position->width, position->height, step->numbers[i], around);
           k-- > 0;)
        claim_cell (self, claim, around[k]);
    }

  for (int i = 0; i < step->n_from; i++)
    {
      const SaperStep *earlier = self->hint->steps->pdata[step->from[i]];
      Claim *claim = add_claim (claims);

      g_assert_cmpuint (step->from[i], <, index);
      g_assert_false (self->closed[step->from[i]]);
      for (int k = 0; k < earlier->n_groups; k++)
        if (earlier->kind == SAPER_STEP_TALLY || earlier->groups[k].look == SAPER_LOOK_DOTTED)
          claim_group (self, claim, &earlier->groups[k]);

      /* What is recalled must be in the picture. */
      for (guint k = 0; k < claim->cells->len; k++)
        {
          gboolean drawn = FALSE;

          for (int g = 0; g < step->n_groups; g++)
            drawn |= has_cell (step->groups[g].cells, g_array_index (claim->cells, int, k));
          g_assert_true (drawn);
        }
    }

  if (step->uses_mine_count)
    {
      Claim *claim = add_claim (claims);

      g_assert_true (self->hint->uses_mine_count);
      claim->least = claim->most = position->n_mines;
      for (int cell = 0; cell < position->width * position->height; cell++)
        claim_cell (self, claim, cell);
    }
}

/* Cells in just the same claims are alike, so it is enough to try every count of mines for each
 * kind. Sets @broken to the claims from @n_premises on that fail where all before them hold, and
 * returns whether those ever hold. */
static gboolean
try_layouts (const GArray *claims, guint n_premises, int area, guint *broken)
{
  g_autofree guint8 *kinds = g_malloc0 (area);
  int sizes[32] = { 0 }, mines[32] = { 0 };
  gboolean possible = FALSE;
  int kind;

  for (guint i = 0; i < claims->len; i++)
    for (guint k = 0; k < g_array_index (claims, Claim, i).cells->len; k++)
      kinds[g_array_index (g_array_index (claims, Claim, i).cells, int, k)] |= 1U << i;
  for (int cell = 0; cell < area; cell++)
    sizes[kinds[cell]]++;

  do
    {
      guint failed = 0;

      for (guint i = 0; i < claims->len; i++)
        {
          const Claim *claim = &g_array_index (claims, Claim, i);
          int sum = 0;

          for (kind = 1; kind < 32; kind++)
            sum += (kind >> i & 1) * mines[kind];
          failed |= (guint) (sum < claim->least || sum > claim->most) << i;
        }
      if (failed % (1U << n_premises) == 0)
        {
          possible = TRUE;
          *broken |= failed;
        }

      for (kind = 1; kind < 32 && mines[kind]++ == sizes[kind]; kind++)
        mines[kind] = 0;
    }
  while (kind < 32);

  return possible;
}

static void
check_follows (const Checker *self, guint index)
{
  const SaperStep *step = self->hint->steps->pdata[index];
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (Claim));
  guint n_premises, broken = 0;

  g_array_set_clear_func (claims, claim_clear);
  add_premises (self, index, claims);
  n_premises = claims->len;
  for (int i = 0; i < step->n_groups; i++)
    claim_group (self, add_claim (claims), &step->groups[i]);

  g_assert_cmpint (
      try_layouts (claims, n_premises, self->position->width * self->position->height, &broken), ==,
      !step->impossible);
  g_assert_cmpuint (broken, ==, 0);
}

/* Closes the last supposition, which the step before @index must have shown to fail. */
static void
check_refutes (Checker *self, guint index)
{
  const SaperStep *step = self->hint->steps->pdata[index];
  guint fork = g_array_index (self->forks, guint, self->forks->len - 1);
  SaperStepMark supposed = g_array_index (self->settled, SaperStepMark, fork);

  g_assert_true (((const SaperStep *) self->hint->steps->pdata[index - 1])->impossible);
  g_assert_cmpuint (step->concluded->len, ==, 1);
  g_assert_cmpint (g_array_index (step->concluded, SaperStepMark, 0).cell, ==, supposed.cell);
  g_assert_cmpint (g_array_index (step->concluded, SaperStepMark, 0).mine, ==, !supposed.mine);

  for (guint i = fork; i < self->settled->len; i++)
    self->state[g_array_index (self->settled, SaperStepMark, i).cell] = UNKNOWN;
  for (guint i = 0; i < index; i++)
    self->closed[i] |= ((const SaperStep *) self->hint->steps->pdata[i])->settled->len > fork;
  g_array_set_size (self->settled, fork);
  g_array_set_size (self->forks, self->forks->len - 1);
}

static void
check_step (Checker *self, guint index)
{
  static const char *const looks[] = { "shaded", "striped", "dotted" };
  const SaperStep *step = self->hint->steps->pdata[index];
  const SaperStepGroup *dotted = NULL;
  guint drawn = 0;

  if (step->kind == SAPER_STEP_REFUTE)
    check_refutes (self, index);
  else if (step->kind == SAPER_STEP_SUPPOSE)
    {
      g_assert_cmpuint (step->concluded->len, ==, 1);
      g_array_append_val (self->forks, self->settled->len);
    }
  else
    check_follows (self, index);

  g_assert_cmpmem (step->settled->data, step->settled->len * sizeof (SaperStepMark),
                   self->settled->data, self->settled->len * sizeof (SaperStepMark));
  for (int i = 0; i < step->n_groups; i++)
    {
      drawn |= 1U << step->groups[i].look;
      if (step->groups[i].look == SAPER_LOOK_DOTTED)
        dotted = &step->groups[i];
      for (guint k = 0; k < step->groups[i].cells->len; k++)
        g_assert_true (self->state[g_array_index (step->groups[i].cells, int, k)] == UNKNOWN);
    }

  for (guint i = 0; i < step->concluded->len; i++)
    {
      SaperStepMark mark = g_array_index (step->concluded, SaperStepMark, i);

      g_assert_true (dotted != NULL && has_cell (dotted->cells, mark.cell));
      g_assert_true (mark.mine ? dotted->least == (int) dotted->cells->len : dotted->most == 0);
      g_assert_cmpint (mark.supposed, ==, self->forks->len > 0);
      self->state[mark.cell] = (gint8) mark.mine;
      g_array_append_val (self->settled, mark);
    }

  for (int look = 0; look < SAPER_N_LOOKS; look++)
    {
      g_assert_true (strstr (step->text, looks[look]) == NULL || drawn >> look & 1);
      g_assert_null (strstr (step->spoken, looks[look]));
    }
  g_assert_true (strstr (step->text, "boxed") == NULL || step->n_numbers == 2);
  g_assert_null (strstr (step->text, "column"));
  g_assert_cmpuint (strlen (step->text), <=, MAX_TEXT);
}

static void
check_hint (const SaperPosition *position, const guint8 *mines, const SaperHint *hint,
            Totals *totals)
{
  int area = position->width * position->height;
  g_autofree gint8 *state = g_new (gint8, area);
  g_autofree gboolean *closed = g_new0 (gboolean, hint->steps->len);
  g_autoptr (GArray) settled = g_array_new (FALSE, FALSE, sizeof (SaperStepMark));
  g_autoptr (GArray) forks = g_array_new (FALSE, FALSE, sizeof (guint));
  Checker self = { position, hint, state, settled, forks, closed };
  gboolean hard = hint->because->len > 2 || hint->uses_mine_count;
  guint depth = 0;

  totals->n_hints++;
  totals->n_hard += hard;
  if (((const SaperStep *) hint->steps->pdata[0])->kind == SAPER_STEP_PLAIN)
    {
      totals->n_fallbacks++;
      return;
    }

  for (int cell = 0; cell < area; cell++)
    state[cell] = saper_cell_is_open (position->cells[cell]) ? 0 : UNKNOWN;
  for (guint i = 0; i < hint->known_mines->len; i++)
    {
      int cell = g_array_index (hint->known_mines, int, i);

      g_assert_true (mines[cell] && position->cells[cell] == SAPER_CELL_FLAG);
      state[cell] = 1;
    }

  for (guint i = 0; i < hint->steps->len; i++)
    {
      const SaperStep *step = hint->steps->pdata[i];

      g_assert_true (state[hint->cell] == UNKNOWN || forks->len > 0);
      check_step (&self, i);
      depth = MAX (depth, forks->len);
      totals->kinds[step->kind]++;
      totals->longest_text = MAX (totals->longest_text, (int) strlen (step->text));
    }

  g_assert_cmpuint (forks->len, ==, 0);
  g_assert_true (state[hint->cell] == (hint->kind == SAPER_HINT_MINE));
  g_assert_true (state[hint->cell] == (mines[hint->cell] != 0));
  totals->n_supposing += depth > 0;
  totals->n_nested += depth > 1;
  totals->hard_lengths[MIN (hint->steps->len, MAX_LENGTH)] += hard;
}

static void
open_cell (SaperPosition *position, const guint8 *mines, int cell)
{
  int around[8];

  position->cells[cell] = 0;
  for (int i = saper_list_neighbours (position->width, position->height, cell, around); i-- > 0;)
    position->cells[cell] += mines[around[i]];
}

/* Makes the moves that single numbers allow, apart from a few that are left for hints. */
static void
play_singles (SaperPosition *position, const guint8 *mines, GRand *rand)
{
  for (gboolean moved = TRUE; moved && g_rand_int_range (rand, 0, 20) > 0;)
    {
      moved = FALSE;
      for (int cell = 0; cell < position->width * position->height; cell++)
        {
          int around[8], n, need;

          if (!saper_cell_is_open (position->cells[cell]))
            continue;

          need =
              position->cells[cell] - saper_position_count_around (position, cell, SAPER_CELL_FLAG);
          if (need != 0 && need != saper_position_count_around (position, cell, SAPER_CELL_HIDDEN))
            continue;

          n = saper_list_neighbours (position->width, position->height, cell, around);
          for (int i = 0; i < n; i++)
            if (position->cells[around[i]] == SAPER_CELL_HIDDEN)
              {
                moved = TRUE;
                position->cells[around[i]] = SAPER_CELL_FLAG;
                if (need == 0)
                  open_cell (position, mines, around[i]);
              }
        }
    }
}

/* A review asks why one given cell is a mine, which can take far more than the easiest hint. */
static void
check_any_cell (const SaperPosition *position, const guint8 *mines, SaperFlagUse flags, GRand *rand,
                Totals *totals)
{
  g_autoptr (SaperOdds) odds = saper_odds_new (position, flags == SAPER_FLAGS_TRUSTED, NULL, NULL);
  g_autoptr (SaperHint) hint = NULL;
  int chosen = SAPER_NO_CELL;

  for (int cell = 0, n = 0; cell < position->width * position->height; cell++)
    if (position->cells[cell] == SAPER_CELL_HIDDEN && odds->cells[cell] == mines[cell]
        && g_rand_int_range (rand, 0, ++n) == 0)
      chosen = cell;

  hint = saper_hint_new_for_cell (position, flags, chosen, NULL, NULL);
  g_assert_true (saper_hint_add_steps (hint, position, NULL, NULL));
  check_hint (position, mines, hint, totals);
}

/* Follows hints to the end of a game, and is lucky at every guess. With SAPER_FLAGS_OPINIONS the
 * proofs get no help from flags, as for a player who sets none. */
static void
play (int width, int height, int n_mines, SaperFlagUse flags, GRand *rand, Totals totals[2])
{
  g_autoptr (SaperPosition) position = saper_position_new (width, height, n_mines);
  g_autofree guint8 *mines = g_malloc0_n (width, height);

  for (int n = 0; n < n_mines;)
    {
      int cell = g_rand_int_range (rand, 0, width * height);

      n += !mines[cell];
      mines[cell] = TRUE;
    }

  while (TRUE)
    {
      g_autoptr (SaperHint) hint = saper_hint_new (position, flags, NULL, NULL);

      if (hint == NULL)
        return;

      g_assert_true (saper_hint_add_steps (hint, position, NULL, NULL));
      if (hint->kind != SAPER_HINT_GUESS)
        {
          check_hint (position, mines, hint, &totals[EASIEST]);
          if (g_rand_int_range (rand, 0, 4) == 0)
            check_any_cell (position, mines, flags, rand, &totals[ANY_CELL]);
        }

      if (mines[hint->cell])
        position->cells[hint->cell] = SAPER_CELL_FLAG;
      else
        open_cell (position, mines, hint->cell);
      if (hint->kind == SAPER_HINT_GUESS && mines[hint->cell])
        {
          int cell = g_rand_int_range (rand, 0, width * height);

          /* Take the flag back, and get on elsewhere. */
          position->cells[hint->cell] = SAPER_CELL_HIDDEN;
          for (int i = 0; i < width * height; i++, cell = (cell + 1) % (width * height))
            if (!mines[cell] && !saper_cell_is_open (position->cells[cell]))
              break;
          open_cell (position, mines, cell);
        }
      play_singles (position, mines, rand);
    }
}

static int
find_percentile (const Totals *totals, int percent)
{
  int length = 0;

  for (int n = 0; 100 * n < percent * (totals->n_hard - totals->n_fallbacks);)
    n += totals->hard_lengths[++length];

  return length;
}

static void
report (const char *name, const Totals *totals)
{
  g_test_message ("%s: %d hints, %d hard; %d not walked, %d suppose, %d split cases", name,
                  totals->n_hints, totals->n_hard, totals->n_fallbacks, totals->n_supposing,
                  totals->n_nested);
  g_test_message ("steps of hard ones: median %d, 90%% %d, 99%% %d, most %d; longest text %d",
                  find_percentile (totals, 50), find_percentile (totals, 90),
                  find_percentile (totals, 99), find_percentile (totals, 100),
                  totals->longest_text);
}

static void
test_games (gconstpointer data)
{
  SaperFlagUse flags = GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (12 + flags);
  Totals totals[2] = { 0 };

  for (int i = 0; i < (g_test_thorough () ? 30 : 2); i++)
    {
      play (9, 9, 10, flags, rand, totals);
      play (16, 16, 40, flags, rand, totals);
      if (g_test_thorough () || flags != SAPER_FLAGS_OPINIONS)
        play (30, 16, 99, flags, rand, totals);
    }
  /* Crowded boards are rich in chains and counts. */
  for (int i = 0; i < (g_test_thorough () ? 100 : 60); i++)
    play (7, 6, 12, flags, rand, totals);

  report ("easiest", &totals[EASIEST]);
  report ("any cell", &totals[ANY_CELL]);
  g_assert_cmpint (totals[EASIEST].n_fallbacks + totals[ANY_CELL].n_fallbacks, ==, 0);
  for (int kind = 0; kind < SAPER_STEP_PLAIN; kind++)
    g_assert_cmpint (totals[EASIEST].kinds[kind], >, 0);
}

/* Numbers opened at random make loops that games seldom have, and which take suppositions. */
static void
test_scattered (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);
  Totals totals = { 0 };

  for (int i = 0; i < (g_test_thorough () ? 1500 : 150); i++)
    {
      g_autoptr (SaperPosition) position = saper_position_new (7, 7, 0);
      g_autoptr (SaperHint) hint = NULL;
      guint8 mines[49];

      for (int cell = 0; cell < 49; cell++)
        position->n_mines += mines[cell] = g_rand_int_range (rand, 0, 5) < 2;
      for (int cell = 0; cell < 49; cell++)
        if (!mines[cell] && g_rand_int_range (rand, 0, 2) == 0)
          open_cell (position, mines, cell);

      hint = saper_hint_new (position, SAPER_FLAGS_OPINIONS, NULL, NULL);
      if (hint->kind != SAPER_HINT_GUESS)
        check_any_cell (position, mines, SAPER_FLAGS_OPINIONS, rand, &totals);
    }

  report ("scattered", &totals);
  g_assert_cmpint (totals.n_fallbacks, ==, 0);
  g_assert_cmpint (totals.n_supposing, >, 0);
}

/* A 3 between two 1s, over a hidden row. */
static SaperPosition *
new_chain (void)
{
  SaperPosition *position = saper_position_new (5, 2, 3);

  position->cells[0] = position->cells[4] = 1;
  position->cells[2] = 3;
  return position;
}

static void
test_words (void)
{
  g_autoptr (SaperPosition) position = new_chain ();
  g_autoptr (SaperHint) hint = saper_hint_new (position, SAPER_FLAGS_OPINIONS, NULL, NULL);
  g_autoptr (SaperHint) copy = NULL;

  g_assert_null (hint->steps);
  g_assert_true (saper_hint_add_steps (hint, position, NULL, NULL));
  copy = saper_hint_copy (hint);
  g_clear_pointer (&hint, saper_hint_free);

  g_assert_cmpstr (copy->where_drawn, ==, "Look at these 3 numbers together.");
  g_assert_cmpuint (copy->steps->len, ==, 2);
  g_assert_cmpstr (((const SaperStep *) copy->steps->pdata[0])->text, ==,
                   "The boxed 1 has at most 1 mine in the striped cells. The circled 3 still "
                   "needs 3 mines. So the dotted cells hold at least 2 mines.");
  g_assert_cmpstr (((const SaperStep *) copy->steps->pdata[1])->text, ==,
                   "The shaded and striped cells hold at least 2 mines. So at least 1 is in the "
                   "striped cells. This 1 still needs 1 mine. So the dotted cell is safe.");
}

/* Along "1#1#1#...", each 1 settles the next hidden cell. */
static void
test_long_chain (void)
{
  g_autoptr (SaperPosition) position = saper_position_new (800, 1, 200);
  g_autoptr (SaperHint) hint = NULL;
  guint8 mines[800] = { 0 };
  Totals totals = { 0 };

  for (int x = 0; x < position->width; x += 2)
    {
      position->cells[x] = 1;
      mines[x + 1] = x % 4 == 0;
    }
  hint = saper_hint_new_for_cell (position, SAPER_FLAGS_OPINIONS, 599, NULL, NULL);
  g_assert_true (saper_hint_add_steps (hint, position, NULL, NULL));

  check_hint (position, mines, hint, &totals);
  g_assert_cmpint (totals.kinds[SAPER_STEP_SINGLE], ==, 300);
}

static void
test_guess (void)
{
  g_autoptr (SaperPosition) position = saper_position_new (4, 2, 2);
  g_autoptr (SaperHint) hint = saper_hint_new (position, SAPER_FLAGS_PROVEN, NULL, NULL);
  const SaperStep *step;

  g_assert_true (saper_hint_add_steps (hint, position, NULL, NULL));
  step = hint->steps->pdata[0];

  g_assert_cmpuint (step->concluded->len, ==, 0);
  g_assert_true (has_cell (step->groups[0].cells, hint->cell));
  g_assert_cmpstr (step->spoken, ==, hint->text);
  g_assert_cmpstr (step->text, ==,
                   "No cell can be proven safe, so you have to guess. The star marks the best "
                   "guess, with a 25.0% chance of a mine.");
}

static void
test_cancelled (void)
{
  g_autoptr (SaperPosition) position = new_chain ();
  g_autoptr (SaperHint) hint = saper_hint_new (position, SAPER_FLAGS_PROVEN, NULL, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_false (saper_hint_add_steps (hint, position, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_null (hint->steps);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/steps/words", test_words);
  g_test_add_func ("/steps/long-chain", test_long_chain);
  g_test_add_func ("/steps/scattered", test_scattered);
  g_test_add_func ("/steps/guess", test_guess);
  g_test_add_func ("/steps/cancelled", test_cancelled);
  g_test_add_data_func ("/steps/games/proven-flags", GINT_TO_POINTER (SAPER_FLAGS_PROVEN),
                        test_games);
  g_test_add_data_func ("/steps/games/trusted-flags", GINT_TO_POINTER (SAPER_FLAGS_TRUSTED),
                        test_games);
  g_test_add_data_func ("/steps/games/no-flags", GINT_TO_POINTER (SAPER_FLAGS_OPINIONS),
                        test_games);

  return g_test_run ();
}
