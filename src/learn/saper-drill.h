#pragma once

#include "core/saper-board.h"
#include "learn/saper-lesson.h"
#include "solver/saper-odds.h"

G_BEGIN_DECLS

#define SAPER_DRILL_WIDTH 8
#define SAPER_DRILL_HEIGHT 6
#define SAPER_DRILL_AREA (SAPER_DRILL_WIDTH * SAPER_DRILL_HEIGHT)

/* A position to practise on, already solved. Its flags are right, and count as known mines. */
typedef struct
{
  SaperLayout *layout;
  SaperPosition *position;
  SaperOdds *odds;
  SaperHint *proofs[SAPER_DRILL_AREA]; /* NULL where there is nothing to prove */
  int key;                             /* a cell that the lesson's idea proves */
} SaperDrill;

typedef enum
{
  SAPER_VERDICT_RIGHT,
  SAPER_VERDICT_WRONG,    /* the opposite is proven */
  SAPER_VERDICT_UNPROVEN, /* a guess, whether lucky or not */
} SaperVerdict;

void saper_drill_free (SaperDrill *self);

/* Makes @board, which takes no question marks, show the position and hold its layout. */
void saper_drill_set_up (const SaperDrill *self, SaperBoard *board);

/* Judges the claim that the hidden @cell is a @mine, or else safe. */
SaperVerdict saper_drill_judge (const SaperDrill *self, int cell, gboolean mine);

/* Returns (transfer full) that verdict with its reason, in translated sentences. */
char *saper_drill_explain (const SaperDrill *self, int cell, gboolean mine);

/* Returns (transfer full) the proof for @cell, or for the key if @cell has none. */
SaperHint *saper_drill_dup_proof (const SaperDrill *self, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperDrill, saper_drill_free)

G_END_DECLS
