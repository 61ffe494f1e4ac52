#include "store/saper-history.h"

#include "core/saper-task.h"
#include "store/saper-history-file.h"
#include "store/saper-history-schema.h"
#include "store/saper-history-tables.h"
#include "store/saper-records-private.h"

typedef struct
{
  SaperRecord *record;
  SaperPackedGame *packed; /* NULL until it is measured */
  SaperOutcome outcome;
} Addition;

/* One thread at most, which keeps the order. */
static GThreadPool *writer;

static void
store (SaperDb *db, gpointer data)
{
  Addition *addition = data;
  const SaperRecord *record = addition->record;
  SaperOutcome *outcome = &addition->outcome;
  SaperCategory category = saper_category_for_rules (&record->rules);
  SaperRuleSet rules = saper_rule_set_for_rules (&record->rules);
  const char *ranked = "SELECT ranked FROM games WHERE (id, result, time_ms) = (?, ?, ?)";
  gint64 row = saper_tables_put (db, addition->packed, SAPER_ORIGIN_PLAYED);

  saper_tables_count_streaks_from (db, row);

  /* Wins that an upgrade has not reached yet may hold the records. */
  while (record->first_ending == SAPER_STATE_WON && saper_schema_has_outdated (db, &category))
    saper_schema_measure_some (db);

  outcome->best_time = saper_records_find_best_time (db, &rules, record->id);
  outcome->has_other_rules = saper_records_have_other_rules (db, &rules);
  outcome->ranked = record->aids == 0
                    && saper_db_get (db,
                                     saper_db_query (db, ranked, SAPER_DB_TEXT (record->id),
                                                     SAPER_DB_INT (record->first_ending),
                                                     SAPER_DB_INT (outcome->metrics.time)),
                                     FALSE);
  outcome->records = (SaperNewRecords){ 0 };
  if (outcome->ranked && record->first_ending == SAPER_STATE_WON)
    {
      double figures[SAPER_N_FIGURES];

      saper_figure_measure_all (&outcome->metrics, figures);
      outcome->records = saper_records_find_new (db, &rules, record->id, figures);
    }
  outcome->is_best = outcome->records.best[0][0];
}

static Addition *
addition_new (const SaperRecord *record)
{
  Addition *self = g_new0 (Addition, 1);

  self->record = saper_record_copy (record);
  return self;
}

static void
addition_free (gpointer data)
{
  Addition *self = data;

  saper_record_free (self->record);
  g_clear_pointer (&self->packed, saper_packed_game_free);
  g_free (self);
}

static gboolean
addition_run (Addition *self, GError **error)
{
  SaperOutcome unranked = { .best_time = -1 };
  SaperDamage damage = { 0 };
  gboolean stored;

  if (self->record->layout != NULL)
    self->packed = saper_packed_game_new (saper_record_copy (self->record));
  unranked.metrics =
      self->packed != NULL ? self->packed->metrics : saper_metrics_measure (self->record);

  self->outcome = unranked;
  stored = self->packed == NULL || saper_history_file_write (store, self, &damage, NULL, error);
  if (!stored)
    self->outcome = unranked;

  if (damage.found)
    {
      g_autofree char *notice = saper_damage_describe_history (&damage);

      g_strlcpy (self->outcome.notice, notice, sizeof self->outcome.notice);
    }

  return stored;
}

gboolean
saper_history_add (const SaperRecord *record, SaperOutcome *outcome, GError **error)
{
  Addition *addition = addition_new (record);
  gboolean added = addition_run (addition, error);

  *outcome = addition->outcome;
  addition_free (addition);

  return added;
}

static void
add_in_thread (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (addition_run (g_task_get_task_data (task), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
saper_history_add_async (const SaperRecord *record, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (NULL, NULL, callback, data);

  g_task_set_source_tag (task, saper_history_add_async);
  g_task_set_task_data (task, addition_new (record), addition_free);

  if (writer == NULL)
    writer = g_thread_pool_new (add_in_thread, NULL, 1, FALSE, NULL);
  g_thread_pool_push (writer, task, NULL);
}

gboolean
saper_history_add_finish (GAsyncResult *result, SaperOutcome *outcome, GError **error)
{
  const Addition *addition;

  g_return_val_if_fail (g_task_is_valid (result, NULL), FALSE);

  addition = g_task_get_task_data (G_TASK (result));
  *outcome = addition->outcome;

  return g_task_propagate_boolean (G_TASK (result), error);
}

SaperRecord *
saper_history_load (gint64 row, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperDb) db = saper_history_file_open (cancellable);
  g_autoptr (SaperRecord) record = saper_tables_read_record (db, row);

  return saper_db_check (db, error) ? g_steal_pointer (&record) : NULL;
}

static gpointer
load_in_thread (gpointer row, GCancellable *cancellable, GError **error)
{
  return saper_history_load (*(gint64 *) row, cancellable, error);
}

static const SaperWork load_work = { load_in_thread, g_free, (GDestroyNotify) saper_record_free };

void
saper_history_load_async (gint64 row, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer data)
{
  saper_task_run (&load_work, g_memdup2 (&row, sizeof row), cancellable, callback, data);
}

SaperRecord *
saper_history_load_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&load_work, result, error);
}

static void
verify (SaperDb *db, gpointer unused)
{
  saper_tables_verify (db);
}

gboolean
saper_history_repair (SaperDamage *damage, GCancellable *cancellable, GError **error)
{
  *damage = (SaperDamage){ 0 };
  return saper_history_file_write (verify, NULL, damage, cancellable, error);
}

static gpointer
repair_in_thread (gpointer unused, GCancellable *cancellable, GError **error)
{
  SaperDamage *damage = g_new (SaperDamage, 1);

  /* Damage that was mended is worth telling even if what came after failed. */
  if (!saper_history_repair (damage, cancellable, error) && !damage->found)
    g_clear_pointer (&damage, g_free);
  else
    g_clear_error (error);
  return damage;
}

static const SaperWork repair_work = { repair_in_thread, NULL, g_free };

void
saper_history_repair_async (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&repair_work, NULL, cancellable, callback, data);
}

SaperDamage *
saper_history_repair_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&repair_work, result, error);
}

static GArray *
list (gboolean imported, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperDb) db = saper_history_file_open (cancellable);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (SaperEntry));

  saper_row_select (db, entries, "WHERE (category = ?) = ? ORDER BY started, game",
                    SAPER_DB_INT (SAPER_IMPORTED_KEY), SAPER_DB_INT (imported));

  return saper_db_check (db, error) ? g_steal_pointer (&entries) : NULL;
}

GArray *
saper_history_list (GCancellable *cancellable, GError **error)
{
  return list (FALSE, cancellable, error);
}

GArray *
saper_history_list_imported (GCancellable *cancellable, GError **error)
{
  return list (TRUE, cancellable, error);
}
