#include "common/pictures.h"
#include "core/saper-game.h"
#include "deal/saper-classic.h"
#include "review/saper-explanation.h"
#include "review/saper-weighing.h"
#include "solver/saper-odds.h"

/* @moves are like "o0 m3 c2", by cell, each a second later than the gap before it. */
static SaperRecord *
record_from_picture (const char *picture, const char *moves)
{
  g_autoptr (SaperLayout) layout = layout_from_picture (picture);
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  SaperRules rules = saper_rules_default ();
  SaperRecord *record = saper_record_new (&rules, 0);

  saper_record_set_layout (record, layout);
  for (int i = 0; words[i] != NULL; i++)
    {
      SaperMove move = { (gint64) 500 * i * (i + 1),
                         words[i][0] == 'o'   ? SAPER_MOVE_OPEN
                         : words[i][0] == 'm' ? SAPER_MOVE_MARK
                                              : SAPER_MOVE_CHORD,
                         (int) g_ascii_strtoll (words[i] + 1, NULL, 10) };

      g_array_append_val (record->moves, move);
    }

  return record;
}

static void
test_verdicts (void)
{
  static const struct
  {
    const char *picture;
    const char *moves;
    const char *verdict;
    double luck;
  } games[] = {
    { "..*\n...\n", "o0", "unfinished", 1 },
    { "..*\n...\n", "o0 o5", "won", 0.5 },
    { "..*\n...\n", "o0 o2", "forced-guess", 0.5 },
    { "..*\n...\n", "o2", "forced-guess", 5.0 / 6 },
    { "..*.\n....\n", "o0 o2", "needless-guess", 0.5 },
    { "..*.\n", "o0 o2", "proven-mine", 1 },
    /* Two guesses of one in three each, and one layout in three that survives both. */
    { "..\n.*\n", "o0 m3 c0", "won", 1.0 / 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (SaperRecord) record = record_from_picture (games[i].picture, games[i].moves);
      g_autoptr (SaperReview) review = saper_review_new (record, NULL, NULL);

      g_assert_cmpstr (saper_review_get_verdict (review), ==, games[i].verdict);
      g_assert_cmpfloat_with_epsilon (review->luck, games[i].luck, 1e-9);
    }
}

static void
test_explains_what_was_missed (void)
{
  g_autoptr (SaperRecord) record = record_from_picture ("..*.\n", "o0 o2");
  g_autoptr (SaperReview) review = saper_review_new (record, NULL, NULL);
  g_autoptr (SaperExplanation) explanation =
      saper_explanation_new (saper_review_get_fatal (review), NULL, record, NULL, NULL);
  const SaperHint *hint = explanation->better;

  g_assert_cmpint (hint->kind, ==, SAPER_HINT_SAFE);
  g_assert_cmpint (hint->cell, ==, 3);
}

static void
check_reveal (const SaperReveal *reveal, const SaperPosition *position)
{
  g_autoptr (SaperOdds) odds = saper_odds_new (position, FALSE, NULL, NULL);
  double risk = odds->cells[reveal->cell];
  double lowest = 1;

  for (int cell = 0; cell < position->width * position->height; cell++)
    if (!saper_cell_is_open (position->cells[cell]))
      lowest = MIN (lowest, odds->cells[cell]);

  g_assert_cmpfloat_with_epsilon (reveal->odds, risk, 1e-9);
  g_assert_cmpfloat_with_epsilon (reveal->lowest_odds, lowest, 1e-9);
  g_assert_cmpint (reveal->kind, ==,
                   risk == 0     ? SAPER_REVEAL_PROVEN_SAFE
                   : risk == 1   ? SAPER_REVEAL_PROVEN_MINE
                   : lowest == 0 ? SAPER_REVEAL_NEEDLESS_GUESS
                                 : SAPER_REVEAL_FORCED_GUESS);
}

/* The review keeps what it learns from move to move; here each position is solved afresh. */
static void
test_against_fresh_odds (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  SaperRules rules = { 7, 6, 9, SAPER_FIRST_CLICK_ANY };
  int seen[4] = { 0 };

  for (int seed = 0; seed < 200; seed++)
    {
      g_autoptr (SaperLayout) layout = saper_deal_classic (&rules, seed, 0);
      g_autoptr (SaperGame) game = saper_game_new (saper_record_new (&rules, seed));
      g_autoptr (GPtrArray) positions =
          g_ptr_array_new_with_free_func ((GDestroyNotify) saper_position_free);
      g_autoptr (SaperReview) review = NULL;
      SaperBoard *board = saper_game_get_board (game);

      saper_game_set_layout (game, layout);
      while (saper_board_get_state (board) == SAPER_STATE_PLAYING)
        {
          SaperMove move = { 0, g_rand_int_range (random, 0, 3), g_rand_int_range (random, 0, 42) };

          if (saper_layout_has_mine (layout, move.cell) != (move.kind == SAPER_MOVE_MARK)
              && g_rand_int_range (random, 0, 12) > 0)
            continue;
          g_ptr_array_add (positions, saper_board_dup_position (board));
          saper_game_play (game, &move);
        }

      review = saper_review_new (saper_game_get_record (game), NULL, NULL);
      for (guint i = 0; i < review->reveals->len; i++)
        {
          const SaperReveal *reveal = &g_array_index (review->reveals, SaperReveal, i);

          check_reveal (reveal, positions->pdata[reveal->move]);
          seen[reveal->kind]++;
        }
    }

  for (int kind = 0; kind < 4; kind++)
    g_assert_cmpint (seen[kind], >, 10);
}

/* Cell 1 shows a 2, which leaves 20 layouts. Its neighbours are the safest cells, at 40%, but win
 * only 4 layouts, and cell 5 only 3. Cells 3 and 7 are mines in half of them, and win 5. */
#define TEMPTING "*.**\n....\n"

static SaperReview *
weigh (SaperRecord *record, SaperFirstClick first_click, SaperMode mode)
{
  SaperReview *review;

  record->rules.first_click = first_click;
  record->rules.mode = mode;
  review = saper_review_new (record, NULL, NULL);
  saper_review_weigh_guesses (review, record, 0, NULL);
  return review;
}

static void
test_worth_of_a_guess (void)
{
  static const struct
  {
    const char *moves;
    const char *words;
    const char *lesson;
  } games[] = {
    { "o1 o3",
      "A forced guess: 50.0% risk. No guess was better: its chance of winning was 25.0%." },
    { "o1 o7",
      "A forced guess: 50.0% risk. No guess was better: its chance of winning was 25.0%." },
    { "o1 o0", "A forced guess: 40.0% risk. Row 1, column 4 was better: a 25.0% chance of winning, "
               "against 20.0%." },
    { "o1 m4 m6 c1",
      "A wrong flag: you chorded on a guess that was 40.0% likely to be right. Row 1, column 4 was "
      "better: a 25.0% chance of winning, against at most 15.0%.",
      "chording" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (SaperRecord) record = record_from_picture (TEMPTING, games[i].moves);
      g_autoptr (SaperReview) review = weigh (record, SAPER_FIRST_CLICK_SAFE, SAPER_MODE_CLASSIC);
      g_autoptr (SaperLoss) loss =
          review->state == SAPER_STATE_LOST ? saper_loss_new (review, record, NULL, NULL) : NULL;
      const SaperReveal *guess = &g_array_index (review->reveals, SaperReveal, 1);
      g_autofree char *words =
          loss != NULL ? saper_loss_describe (loss) : saper_reveal_describe (guess);
      g_autoptr (SaperExplanation) shown = saper_explanation_new (guess, loss, record, NULL, NULL);

      g_assert_cmpstr (words, ==, games[i].words);
      g_assert_cmpint (shown->better->cell, ==, 3);
      if (loss != NULL)
        g_assert_cmpstr (saper_loss_find_lesson (loss, NULL), ==, games[i].lesson);
    }
}

static void
test_what_is_weighed (void)
{
  static const struct
  {
    const char *picture;
    const char *moves;
    SaperFirstClick first_click;
    SaperMode mode;
    const char *weighed; /* for each reveal */
  } games[] = {
    { TEMPTING, "o1 o5", SAPER_FIRST_CLICK_ANY, SAPER_MODE_CLASSIC, "yy" },
    { TEMPTING, "o1 o5", SAPER_FIRST_CLICK_SAFE, SAPER_MODE_CLASSIC, "ny" },
    { TEMPTING, "o1 o5", SAPER_FIRST_CLICK_ANY, SAPER_MODE_FAIR, "nn" },
    /* The protection was for another cell. */
    { TEMPTING, "o0", SAPER_FIRST_CLICK_SAFE, SAPER_MODE_CLASSIC, "n" },
    /* A needless guess. */
    { "..*.\n....\n", "o0 o2", SAPER_FIRST_CLICK_SAFE, SAPER_MODE_CLASSIC, "nn" },
    /* A chord on one cell is a click; one on two best cells may or may not be best. */
    { "..*\n...\n", "o0 m2 c1", SAPER_FIRST_CLICK_SAFE, SAPER_MODE_CLASSIC, "ny" },
    { "..\n.*\n", "o0 m3 c0", SAPER_FIRST_CLICK_SAFE, SAPER_MODE_CLASSIC, "nnn" },
    /* Too many layouts to search. */
    { ".*..*..*..*..*..\n..*..*..*..*..*.\n*..*..*..*..*..*\n................\n", "o0 o1",
      SAPER_FIRST_CLICK_ANY, SAPER_MODE_CLASSIC, "nn" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (SaperRecord) record = record_from_picture (games[i].picture, games[i].moves);
      g_autoptr (SaperReview) review = weigh (record, games[i].first_click, games[i].mode);
      g_autoptr (GString) weighed = g_string_new (NULL);

      for (guint r = 0; r < review->reveals->len; r++)
        g_string_append_c (
            weighed, g_array_index (review->reveals, SaperReveal, r).worth.best > 0 ? 'y' : 'n');
      g_assert_cmpstr (weighed->str, ==, games[i].weighed);
    }
}

static void
test_rounding_keeps_the_cost (void)
{
  g_autofree char *words = saper_guess_worth_describe (&(SaperGuessWorth){ 0.41234, 0.41219 });

  g_assert_cmpstr (words, ==,
                   "Row 1, column 1 was better: a 41.23% chance of winning, against 41.22%.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/review/verdicts", test_verdicts);
  g_test_add_func ("/review/explains-what-was-missed", test_explains_what_was_missed);
  g_test_add_func ("/review/against-fresh-odds", test_against_fresh_odds);
  g_test_add_func ("/review/worth-of-a-guess", test_worth_of_a_guess);
  g_test_add_func ("/review/what-is-weighed", test_what_is_weighed);
  g_test_add_func ("/review/rounding-keeps-the-cost", test_rounding_keeps_the_cost);

  return g_test_run ();
}
