#pragma once

#include <gio/gio.h>

#include "store/saper-history-damage.h"
#include "store/saper-history-entry.h"

G_BEGIN_DECLS

/* The names on imported games, and which of them are the player's own. The games of a claimed name
 * count like those played here, except for the win rate and the streaks. Any thread may call these.
 */

typedef struct
{
  char *name;                    /* as it is claimed; empty for files that name nobody */
  char label[SAPER_PLAYER_SIZE]; /* the name as a SaperEntry has it: on one line, cut to fit */
  int n_games;
  gboolean claimed;
} SaperPlayer;

/* Returns (transfer full) a SaperPlayer for each name, those with the most games first, or NULL.
 * The array owns the names. */
GArray *saper_claims_list (GCancellable *cancellable, GError **error);
void saper_claims_list_async (GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer data);
GArray *saper_claims_list_finish (GAsyncResult *result, GError **error);

typedef struct
{
  int n_claimed;   /* the games of the names to claim, whether or not they were claimed before */
  int n_unclaimed; /* and those of the names to take back */
  SaperDamage damage;
} SaperClaimOutcome;

/**
 * saper_claims_set:
 * @claim: (nullable): names, ended by NULL, whose games are the player's own from now on
 * @unclaim: (nullable): names whose claim is taken back
 * @outcome: (out) (optional): a damaged history is repaired first
 *
 * Changes all the names or none. One that no imported game has fails with G_IO_ERROR_NOT_FOUND,
 * in a message that offers the closest.
 */
gboolean saper_claims_set (const char *const *claim, const char *const *unclaim,
                           SaperClaimOutcome *outcome, GCancellable *cancellable, GError **error);

/* The same on a thread, with copies of the names. One that was cancelled too late is done, and says
 * so. */
void saper_claims_set_async (const char *const *claim, const char *const *unclaim,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer data);
gboolean saper_claims_set_finish (GAsyncResult *result, SaperClaimOutcome *outcome, GError **error);

G_END_DECLS
