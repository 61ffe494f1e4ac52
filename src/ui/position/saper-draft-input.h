#pragma once

#include "ui/board/saper-board-view.h"
#include "ui/position/saper-brush-palette.h"
#include "ui/position/saper-draft.h"

G_BEGIN_DECLS

#define SAPER_TYPE_DRAFT_INPUT (saper_draft_input_get_type ())

/* Turns the mouse, touch, the keyboard and accessible actions on a view into edits. */
G_DECLARE_FINAL_TYPE (SaperDraftInput, saper_draft_input, SAPER, DRAFT_INPUT, GObject)

/* Returns (transfer full) the input of @view, which shows the board of @draft and is not yet
 * realized. Drop it before any of the three. */
SaperDraftInput *saper_draft_input_new (SaperBoardView *view, SaperDraft *draft,
                                        SaperBrushPalette *palette);

G_END_DECLS
