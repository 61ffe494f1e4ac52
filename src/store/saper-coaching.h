#pragma once

#include <gio/gio.h>

#include "review/saper-advice.h"
#include "store/saper-coach-goal.h"
#include "store/saper-history-entry.h"

G_BEGIN_DECLS

/* Coaching from the player's own games, played here or claimed. Each is worked out once, and the
 * history keeps its timing and its cards. Only the latest are looked at, so a history of any size
 * takes the same time. A @category of NULL stands for all. Any thread may call the plain functions.
 */

typedef struct
{
  int n_done;
  int n_games;
} SaperCoachProgress;

/* Works out the latest games that @goal still needs, on all cores, for a fraction of a second but
 * at least one. Call it until @progress (out) has all done. The history is closed meanwhile, and a
 * game that cannot be read counts as done. */
gboolean saper_coaching_work_some (const SaperCategory *category, SaperCoachGoal goal,
                                   SaperCoachProgress *progress, GCancellable *cancellable,
                                   GError **error);
void saper_coaching_work_some_async (const SaperCategory *category, SaperCoachGoal goal,
                                     GCancellable *cancellable, GAsyncReadyCallback callback,
                                     gpointer data);
gboolean saper_coaching_work_some_finish (GAsyncResult *result, SaperCoachProgress *progress,
                                          GError **error);

/* A plain value. */
typedef struct
{
  SaperAdvice advice;
  SaperCoachProgress progress; /* the advice rests on the games that are done */
  int n_left_out;              /* of those: for an aid, or since they cannot be read */
} SaperCoaching;

/* Returns (transfer full) the advice, for g_free(), or NULL. It works out no game. */
SaperCoaching *saper_coaching_advise (const SaperCategory *category, GCancellable *cancellable,
                                      GError **error);
void saper_coaching_advise_async (const SaperCategory *category, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer data);
SaperCoaching *saper_coaching_advise_finish (GAsyncResult *result, GError **error);

/* Returns (transfer full) the player's usual pace in the category of @record,
 * over @n_games (out), first working out those that it needs. It returns NULL and sets no error
 * if that game is not the player's own, or with fewer than SAPER_LEAST_GAMES. */
SaperPace *saper_coaching_find_pace (const SaperRecord *record, int *n_games,
                                     GCancellable *cancellable, GError **error);
void saper_coaching_find_pace_async (const SaperRecord *record, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer data);
SaperPace *saper_coaching_find_pace_finish (GAsyncResult *result, int *n_games, GError **error);

G_END_DECLS
