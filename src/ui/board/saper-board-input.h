#pragma once

#include "core/saper-record.h"
#include "ui/board/saper-board-view.h"

G_BEGIN_DECLS

#define SAPER_TYPE_BOARD_INPUT (saper_board_input_get_type ())

/**
 * SaperBoardInput:
 *
 * Turns the mouse, touch, the keyboard and accessible actions on a view into moves.
 *
 * Signals:
 * - "move" (SaperMoveKind kind, int cell)
 * - "pointed" (int x, int y): where the pointer is, in SAPER_PATH_STEPS a cell, at each button
 * event and about once a frame while it moves
 * - "zoomed" (): the view has another zoom, by Ctrl and the wheel or saper_board_input_zoom()
 */
G_DECLARE_FINAL_TYPE (SaperBoardInput, saper_board_input, SAPER, BOARD_INPUT, GObject)

/* Returns (transfer full) the input of @view, which has its board and is not yet realized. */
SaperBoardInput *saper_board_input_new (SaperBoardView *view);

/* In flag mode a click or a tap on a hidden cell marks it, and a long press opens it. */
void saper_board_input_set_flag_mode (SaperBoardInput *self, gboolean flag_mode);

/* Makes the cells larger by @n_steps, or with a negative count smaller. */
void saper_board_input_zoom (SaperBoardInput *self, int n_steps);

G_END_DECLS
