/* Times the overview with 100 games and with 100,000, spread over years or all in the last month:
 * its question alone, and a window with the page from nothing until it is drawn. */

#include "games.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"
#include "store/saper-overview.h"
#include "ui/stats/saper-statistics-overview.h"

#define FEW 100
#define MANY 100000
#define GOAL 3
#define ROUNDS 15
#define DAY G_GINT64_CONSTANT (86400000)

typedef struct
{
  int n_games;
  int n_days;
} Size;

typedef struct
{
  double question;
  double page;
} Times;

static void
grow (SaperDb *db, gpointer data)
{
  const Size *size = data;
  gint64 now = g_get_real_time () / 1000;

  for (int i = size->n_games > FEW ? FEW : 0; i < size->n_games; i++)
    {
      SaperRecord *record =
          games_play (i, i % 3 ? SAPER_STATE_WON : SAPER_STATE_LOST, 5000 + i * 7919 % 60000);
      g_autoptr (SaperPackedGame) packed = NULL;

      record->started = now - size->n_days * DAY * (size->n_games - i) / size->n_games;
      packed = saper_packed_game_new (record);
      saper_tables_put (db, packed, SAPER_ORIGIN_PLAYED);
    }
  saper_tables_count_all_streaks (db);
}

static void
ask (const SaperCategory *category)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperOverview) overview = saper_overview_read (category, now, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (overview->wins->len, >, 0);
}

/* The page is transparent until it has its answer. */
static gboolean
on_drawn (GtkWidget *page, cairo_t *cr, gboolean *drawn)
{
  *drawn = gtk_widget_get_opacity (page) > 0;
  return GDK_EVENT_PROPAGATE;
}

static void
open_page (const SaperCategory *category)
{
  GtkWidget *window =
      g_object_new (GTK_TYPE_OFFSCREEN_WINDOW, "width-request", 880, "height-request", 560, NULL);
  GtkWidget *page =
      g_object_new (SAPER_TYPE_STATISTICS_OVERVIEW, "visible", TRUE, "parent", window, NULL);
  gboolean drawn = FALSE;

  g_signal_connect_after (page, "draw", G_CALLBACK (on_drawn), &drawn);
  saper_statistics_overview_load (SAPER_STATISTICS_OVERVIEW (page), category);
  gtk_widget_show (window);
  while (!drawn)
    g_main_context_iteration (NULL, TRUE);
  gtk_widget_destroy (window);
}

/* Returns the best time in milliseconds. */
static double
time_best (void (*func) (const SaperCategory *))
{
  SaperCategory category = saper_category_for_rules (&games_rules);
  gint64 best = G_MAXINT64;

  for (int round = 0; round < ROUNDS; round++)
    {
      gint64 start = g_get_monotonic_time ();
      gint64 time;

      func (&category);
      time = g_get_monotonic_time () - start;
      best = MIN (best, time);
    }

  return (double) best / 1000;
}

static Times
measure (Size size)
{
  g_autoptr (GError) error = NULL;

  saper_history_file_write (grow, &size, NULL, NULL, &error);
  g_assert_no_error (error);
  return (Times){ time_best (ask), time_best (open_page) };
}

static void
compare (gconstpointer n_days)
{
  Times few = measure ((Size){ FEW, GPOINTER_TO_INT (n_days) });
  Times many = measure ((Size){ MANY, GPOINTER_TO_INT (n_days) });

  g_test_message ("question: %d games %.2f ms, %d games %.2f ms, ratio %.2f", FEW, few.question,
                  MANY, many.question, many.question / few.question);
  g_test_message ("page: %d games %.2f ms, %d games %.2f ms, ratio %.2f (goal: within %d)", FEW,
                  few.page, MANY, many.page, many.page / few.page, GOAL);
}

int
main (int argc, char **argv)
{
  /* The display is opened first, since the test's own home hides the key to it. */
  g_setenv ("NO_AT_BRIDGE", "1", TRUE);
  gtk_init (&argc, &argv);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func ("/overview/ten-years", GINT_TO_POINTER (3650), compare);
  g_test_add_data_func ("/overview/one-month", GINT_TO_POINTER (29), compare);

  return g_test_run ();
}
