/* Which games are worked out, and the advice, pace and cards that come of them. */

#include <glib/gstdio.h>

#include "games.h"
#include "review/saper-review.h"
#include "solver/saper-odds.h"
#include "store/saper-claims.h"
#include "store/saper-coaching.h"
#include "store/saper-history-backup.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"
#include "store/saper-history.h"
#include "store/saper-practice-deck.h"

#define STEP 300
#define STALL 5000

static const SaperCategory category = { 8, 8, 10, SAPER_MODE_CLASSIC };
static const char *const ann[] = { "Ann", NULL };

/* Returns (transfer full) a win at an even pace, but for a stall before its last provable move,
 * whose index goes into @stalled (nullable). */
static SaperRecord *
play_win (int number, int *stalled)
{
  SaperRecord *record = games_play (number, SAPER_STATE_WON, 0);
  g_autoptr (SaperTiming) timing = saper_timing_new (record, NULL, NULL);
  int last = timing->n_moves - 1;

  while (last > 0 && timing->moves[last].idea == SAPER_IDEA_GUESS)
    last--;
  for (int i = 1; i < timing->n_moves; i++)
    record->clock = g_array_index (record->moves, SaperMove, i).time =
        i * STEP + (i >= last) * STALL;
  if (stalled != NULL)
    *stalled = last;

  return record;
}

static void
put (SaperDb *db, gpointer data)
{
  const SaperRecord *record = data;
  g_autoptr (SaperPackedGame) packed = saper_packed_game_new (saper_record_copy (record));

  saper_tables_put (db, packed,
                    record->player != NULL ? SAPER_ORIGIN_IMPORTED : SAPER_ORIGIN_PLAYED);
}

/* Takes @record. */
static void
store (SaperRecord *record)
{
  g_assert_true (saper_history_file_write (put, record, NULL, NULL, NULL));
  saper_record_free (record);
}

static void
run_sql (SaperDb *db, gpointer sql)
{
  saper_db_run_script (db, sql);
}

static void
change (const char *sql)
{
  g_assert_true (saper_history_file_write (run_sql, (gpointer) sql, NULL, NULL, NULL));
}

static int
work (const SaperCategory *which, SaperCoachGoal goal)
{
  SaperCoachProgress progress;

  do
    g_assert_true (saper_coaching_work_some (which, goal, &progress, NULL, NULL));
  while (progress.n_done < progress.n_games);

  return progress.n_games;
}

static SaperCoaching
advise (void)
{
  g_autofree SaperCoaching *coaching = saper_coaching_advise (&category, NULL, NULL);

  return *coaching;
}

static void
test_advice_is_that_of_the_games (void)
{
  g_autoptr (GPtrArray) timings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) saper_timing_free);
  SaperAdvice direct, kept;

  /* They arrive out of the order of their dates. */
  for (int i = 24; i-- > 0;)
    {
      SaperRecord *record = play_win (i, NULL);

      g_ptr_array_insert (timings, 0, saper_timing_new (record, NULL, NULL));
      store (record);
    }
  g_assert_cmpint (advise ().progress.n_done, ==, 0);
  g_assert_cmpint (work (NULL, SAPER_COACH_ADVICE), ==, 24);

  /* From here on the moves are not needed. */
  change ("UPDATE records SET gzip = x'00'");
  work (&category, SAPER_COACH_ADVICE);
  kept = advise ().advice;
  direct = saper_advice_weigh ((const SaperTiming *const *) timings->pdata, timings->len);
  g_assert_cmpuint (kept.games, ==, 24);
  g_assert_cmpmem (&kept.total, sizeof kept.total, &direct.total, sizeof direct.total);
  g_assert_cmpint (kept.n_findings, ==, direct.n_findings);
  for (int i = 0; i < kept.n_findings; i++)
    g_assert_cmpfloat (kept.findings[i].earlier, ==, direct.findings[i].earlier);

  change ("UPDATE timings SET method = 0 WHERE game <= 3");
  g_assert_cmpint (advise ().progress.n_done, ==, 21);
  work (&category, SAPER_COACH_ADVICE);
  g_assert_cmpint (advise ().n_left_out, ==, 3);
}

static void
test_which_games (void)
{
  static const SaperAids aids[] = { 0, SAPER_AID_PAUSE, SAPER_AID_HELP, SAPER_AID_SEEN };
  SaperRecord *imported = play_win (9, NULL);
  SaperCoaching coaching;

  for (int i = 0; i < 4; i++)
    {
      SaperRecord *record = play_win (i, NULL);

      record->aids = aids[i];
      store (record);
    }
  store (games_play (4, SAPER_STATE_PLAYING, 1000));
  store (games_play (5, SAPER_STATE_LOST, 1000));
  imported->player = g_strdup (ann[0]);
  store (imported);

  g_assert_cmpint (work (&(SaperCategory){ 9, 9, 10 }, SAPER_COACH_ADVICE), ==, 0);
  g_assert_cmpint (work (NULL, SAPER_COACH_CARDS), ==, 5);
  coaching = advise ();
  g_assert_cmpuint (coaching.advice.games, ==, 2);
  g_assert_cmpint (coaching.n_left_out, ==, 2);

  g_assert_true (saper_claims_set (ann, NULL, NULL, NULL, NULL));
  work (&category, SAPER_COACH_ADVICE);
  g_assert_cmpuint (advise ().advice.games, ==, 3);
  g_assert_true (saper_claims_set (NULL, ann, NULL, NULL, NULL));
  g_assert_cmpuint (advise ().advice.games, ==, 2);
}

static void
test_cancelled_work_keeps_nothing (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  store (play_win (0, NULL));
  g_cancellable_cancel (cancellable);
  saper_coaching_work_some (NULL, SAPER_COACH_ADVICE, &(SaperCoachProgress){ 0 }, cancellable,
                            &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (advise ().progress.n_done, ==, 0);
}

static void
test_pace (void)
{
  g_autoptr (SaperRecord) own = play_win (0, NULL);
  g_autoptr (SaperRecord) other = play_win (99, NULL);
  g_autoptr (SaperPace) pace = NULL;
  int n_games;

  store (saper_record_copy (own));
  g_assert_null (saper_coaching_find_pace (own, &n_games, NULL, NULL));
  for (int i = 1; i < SAPER_PACE_GAMES + 3; i++)
    store (play_win (i, NULL));

  g_assert_null (saper_coaching_find_pace (other, &n_games, NULL, NULL));
  pace = saper_coaching_find_pace (own, &n_games, NULL, NULL);
  g_assert_cmpint (n_games, ==, SAPER_PACE_GAMES);
  g_assert_cmpint (advise ().progress.n_done, ==, SAPER_PACE_GAMES + 1); /* and the first */
  g_assert_cmpfloat_with_epsilon (saper_pace_get_usual (pace, SAPER_MOVE_OPEN, 1), STEP,
                                  STEP / 10.0);
}

static SaperDeck *
deal (void)
{
  work (NULL, SAPER_COACH_CARDS);
  return saper_practice_read_deck (1000, NULL, NULL);
}

static void
assert_deck (int n_new, int n_due)
{
  g_autoptr (SaperDeck) deck = deal ();

  g_assert_cmpint (deck->n_new, ==, n_new);
  g_assert_cmpint (deck->n_due, ==, n_due);
}

static void
test_slow_card (void)
{
  g_autoptr (GFile) backup = g_file_new_build_filename (g_get_user_data_dir (), "backup", NULL);
  g_autofree char *path = saper_db_dup_path ();
  g_autoptr (SaperDeck) deck = NULL;
  int stalled;
  SaperRecord *record = play_win (1, &stalled);
  SaperTransfer transfer;
  SaperCard card;

  record->player = g_strdup (ann[0]);
  store (record);
  assert_deck (0, 0);
  g_assert_true (saper_claims_set (ann, NULL, NULL, NULL, NULL));
  deck = deal ();
  g_assert_cmpint (deck->n_new, ==, 1);
  card = g_array_index (deck->cards, SaperCard, 0);
  g_assert_cmpint (card.kind, ==, SAPER_CARD_SLOW);
  g_assert_cmpint (card.move, ==, stalled);

  card.due = 500;
  g_assert_true (saper_practice_answer (&card, &(SaperAttempt){ .time = 100 }, NULL));
  assert_deck (0, 1);

  /* The schedule outlives a claim that is taken back, and a move to another computer meanwhile. */
  g_assert_true (saper_claims_set (NULL, ann, NULL, NULL, NULL));
  assert_deck (0, 0);
  g_assert_true (saper_history_backup (backup, &transfer, NULL, NULL));
  g_assert_no_errno (g_remove (path));
  g_assert_true (saper_history_restore (backup, &transfer, NULL, NULL));
  g_assert_true (saper_claims_set (ann, NULL, NULL, NULL, NULL));
  assert_deck (0, 1);
}

/* A loss gives a card just if its last position had a proof of the mine or of a safe cell. */
static void
test_fatal_cards (void)
{
  g_autoptr (SaperDeck) deck = NULL;
  guint n_cards = 0;
  int n_forced = 0;

  for (int i = 0; i < 40; i++)
    store (games_play (i, SAPER_STATE_LOST, 100));
  deck = deal ();

  for (int row = 40; row > 0; row--)
    {
      g_autoptr (SaperRecord) record = saper_history_load (row, NULL, NULL);
      g_autoptr (SaperPosition) position =
          saper_reveal_dup_position (&(SaperReveal){ .move = 1 }, record);
      g_autoptr (SaperOdds) odds = saper_odds_new (position, FALSE, NULL, NULL);
      gboolean provable = odds->cells[g_array_index (record->moves, SaperMove, 1).cell] == 1;
      const SaperCard *card = &g_array_index (deck->cards, SaperCard, n_cards);

      for (int cell = 0; cell < 64; cell++)
        provable |= !saper_cell_is_open (position->cells[cell]) && odds->cells[cell] == 0;
      n_forced += !provable;
      if (!provable)
        continue;

      g_assert_cmpuint (n_cards++, <, deck->cards->len);
      g_assert_cmpint (card->row, ==, row);
      g_assert_cmpint (card->kind, ==, SAPER_CARD_FATAL);
      g_assert_cmpint (card->move, ==, 1);
      g_assert_true (odds->cells[card->cell] == 0 || odds->cells[card->cell] == 1);
    }

  g_assert_cmpuint (n_cards, ==, deck->cards->len);
  g_assert_cmpuint (n_cards, >, 0);
  g_assert_cmpint (n_forced, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/coaching/advice", test_advice_is_that_of_the_games);
  g_test_add_func ("/coaching/which-games", test_which_games);
  g_test_add_func ("/coaching/cancelled", test_cancelled_work_keeps_nothing);
  g_test_add_func ("/coaching/pace", test_pace);
  g_test_add_func ("/coaching/slow-card", test_slow_card);
  g_test_add_func ("/coaching/fatal-cards", test_fatal_cards);

  return g_test_run ();
}
