#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* The guided game: four set steps on one board, which the player then finishes. Each step follows
 * from the position alone, so an undo or a retry cannot put the guide out of step. */

typedef enum
{
  SAPER_GUIDE_OPEN,
  SAPER_GUIDE_FLAG,
  SAPER_GUIDE_READ,
  SAPER_GUIDE_CHORD,
  SAPER_GUIDE_FINISH,
  SAPER_GUIDE_WON,
} SaperGuideStage;

/* A move to make. While the player finishes, it is one that a single number proves. */
typedef struct
{
  SaperGuideStage stage;
  SaperMove move;
  int number;   /* the cell that proves the move, or SAPER_NO_CELL */
  int cells[8]; /* that the move opens or flags */
  int n_cells;
} SaperGuideStep;

typedef enum
{
  SAPER_GUIDE_ALLOWED,
  SAPER_GUIDE_OFF_STEP,
  SAPER_GUIDE_ON_MINE,
  SAPER_GUIDE_WRONG_FLAG,
  SAPER_GUIDE_EARLY_CHORD,
} SaperGuideVerdict;

typedef enum
{
  SAPER_DEVICE_MOUSE,
  SAPER_DEVICE_TOUCH,
  SAPER_DEVICE_KEYS,
} SaperDevice;

/* How the player makes moves. */
typedef struct
{
  SaperDevice device;
  gboolean flag_mode;
  gboolean left_chords;
} SaperControls;

/* Returns (transfer full) the game before its first move. */
SaperRecord *saper_guide_new_record (void);

/* Here and below, @position is one that only allowed moves have led to. */
SaperGuideStep saper_guide_find_step (const SaperPosition *position);

/* No allowed move opens a mine, flags a safe cell or skips a step. */
SaperGuideVerdict saper_guide_judge (const SaperPosition *position, const SaperMove *move,
                                     const SaperControls *controls);

static inline gboolean
saper_controls_can_chord (const SaperControls *self)
{
  return self->device != SAPER_DEVICE_TOUCH || self->left_chords;
}

G_END_DECLS
