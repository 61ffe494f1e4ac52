#pragma once

#include <gio/gio.h>

#include "core/saper-layout.h"
#include "core/saper-rules.h"

G_BEGIN_DECLS

/* How a caller follows a deal. Start with all zero. */
typedef struct
{
  GCancellable *cancellable; /* nullable */
  int permille;              /* how far this search has got; read it atomically, from any thread */
  int n_mines;               /* after SAPER_ERROR_NO_BOARD, a count that works, or -1 */
} SaperDealing;

/**
 * saper_deal:
 * @first: the cell of the first click
 * @dealing: (nullable)
 * @error: SAPER_ERROR_NO_BOARD, with a count of mines that works; or cancellation
 *
 * Deals the first layout of a game in any mode. A no-guess board may take seconds, on all cores;
 * the same arguments give the same board on any number of them.
 *
 * Returns: (transfer full) (nullable): the layout
 */
SaperLayout *saper_deal (const SaperRules *rules, guint64 seed, int first, SaperDealing *dealing,
                         GError **error);

G_END_DECLS
