
#include <string.h>

#include "common/pictures.h"
#include "core/saper-metrics.h"
#include "deal/saper-classic.h"
#include "pupil.h"
#include "review/saper-slow-move.h"
#include "review/saper-split.h"

/* After a click on cell 0 this shows 1-2-1 down its second column. */
#define WALL "..*.\n....\n..*.\n"

/* Each move is a letter for open, mark, chord, questions or the solver's open, then its cell, and
 * after a colon its length if that is not 200 ms. */
static SaperRecord *
record_game (const char *picture, const char *moves)
{
  g_autoptr (SaperLayout) layout = layout_from_picture (picture);
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  SaperRecord *record = saper_record_new (&(SaperRules){ .question_marks = TRUE }, 1);
  const char *letters = "omcqs";

  saper_record_set_layout (record, layout);
  for (char **word = words; *word != NULL; word++)
    {
      char *rest;
      SaperMove move = { .kind = (strchr (letters, **word) - letters) % 4,
                         .cell = (int) g_ascii_strtoll (*word + 1, &rest, 10),
                         .by_solver = **word == 's' };

      if (word > words)
        record->clock += *rest == ':' ? g_ascii_strtoll (rest + 1, NULL, 10) : 200;
      move.time = record->clock;
      g_array_append_val (record->moves, move);
    }

  return record;
}

static char *
describe (const SaperTiming *timing)
{
  GString *text = g_string_new (NULL);

  for (const SaperTimedMove *move = timing->moves; move < timing->moves + timing->n_moves; move++)
    g_string_append_printf (text, "%s%s%s", text->len > 0 ? " " : "",
                            move->use == SAPER_USE_NONE     ? "-"
                            : move->use == SAPER_USE_WASTED ? "wasted"
                                                            : saper_idea_get_name (move->idea),
                            move->use == SAPER_USE_NEEDLESS_FLAG ? "/needless" : "");

  return g_string_free (text, FALSE);
}

static void
test_moves (void)
{
  static const char *const games[][3] = {
    { WALL, "o0 o6", "- 1-2-1" },
    /* The flag pays for the pattern, and the chord does not pay again. */
    { WALL, "o0 m2 c1", "- 1-2-1 single" },
    { WALL, "o0 m2 o6 o3 o7 o11", "- 1-2-1/needless single single single single" },
    /* It broke off while a chord could still have used the flag. */
    { WALL, "o0 m2 o6", "- 1-2-1 single" },
    { WALL, "m2 o0 c1", "- - 1-2-1" },
    { WALL, "o0 c1 o1 m1 m2 o2 m2 m2 m2",
      "- wasted wasted wasted 1-2-1 wasted wasted wasted wasted" },
    { WALL, "o0 m6 c1 o3", "- wasted guess" },
    { WALL, "o0 o2", "- guess" },
    { WALL, "o0 o7", "- counting" },
    { WALL, "o0 q0 s6 o3", "- - - single" },
    /* A lucky flag proves nothing. */
    { "..\n.*\n", "o0 m3 c0", "- guess guess" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (SaperRecord) record = record_game (games[i][0], games[i][1]);
      g_autoptr (SaperTiming) timing = saper_timing_new (record, NULL, NULL);
      g_autofree char *text = describe (timing);

      g_assert_cmpstr (text, ==, games[i][2]);
    }
}

static SaperSplit
split_at (const SaperPace *pace, const char *moves, gint64 tail)
{
  g_autoptr (SaperRecord) record = record_game (WALL, moves);
  g_autoptr (SaperTiming) timing = NULL;

  record->clock += tail;
  timing = saper_timing_new (record, NULL, NULL);
  return saper_split_measure (timing, pace, NULL);
}

static void
test_split (void)
{
  g_autoptr (SaperRecord) record = record_game (WALL, "o0 o6 o3 o7 o11");
  g_autoptr (SaperTiming) timing = saper_timing_new (record, NULL, NULL);
  g_autoptr (SaperPace) pace = saper_pace_new ((const SaperTiming *const *) &timing, 1);
  SaperSplit split = split_at (pace, "o0 o6:1700", 0);

  g_assert_cmpint (split.travel, ==, 200);
  g_assert_cmpint (split.lost[SAPER_IDEA_1_2_1], ==, 1500);

  /* An idle click does not take the thinking with it, and one in passing costs nothing. */
  split = split_at (pace, "o0 c1:1500 o6", 0);
  g_assert_cmpint (split.wasted, ==, 200);
  g_assert_cmpint (split.lost[SAPER_IDEA_1_2_1], ==, 1300);
  split = split_at (pace, "o0 c1:50 o6:150", 0);
  g_assert_cmpint (split.n_wasted, ==, 1);
  g_assert_cmpint (split.wasted, ==, 0);

  split = split_at (pace, "o0 o6 o6:450 o3", 0);
  g_assert_cmpint (split.wasted, ==, 450);
  g_assert_cmpint (saper_split_get_thinking (&split), ==, 0);

  split = split_at (pace, "o0 m2 m10 o6 o3 o7 o11", 0);
  g_assert_cmpint (split.n_needless_flags, ==, 2);
  g_assert_cmpint (split.needless_flags, ==, 400);
  g_assert_cmpint (split.travel, ==, 1200);

  /* The player gave up before what there was to see. */
  split = split_at (pace, "o0", 4000);
  g_assert_cmpint (split.lost[SAPER_IDEA_1_2_1], ==, 4000);
  g_assert_cmpint (split.moves[SAPER_IDEA_1_2_1], ==, 0);
}

static SaperRecord *
record_at_random (GRand *rand)
{
  SaperRecord *record = record_game ("..*.....*.\n.......*..\n..........\n....*...*.\n", "o0");

  for (int i = g_rand_int_range (rand, 0, 80); i > 0; i--)
    {
      SaperMove move = { record->clock, g_rand_int_range (rand, 0, SAPER_MOVE_QUESTIONS + 1),
                         g_rand_int_range (rand, 0, 40), FALSE,
                         g_rand_int_range (rand, 0, 9) == 0 };

      g_array_append_val (record->moves, move);
      record->clock += g_rand_boolean (rand) ? g_rand_int_range (rand, 0, 3000) : 0;
    }

  return record;
}

static void
test_parts_add_up (void)
{
  for (guint32 seed = 0; seed < 300; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (SaperRecord) record = record_at_random (rand);
      g_autoptr (SaperTiming) timing = saper_timing_new (record, NULL, NULL);
      g_autoptr (SaperPace) pace = saper_pace_new ((const SaperTiming *const *) &timing, seed % 2);
      g_autofree SaperMoveSplit *moves = g_new (SaperMoveSplit, timing->n_moves);
      SaperSplit split = saper_split_measure (timing, pace, moves);
      gint64 rest = saper_metrics_measure (record).time - split.travel - split.wasted;
      gint64 wasted = 0;

      for (int idea = 0; idea < SAPER_N_IDEAS; idea++)
        rest -= split.lost[idea];
      g_assert_cmpint (rest, ==, 0);

      for (int i = 0; i < timing->n_moves; i++)
        {
          g_assert_cmpint (MIN (moves[i].travel, moves[i].wasted), >=, 0);
          wasted += moves[i].wasted;
          if (timing->moves[i].use == SAPER_USE_WASTED)
            continue;

          g_assert_cmpint (moves[i].travel + moves[i].thinking + wasted, ==, moves[i].span);
          wasted = 0;
        }
    }
}

static void
test_pack (void)
{
  for (guint32 seed = 0; seed < 30; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (SaperRecord) record = record_at_random (rand);
      g_autoptr (SaperTiming) timing = saper_timing_new (record, NULL, NULL);
      g_autoptr (GBytes) bytes = saper_timing_pack (timing);
      g_autoptr (SaperTiming) again = saper_timing_unpack (bytes);
      gsize size = g_bytes_get_size (bytes);

      g_assert_cmpint (again->time, ==, timing->time);
      g_assert_cmpint (again->tail_idea, ==, timing->tail_idea);
      g_assert_cmpint (again->n_moves, ==, timing->n_moves);
      for (int i = 0; i < timing->n_moves; i++)
        g_assert_cmpmem (&again->moves[i], G_STRUCT_OFFSET (SaperTimedMove, idea) + sizeof (int),
                         &timing->moves[i], G_STRUCT_OFFSET (SaperTimedMove, idea) + sizeof (int));

      /* Cut bytes are refused. Changed ones are too, or else are still safe to split. */
      for (gsize i = 0; i < size; i++)
        {
          guint8 *data = g_memdup2 (g_bytes_get_data (bytes, NULL), size);
          g_autoptr (GBytes) cut = g_bytes_new_from_bytes (bytes, 0, i);
          g_autoptr (GBytes) changed = NULL;
          g_autoptr (SaperTiming) damaged = NULL;
          g_autoptr (SaperPace) pace = NULL;

          g_assert_null (saper_timing_unpack (cut));
          data[i] ^= g_rand_int_range (rand, 1, 256);
          changed = g_bytes_new_take (data, size);
          damaged = saper_timing_unpack (changed);
          if (damaged == NULL)
            continue;

          g_assert_cmpuint (i, >, 0);
          pace = saper_pace_new ((const SaperTiming *const *) &damaged, 1);
          g_assert_cmpint (saper_split_measure (damaged, pace, NULL).time, ==, damaged->time);
        }
    }
}

static void
check_explanation (const PupilGame *game, const SaperTiming *timing, int index)
{
  const SaperTimedMove *move = &timing->moves[index];
  g_autoptr (SaperExplanation) explanation =
      saper_slow_move_explain (game->record, timing, index, NULL, NULL);
  const SaperHint *hint = explanation->better;
  const SaperStep *last = hint->steps->pdata[hint->steps->len - 1];

  for (int cell = 0; cell < timing->width * timing->height; cell++)
    if (explanation->position->cells[cell] == SAPER_CELL_FLAG)
      g_assert_true (saper_layout_has_mine (game->record->layout, cell));

  if (move->idea == SAPER_IDEA_GUESS)
    {
      g_assert_cmpint (hint->kind, ==, SAPER_HINT_GUESS);
      return;
    }

  g_assert_cmpint (hint->cell, ==, move->target);
  g_assert_cmpint (hint->kind == SAPER_HINT_MINE, ==, move->kind == SAPER_MOVE_MARK);
  g_assert_cmpint (hint->uses_mine_count, ==, move->idea == SAPER_IDEA_COUNTING);
  if (move->idea > SAPER_IDEA_REDUCTIONS)
    return;

  g_assert_cmpuint (last->concluded->len, >, 0);
  if (move->idea == SAPER_IDEA_SINGLE)
    for (guint i = 0; i < hint->steps->len; i++)
      g_assert_cmpint (((SaperStep *) hint->steps->pdata[i])->kind, ==, SAPER_STEP_SINGLE);
  /* A hint says only 1-2 where the wall of a longer pattern has safe cells still to open. */
  if (move->idea != SAPER_IDEA_SINGLE && hint->because->len == 2)
    g_assert_true (g_str_has_prefix (saper_idea_get_name (move->idea), saper_hint_get_idea (hint)));
}

static void
test_explanations (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 200 : 6); seed++)
    {
      g_autoptr (PupilGame) game = pupil_play (seed, (gboolean) (seed % 2));
      g_autoptr (SaperTiming) timing = saper_timing_new (game->record, NULL, NULL);

      for (int i = 1; i < timing->n_moves; i++)
        check_explanation (game, timing, i);
    }
}

/* Clicks all over a large board make a position that is past any budget. */
static void
test_past_the_budget (void)
{
  const SaperRules rules = { .width = 100, .height = 100, .n_mines = 3500 };
  g_autoptr (SaperLayout) layout = saper_deal_classic (&rules, 1, 0);
  g_autoptr (SaperRecord) record = saper_record_new (&rules, 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SaperTiming) timing = NULL;
  g_autoptr (GError) error = NULL;

  saper_record_set_layout (record, layout);
  for (int cell = 0; cell < 100 * 100; cell += 2)
    if (cell / 100 % 2 == 0 && !saper_layout_has_mine (layout, cell))
      g_array_append_vals (record->moves, &(SaperMove){ cell, SAPER_MOVE_OPEN, cell }, 1);

  timing = saper_timing_new (record, NULL, NULL);
  g_assert_false (timing->exact);
  g_assert_cmpint (timing->n_moves, ==, record->moves->len);

  g_cancellable_cancel (cancellable);
  g_assert_null (saper_timing_new (record, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/timing/moves", test_moves);
  g_test_add_func ("/timing/split", test_split);
  g_test_add_func ("/timing/parts-add-up", test_parts_add_up);
  g_test_add_func ("/timing/pack", test_pack);
  g_test_add_func ("/timing/explanations", test_explanations);
  g_test_add_func ("/timing/past-the-budget", test_past_the_budget);
  return g_test_run ();
}
