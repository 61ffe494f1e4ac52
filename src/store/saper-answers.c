#include "store/saper-answers.h"

#define N_SEAL_DIGITS 12

gint64
saper_answers_compute_seal (const SaperAnswerRow *row)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *digits = NULL;

  g_string_printf (text, "%s %s", row->game, row->lesson);
  for (int i = SAPER_ANSWER_TIME; i < SAPER_N_ANSWER_COLUMNS; i++)
    if (i != SAPER_ANSWER_SEAL)
      g_string_append_printf (text, " %" G_GINT64_FORMAT, row->numbers[i]);

  digits = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
  digits[N_SEAL_DIGITS] = '\0';
  return g_ascii_strtoll (digits, NULL, 16);
}

gboolean
saper_answers_read (SaperDb *db, GArray *rows)
{
  sqlite3_stmt *stored = saper_db_query (db, "SELECT * FROM answers");
  gboolean whole = TRUE;

  while (saper_db_next (db, stored))
    {
      SaperAnswerRow row = { 0 };

      saper_db_copy_text (stored, SAPER_ANSWER_GAME, row.game, sizeof row.game);
      saper_db_copy_text (stored, SAPER_ANSWER_LESSON, row.lesson, sizeof row.lesson);
      for (int i = SAPER_ANSWER_TIME; i < SAPER_N_ANSWER_COLUMNS; i++)
        row.numbers[i] = sqlite3_column_int64 (stored, i);

      if (row.numbers[SAPER_ANSWER_SEAL] != saper_answers_compute_seal (&row))
        whole = FALSE;
      else if (rows != NULL)
        g_array_append_val (rows, row);
    }

  return whole;
}

/* Returns whether @sql, which takes the first @n_columns of @row, gives a row. */
static gboolean
ask (SaperDb *db, const char *sql, const SaperAnswerRow *row, int n_columns)
{
  SaperDbValue values[SAPER_N_ANSWER_COLUMNS + 1] = { SAPER_DB_TEXT (row->game),
                                                      SAPER_DB_TEXT (row->lesson) };

  for (int i = SAPER_ANSWER_TIME; i < n_columns; i++)
    values[i] = SAPER_DB_INT (row->numbers[i]);
  return saper_db_get (db, saper_db_query_values (db, sql, values), FALSE) != 0;
}

gboolean
saper_answers_lack (SaperDb *db, const SaperAnswerRow *row)
{
  return !ask (db, "SELECT 1 FROM answers WHERE (id, lesson, answered, seal) = (?, ?, ?, ?)", row,
               SAPER_ANSWER_SEAL + 1);
}

gboolean
saper_answers_put (SaperDb *db, const SaperAnswerRow *row)
{
  return ask (db,
              "INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
              " RETURNING 1",
              row, SAPER_N_ANSWER_COLUMNS);
}
