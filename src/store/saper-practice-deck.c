#include "store/saper-practice-deck.h"

#include "core/saper-task.h"
#include "store/saper-history-file.h"
#include "store/saper-timings.h"

static void
add_card (SaperDeck *self, sqlite3_stmt *row)
{
  SaperCard card = {
    .row = sqlite3_column_int64 (row, 0),
    .started = sqlite3_column_int64 (row, 2),
    .kind = sqlite3_column_int (row, 3) == SAPER_CARD_FATAL ? SAPER_CARD_FATAL : SAPER_CARD_SLOW,
    .move = sqlite3_column_int (row, 4),
    .cell = sqlite3_column_int (row, 5),
    .step = sqlite3_column_int (row, 7),
    .due = sqlite3_column_int64 (row, 8),
  };

  saper_db_copy_text (row, 1, card.game, sizeof card.game);
  saper_db_copy_text (row, 6, card.lesson, sizeof card.lesson);
  if (self->cards->len < SAPER_DECK_SIZE)
    g_array_append_val (self->cards, card);
}

#define SELECT_CARD "SELECT game, id, started, kind, move, cell, cards.lesson"

static void
add_answered (SaperDeck *self, SaperDb *db, gint64 now)
{
  /* Beside max(), SQLite takes the other columns from the same row. */
  const char *sql =
      SELECT_CARD ", step, due FROM (SELECT *, max(answered) FROM answers"
                  " WHERE id > '' GROUP BY id, kind) cards CROSS JOIN games USING (id)"
                  " WHERE category > 0 ORDER BY due, id, kind";
  sqlite3_stmt *rows = saper_db_query (db, sql);

  while (saper_db_next (db, rows))
    {
      gint64 due = sqlite3_column_int64 (rows, 8);

      if (due == SAPER_CARD_LEARNED)
        self->n_learned++;
      else if (due <= now)
        {
          self->n_due++;
          add_card (self, rows);
        }
      else if (self->n_waiting++ == 0)
        self->next_due = due;
    }
}

static void
add_new (SaperDeck *self, SaperDb *db)
{
  const char *sql = SELECT_CARD
      ", 0, 0 FROM mistakes cards JOIN games USING (game) WHERE game = ? AND NOT EXISTS"
      " (SELECT 1 FROM answers WHERE (id, kind) = (games.id, cards.kind)) ORDER BY kind";
  g_autoptr (GArray) games = saper_timings_list (db, NULL, SAPER_COACH_CARDS);

  for (guint i = 0; i < games->len; i++)
    for (sqlite3_stmt *rows = saper_db_query (
             db, sql, SAPER_DB_INT (g_array_index (games, SaperCoachedGame, i).row));
         saper_db_next (db, rows); self->n_new++)
      add_card (self, rows);
}

SaperDeck *
saper_practice_read_deck (gint64 now, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperDb) db = saper_history_file_open_quickly (cancellable);
  g_autoptr (SaperDeck) self = g_new0 (SaperDeck, 1);

  self->cards = g_array_new (FALSE, FALSE, sizeof (SaperCard));
  add_answered (self, db, now);
  add_new (self, db);

  return saper_db_check (db, error) ? g_steal_pointer (&self) : NULL;
}

void
saper_deck_free (SaperDeck *self)
{
  g_array_unref (self->cards);
  g_free (self);
}

static gpointer
read_in_thread (gpointer now, GCancellable *cancellable, GError **error)
{
  return saper_practice_read_deck (*(gint64 *) now, cancellable, error);
}

static const SaperWork read_work = { read_in_thread, g_free, (GDestroyNotify) saper_deck_free };

void
saper_practice_read_deck_async (gint64 now, GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer data)
{
  saper_task_run (&read_work, g_memdup2 (&now, sizeof now), cancellable, callback, data);
}

SaperDeck *
saper_practice_read_deck_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&read_work, result, error);
}
