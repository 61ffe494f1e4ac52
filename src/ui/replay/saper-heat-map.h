#pragma once

#include "review/saper-reviewed-game.h"
#include "ui/board/saper-board-view.h"

G_BEGIN_DECLS

/* Each sign has a shape or a weight of its own, so it reads without its colour. */
typedef enum
{
  SAPER_SIGN_WARM,
  SAPER_SIGN_HOT,
  SAPER_SIGN_HOTTEST,
  SAPER_SIGN_WASTED_CLICK,
  SAPER_SIGN_NEEDLESS_FLAG,
} SaperSign;

/* Where on the board a game's time went: the cells that took thought, and the wasted clicks. */
typedef struct _SaperHeatMap SaperHeatMap;

/* Returns (transfer full) the map of @game, which it does not keep. */
SaperHeatMap *saper_heat_map_new (const SaperReviewedGame *game);
void saper_heat_map_free (SaperHeatMap *self);

/* Returns the milliseconds of thinking from which a cell gets @heat, one of the first three signs.
 */
gint64 saper_heat_map_get_threshold (const SaperHeatMap *self, SaperSign heat);

/* Returns which of the first @n_moves gave @cell its latest sign, or -1. */
int saper_heat_map_find_move (const SaperHeatMap *self, int n_moves, int cell);

/* Draws the signs of the first @n_moves over @view. */
void saper_heat_map_draw (const SaperHeatMap *self, int n_moves, SaperBoardView *view, cairo_t *cr);

/* Has the cells redrawn whose signs differ after @a moves and after @b. */
void saper_heat_map_queue_draw (const SaperHeatMap *self, int a, int b, SaperBoardView *view);

/* Draws @sign into the square @area. */
void saper_sign_draw (SaperSign sign, cairo_t *cr, const GdkRectangle *area);

/* Makes the colour of lost time the source of @cr. */
void saper_heat_set_source (cairo_t *cr, double opacity);

G_END_DECLS
