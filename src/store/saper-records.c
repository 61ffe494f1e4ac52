#include "store/saper-records-private.h"

#include <math.h>

#include "core/saper-task.h"
#include "store/saper-history-file.h"
#include "store/saper-history-row.h"
#include "store/saper-history-tables.h"
#include "store/saper-records-sql.h"

#define N_VARIANTS (SAPER_GRADE_HARD + 1)

/* The games that compete, given the key of the category and the variant. */
#define RIVALS " WHERE category = ?1 AND " SAPER_RECORDS_VARIANT " = ?2 AND result = 1 AND ranked"

/* The numbers in SAPER_RECORDS_VARIANT. */
G_STATIC_ASSERT (SAPER_FIRST_CLICK_SAFE == 1 && SAPER_FIRST_CLICK_ANY == 2);

const SaperFigure saper_record_figures[SAPER_N_RECORD_FIGURES] = {
  SAPER_FIGURE_TIME,
  SAPER_FIGURE_SPEED,
  SAPER_FIGURE_EFFICIENCY,
};

SaperRuleSet
saper_rule_set_for_rules (const SaperRules *rules)
{
  SaperRuleSet self = { saper_category_for_rules (rules) };

  if (rules->mode == SAPER_MODE_NO_GUESS)
    self.grade = rules->grade;
  else if (rules->mode == SAPER_MODE_FAIR)
    self.first_click = MIN (rules->first_click, SAPER_FIRST_CLICK_SAFE);
  else
    self.first_click = rules->first_click;

  return self;
}

gboolean
saper_rule_set_equal (const SaperRuleSet *self, const SaperRuleSet *other)
{
  return saper_category_equal (&self->category, &other->category)
         && self->first_click == other->first_click && self->grade == other->grade;
}

static int
get_variant (const SaperRuleSet *rules)
{
  return rules->category.mode == SAPER_MODE_NO_GUESS ? (int) rules->grade
                                                     : (int) rules->first_click;
}

static gboolean
has_wins (SaperDb *db, gint64 key, int variant)
{
  const char *sql = "SELECT 1 FROM games INDEXED BY best_time_ms" RIVALS " LIMIT 1";

  return saper_db_get (db, saper_db_query (db, sql, SAPER_DB_INT (key), SAPER_DB_INT (variant)), 0)
         != 0;
}

/* Appends the @limit best games but @id. With the limit, SQLite leaves each of the two runs of the
 * index as soon as it can give no better game. */
static void
select_best (SaperDb *db, GArray *entries, gint64 key, int variant, SaperFigure figure,
             gboolean no_flag, const char *id, int limit)
{
  const SaperFigureInfo *info = &saper_figures[figure];
  g_autofree char *clauses =
      g_strdup_printf ("INDEXED BY best_%s" RIVALS " AND no_flag IN (?3, 1) AND id <> ?4"
                       " ORDER BY %s %s, started, game LIMIT ?5",
                       info->column, info->column, info->largest_first ? "DESC" : "ASC");

  saper_row_select (db, entries, clauses, SAPER_DB_INT (key), SAPER_DB_INT (variant),
                    SAPER_DB_INT (no_flag), SAPER_DB_TEXT (id), SAPER_DB_INT (limit));
}

/* Returns an entry with a row of 0 if there is no such game. */
static SaperEntry
find_best (SaperDb *db, gint64 key, int variant, SaperFigure figure, gboolean no_flag,
           const char *id)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (SaperEntry));

  select_best (db, found, key, variant, figure, no_flag, id, 1);
  return found->len > 0 ? g_array_index (found, SaperEntry, 0) : (SaperEntry){ 0 };
}

/* Hops from the quickest game of one 3BV to that of the next, where GROUP BY would read them all.
 * The limit ends the hops along a damaged index. */
static void
select_by_bbbv (SaperDb *db, GArray *entries, gint64 key, int variant)
{
  const char *clauses =
      "WHERE game IN (WITH RECURSIVE hops (holder) AS (SELECT 0 UNION ALL"
      " SELECT (SELECT game FROM games INDEXED BY best_by_bbbv" RIVALS
      " AND bbbv > ifnull((SELECT bbbv FROM games WHERE game = holder), -1)"
      " ORDER BY bbbv, time_ms, started, game LIMIT 1) FROM hops WHERE holder NOT NULL"
      " LIMIT 1 + (SELECT max(game) FROM games)) SELECT holder FROM hops) ORDER BY bbbv";

  saper_row_select (db, entries, clauses, SAPER_DB_INT (key), SAPER_DB_INT (variant));
}

static void
records_free (gpointer data)
{
  SaperRecords *self = data;

  g_array_unref (self->quickest);
  g_array_unref (self->by_bbbv);
  g_free (self);
}

static SaperRecords *
records_read (SaperDb *db, const SaperCategory *category, gint64 key, int variant)
{
  SaperRecords *self = g_new0 (SaperRecords, 1);

  self->rules.category = *category;
  if (category->mode == SAPER_MODE_NO_GUESS)
    self->rules.grade = (SaperGrade) variant;
  else
    self->rules.first_click = (SaperFirstClick) variant;

  for (int no_flag = 0; no_flag < 2; no_flag++)
    for (int i = 0; i < SAPER_N_RECORD_FIGURES; i++)
      self->best[no_flag][i] = find_best (db, key, variant, saper_record_figures[i], no_flag, "");

  self->quickest = g_array_new (FALSE, FALSE, sizeof (SaperEntry));
  select_best (db, self->quickest, key, variant, SAPER_FIGURE_TIME, FALSE, "", SAPER_N_QUICKEST);
  self->by_bbbv = g_array_new (FALSE, FALSE, sizeof (SaperEntry));
  select_by_bbbv (db, self->by_bbbv, key, variant);

  return self;
}

GPtrArray *
saper_records_list (const SaperCategory *category, GCancellable *cancellable, GError **error)
{
  const char *sql = "SELECT width, height, mines, mode, category FROM categories"
                    " WHERE ifnull(category = ?, TRUE) ORDER BY mode, width * height, width, mines";
  g_autoptr (SaperDb) db = saper_history_file_open (cancellable);
  g_autoptr (GPtrArray) list = g_ptr_array_new_with_free_func (records_free);
  sqlite3_stmt *rows = saper_db_query (
      db, sql,
      category != NULL ? SAPER_DB_INT (saper_tables_find_category (db, category)) : SAPER_DB_NULL);

  while (saper_db_next (db, rows))
    {
      SaperCategory found = saper_row_read_category (db, rows);
      gint64 key = sqlite3_column_int64 (rows, 4);

      for (int variant = 0; variant < N_VARIANTS; variant++)
        if (has_wins (db, key, variant))
          g_ptr_array_add (list, records_read (db, &found, key, variant));
    }

  return saper_db_check (db, error) ? g_steal_pointer (&list) : NULL;
}

static gpointer
list_in_thread (gpointer category, GCancellable *cancellable, GError **error)
{
  return saper_records_list (category, cancellable, error);
}

static const SaperWork list_work = { list_in_thread, g_free, (GDestroyNotify) g_ptr_array_unref };

void
saper_records_list_async (const SaperCategory *category, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&list_work, g_memdup2 (category, sizeof *category), cancellable, callback, data);
}

GPtrArray *
saper_records_list_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&list_work, result, error);
}

gint64
saper_records_find_best_time (SaperDb *db, const SaperRuleSet *rules, const char *id)
{
  SaperEntry best = find_best (db, saper_tables_find_category (db, &rules->category),
                               get_variant (rules), SAPER_FIGURE_TIME, FALSE, id);

  return best.row != 0 ? saper_entry_get_time (&best) : -1;
}

static gboolean
beats (const double figures[SAPER_N_FIGURES], const SaperEntry *best, SaperFigure figure)
{
  if (best->row == 0)
    return TRUE;

  return saper_figures[figure].largest_first ? isgreater (figures[figure], best->figures[figure])
                                             : isless (figures[figure], best->figures[figure]);
}

SaperNewRecords
saper_records_find_new (SaperDb *db, const SaperRuleSet *rules, const char *id,
                        const double figures[SAPER_N_FIGURES])
{
  const char *as_quick = "SELECT 1 FROM games INDEXED BY best_by_bbbv" RIVALS
                         " AND bbbv = ?3 AND time_ms <= ?4 AND id <> ?5 LIMIT 1";
  gint64 key = saper_tables_find_category (db, &rules->category);
  int variant = get_variant (rules);
  SaperNewRecords set = { 0 };

  for (int no_flag = 0; no_flag <= (figures[SAPER_FIGURE_NO_FLAG] != 0); no_flag++)
    for (int i = 0; i < SAPER_N_RECORD_FIGURES; i++)
      {
        SaperEntry best = find_best (db, key, variant, saper_record_figures[i], no_flag, id);

        set.best[no_flag][i] = beats (figures, &best, saper_record_figures[i]);
      }

  set.for_bbbv =
      !saper_db_run (db, as_quick, SAPER_DB_INT (key), SAPER_DB_INT (variant),
                     SAPER_DB_INT ((gint64) figures[SAPER_FIGURE_BBBV]),
                     SAPER_DB_INT ((gint64) figures[SAPER_FIGURE_TIME]), SAPER_DB_TEXT (id));
  return set;
}

gboolean
saper_records_have_other_rules (SaperDb *db, const SaperRuleSet *rules)
{
  gint64 key = saper_tables_find_category (db, &rules->category);

  for (int variant = 0; variant < N_VARIANTS; variant++)
    if (variant != get_variant (rules) && has_wins (db, key, variant))
      return TRUE;

  return FALSE;
}
