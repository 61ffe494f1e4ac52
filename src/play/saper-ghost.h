#pragma once

#include <gio/gio.h>

#include "core/saper-metrics.h"

G_BEGIN_DECLS

/* The time of what does not happen. */
#define SAPER_NEVER G_MAXINT64

/* A recorded game as an opponent: what it had done by any time, in milliseconds on its clock. It
 * never changes, and the caller only reads its fields. */
typedef struct
{
  SaperRecord *record;
  int start;         /* the cell that it opened first */
  SaperMetrics end;  /* how it ended, and when */
  gint64 *opened_at; /* for each cell; SAPER_NEVER for a mine */

  /*< private >*/
  GArray *reached_at; /* gint64, by progress */
  GArray *reveals;
  GArray *path;
} SaperGhost;

/* Columns and rows, the last ones included. */
typedef struct
{
  int left, top, right, bottom;
} SaperGhostArea;

/* Returns (transfer full) the ghost of @record (transfer none), or NULL with @error if that opened
 * no safe cell. It plays the whole game. */
SaperGhost *saper_ghost_new (const SaperRecord *record, GError **error);
void saper_ghost_new_async (const SaperRecord *record, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);
SaperGhost *saper_ghost_new_finish (GAsyncResult *result, GError **error);
void saper_ghost_free (SaperGhost *self);

/* Returns (transfer full) a new, unranked game on the ghost's board, to start where it started. */
SaperRecord *saper_ghost_new_game (const SaperGhost *self);

/* Progress is the solved 3BV, but only a win has all of it: a flag can keep a number at the edge of
 * a solved opening shut. */
int saper_progress_of (const SaperMetrics *metrics);

int saper_ghost_get_progress (const SaperGhost *self, gint64 time);

/* Returns when the ghost first had @progress or more, or SAPER_NEVER. */
gint64 saper_ghost_get_time (const SaperGhost *self, int progress);

/* Gives the pointer's place in cells from the board's top left. In a game without a path it glides
 * from move to move. */
void saper_ghost_get_pointer (const SaperGhost *self, gint64 time, double *x, double *y);

/* Whether cells opened after @from and by @to. If so, @area holds them all. */
gboolean saper_ghost_find_opened (const SaperGhost *self, gint64 from, gint64 to,
                                  SaperGhostArea *area);

/* Returns when the ghost next moves, opens a cell or ends: @time itself while its pointer is under
 * way, and SAPER_NEVER once it has ended. */
gint64 saper_ghost_get_next_change (const SaperGhost *self, gint64 time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperGhost, saper_ghost_free)

G_END_DECLS
