#pragma once

#include <gio/gio.h>

#include "core/saper-record.h"
#include "review/saper-idea.h"

G_BEGIN_DECLS

/* It rises whenever the same record would get another timing, or be packed in another way. */
#define SAPER_TIMING_VERSION 1

/* What a move was good for. */
typedef enum
{
  SAPER_USE_USEFUL,        /* it opened a cell, or was the first flag on a mine */
  SAPER_USE_NEEDLESS_FLAG, /* such a flag, which no chord used or could still have used */
  SAPER_USE_WASTED,        /* it changed nothing, flagged a safe cell, or changed a mark again */
  SAPER_USE_NONE, /* not judged: up to the first reveal, the solver's, or a switch of the rules */
  SAPER_N_USES
} SaperUse;

typedef struct
{
  gint64 length; /* milliseconds since the move before, whatever its use */
  int cell;      /* the one that was clicked */
  int target;    /* the one that @idea proved: @cell, or the hardest that a chord opened */
  SaperMoveKind kind;
  SaperUse use;
  SaperIdea idea; /* the easiest that proved it then; only if saper_timed_move_has_idea() */
} SaperTimedMove;

/* The facts of one game that do not depend on the player's pace. It never changes. */
typedef struct
{
  int width;
  int height;
  gint64 time;         /* as in SaperMetrics: the lengths of all moves, and @tail */
  gint64 tail;         /* after the last move of an unfinished game */
  SaperIdea tail_idea; /* the easiest that was on offer then */
  gboolean exact;      /* otherwise a guess may have a proof past the solver's budget */
  int n_moves;
  SaperTimedMove moves[]; /* by their index in the record, up to the end of the game */
} SaperTiming;

/* Returns (transfer full) the timing of @record, or NULL if cancelled. Any thread may call it. */
SaperTiming *saper_timing_new (const SaperRecord *record, GCancellable *cancellable,
                               GError **error);
void saper_timing_free (SaperTiming *self);

/* Returns (transfer full) about five bytes for each move, the same on every machine. */
GBytes *saper_timing_pack (const SaperTiming *self);

/* Returns (transfer full) what was packed, or NULL if @bytes are damaged or of another
 * SAPER_TIMING_VERSION: then work the game out again. */
SaperTiming *saper_timing_unpack (GBytes *bytes);

/* Returns how many cells apart the centres of two cells are. */
double saper_timing_get_distance (const SaperTiming *self, int from, int to);

static inline gboolean
saper_timed_move_has_idea (const SaperTimedMove *self)
{
  return self->use == SAPER_USE_USEFUL || self->use == SAPER_USE_NEEDLESS_FLAG;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperTiming, saper_timing_free)

G_END_DECLS
