#pragma once

#include <glib-object.h>

#include "core/saper-flood.h"
#include "core/saper-layout.h"
#include "core/saper-position.h"

G_BEGIN_DECLS

typedef enum
{
  SAPER_STATE_PLAYING,
  SAPER_STATE_WON,
  SAPER_STATE_LOST,
} SaperState;

#define SAPER_TYPE_STATE (saper_state_get_type ())
#define SAPER_TYPE_BOARD (saper_board_get_type ())

GType saper_state_get_type (void);

/**
 * SaperBoard:
 *
 * The model. It has no clock, no I/O and no chance.
 *
 * Signals:
 * - "revealed" (GArray *runs, int n_cells): once a move, with each #SaperRun that opened
 * - "flagged" (int x, int y): the mark of a cell changed
 * - "game-over" (gboolean won): after the last "revealed"; every mine now shows
 * - "reset" (): anything may have changed, the size too
 *
 * Properties: "state", "mines-left" and "question-marks".
 */
G_DECLARE_FINAL_TYPE (SaperBoard, saper_board, SAPER, BOARD, GObject)

/* Returns (transfer full) a board without a layout. It already takes marks. */
SaperBoard *saper_board_new (int width, int height, int n_mines);

/* Returns (transfer full) a board with every cell hidden, which keeps a reference to @layout. */
SaperBoard *saper_board_new_for_layout (SaperLayout *layout);

/* Returns (transfer full) a board that shows a copy of @position. It has no layout, so only its
 * marks can change. */
SaperBoard *saper_board_new_for_position (const SaperPosition *position);

/* Hides every cell, drops the marks and the layout, and emits "reset". */
void saper_board_reset (SaperBoard *self, int width, int height, int n_mines);

/* Shows a copy of @position, of any size, drops the layout, and emits "reset". */
void saper_board_set_position (SaperBoard *self, const SaperPosition *position);

/* Keeps a reference to @layout, which has the board's size and agrees with every open cell. */
void saper_board_set_layout (SaperBoard *self, SaperLayout *layout);

/* Between these two calls the board emits nothing. Thawing emits "reset". */
void saper_board_freeze (SaperBoard *self);
void saper_board_thaw (SaperBoard *self);

/* The three verbs. Each returns whether a cell changed; none does after the end, and none opens
 * without a layout. Opening emits "revealed" once, then "game-over" if that ends the game. */
gboolean saper_board_reveal (SaperBoard *self, int x, int y);
gboolean saper_board_cycle_mark (SaperBoard *self, int x, int y);
gboolean saper_board_chord (SaperBoard *self, int x, int y);

/* Takes back the last verb that changed a cell, at the cost of the cells that it changed, and emits
 * "reset". Returns FALSE if there is none since the board was made or reset. */
gboolean saper_board_take_back (SaperBoard *self);

SaperState saper_board_get_state (SaperBoard *self);
SaperCell saper_board_get_cell (SaperBoard *self, int x, int y);
int saper_board_get_mines_left (SaperBoard *self);

/* Counts safe cells only. */
int saper_board_get_n_open (SaperBoard *self);

/* Whether no move has changed a cell yet. */
gboolean saper_board_is_untouched (SaperBoard *self);

gboolean saper_board_get_question_marks (SaperBoard *self);
void saper_board_set_question_marks (SaperBoard *self, gboolean question_marks);

/* Returns (transfer none) what the player sees. Moves change it, and a reset frees it. */
const SaperPosition *saper_board_get_position (SaperBoard *self);

/* Returns (transfer full) a copy that later moves leave alone, so another thread may read it. */
SaperPosition *saper_board_dup_position (SaperBoard *self);

G_END_DECLS
