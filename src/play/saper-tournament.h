#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

typedef struct
{
  gint64 n_games;
  gint64 n_wins;
} SaperScore;

/* Gets each finished game, on any thread and in any order. Returns FALSE to stop all play. */
typedef gboolean (*SaperGameFunc) (const SaperRecord *record, gpointer data, GError **error);

/* Gets the score so far, on the caller's thread, a few times a second. */
typedef void (*SaperScoreFunc) (const SaperScore *score, gpointer data);

/* Has the auto-player play @n_games like @model, with its seed and those after it, on all cores.
 * The score does not depend on how many cores there are. Either function may be NULL. */
gboolean saper_tournament_run (const SaperRecord *model, gint64 n_games, SaperGameFunc on_game,
                               SaperScoreFunc on_score, gpointer data, SaperScore *score,
                               GError **error);

/* Wilson's 95% interval for the true chance of a win. */
void saper_score_get_interval (const SaperScore *self, double *low, double *high);

G_END_DECLS
