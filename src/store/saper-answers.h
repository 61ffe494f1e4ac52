#pragma once

#include "store/saper-history-db.h"
#include "store/saper-history-entry.h"

G_BEGIN_DECLS

/* The table "answers", for use inside the store. Failures go to the connection. */

/* Its columns, in their order. */
enum
{
  SAPER_ANSWER_GAME, /* the id of a card's game; empty for a drill */
  SAPER_ANSWER_LESSON,
  SAPER_ANSWER_TIME,
  SAPER_ANSWER_SEAL, /* a checksum of the others */
  SAPER_ANSWER_KIND,
  SAPER_ANSWER_MOVE,
  SAPER_ANSWER_CELL,
  SAPER_ANSWER_REACTION,
  SAPER_ANSWER_RIGHT,
  SAPER_ANSWER_TIMED,
  SAPER_ANSWER_FLAGS,
  SAPER_ANSWER_STEP,
  SAPER_ANSWER_DUE,
  SAPER_N_ANSWER_COLUMNS
};

typedef struct
{
  char game[SAPER_ID_SIZE];
  char lesson[SAPER_STORED_NAME_SIZE];
  gint64 numbers[SAPER_N_ANSWER_COLUMNS]; /* by column, from SAPER_ANSWER_TIME on */
} SaperAnswerRow;

gint64 saper_answers_compute_seal (const SaperAnswerRow *row);

/* Appends each SaperAnswerRow whose seal holds to @rows (nullable). Returns whether all did. */
gboolean saper_answers_read (SaperDb *db, GArray *rows);

/* Each returns whether @db lacked @row. The first stores it. */
gboolean saper_answers_put (SaperDb *db, const SaperAnswerRow *row);
gboolean saper_answers_lack (SaperDb *db, const SaperAnswerRow *row);

G_END_DECLS
