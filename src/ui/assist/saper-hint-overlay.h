#pragma once

#include "solver/saper-hint.h"
#include "ui/board/saper-board-view.h"
#include "ui/board/saper-panel.h"

G_BEGIN_DECLS

typedef enum
{
  SAPER_HINT_STEP_WHERE,  /* the numbers to look at */
  SAPER_HINT_STEP_ANSWER, /* also the cell and the reason */
} SaperHintStep;

#define SAPER_TYPE_HINT_OVERLAY (saper_hint_overlay_get_type ())

/* Shows a hint on a view and in a panel, until the board changes. */
G_DECLARE_FINAL_TYPE (SaperHintOverlay, saper_hint_overlay, SAPER, HINT_OVERLAY, GObject)

/* Returns (transfer full) an empty overlay. @view has its board. At the first step the panel offers
 * a button for @action (nullable), which should go to the second. Drop the overlay before either
 * widget is destroyed. */
SaperHintOverlay *saper_hint_overlay_new (SaperBoardView *view, SaperPanel *panel,
                                          const char *action);

/* Shows the answer of the present hint, or else finds a hint and shows where to look. */
void saper_hint_overlay_advance (SaperHintOverlay *self);

/* Shows @hint (transfer full), which is about the view's board as it stands. */
void saper_hint_overlay_show (SaperHintOverlay *self, SaperHint *hint, SaperHintStep step);

void saper_hint_overlay_clear (SaperHintOverlay *self);

G_END_DECLS
