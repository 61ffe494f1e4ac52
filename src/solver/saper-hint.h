#pragma once

#include <gio/gio.h>

#include "core/saper-position.h"

G_BEGIN_DECLS

typedef enum
{
  SAPER_HINT_SAFE,
  SAPER_HINT_MINE,
  SAPER_HINT_GUESS,
} SaperHintKind;

typedef enum
{
  SAPER_FLAGS_OPINIONS, /* a proof takes no help from flags */
  SAPER_FLAGS_TRUSTED,  /* every flag is a known mine */
  SAPER_FLAGS_PROVEN,   /* proven flags are known mines, and a disproved flag comes first */
} SaperFlagUse;

typedef enum
{
  SAPER_PATTERN_NONE,
  SAPER_PATTERN_SINGLE,
  SAPER_PATTERN_1_1,
  SAPER_PATTERN_1_2,
  SAPER_PATTERN_1_2_1,
  SAPER_PATTERN_1_2_2_1,
  SAPER_PATTERN_COUNT, /* counting the mines */
} SaperPattern;

typedef struct
{
  SaperHintKind kind;
  int cell;
  GArray *because; /* int: the open cells that prove it, in reading order */
  gboolean uses_mine_count;
  gboolean wrong_flag; /* the cell is flagged, and safe */
  gboolean exact;      /* otherwise a guess may be needless, or a proof may have numbers to spare */
  double odds;
  SaperPattern pattern;
  char *where; /* a translated sentence that says where to look, without giving the cell away */
  char *text;  /* the translated reason */
} SaperHint;

/**
 * saper_hint_new:
 * @error: SAPER_ERROR_INVALID if no layout fits or nothing is left to do; or cancellation
 *
 * Finds the deduction that takes the fewest numbers, using the mine count only if nothing follows
 * without it. Among equals a disproved flag comes first, then a safe cell, then an unflagged mine.
 * Where nothing is provable, it gives the best guess.
 *
 * Returns: (transfer full) (nullable): the hint
 */
SaperHint *saper_hint_new (const SaperPosition *position, SaperFlagUse flags,
                           GCancellable *cancellable, GError **error);

/* The same for one hidden @cell. It is SAPER_ERROR_INVALID if there is nothing to prove there. */
SaperHint *saper_hint_new_for_cell (const SaperPosition *position, SaperFlagUse flags, int cell,
                                    GCancellable *cancellable, GError **error);
void saper_hint_free (SaperHint *self);

/* Returns (transfer none) the id of the lesson that teaches this deduction, or NULL for a guess. A
 * named pattern is its own idea, even where known mines reduce the numbers to it. */
const char *saper_hint_get_idea (const SaperHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperHint, saper_hint_free)

G_END_DECLS
