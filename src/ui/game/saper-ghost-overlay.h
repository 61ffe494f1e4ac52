#pragma once

#include "play/saper-ghost.h"
#include "ui/board/saper-board-view.h"

G_BEGIN_DECLS

/* A ghost on the player's board: its pointer, and a tint on the cells that only it has opened. */
typedef struct _SaperGhostOverlay SaperGhostOverlay;

/* The ghost's colour, wherever it shows. */
#define SAPER_GHOST_RGB 0.62, 0.36, 0.90

/* Returns (transfer full) a hidden overlay. @ghost outlives it, and has the board of @view. */
SaperGhostOverlay *saper_ghost_overlay_new (const SaperGhost *ghost, SaperBoardView *view);
void saper_ghost_overlay_free (SaperGhostOverlay *self);

/* Shows the ghost as it was at @time, or with a negative one hides it. Only what changed is drawn
 * again. */
void saper_ghost_overlay_show (SaperGhostOverlay *self, gint64 time);

G_END_DECLS
