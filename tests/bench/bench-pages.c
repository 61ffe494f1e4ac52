/* Times what the player sees of the statistics with 100 games and with 100,000: each page from
 * nothing until it is drawn with its answer, and each filtered list from a click on a heading until
 * it is drawn in the new order. */

#include "rows.h"
#include "ui/stats/saper-game-filter.h"
#include "ui/stats/saper-game-list.h"
#include "ui/stats/saper-losses-page.h"
#include "ui/stats/saper-players-page.h"
#include "ui/stats/saper-records-page.h"
#include "ui/stats/saper-statistics-overview.h"

#define GOAL 3
#define OPENINGS 9
#define CLICKS 3
#define FRAME (17 * G_TIME_SPAN_MILLISECOND)

static const int sizes[] = { 100, 100000 };

typedef enum
{
  OVERVIEW,
  RECORDS,
  LOSSES,
  PLAYERS,
  GAMES,
  IMPORTED,
} Kind;

typedef struct
{
  const char *name;
  Kind kind;
  gboolean sorts; /* whether it times the clicks rather than the opening */
  int choices[5]; /* the rows chosen for the result, ranked, no-flag, origin and dates */
  const char *player;
} Case;

static const Case cases[] = {
  { "open Overview", OVERVIEW },
  { "open Records", RECORDS },
  { "open Losses", LOSSES },
  { "open Imported", PLAYERS },
  { "open Games", GAMES },
  { "open the main player", IMPORTED, .player = "Bob" },
  { "open a minor player", IMPORTED, .player = "Ann" },
  { "sort all", GAMES, TRUE },
  { "sort losses", GAMES, TRUE, { 2 } },
  { "sort unranked no-flag wins", GAMES, TRUE, { 1, 2, 1 } },
  { "sort the last 30 days", GAMES, TRUE, { [4] = 3 } },
  { "sort a year's claimed wins", GAMES, TRUE, { 1, [3] = 1, [4] = 4 } },
  { "sort the main player", IMPORTED, TRUE, .player = "Bob" },
  { "sort a minor player", IMPORTED, TRUE, .player = "Ann" },
};

typedef struct
{
  GType type;
  GtkWidget *found;
} Search;

static void
search (GtkWidget *widget, gpointer data)
{
  Search *self = data;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, self->type))
    self->found = widget;
  else if (GTK_IS_CONTAINER (widget))
    gtk_container_foreach (GTK_CONTAINER (widget), search, self);
}

static gpointer
find (GtkWidget *widget, GType type)
{
  Search self = { type };

  search (widget, &self);
  g_assert_nonnull (self.found);
  return self.found;
}

static gboolean
shows (GtkWidget *page, const char *child)
{
  return gtk_widget_get_visible (
      GTK_WIDGET (gtk_widget_get_template_child (page, G_OBJECT_TYPE (page), child)));
}

static gboolean
has_rows (gpointer view)
{
  return gtk_tree_model_iter_n_children (gtk_tree_view_get_model (view), NULL) > 0;
}

static gboolean
has_answer (GtkWidget *page)
{
  GtkWidget *list;

  if (SAPER_IS_STATISTICS_OVERVIEW (page))
    return gtk_widget_get_opacity (page) > 0;
  if (SAPER_IS_RECORDS_PAGE (page))
    return shows (page, "content");
  if (SAPER_IS_LOSSES_PAGE (page))
    return shows (page, "columns");
  if (SAPER_IS_PLAYERS_PAGE (page)
      && !has_rows (gtk_widget_get_template_child (page, SAPER_TYPE_PLAYERS_PAGE, "view")))
    return FALSE;

  /* A list without games says so in a box over its view. */
  list = find (page, GTK_TYPE_OVERLAY);
  return has_rows (find (list, GTK_TYPE_TREE_VIEW))
         || gtk_widget_get_visible (find (list, GTK_TYPE_BOX));
}

static gboolean
on_drawn (GtkWidget *page, cairo_t *cr, gboolean *drawn)
{
  *drawn = has_answer (page);
  return GDK_EVENT_PROPAGATE;
}

/* Returns the milliseconds from @start until @page is drawn with its answer. */
static double
wait_for_answer (GtkWidget *page, gint64 start)
{
  gboolean drawn = FALSE;
  gulong handler = g_signal_connect_after (page, "draw", G_CALLBACK (on_drawn), &drawn);
  double time;

  while (!drawn)
    g_main_context_iteration (NULL, TRUE);
  time = (double) (g_get_monotonic_time () - start) / 1000;
  g_signal_handler_disconnect (page, handler);

  /* What is left to do must not count for the next. */
  g_usleep (FRAME);
  while (g_main_context_pending (NULL))
    g_main_context_iteration (NULL, FALSE);
  return time;
}

/* Returns the page, in a window of its own. */
static GtkWidget *
open_page (const Case *test)
{
  const GType types[] = { SAPER_TYPE_STATISTICS_OVERVIEW, SAPER_TYPE_RECORDS_PAGE,
                          SAPER_TYPE_LOSSES_PAGE,         SAPER_TYPE_PLAYERS_PAGE,
                          SAPER_TYPE_GAME_LIST,           SAPER_TYPE_GAME_LIST };
  GtkWidget *window =
      g_object_new (GTK_TYPE_WINDOW, "default-width", 880, "default-height", 560, NULL);
  gpointer page = g_object_new (types[test->kind], "visible", TRUE, "parent", window, NULL);

  if (test->kind == OVERVIEW)
    saper_statistics_overview_load (page, &rows_category);
  else if (test->kind == RECORDS)
    saper_records_page_load (page, &rows_category);
  else if (test->kind == LOSSES)
    saper_losses_page_load (page, &rows_category);
  else if (test->kind == PLAYERS)
    saper_players_page_load (page);
  else if (test->kind == GAMES)
    saper_game_list_load (page, &rows_category);
  else
    saper_game_list_load_imported (page, test->player);

  gtk_widget_show (window);
  return page;
}

/* Appends the best time. */
static void
time_opening (const Case *test, GArray *times)
{
  double best = G_MAXDOUBLE;

  for (int round = 0; round < OPENINGS; round++)
    {
      gint64 start = g_get_monotonic_time ();
      GtkWidget *page = open_page (test);
      double time = wait_for_answer (page, start);

      best = MIN (best, time);
      gtk_widget_destroy (gtk_widget_get_toplevel (page));
    }

  g_array_append_val (times, best);
}

/* Appends the best time for each heading, each way. */
static void
time_sorts (const Case *test, GArray *times)
{
  GtkWidget *page = open_page (test);
  GtkGrid *filter = find (page, SAPER_TYPE_GAME_FILTER);
  g_autoptr (GList) headings = gtk_tree_view_get_columns (find (page, GTK_TYPE_TREE_VIEW));

  for (int i = 0; i < (int) G_N_ELEMENTS (test->choices); i++)
    gtk_combo_box_set_active (GTK_COMBO_BOX (gtk_grid_get_child_at (filter, i, 1)),
                              test->choices[i]);
  wait_for_answer (page, 0);

  for (GList *heading = headings; heading != NULL; heading = heading->next)
    {
      double best[2] = { G_MAXDOUBLE, G_MAXDOUBLE };

      if (!gtk_tree_view_column_get_visible (heading->data)
          || !gtk_tree_view_column_get_clickable (heading->data))
        continue;

      for (int click = 0; click < 2 * CLICKS; click++)
        {
          gint64 start = g_get_monotonic_time ();
          double time;

          gtk_tree_view_column_clicked (heading->data);
          time = wait_for_answer (page, start);
          best[click % 2] = MIN (best[click % 2], time);
        }
      g_array_append_vals (times, best, 2);
    }

  gtk_widget_destroy (gtk_widget_get_toplevel (page));
}

static void
report (const char *name, GArray *const times[2])
{
  const double *few = &g_array_index (times[0], double, 0);
  const double *many = &g_array_index (times[1], double, 0);
  guint worst = 0;

  for (guint i = 0; i < times[0]->len; i++)
    if (many[i] / few[i] > many[worst] / few[worst])
      worst = i;

  g_test_message ("%-28s %.1f ms against %.1f ms, ratio %.2f (goal: within %d)", name, many[worst],
                  few[worst], many[worst] / few[worst], GOAL);
}

/* Compares the first @n_cases, with histories that span the last @n_days. */
static void
compare (gsize n_cases, int n_days)
{
  GArray *times[G_N_ELEMENTS (cases)][2];

  for (int size = 0; size < 2; size++)
    {
      rows_make_history (sizes[size], g_get_real_time () / 1000 - n_days * ROWS_DAY, n_days);
      for (gsize i = 0; i < n_cases; i++)
        {
          times[i][size] = g_array_new (FALSE, FALSE, sizeof (double));
          (cases[i].sorts ? time_sorts : time_opening) (&cases[i], times[i][size]);
        }
    }

  for (gsize i = 0; i < n_cases; i++)
    {
      report (cases[i].name, times[i]);
      g_array_unref (times[i][0]);
      g_array_unref (times[i][1]);
    }
}

static void
compare_ten_years (void)
{
  compare (G_N_ELEMENTS (cases), 3650);
}

/* The overview has the most to do when all games are recent. */
static void
compare_one_month (void)
{
  compare (1, 29);
}

int
main (int argc, char **argv)
{
  /* The test's own folders hide the key to the display and the types of GTK's icons. */
  g_setenv ("NO_AT_BRIDGE", "1", TRUE);
  gtk_init (&argc, &argv);
  g_content_type_set_mime_dirs (NULL);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/pages/ten-years", compare_ten_years);
  g_test_add_func ("/pages/one-month", compare_one_month);

  return g_test_run ();
}
