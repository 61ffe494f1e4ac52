#include "store/saper-timings.h"

#include "formats/saper-export.h"
#include "review/saper-loss.h"
#include "review/saper-split.h"
#include "store/saper-history-tables.h"
#include "store/saper-practice.h"

/* With these the time of a move does not tell what the player had to think. */
#define SPOILING_AIDS (~(SAPER_AID_PAUSE | SAPER_AID_RESUME))

struct _SaperWorkup
{
  gint64 row;
  gboolean imported;
  GBytes *gzip;
  GBytes *timing;     /* packed, or NULL if the game is left out */
  SaperCard cards[2]; /* a kind of 0 is no card */
};

GArray *
saper_timings_list (SaperDb *db, const SaperCategory *category, SaperCoachGoal goal)
{
  static const int limits[] = {
    [SAPER_COACH_ADVICE] = SAPER_ADVICE_GAMES,
    [SAPER_COACH_CARDS] = SAPER_CARD_GAMES,
    [SAPER_COACH_PACE] = SAPER_PACE_GAMES,
  };
  /* The index by date starts with the category, so the latest of all are found among the latest of
   * each. An early loss has a card to give, but would only thin out the seconds a game. */
  const char *sql =
      "SELECT game, method IS ?5 FROM categories CROSS JOIN games ON game IN"
      " (SELECT game FROM games INDEXED BY by_started WHERE category = categories.category"
      " AND result > 0 AND (?3 OR 2 * solved_bbbv >= bbbv) ORDER BY started DESC, game DESC LIMIT "
      "?4)"
      " LEFT JOIN timings USING (game) WHERE ?1 OR categories.category = ?2"
      " ORDER BY started DESC, game DESC LIMIT ?4";
  gint64 key = category != NULL ? saper_tables_find_category (db, category) : 0;
  GArray *games = g_array_new (FALSE, FALSE, sizeof (SaperCoachedGame));
  sqlite3_stmt *rows =
      saper_db_query (db, sql, SAPER_DB_INT (category == NULL), SAPER_DB_INT (key),
                      SAPER_DB_INT (goal == SAPER_COACH_CARDS), SAPER_DB_INT (limits[goal]),
                      SAPER_DB_INT (SAPER_TIMING_VERSION));

  while (saper_db_next (db, rows))
    {
      SaperCoachedGame game = { sqlite3_column_int64 (rows, 0), sqlite3_column_int (rows, 1) };

      g_array_append_val (games, game);
    }

  return games;
}

SaperWorkup *
saper_workup_new (SaperDb *db, gint64 row, gsize *size)
{
  SaperWorkup *self = g_new0 (SaperWorkup, 1);
  sqlite3_stmt *game = saper_db_query (
      db, "SELECT imported, gzip FROM games LEFT JOIN records USING (game) WHERE game = ?",
      SAPER_DB_INT (row));
  gboolean found = saper_db_next (db, game);

  self->row = row;
  self->imported = found && sqlite3_column_int (game, 0) != 0;
  self->gzip = found ? saper_db_dup_blob (game, 1) : g_bytes_new (NULL, 0);
  *size += g_bytes_get_size (self->gzip);

  return self;
}

void
saper_workup_free (SaperWorkup *self)
{
  g_bytes_unref (self->gzip);
  g_bytes_unref (self->timing);
  g_free (self);
}

static SaperCard
make_card (SaperCardKind kind, int move, int cell, const char *lesson)
{
  SaperCard card = { .kind = kind, .move = move, .cell = cell };

  g_strlcpy (card.lesson, lesson != NULL ? lesson : "", sizeof card.lesson);
  return card;
}

static SaperCard
find_fatal (const SaperRecord *record, GCancellable *cancellable)
{
  g_autoptr (SaperReview) review = NULL;
  g_autoptr (SaperLoss) loss = NULL;
  int cell = SAPER_NO_CELL;

  if (record->first_ending == SAPER_STATE_LOST)
    review = saper_review_new (record, cancellable, NULL);

  /* A loss that was undone is no longer among the moves. */
  if (review != NULL && review->state == SAPER_STATE_LOST)
    loss = saper_loss_new (review, record, cancellable, NULL);
  if (loss != NULL && !g_array_index (record->moves, SaperMove, loss->reveal.move).by_solver)
    cell = saper_loss_has_proof (loss)                 ? loss->cell
           : loss->cause == SAPER_CAUSE_NEEDLESS_GUESS ? loss->reveal.missed
                                                       : SAPER_NO_CELL;

  return cell == SAPER_NO_CELL ? (SaperCard){ 0 }
                               : make_card (SAPER_CARD_FATAL, loss->reveal.move, cell,
                                            saper_loss_find_lesson (loss, cancellable));
}

/* The measure is the game's own pace, so that a card does not change with later games. */
static SaperCard
find_slowest (const SaperTiming *timing)
{
  g_autoptr (SaperPace) pace = saper_pace_new (&timing, 1);
  g_autofree SaperMoveSplit *splits = g_new (SaperMoveSplit, timing->n_moves);
  SaperCard card = { 0 };

  saper_split_measure (timing, pace, splits);
  for (int i = 0; i < timing->n_moves; i++)
    {
      const SaperTimedMove *move = &timing->moves[i];

      if (saper_timed_move_has_idea (move) && move->idea != SAPER_IDEA_GUESS
          && saper_move_split_is_slow (&splits[i])
          && (card.kind == 0 || splits[i].thinking > splits[card.move].thinking))
        card = make_card (SAPER_CARD_SLOW, i, move->target, saper_idea_get_lesson (move->idea));
    }

  return card;
}

void
saper_workup_run (SaperWorkup *self, GCancellable *cancellable)
{
  gboolean too_new;
  g_autoptr (SaperRecord) record = saper_tables_unpack (self->gzip, &too_new);
  g_autoptr (SaperTiming) timing =
      record != NULL ? saper_timing_new (record, cancellable, NULL) : NULL;

  if (timing == NULL)
    return;

  if (((self->imported ? saper_export_get_aids (record) : record->aids) & SPOILING_AIDS) == 0)
    self->timing = saper_timing_pack (timing);
  self->cards[0] = find_fatal (record, cancellable);
  self->cards[1] = find_slowest (timing);
}

void
saper_workup_store (const SaperWorkup *self, SaperDb *db)
{
  const char *is_same = "SELECT ifnull(gzip, x'') = ifnull(?, x'') FROM games"
                        " LEFT JOIN records USING (game) WHERE game = ?";
  SaperDbValue row = SAPER_DB_INT (self->row);

  if (!saper_db_get (db, saper_db_query (db, is_same, SAPER_DB_BLOB (self->gzip), row), FALSE))
    return;

  saper_db_run (db, "REPLACE INTO timings VALUES (?, ?, ?)", row,
                SAPER_DB_INT (SAPER_TIMING_VERSION),
                self->timing != NULL ? SAPER_DB_BLOB (self->timing) : SAPER_DB_NULL);
  saper_db_run (db, "DELETE FROM mistakes WHERE game = ?", row);
  for (const SaperCard *card = self->cards; card < self->cards + G_N_ELEMENTS (self->cards); card++)
    if (card->kind != 0)
      saper_db_run (db, "INSERT INTO mistakes VALUES (?, ?, ?, ?, ?)", row,
                    SAPER_DB_INT (card->kind), SAPER_DB_INT (card->move), SAPER_DB_INT (card->cell),
                    SAPER_DB_TEXT (card->lesson));
}
