#include "store/saper-practice.h"

#include "core/saper-task.h"
#include "store/saper-answers.h"
#include "store/saper-history-file.h"

/* The kind of a row that is neither an attempt, which has 0, nor the answer to a card. */
#define MASTERY 3

static SaperAnswerRow *
row_new (const SaperCard *card, const SaperAttempt *attempt)
{
  SaperAnswerRow *row = g_new0 (SaperAnswerRow, 1);

  g_strlcpy (row->lesson, card != NULL ? card->lesson : attempt->lesson, sizeof row->lesson);
  row->numbers[SAPER_ANSWER_TIME] = attempt->time;
  row->numbers[SAPER_ANSWER_REACTION] = MAX (attempt->reaction_ms, 0);
  row->numbers[SAPER_ANSWER_RIGHT] = !!attempt->right;
  row->numbers[SAPER_ANSWER_TIMED] = !!attempt->timed;
  row->numbers[SAPER_ANSWER_FLAGS] = !!attempt->flags;
  if (card != NULL)
    {
      g_strlcpy (row->game, card->game, sizeof row->game);
      row->numbers[SAPER_ANSWER_KIND] = card->kind;
      row->numbers[SAPER_ANSWER_MOVE] = card->move;
      row->numbers[SAPER_ANSWER_CELL] = card->cell;
      row->numbers[SAPER_ANSWER_STEP] = card->step;
      row->numbers[SAPER_ANSWER_DUE] = card->due;
    }

  return row;
}

/* A card's schedule is that of its latest answer, which this must be even if the clock went back.
 */
static void
put (SaperDb *db, gpointer data)
{
  const char *later = "SELECT answered + 1 FROM answers WHERE id = ? AND kind = ? AND answered >= ?"
                      " ORDER BY answered DESC";
  SaperAnswerRow row = *(SaperAnswerRow *) data;
  gint64 *time = &row.numbers[SAPER_ANSWER_TIME];

  if (row.game[0] != '\0')
    *time = saper_db_get (db,
                          saper_db_query (db, later, SAPER_DB_TEXT (row.game),
                                          SAPER_DB_INT (row.numbers[SAPER_ANSWER_KIND]),
                                          SAPER_DB_INT (*time)),
                          *time);
  row.numbers[SAPER_ANSWER_SEAL] = saper_answers_compute_seal (&row);
  saper_answers_put (db, &row);
}

static gpointer
keep (gpointer row, GCancellable *cancellable, GError **error)
{
  return GINT_TO_POINTER (saper_history_file_write (put, row, NULL, NULL, error));
}

static const SaperWork keep_work = { keep, g_free, NULL, .commits = TRUE };

gboolean
saper_practice_answer (const SaperCard *card, const SaperAttempt *attempt, GError **error)
{
  g_autofree SaperAnswerRow *row = row_new (card, attempt);

  return keep (row, NULL, error) != NULL;
}

void
saper_practice_answer_async (const SaperCard *card, const SaperAttempt *attempt,
                             GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&keep_work, row_new (card, attempt), NULL, callback, data);
}

gboolean
saper_practice_answer_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&keep_work, result, error) != NULL;
}

gboolean
saper_practice_add (const SaperAttempt *attempt, GError **error)
{
  return saper_practice_answer (NULL, attempt, error);
}

void
saper_practice_add_async (const SaperAttempt *attempt, GAsyncReadyCallback callback, gpointer data)
{
  saper_practice_answer_async (NULL, attempt, callback, data);
}

gboolean
saper_practice_add_finish (GAsyncResult *result, GError **error)
{
  return saper_practice_answer_finish (result, error);
}

GArray *
saper_practice_list_days (const char *lesson, GCancellable *cancellable, GError **error)
{
  /* The right attempts of a day are numbered by their reaction; the median is the middle one, or
   * the mean of the middle two. */
  const char *sql =
      "SELECT min(answered), timed, flags, count(*), sum(correct),"
      " ifnull(avg(reaction_ms) FILTER (WHERE correct AND 2 * place - n BETWEEN 0 AND 2), -1)"
      " FROM (SELECT *, row_number() OVER (sort ORDER BY reaction_ms) place, count(*) OVER sort n"
      " FROM (SELECT *, date(answered / 1000, 'unixepoch', 'localtime') day FROM answers"
      " WHERE id = '' AND lesson = ?1 AND kind = 0 OR id > '' AND ?1 = '" SAPER_PRACTICE_CARDS "')"
      " WINDOW sort AS (PARTITION BY day, timed, flags, correct))"
      " GROUP BY day, timed, flags ORDER BY day, timed, flags";
  g_autoptr (SaperDb) db = saper_history_file_open_quickly (cancellable);
  g_autoptr (GArray) days = g_array_new (FALSE, FALSE, sizeof (SaperPracticeDay));
  sqlite3_stmt *rows = saper_db_query (db, sql, SAPER_DB_TEXT (lesson));

  while (saper_db_next (db, rows))
    {
      SaperPracticeDay day = {
        .time = sqlite3_column_int64 (rows, 0),
        .timed = sqlite3_column_int (rows, 1) != 0,
        .flags = sqlite3_column_int (rows, 2) != 0,
        .n_attempts = sqlite3_column_int (rows, 3),
        .n_right = sqlite3_column_int (rows, 4),
        .median_ms = sqlite3_column_int (rows, 5),
      };

      g_array_append_val (days, day);
    }

  return saper_db_check (db, error) ? g_steal_pointer (&days) : NULL;
}

static gpointer
list_in_thread (gpointer lesson, GCancellable *cancellable, GError **error)
{
  return saper_practice_list_days (lesson, cancellable, error);
}

static const SaperWork list_work = { list_in_thread, g_free, (GDestroyNotify) g_array_unref };

void
saper_practice_list_days_async (const char *lesson, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&list_work, g_strdup (lesson), cancellable, callback, data);
}

GArray *
saper_practice_list_days_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&list_work, result, error);
}

/* A count is a row too, with the count as its step. The largest holds. */
static void
put_counts (SaperDb *db, gpointer counts)
{
  GVariantIter iter;
  const char *lesson;
  guint n;

  for (g_variant_iter_init (&iter, counts); g_variant_iter_next (&iter, "{&su}", &lesson, &n);)
    {
      SaperAnswerRow row = { .numbers = {
                                 [SAPER_ANSWER_KIND] = MASTERY, [SAPER_ANSWER_STEP] = n } };

      g_strlcpy (row.lesson, lesson, sizeof row.lesson);
      put (db, &row);
    }
}

/* Returns (transfer full) the stored counts, or NULL. */
static GHashTable *
read_counts (GCancellable *cancellable, GError **error)
{
  const char *sql = "SELECT lesson, max(step) FROM answers WHERE id = '' AND kind = ? GROUP BY 1";
  g_autoptr (SaperDb) db = saper_history_file_open_quickly (cancellable);
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  sqlite3_stmt *rows = saper_db_query (db, sql, SAPER_DB_INT (MASTERY));

  while (saper_db_next (db, rows))
    {
      char lesson[SAPER_STORED_NAME_SIZE];

      saper_db_copy_text (rows, 0, lesson, sizeof lesson);
      g_hash_table_insert (counts, g_utf8_make_valid (lesson, -1),
                           GUINT_TO_POINTER (sqlite3_column_int64 (rows, 1)));
    }

  return saper_db_check (db, error) ? g_steal_pointer (&counts) : NULL;
}

GVariant *
saper_practice_merge_mastery (GVariant *known, GCancellable *cancellable, GError **error)
{
  g_autoptr (GHashTable) counts = read_counts (cancellable, error);
  g_auto (GVariantBuilder) builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{su}"));
  g_autoptr (GVariant) merged = NULL;
  gboolean has_grown = FALSE;
  GVariantIter iter;
  GHashTableIter all;
  gpointer lesson, count;
  guint n;

  if (counts == NULL)
    return NULL;

  for (g_variant_iter_init (&iter, known); g_variant_iter_next (&iter, "{&su}", &lesson, &n);)
    if (n > GPOINTER_TO_UINT (g_hash_table_lookup (counts, lesson)))
      {
        g_hash_table_insert (counts, g_strdup (lesson), GUINT_TO_POINTER (n));
        has_grown = TRUE;
      }

  for (g_hash_table_iter_init (&all, counts); g_hash_table_iter_next (&all, &lesson, &count);)
    g_variant_builder_add (&builder, "{su}", lesson, GPOINTER_TO_UINT (count));
  merged = g_variant_ref_sink (g_variant_builder_end (&builder));

  return !has_grown || saper_history_file_write (put_counts, merged, NULL, cancellable, error)
             ? g_steal_pointer (&merged)
             : NULL;
}

static gpointer
merge_in_thread (gpointer known, GCancellable *cancellable, GError **error)
{
  return saper_practice_merge_mastery (known, cancellable, error);
}

static const SaperWork merge_work = { merge_in_thread, (GDestroyNotify) g_variant_unref,
                                      (GDestroyNotify) g_variant_unref };

void
saper_practice_merge_mastery_async (GVariant *known, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&merge_work, g_variant_ref_sink (known), cancellable, callback, data);
}

GVariant *
saper_practice_merge_mastery_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&merge_work, result, error);
}
