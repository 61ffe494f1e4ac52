#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SAPER_TYPE_PLAYERS_PAGE (saper_players_page_get_type ())

/**
 * SaperPlayersPage:
 *
 * The imported games, grouped by player. The games of a name can be claimed as the player's own,
 * and given back.
 *
 * Signals:
 * - "game-activated" (gint64 row): the player chose a game of the history
 * - "changed" (): games were claimed or given back
 * - "failed" (const char *message): the history could not be read or changed
 */
G_DECLARE_FINAL_TYPE (SaperPlayersPage, saper_players_page, SAPER, PLAYERS_PAGE, GtkBox)

/* Reads the players again, as soon as the page is in view. */
void saper_players_page_load (SaperPlayersPage *self);

G_END_DECLS
