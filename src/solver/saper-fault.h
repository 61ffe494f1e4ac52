#pragma once

#include <gio/gio.h>

#include "core/saper-position.h"

G_BEGIN_DECLS

/* Why no layout fits a position. */
typedef struct
{
  GArray *cells;        /* int, in reading order: open cells whose numbers cannot all hold */
  gboolean uses_total;  /* they fail only together with the total; there may then be none */
  gboolean uses_flags;  /* they fail only because flags are trusted */
  gboolean irreducible; /* it is certain that without any one of them the rest can hold */

  /* The least and the most mines of the layouts that fit all the numbers. A total between them may
   * fit none. Both are -1 unless the total is at fault and the budget sufficed. */
  int least;
  int most;

  char *text;    /* translated sentences, for a picture that marks @cells */
  char *spoken;  /* the same in rows and columns */
  char *message; /* the same for a GError */
} SaperFault;

/* Returns (transfer full) the fault of a @position that the solver has found impossible. It takes
 * at most SAPER_SOLVER_STEPS to shrink the set, and as many for the range. Once @cancellable is
 * cancelled, the set may have numbers to spare. */
SaperFault *saper_fault_new (const SaperPosition *position, gboolean trust_flags,
                             GCancellable *cancellable);
void saper_fault_free (SaperFault *self);

/* Sets @error to the message of that fault, or to say that the work was cancelled. */
void saper_fault_set_error (const SaperPosition *position, gboolean trust_flags,
                            GCancellable *cancellable, GError **error);

/* Checks any @position (transfer full) on a thread. Flags count as hidden cells. Without
 * @use_total, only the numbers are checked. */
void saper_fault_find_async (SaperPosition *position, gboolean use_total, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);

/* Returns (transfer full) the fault, or NULL if none is found. It fails only by cancellation. */
SaperFault *saper_fault_find_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperFault, saper_fault_free)

G_END_DECLS
