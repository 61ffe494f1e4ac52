#pragma once

#include "core/saper-board.h"
#include "core/saper-record.h"

G_BEGIN_DECLS

/* A record and the board that its moves lead to. It takes its times as arguments. */
typedef struct _SaperGame SaperGame;

/* Returns (transfer full) a game that owns @record (transfer full), with its moves played. */
SaperGame *saper_game_new (SaperRecord *record);
void saper_game_free (SaperGame *self);

/* Puts @record (transfer full) on the same board, and returns (transfer full) the one before. */
SaperRecord *saper_game_swap (SaperGame *self, SaperRecord *record);

/* Both are (transfer none). The board is the same for the game's whole life. */
SaperBoard *saper_game_get_board (SaperGame *self);
SaperRecord *saper_game_get_record (SaperGame *self);

/* Keeps a reference to @layout, which agrees with every open cell. */
void saper_game_set_layout (SaperGame *self, SaperLayout *layout);

/* Records and plays @move, which is on the board, unless the game is over. Returns whether a cell
 * changed. */
gboolean saper_game_play (SaperGame *self, const SaperMove *move);

/* Takes back all but the first @n_moves moves, at the cost of what they changed. The board emits
 * "reset". */
void saper_game_rewind (SaperGame *self, guint n_moves);

/* Takes back the last move that changed a cell, and all after it. Gives that move in @undone. */
gboolean saper_game_undo (SaperGame *self, SaperMove *undone);
gboolean saper_game_can_undo (SaperGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperGame, saper_game_free)

G_END_DECLS
