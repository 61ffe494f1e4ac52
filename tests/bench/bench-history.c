/* Times what the statistics ask with 100 games and with 100,000, all in one category. */

#include "games.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"
#include "store/saper-statistics.h"

#define FEW 100
#define MANY 100000
#define GOAL 3
#define PAGE 50
#define PLOTTED 200
#define ROUNDS 30

typedef void Question (const SaperCategory *category, int n_games, GError **error);

static gboolean
is_listed (SaperSort sort)
{
  return sort < SAPER_SORT_FIGURE || (saper_figures[sort - SAPER_SORT_FIGURE].uses & SAPER_IN_LIST);
}

static void
open_statistics (const SaperCategory *category, int n_games, GError **error)
{
  SaperSummary summary;
  gint64 last_import;

  saper_statistics_find_last_import (&last_import, NULL, error);
  g_array_unref (saper_statistics_list_categories (NULL, error));
  saper_statistics_summarize (category, &summary, NULL, error);
  g_assert_cmpint (summary.played, ==, n_games);
  g_array_unref (
      saper_statistics_list_page (category, SAPER_SORT_STARTED, TRUE, 0, PAGE, NULL, error));
  g_array_unref (saper_statistics_list_wins (category, PLOTTED, NULL, error));
}

static void
sort_list (const SaperCategory *category, int n_games, GError **error)
{
  for (int i = 0; i < 2 * (SAPER_SORT_FIGURE + SAPER_N_FIGURES); i++)
    if (is_listed (i / 2))
      g_array_unref (saper_statistics_list_page (category, i / 2, i % 2, 0, PAGE, NULL, error));
}

static void
page_from_middle (const SaperCategory *category, int n_games, GError **error)
{
  for (int i = 0; i < 2 * (SAPER_SORT_FIGURE + SAPER_N_FIGURES); i++)
    if (is_listed (i / 2))
      g_array_unref (
          saper_statistics_list_page (category, i / 2, i % 2, n_games / 2, PAGE, NULL, error));
}

static const struct
{
  const char *name;
  Question *ask;
} questions[] = {
  { "open the statistics", open_statistics },
  { "sort in 16 ways", sort_list },
  { "16 pages from the middle", page_from_middle },
};

static void
grow (SaperDb *db, gpointer n_games)
{
  for (int i = (int) saper_db_get (db, saper_db_query (db, "SELECT count(*) FROM games"), 0);
       i < *(int *) n_games; i++)
    {
      g_autoptr (SaperPackedGame) packed = saper_packed_game_new (
          games_play (i, i % 3 ? SAPER_STATE_WON : SAPER_STATE_LOST, 5000 + i * 7919 % 60000));

      saper_tables_put (db, packed, SAPER_ORIGIN_PLAYED);
    }
  saper_tables_count_all_streaks (db);
}

/* Gives each question's best time in milliseconds. */
static void
measure (int n_games, double *times)
{
  SaperCategory category = saper_category_for_rules (&games_rules);
  g_autoptr (GError) error = NULL;

  saper_history_file_write (grow, &n_games, NULL, NULL, &error);
  g_assert_no_error (error);

  for (gsize i = 0; i < G_N_ELEMENTS (questions); i++)
    for (int round = 0; round < ROUNDS; round++)
      {
        gint64 start = g_get_monotonic_time ();
        double time;

        questions[i].ask (&category, n_games, &error);
        time = (double) (g_get_monotonic_time () - start) / 1000;
        g_assert_no_error (error);
        times[i] = round == 0 ? time : MIN (times[i], time);
      }
}

static void
compare (void)
{
  double few[G_N_ELEMENTS (questions)];
  double many[G_N_ELEMENTS (questions)];

  measure (FEW, few);
  measure (MANY, many);

  for (gsize i = 0; i < G_N_ELEMENTS (questions); i++)
    g_test_message ("%-26s %d games %.2f ms, %d games %.2f ms, ratio %.2f (goal: within %d)",
                    questions[i].name, FEW, few[i], MANY, many[i], many[i] / few[i], GOAL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/history/few-against-many", compare);

  return g_test_run ();
}
