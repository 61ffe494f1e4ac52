#pragma once

#include "play/saper-ghost.h"
#include "play/saper-session.h"
#include "ui/board/saper-board-view.h"

G_BEGIN_DECLS

#define SAPER_TYPE_RACE_PANEL (saper_race_panel_get_type ())

/* Runs a race on the session's clock: it moves the ghost over the board, and shows the lead and the
 * splits beside it. It wakes only when one of them is due to change. */
G_DECLARE_FINAL_TYPE (SaperRacePanel, saper_race_panel, SAPER, RACE_PANEL, GtkBox)

/* Returns (transfer floating) a visible panel. Destroy it before @ghost is freed. */
GtkWidget *saper_race_panel_new (const SaperGhost *ghost, SaperSession *session,
                                 SaperBoardView *view);

/* Takes up the session's game, which is on the ghost's board. Call it for each new one. */
void saper_race_panel_begin (SaperRacePanel *self);

/* Call it when that game has changed. */
void saper_race_panel_update (SaperRacePanel *self);

/* Has screen readers say the lead, and the splits so far. */
void saper_race_panel_announce (SaperRacePanel *self);

G_END_DECLS
