#pragma once

#include "core/saper-layout.h"
#include "core/saper-position.h"

G_BEGIN_DECLS

/* The cells from index @first on, all in one row. */
typedef struct
{
  int first;
  int length;
} SaperRun;

/**
 * saper_flood:
 * @cell: a safe cell
 * @runs: (element-type SaperRun) (nullable): gains every cell that opens, once
 *
 * Opens @cell in @position unless it is open or flagged, and floods on from each 0 that opens.
 *
 * Returns: how many cells opened
 */
int saper_flood (SaperPosition *position, const SaperLayout *layout, int cell, GArray *runs);

G_END_DECLS
