#include "rows.h"

#include <glib/gstdio.h>
#include <math.h>

#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"

const SaperCategory rows_category = { 30, 16, 99 };

typedef struct
{
  int n_games;
  gint64 start;
  gint64 span;
} Size;

static void
fill (SaperDb *db, gpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const Size *size = data;

  saper_db_run_script (db, "PRAGMA cache_size = -200000; INSERT INTO categories"
                           " (width, height, mines, mode) VALUES (30, 16, 99, 'classic')");
  for (int i = 0; i < size->n_games; i++)
    {
      g_autofree char *id = g_strdup_printf ("%036d", i);
      double age = (double) i / size->n_games;
      SaperEntry entry = { .category = rows_category,
                           .started = size->start + (gint64) (age * (double) size->span) };
      const char *name = i % 4 ? "Bob" : i % 20 < 8 ? "Ann" : "Eve";
      double *figures = entry.figures;

      entry.imported = g_rand_int_range (rand, 0, 3) == 0;
      entry.result = g_rand_int_range (rand, entry.imported, 3);
      entry.ranked = g_rand_int_range (rand, 0, 50) > 0;
      figures[SAPER_FIGURE_NO_FLAG] = g_rand_int_range (rand, 0, 20) == 0;
      figures[SAPER_FIGURE_BBBV] = g_rand_int_range (rand, 120, 220);
      figures[SAPER_FIGURE_SOLVED_BBBV] =
          entry.result == SAPER_STATE_WON ? figures[SAPER_FIGURE_BBBV] : i % 120;
      figures[SAPER_FIGURE_CLICKS] = g_rand_int_range (rand, 200, 300);
      figures[SAPER_FIGURE_TIME] =
          round (200000 - 150000 * age + g_rand_int_range (rand, 0, 30000));
      figures[SAPER_FIGURE_SPEED] = 1000 * figures[SAPER_FIGURE_BBBV] / figures[SAPER_FIGURE_TIME];
      figures[SAPER_FIGURE_EFFICIENCY] = figures[SAPER_FIGURE_BBBV] / figures[SAPER_FIGURE_CLICKS];
      figures[SAPER_FIGURE_RQP] = figures[SAPER_FIGURE_TIME] / figures[SAPER_FIGURE_SPEED] / 1000;
      figures[SAPER_FIGURE_STNB] = 4000 / figures[SAPER_FIGURE_RQP];

      saper_row_write (db, &entry, &(SaperRowKeys){ id, 1, id, entry.imported ? name : "" });
    }

  saper_db_run_script (db, "REPLACE INTO players (name, games, claimed)"
                           " SELECT player, count(*), 1 FROM games WHERE imported GROUP BY player");
  saper_db_run_script (db, "UPDATE games SET verdict = iif(game % 2, 'slip', 'forced-guess'),"
                           " lesson = iif(game % 2, 'all-mines', '') WHERE result = 2");
  saper_tables_count_all_streaks (db);
}

void
rows_make_history (int n_games, gint64 start, int n_days)
{
  g_autofree char *path = saper_db_dup_path ();
  g_autoptr (GError) error = NULL;

  g_remove (path);
  saper_history_file_write (fill, &(Size){ n_games, start, n_days * ROWS_DAY }, NULL, NULL, &error);
  g_assert_no_error (error);
}
