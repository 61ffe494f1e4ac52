/* The counts of losses, which the history keeps as games change, against a count of the games. */

#include "games.h"
#include "store/saper-claims.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"
#include "store/saper-losses.h"

#define N_GAMES 40

static const SaperCategory category = { 8, 8, 10, SAPER_MODE_CLASSIC };
static const char *const names[][2] = { { "Ann" }, { "Bob" } };

static void
assert_counts_match_games (void)
{
  const char *sql = "SELECT printf('%s/%s:%d ', verdict, lesson, count(*)) FROM games"
                    " WHERE category > 0 AND result = 2 GROUP BY verdict, lesson";
  g_autoptr (GArray) counts = saper_losses_count (&category, NULL, NULL);
  g_autoptr (SaperDb) db = saper_history_file_open (NULL);
  g_autoptr (GString) kept = g_string_new (NULL);
  g_autoptr (GString) plain = g_string_new (NULL);
  sqlite3_stmt *rows = saper_db_query (db, sql);

  while (saper_db_next (db, rows))
    g_string_append (plain, (const char *) sqlite3_column_text (rows, 0));
  for (guint i = 0; i < counts->len; i++)
    {
      const SaperLossCount *count = &g_array_index (counts, SaperLossCount, i);

      g_string_append_printf (kept, "%s%s/%s:%d ", count->cause.estimated ? "~" : "",
                              count->cause.verdict, count->cause.lesson, count->n_games);
    }

  g_assert_true (saper_db_check (db, NULL));
  g_assert_cmpstr (kept->str, ==, plain->str);
}

typedef struct
{
  int number;
  SaperState result;
  SaperOrigin origin;
} Game;

/* Games of one number share their id, so a continuation or a played copy replaces the row. */
static void
put (SaperDb *db, gpointer data)
{
  const Game *game = data;
  SaperRecord *record = games_play (game->number, game->result, 1000);
  g_autoptr (SaperPackedGame) packed = NULL;

  g_snprintf (record->id, SAPER_ID_SIZE, "00000000-0000-4000-8000-%012d", game->number);
  record->player = g_strdup (names[game->number % 2][0]);
  packed = saper_packed_game_new (record);
  saper_tables_put (db, packed, game->origin);
}

static void
store (Game game)
{
  g_assert_true (saper_history_file_write (put, &game, NULL, NULL, NULL));
  assert_counts_match_games ();
}

static void
claim (const char *const *mine, const char *const *not_mine)
{
  g_assert_true (saper_claims_set (mine, not_mine, NULL, NULL, NULL));
  assert_counts_match_games ();
}

static void
judge (void)
{
  g_assert_true (saper_losses_judge_some (&category, NULL, NULL));
  assert_counts_match_games ();
}

static void
test_each_change (void)
{
  store ((Game){ 0, SAPER_STATE_LOST, SAPER_ORIGIN_IMPORTED });
  claim (names[0], NULL);
  judge ();
  claim (NULL, names[0]);
  claim (names[0], NULL);
  store ((Game){ 0, SAPER_STATE_LOST, SAPER_ORIGIN_PLAYED });
  store ((Game){ 1, SAPER_STATE_PLAYING, SAPER_ORIGIN_PLAYED });
  store ((Game){ 1, SAPER_STATE_LOST, SAPER_ORIGIN_PLAYED });
  judge ();
}

static void
test_any_order (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 2; i++)
    store ((Game){ N_GAMES + i, SAPER_STATE_LOST, SAPER_ORIGIN_IMPORTED });

  for (int i = 0; i < 4 * N_GAMES; i++)
    {
      int number = g_rand_int_range (rand, 0, N_GAMES);
      int luck = g_rand_int_range (rand, 0, 9);

      if (luck < 3)
        store ((Game){ number, (SaperState) luck, SAPER_ORIGIN_PLAYED });
      else if (luck < 6)
        store ((Game){ number, SAPER_STATE_LOST, SAPER_ORIGIN_IMPORTED });
      else if (luck < 8)
        claim (luck == 6 ? names[number % 2] : NULL, luck == 7 ? names[number % 2] : NULL);
      else
        judge ();
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/losses/each-change", test_each_change);
  g_test_add_func ("/losses/any-order", test_any_order);

  return g_test_run ();
}
