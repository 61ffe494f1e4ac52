#pragma once

#include <gio/gio.h>

#include "store/saper-history-entry.h"

G_BEGIN_DECLS

/* What the player has practised: attempts at drills, and answers to the cards of My Mistakes. Both
 * are only ever added, so a restore merges them without doubles. Times are Unix time in
 * milliseconds. Any thread may call the plain functions. */

typedef struct
{
  char lesson[SAPER_STORED_NAME_SIZE]; /* its id */
  gint64 time;
  int reaction_ms;
  gboolean right;
  gboolean timed;
  gboolean flags; /* whether it was played with flags */
} SaperAttempt;

/* The program must not exit before @callback has run. */
gboolean saper_practice_add (const SaperAttempt *attempt, GError **error);
void saper_practice_add_async (const SaperAttempt *attempt, GAsyncReadyCallback callback,
                               gpointer data);
gboolean saper_practice_add_finish (GAsyncResult *result, GError **error);

/* The attempts at one lesson on one local day, of one sort. */
typedef struct
{
  gint64 time; /* of the first */
  gboolean timed;
  gboolean flags;
  int n_attempts;
  int n_right;
  int median_ms; /* of the right ones, or -1 */
} SaperPracticeDay;

/* In place of a lesson, it lists the answers to the cards. */
#define SAPER_PRACTICE_CARDS "mistakes"

/* Returns (transfer full) a SaperPracticeDay for each day and sort, the oldest day first, or NULL.
 */
GArray *saper_practice_list_days (const char *lesson, GCancellable *cancellable, GError **error);
void saper_practice_list_days_async (const char *lesson, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer data);
GArray *saper_practice_list_days_finish (GAsyncResult *result, GError **error);

/* Returns (transfer full) the right answers by the id of the lesson, as a{su}, or NULL: for each
 * the larger of the history's count and that in @known, which the history then keeps too. */
GVariant *saper_practice_merge_mastery (GVariant *known, GCancellable *cancellable, GError **error);
void saper_practice_merge_mastery_async (GVariant *known, GCancellable *cancellable,
                                         GAsyncReadyCallback callback, gpointer data);
GVariant *saper_practice_merge_mastery_finish (GAsyncResult *result, GError **error);

/* New cards come from so many of the player's latest games, once saper-coaching.h has worked those
 * out: at most one of each kind from a game. A card that was answered stays, however old its game.
 * While a game is not the player's own, its cards are hidden and keep their schedule. */
#define SAPER_CARD_GAMES 100

/* The due time of a card that need not come back. */
#define SAPER_CARD_LEARNED G_MAXINT64

typedef enum
{
  SAPER_CARD_FATAL = 1, /* it lost the game, although a move was provable */
  SAPER_CARD_SLOW,      /* the game's longest thought over a provable move */
} SaperCardKind;

typedef struct
{
  gint64 row;               /* for saper_history_load() */
  char game[SAPER_ID_SIZE]; /* the id of that record, which holds when a repair changes the rows */
  gint64 started;           /* of the game, or 0 */
  SaperCardKind kind;
  int move; /* its index in the record; the card shows the position before it */
  int cell; /* provable then: the mine or wrong flag that lost, the safe cell nearest to a
             * needless guess, or the cell that took long */
  char
      lesson[SAPER_STORED_NAME_SIZE]; /* the id of the one that teaches its idea; it may be empty */
  int step;                           /* as last answered, or 0 */
  gint64 due;                         /* likewise; 0 for a new card */
} SaperCard;

/* Keeps an answer to @card, whose step and due time are the new ones. The lesson of @attempt is not
 * read, and the answer counts for no drill. The program must not exit before @callback has run. */
gboolean saper_practice_answer (const SaperCard *card, const SaperAttempt *attempt, GError **error);
void saper_practice_answer_async (const SaperCard *card, const SaperAttempt *attempt,
                                  GAsyncReadyCallback callback, gpointer data);
gboolean saper_practice_answer_finish (GAsyncResult *result, GError **error);

G_END_DECLS
