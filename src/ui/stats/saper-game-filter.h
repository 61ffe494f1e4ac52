#pragma once

#include <gtk/gtk.h>

#include "store/saper-game-query.h"

G_BEGIN_DECLS

#define SAPER_TYPE_GAME_FILTER (saper_game_filter_get_type ())

/**
 * SaperGameFilter:
 *
 * The choices above a list of games.
 *
 * Signals:
 * - "changed": the player asks for other games
 */
G_DECLARE_FINAL_TYPE (SaperGameFilter, saper_game_filter, SAPER, GAME_FILTER, GtkGrid)

SaperFilter saper_game_filter_get (SaperGameFilter *self);

/* Returns (transfer full) a line for each choice that leaves games out, or NULL if none does. */
char *saper_game_filter_describe (SaperGameFilter *self);

/* Lets every game through, and emits "changed". */
void saper_game_filter_clear (SaperGameFilter *self);

/* A lost game's figures would bury the wins. So when a sort by a figure begins and no result is
 * chosen, the filter chooses wins until that sort ends. This emits nothing. */
void saper_game_filter_set_by_figure (SaperGameFilter *self, gboolean by_figure);

/* Hides the choices that mean nothing in a list of @imported games. */
void saper_game_filter_set_imported (SaperGameFilter *self, gboolean imported);

/* Puts @button at the end of the row of choices. */
void saper_game_filter_add_button (SaperGameFilter *self, GtkWidget *button);

G_END_DECLS
