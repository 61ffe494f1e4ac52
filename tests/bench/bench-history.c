/* Times what the statistics ask with 100 games and with 100,000, all in one category. Both
 * histories span ten years. */

#include <time.h>

#include "rows.h"
#include "store/saper-coaching.h"
#include "store/saper-game-query.h"
#include "store/saper-losses.h"
#include "store/saper-practice-deck.h"
#include "store/saper-statistics.h"

#define GOAL 3
#define PAGE 100
#define ROUNDS 3
#define DAY ROWS_DAY
#define START (16436 * DAY)
#define N_DAYS 3650
#define SPAN (N_DAYS * DAY)

static const int sizes[] = { 100, 100000 };

#define WINS .results = 1 << SAPER_STATE_WON

static const struct
{
  const char *name;
  SaperFilter filter;
  gboolean imported;
  const char *player;
} lists[] = {
  { "no filter" },
  { "wins", { WINS } },
  { "unranked no-flag wins", { WINS, .ranked = SAPER_WANT_NO, .no_flag = SAPER_WANT_YES } },
  { "none at all", { .results = 1 << SAPER_STATE_PLAYING, .imported = SAPER_WANT_YES } },
  { "one day", { .since = START + 2000 * DAY, .before = START + 2001 * DAY } },
  { "a month", { .since = START + 2000 * DAY, .before = START + 2030 * DAY } },
  { "wins of a year", { WINS, .since = START + 1000 * DAY, .before = START + 1365 * DAY } },
  { "the first half", { .before = START + SPAN / 2 } },
  { "all but the ends", { .since = START + 100 * DAY, .before = START + SPAN - 100 * DAY } },
  { "imported", .imported = TRUE },
  { "the main player", .imported = TRUE, .player = "Bob" },
  { "a minor player", .imported = TRUE, .player = "Ann" },
};

typedef void Question (gconstpointer data, GError **error);

static void
survey (gconstpointer data, GError **error)
{
  saper_survey_free (saper_statistics_survey (NULL, error));
}

static void
count_losses (gconstpointer data, GError **error)
{
  g_array_unref (saper_losses_count (&rows_category, NULL, error));
}

static void
read_deck (gconstpointer data, GError **error)
{
  saper_deck_free (saper_practice_read_deck (START + SPAN, NULL, error));
}

/* The rows have no moves, so this times only finding the latest games and their timings. */
static void
advise (gconstpointer data, GError **error)
{
  g_free (saper_coaching_advise (NULL, NULL, error));
}

static const struct
{
  const char *name;
  Question *ask;
} questions[] = {
  { "the window", survey },
  { "losses", count_losses },
  { "cards", read_deck },
  { "games to coach", advise },
};

static void
read_page (gconstpointer query, GError **error)
{
  g_array_unref (saper_game_query_run (query, NULL, error));
}

/* Returns the best processor time in milliseconds, which other programs do not stretch. */
static double
measure (Question *ask, gconstpointer data)
{
  gint64 best = G_MAXINT64;

  for (int round = 0; round < ROUNDS; round++)
    {
      g_autoptr (GError) error = NULL;
      gint64 start = clock ();

      ask (data, &error);
      best = MIN (best, clock () - start);
      g_assert_no_error (error);
    }

  return (double) best * 1000 / CLOCKS_PER_SEC;
}

/* Appends a time for each sort, each way, from the start and from a game in the middle. */
static void
measure_list (gsize list, int n_games, GArray *times)
{
  for (int i = 0; i < 4 * (SAPER_SORT_FIGURE + SAPER_N_FIGURES); i++)
    {
      SaperGameQuery query = { .category = lists[list].imported ? NULL : &rows_category,
                               .player = lists[list].player,
                               .filter = lists[list].filter,
                               .sort = i / 4,
                               .descending = i % 2,
                               .after = i / 2 % 2 * n_games / 2,
                               .limit = PAGE };
      gboolean imported_only = query.sort == SAPER_SORT_PLAYER || query.sort == SAPER_SORT_MINES;

      if (saper_game_query_can_sort (query.sort) && (lists[list].imported || !imported_only))
        g_array_append_vals (times, &(double){ measure (read_page, &query) }, 1);
    }
}

static void
report (const char *name, GArray *const times[2])
{
  const double *few = &g_array_index (times[0], double, 0);
  const double *many = &g_array_index (times[1], double, 0);
  double few_total = 0, many_total = 0;
  guint worst = 0;

  for (guint i = 0; i < times[0]->len; i++)
    {
      few_total += few[i];
      many_total += many[i];
      if (many[i] / few[i] > many[worst] / few[worst])
        worst = i;
    }

  g_test_message ("%-24s ratio %.2f, at worst %.2f: %.2f ms against %.2f ms (goal: within %d)",
                  name, many_total / few_total, many[worst] / few[worst], many[worst], few[worst],
                  GOAL);
}

static void
compare (void)
{
  enum
  {
    N_LISTS = G_N_ELEMENTS (lists),
    N_REPORTS = N_LISTS + G_N_ELEMENTS (questions)
  };
  GArray *times[N_REPORTS][2];

  for (int size = 0; size < 2; size++)
    {
      rows_make_history (sizes[size], START, N_DAYS);

      for (int i = 0; i < N_REPORTS; i++)
        {
          times[i][size] = g_array_new (FALSE, FALSE, sizeof (double));
          if (i < N_LISTS)
            measure_list (i, sizes[size], times[i][size]);
          else
            g_array_append_vals (times[i][size],
                                 &(double){ measure (questions[i - N_LISTS].ask, NULL) }, 1);
        }
    }

  for (int i = 0; i < N_REPORTS; i++)
    {
      report (i < N_LISTS ? lists[i].name : questions[i - N_LISTS].name, times[i]);
      g_array_unref (times[i][0]);
      g_array_unref (times[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/history/few-against-many", compare);

  return g_test_run ();
}
