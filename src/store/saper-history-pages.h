#pragma once

#include "store/saper-history-tables.h"

G_BEGIN_DECLS

/* A stored game as it was found, which may be damaged. */
typedef struct
{
  gint64 row;
  SaperOrigin origin;
  gboolean claimed;
  gboolean is_old; /* its row may be from before custom sizes were ranked */
  GBytes *packed;
} SaperFind;

/* Appends a SaperFind to @finds for each game in the bytes of a history that SQLite cannot read,
 * in the order of their rows. Appends each whole SaperAnswerRow to @answers. Either may come twice.
 * Returns how many games left a trace. */
int saper_pages_search (GBytes *bytes, GArray *finds, GArray *answers, GCancellable *cancellable);

G_END_DECLS
