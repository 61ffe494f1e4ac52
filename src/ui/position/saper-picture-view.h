#pragma once

#include "ui/board/saper-board-view.h"
#include "ui/position/saper-draft.h"

G_BEGIN_DECLS

#define SAPER_TYPE_PICTURE_VIEW (saper_picture_view_get_type ())

/* Shows the picture that a draft was read from, cropped to its board. Given the size of a board
 * view, it has each cell where that view has it, and so zooms and scrolls with it. */
G_DECLARE_FINAL_TYPE (SaperPictureView, saper_picture_view, SAPER, PICTURE_VIEW, GtkDrawingArea)

/* Call it once. @view shows the board of @draft; it keeps a reference to both. */
void saper_picture_view_follow (SaperPictureView *self, SaperBoardView *view, SaperDraft *draft);

G_END_DECLS
