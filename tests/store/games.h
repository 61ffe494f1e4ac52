#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* Those of games_play(): 8×8 with 10 mines. */
extern const SaperRules games_rules;

/* Returns (transfer full) a game on board @number, begun that many minutes into 2024, that comes
 * to @result after @time milliseconds. */
SaperRecord *games_play (int number, SaperState result, gint64 time);

/* Returns (transfer full) the SaperEntry of the quickest ranked wins under those rules. */
GArray *games_list_quickest (void);

G_END_DECLS
