#pragma once

#include "store/saper-practice.h"

G_BEGIN_DECLS

/* The cards of My Mistakes that are to be played. */

/* A deck lists no more than this. */
#define SAPER_DECK_SIZE 50

typedef struct
{
  GArray *cards; /* SaperCard: the due ones, longest due first, then the new ones, latest first */
  int n_due;
  int n_new;
  int n_waiting; /* due later */
  int n_learned;
  gint64 next_due; /* of the waiting cards, or 0 */
} SaperDeck;

/* Returns (transfer full) the cards as of @now, or NULL. */
SaperDeck *saper_practice_read_deck (gint64 now, GCancellable *cancellable, GError **error);
void saper_practice_read_deck_async (gint64 now, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer data);
SaperDeck *saper_practice_read_deck_finish (GAsyncResult *result, GError **error);
void saper_deck_free (SaperDeck *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperDeck, saper_deck_free)

G_END_DECLS
