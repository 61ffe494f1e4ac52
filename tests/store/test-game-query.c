/* Holds the pages of the list against a plain scan of every game. */

#include <math.h>

#include "store/saper-game-query-sql.h"
#include "store/saper-game-query.h"
#include "store/saper-history-file.h"
#include "store/saper-history-row.h"

#define N_GAMES 1500
#define N_QUERIES 500
#define N_PAGES 4
#define PERIOD (G_GINT64_CONSTANT (1) << SAPER_PERIOD_BITS)

static const SaperCategory categories[] = { { 9, 9, 10 }, { 16, 16, 40 } };
static const char *const players[] = { "", "Ann", "O'Neil" };

typedef struct
{
  GRand *rand;
  SaperEntry entries[N_GAMES];
  gboolean unclaimed[N_GAMES];
} World;

static int
roll (World *world, int n)
{
  return g_rand_int_range (world->rand, 0, n);
}

/* Often on the edge of a period, or the same as another. */
static gint64
roll_date (World *world)
{
  gint64 edge = (48 + roll (world, 3)) * PERIOD;

  return roll (world, 8) == 0 ? edge + roll (world, 3) - 1
                              : edge + roll (world, 256) * PERIOD / 256;
}

static void
fill (SaperDb *db, gpointer data)
{
  World *world = data;

  saper_db_run_script (db, "INSERT INTO categories (width, height, mines, mode)"
                           " VALUES (9, 9, 10, 'classic'), (16, 16, 40, 'classic')");
  for (int i = 0; i < N_GAMES; i++)
    {
      SaperEntry *entry = &world->entries[i];
      g_autofree char *id = g_strdup_printf ("%d", i);
      int category = roll (world, 8) == 0;
      gboolean usual = roll (world, 2); /* so that some shelves are long */

      entry->category = categories[category];
      entry->started = roll (world, 30) == 0 ? 0 : roll_date (world);
      entry->result = usual ? SAPER_STATE_WON : (SaperState) roll (world, 3);
      entry->imported = !usual && roll (world, 3) > 0;
      world->unclaimed[i] = entry->imported && roll (world, 2);
      entry->ranked = usual || (!world->unclaimed[i] && roll (world, 2));
      if (entry->imported) /* the last name is rare */
        g_strlcpy (entry->player, players[roll (world, 11) / 5], SAPER_PLAYER_SIZE);

      for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
        entry->figures[figure] = 1 + roll (world, 40) / (saper_figure_is_whole (figure) ? 1 : 7.0);
      entry->figures[SAPER_FIGURE_NO_FLAG] = !usual && roll (world, 2);
      if (roll (world, 5) == 0)
        entry->figures[SAPER_FIGURE_RQP] = entry->figures[SAPER_FIGURE_STNB] = (double) NAN;

      entry->row = saper_row_write (
          db, entry,
          &(SaperRowKeys){ .id = id,
                           .category = world->unclaimed[i] ? SAPER_IMPORTED_KEY : category + 1,
                           .board = id,
                           .player = entry->player });
    }

  saper_db_run_script (db, "REPLACE INTO players (name, games)"
                           " SELECT player, count(*) FROM games WHERE imported GROUP BY player");
}

static gboolean
suits (SaperWant want, gboolean value)
{
  return want == SAPER_WANT_EITHER || (want == SAPER_WANT_YES) == value;
}

static gboolean
matches (const SaperGameQuery *query, const SaperEntry *entry, gboolean unclaimed)
{
  const SaperFilter *filter = &query->filter;

  return (query->category != NULL
              ? !unclaimed && saper_category_equal (query->category, &entry->category)
              : entry->imported)
         && (query->player == NULL || g_str_equal (query->player, entry->player))
         && (filter->results == 0 || filter->results & 1U << entry->result)
         && suits (filter->ranked, entry->ranked) && suits (filter->imported, entry->imported)
         && suits (filter->no_flag, entry->figures[SAPER_FIGURE_NO_FLAG] > 0)
         && entry->started >= filter->since
         && (filter->before == 0 || (entry->started > 0 && entry->started < filter->before));
}

static double
get_key (const SaperEntry *entry, SaperSort sort)
{
  const double keys[SAPER_SORT_FIGURE] = { [SAPER_SORT_PLAYER] = entry->player[0],
                                           [SAPER_SORT_MINES] = entry->category.n_mines,
                                           [SAPER_SORT_RESULT] = entry->result,
                                           [SAPER_SORT_RANKED] = entry->ranked };
  double key = sort < SAPER_SORT_FIGURE ? keys[sort] : entry->figures[sort - SAPER_SORT_FIGURE];

  if (isnan (key))
    return sort == SAPER_SORT_FIGURE + SAPER_FIGURE_RQP ? G_MAXINT : 0;
  return key;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int
compare (gconstpointer first, gconstpointer second, gpointer data)
{
  const SaperEntry *a = *(SaperEntry *const *) first;
  const SaperEntry *b = *(SaperEntry *const *) second;
  const SaperGameQuery *query = data;
  int order = 4 * COMPARE (get_key (a, query->sort), get_key (b, query->sort))
              + 2 * COMPARE (a->started, b->started) + COMPARE (a->row, b->row);

  return query->descending ? -order : order;
}

static SaperWant
roll_want (World *world)
{
  return roll (world, 2) ? SAPER_WANT_EITHER : (SaperWant) roll (world, 3);
}

static SaperGameQuery
roll_query (World *world)
{
  SaperGameQuery query = { 0 };

  query.descending = roll (world, 2);
  query.limit = 1 + roll (world, 40);
  if (roll (world, 3) > 0)
    query.category = &categories[roll (world, 8) == 0];
  else if (roll (world, 3) == 0)
    query.player = players[roll (world, 3)];

  query.filter.results = roll (world, 2) ? 0 : roll (world, 8);
  query.filter.ranked = roll_want (world);
  query.filter.no_flag = roll_want (world);
  query.filter.imported = roll_want (world);
  query.filter.since = roll (world, 2) ? 0 : roll_date (world);
  query.filter.before = roll (world, 2) ? 0 : roll_date (world);

  do
    query.sort = roll (world, SAPER_SORT_FIGURE + SAPER_N_FIGURES);
  while (!saper_game_query_can_sort (query.sort)
         || (query.category != NULL
             && (query.sort == SAPER_SORT_PLAYER || query.sort == SAPER_SORT_MINES)));

  return query;
}

/* Returns the number of entries that were compared. */
static guint
check_pages (World *world, SaperGameQuery *query)
{
  g_autoptr (GPtrArray) wanted = g_ptr_array_new ();
  guint start, at;

  for (int i = 0; i < N_GAMES; i++)
    if (matches (query, &world->entries[i], world->unclaimed[i]))
      g_ptr_array_add (wanted, &world->entries[i]);
  g_ptr_array_sort_with_data (wanted, compare, query);

  at = start = roll (world, 2) ? 0 : roll (world, (int) wanted->len + 1);
  for (int i = 0; i < N_PAGES && (i == 0 || at < wanted->len); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GArray) page = NULL;

      query->after = at > 0 ? ((SaperEntry *) wanted->pdata[at - 1])->row : 0;
      page = saper_game_query_run (query, NULL, &error);
      g_assert_no_error (error);
      g_assert_cmpuint (page->len, ==, MIN (query->limit, wanted->len - at));
      for (guint j = 0; j < page->len; j++, at++)
        g_assert_cmpint (g_array_index (page, SaperEntry, j).row, ==,
                         ((SaperEntry *) wanted->pdata[at])->row);
    }

  return at - start;
}

static void
test_pages_match_a_scan (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);
  g_autofree World *world = g_new0 (World, 1);
  g_autoptr (GError) error = NULL;
  guint n_compared = 0;

  world->rand = rand;
  saper_history_file_write (fill, world, NULL, NULL, &error);
  g_assert_no_error (error);

  for (int i = 0; i < N_QUERIES; i++)
    {
      SaperGameQuery query = roll_query (world);

      n_compared += check_pages (world, &query);
    }

  g_assert_cmpuint (n_compared, >, 10 * N_QUERIES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/game-query/pages-match-a-scan", test_pages_match_a_scan);

  return g_test_run ();
}
