/* Times the Records page and the storing of a game, with 100 games and with 100,000 under the same
 * rules. Half of the wins are without flags. */

#include "games.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"
#include "store/saper-history.h"
#include "store/saper-records.h"

#define FEW 100
#define MANY 100000
#define GOAL 3
#define ROUNDS 30

typedef struct
{
  double reading;
  double storing;
} Times;

static void
grow (SaperDb *db, gpointer n_games)
{
  for (int i = (int) saper_db_get (db, saper_db_query (db, "SELECT count(*) FROM games"), 0);
       i < *(int *) n_games; i++)
    {
      g_autoptr (SaperPackedGame) packed = saper_packed_game_new (
          games_play (i, i % 3 ? SAPER_STATE_WON : SAPER_STATE_LOST, 5000 + i * 7919 % 60000));

      packed->metrics.flagged_mines = i % 2;
      saper_tables_put (db, packed, SAPER_ORIGIN_PLAYED);
    }
  saper_tables_count_all_streaks (db);
}

static double
since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

/* Returns the best times in milliseconds. */
static Times
measure (int n_games)
{
  SaperCategory category = saper_category_for_rules (&games_rules);
  g_autoptr (GError) error = NULL;
  Times best = { G_MAXDOUBLE, G_MAXDOUBLE };

  saper_history_file_write (grow, &n_games, NULL, NULL, &error);
  g_assert_no_error (error);

  for (int round = 0; round < ROUNDS; round++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (GPtrArray) list = saper_records_list (&category, NULL, &error);
      double time = since (start);

      g_assert_no_error (error);
      g_assert_cmpuint (list->len, ==, 1);
      best.reading = MIN (best.reading, time);
    }

  for (int round = 0; round < ROUNDS; round++)
    {
      g_autoptr (SaperRecord) record = games_play (n_games + round, SAPER_STATE_WON, 30000);
      gint64 start = g_get_monotonic_time ();
      SaperOutcome outcome;
      double time;

      saper_history_add (record, &outcome, &error);
      time = since (start);
      g_assert_no_error (error);
      best.storing = MIN (best.storing, time);
    }

  return best;
}

static void
report (const char *name, double few, double many)
{
  g_test_message ("%-16s %d games %.2f ms, %d games %.2f ms, ratio %.2f (goal: within %d)", name,
                  FEW, few, MANY, many, many / few, GOAL);
}

static void
compare (void)
{
  Times few = measure (FEW);
  Times many = measure (MANY);

  report ("read the records", few.reading, many.reading);
  report ("store a win", few.storing, many.storing);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/records/few-against-many", compare);

  return g_test_run ();
}
