#pragma once

#include <gtk/gtk.h>

#include "store/saper-game-query.h"

G_BEGIN_DECLS

#define SAPER_TYPE_GAME_LIST (saper_game_list_get_type ())

/**
 * SaperGameList:
 *
 * The games of one category, or the imported ones. The history filters and sorts them, and a page
 * is read as the end comes into view. The property "figures" holds the keys of those on show.
 *
 * Signals:
 * - "game-activated" (gint64 row): the player chose a game of the history
 * - "failed" (const char *message): a page could not be read
 */
G_DECLARE_FINAL_TYPE (SaperGameList, saper_game_list, SAPER, GAME_LIST, GtkBox)

/* Starts again from the first page of @category. */
void saper_game_list_load (SaperGameList *self, const SaperCategory *category);

/* The same for the imported games, claimed or not: those of @player, or with NULL of everyone. */
void saper_game_list_load_imported (SaperGameList *self, const char *player);

G_END_DECLS
