#include <glib/gstdio.h>

#include "games.h"
#include "store/saper-claims.h"
#include "store/saper-history-backup.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"
#include "store/saper-history.h"
#include "store/saper-losses.h"
#include "store/saper-statistics.h"

#define WON SAPER_STATE_WON
#define NAMES(...) ((const char *const[]){ __VA_ARGS__, NULL })

#define RANKED "SELECT time_ms FROM games WHERE ranked ORDER BY 1"
#define EVERYTHING                                                                                 \
  "SELECT printf('%s:%d:%d:%d', id, category, ranked, streak) FROM games"                          \
  " UNION ALL SELECT printf('%d:%d:%d', category, played, won) FROM categories"                    \
  " UNION ALL SELECT printf('%s:%d:%d', name, games, claimed) FROM players ORDER BY 1"

static char *
dup_answer (const char *sql)
{
  g_autoptr (SaperDb) db = saper_history_file_open (NULL);
  sqlite3_stmt *rows = saper_db_query (db, sql);
  GString *text = g_string_new (NULL);

  while (saper_db_next (db, rows))
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sqlite3_column_text (rows, 0));
  g_assert_true (saper_db_check (db, NULL));
  return g_string_free (text, FALSE);
}

#define assert_answer(sql, expected)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *answer_ = dup_answer (sql);                                                   \
    g_assert_cmpstr (answer_, ==, expected);                                                       \
  }                                                                                                \
  G_STMT_END

/* A game of another program, known by its time. */
typedef struct
{
  const char *player;
  int board;
  int day; /* 0 for no date */
  int time;
  SaperAids aids;
  gboolean lost;
} Replay;

static void
put_replay (SaperDb *db, gpointer data)
{
  const Replay *replay = data;
  SaperRecord *record =
      games_play (replay->board, replay->lost ? SAPER_STATE_LOST : WON, replay->time);
  g_autoptr (SaperPackedGame) packed = NULL;

  record->player = g_strdup (replay->player);
  record->started = replay->day * (G_TIME_SPAN_DAY / 1000);
  record->aids = SAPER_AID_SEEN | replay->aids;
  packed = saper_packed_game_new (record);
  saper_tables_put (db, packed, SAPER_ORIGIN_IMPORTED);
}

static void
import (Replay replay)
{
  g_assert_true (saper_history_file_write (put_replay, &replay, NULL, NULL, NULL));
}

static void
play (int board, SaperState result, gint64 time)
{
  g_autoptr (SaperRecord) record = games_play (board, result, time);
  SaperOutcome outcome;

  g_assert_true (saper_history_add (record, &outcome, NULL));
}

static void
set (const char *const *claim, const char *const *unclaim)
{
  g_autoptr (GError) error = NULL;

  saper_claims_set (claim, unclaim, NULL, NULL, &error);
  g_assert_no_error (error);
}

static void
remove_history (void)
{
  g_autofree char *path = saper_db_dup_path ();

  g_assert_no_errno (g_remove (path));
}

static void
test_ranks_in_any_order (void)
{
  static const Replay replays[] = {
    { "me", 1, 5, 11 },
    { "me", 1, 6, 12 }, /* a later game on that board */
    { "other", 2, 5, 21 },
    { "me", 2, 6, 22 },
    { "me", 3, 5, 31 },
    { "other", 3, 6, 32 },
    { "me", 4, 0, 41 },
    { "me", 4, 9, 42 },
    { "me", 5, 0, 51 },
    { "me", 6, 5, 61, SAPER_AID_KNOWN },
    { "me", 7, 5, 71, SAPER_AID_HELP },
    { "me", 8, 5, 0 },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 6; round++)
    {
      g_autoptr (GArray) left = g_array_new (FALSE, FALSE, sizeof (Replay));
      guint claim_at = round;

      g_array_append_vals (left, replays, G_N_ELEMENTS (replays));
      while (left->len > 0)
        {
          int next = g_rand_int_range (rand, 0, (int) left->len);

          import (g_array_index (left, Replay, next));
          g_array_remove_index (left, next);
          if (left->len == claim_at)
            set (NAMES ("me"), NULL);
        }

      assert_answer (RANKED, "11 31 42 51");
      remove_history ();
    }
}

static void
test_totals_stay_with_games_played_here (void)
{
  SaperCategory category = saper_category_for_rules (&games_rules);
  g_autoptr (GArray) losses = NULL;
  g_autofree char *before = NULL;

  play (1, WON, 10);
  import ((Replay){ "me", 1, 1, 11 }); /* an exported copy */
  import ((Replay){ "me", 2, 30000, 20, .lost = TRUE });
  before = dup_answer (EVERYTHING);

  set (NAMES ("me"), NULL);
  assert_answer (RANKED, "10 20");
  g_assert_true (saper_losses_judge_some (&category, NULL, NULL));
  losses = saper_losses_count (&category, NULL, NULL);
  g_assert_cmpuint (losses->len, ==, 1);
  g_assert_cmpstr (g_array_index (losses, SaperLossCount, 0).cause.verdict, !=, "");

  set (NULL, NAMES ("me"));
  assert_answer (EVERYTHING, before);

  set (NAMES ("me"), NULL);
  import ((Replay){ "me", 3, 31000, 30 });
  play (40000 * 24 * 60, WON, 40);
  assert_answer ("SELECT streak FROM games ORDER BY time_ms", "1 0 0 0 2");
  assert_answer ("SELECT played || '/' || won FROM categories", "2/2");
}

static void
test_later_claim_keeps_streak (void)
{
  SaperCategory category = saper_category_for_rules (&games_rules);
  SaperSummary summary;

  play (1, WON, 10);
  play (2, WON, 20);
  import ((Replay){ "me", 3, 30000, 30 });
  set (NAMES ("me"), NULL);

  g_assert_true (saper_statistics_summarize (&category, &summary, NULL, NULL));
  g_assert_cmpint (summary.current_streak, ==, 2);
}

static void
test_backup_keeps_claims (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "backup", NULL);
  g_autofree char *before = NULL;
  SaperTransfer transfer;

  play (1, WON, 10);
  import ((Replay){ "me", 2, 9, 20 });
  import ((Replay){ "", 2, 8, 21 });
  import ((Replay){ "other", 3, 9, 30 });
  set (NAMES ("me", ""), NULL);
  before = dup_answer (EVERYTHING);

  g_assert_true (saper_history_backup (file, &transfer, NULL, NULL));
  remove_history ();
  g_assert_true (saper_history_restore (file, &transfer, NULL, NULL));
  assert_answer (EVERYTHING, before);
}

static void
test_played_game_replaces_its_copy (void)
{
  g_autoptr (SaperRecord) record = games_play (1, WON, 10);
  g_autoptr (SaperPackedGame) packed = saper_packed_game_new (saper_record_copy (record));
  g_autoptr (SaperDb) db = saper_history_file_open (NULL);
  const char *counts = "SELECT 100 * played + 10 * won + games FROM categories, players";

  saper_tables_put (db, packed, SAPER_ORIGIN_IMPORTED);
  saper_tables_claim (db, "", TRUE);
  g_assert_cmpint (saper_db_get (db, saper_db_query (db, counts), -1), ==, 1);
  saper_tables_put (db, packed, SAPER_ORIGIN_PLAYED);
  g_assert_cmpint (saper_db_get (db, saper_db_query (db, counts), -1), ==, 110);
}

static void
test_copy_with_an_aid_wins (void)
{
  g_autoptr (SaperRecord) record = games_play (1, WON, 10);
  g_autoptr (SaperDb) db = saper_history_file_open (NULL);
  const char *ranked = "SELECT sum(ranked) FROM games";

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (SaperPackedGame) packed = NULL;

      record->aids = i % 2 == 1 ? SAPER_AID_KNOWN : 0;
      packed = saper_packed_game_new (saper_record_copy (record));
      g_assert_cmpint (saper_tables_put (db, packed, SAPER_ORIGIN_IMPORTED) != 0, ==, i < 2);
      saper_tables_claim (db, "", TRUE);
      g_assert_cmpint (saper_db_get (db, saper_db_query (db, ranked), -1), ==, i == 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/claims/ranks-in-any-order", test_ranks_in_any_order);
  g_test_add_func ("/claims/totals-stay-with-games-played-here",
                   test_totals_stay_with_games_played_here);
  g_test_add_func ("/claims/later-claim-keeps-streak", test_later_claim_keeps_streak);
  g_test_add_func ("/claims/backup-keeps-claims", test_backup_keeps_claims);
  g_test_add_func ("/claims/played-game-replaces-its-copy", test_played_game_replaces_its_copy);
  g_test_add_func ("/claims/copy-with-an-aid-wins", test_copy_with_an_aid_wins);

  return g_test_run ();
}
