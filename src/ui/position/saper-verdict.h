#pragma once

#include <gio/gio.h>

#include "core/saper-position.h"

G_BEGIN_DECLS

/* The percentage of a cell that is open, or in doubt. */
#define SAPER_UNPROVEN 255

typedef enum
{
  SAPER_VERDICT_BLANK, /* no cell is open */
  SAPER_VERDICT_SAFE,
  SAPER_VERDICT_GUESS,
  SAPER_VERDICT_NEEDS_TOTAL, /* the numbers alone prove no cell safe */
  SAPER_VERDICT_TOO_HARD,    /* none was found within the budget */
  SAPER_VERDICT_CLEARED,     /* only mines are left */
  SAPER_VERDICT_IMPOSSIBLE,
} SaperVerdictKind;

/* The answer to "is there a safe move here?" Flags count as hidden cells. */
typedef struct
{
  SaperVerdictKind kind;
  int n_safe;
  int first_safe;    /* in reading order, or SAPER_NO_CELL */
  gboolean exact;    /* otherwise more cells may be safe */
  guint8 percents[]; /* for each cell: 0 if it is closed and safe, 100 if a mine */
} SaperVerdict;

/* Returns (transfer full) the verdict on @position, to free with g_free(). With a negative n_mines,
 * it goes by the numbers alone. It takes at most SAPER_SOLVER_STEPS. */
SaperVerdict *saper_verdict_new (const SaperPosition *position, GCancellable *cancellable);

/* The same on a thread. @position is (transfer full). It fails only by cancellation. */
void saper_verdict_new_async (SaperPosition *position, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);
SaperVerdict *saper_verdict_new_finish (GAsyncResult *result, GError **error);

/* Returns (transfer full) the verdict as one short translated line. */
char *saper_verdict_dup_text (const SaperVerdict *self);

G_END_DECLS
