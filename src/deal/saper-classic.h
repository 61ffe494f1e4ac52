#pragma once

#include "core/saper-layout.h"
#include "core/saper-rules.h"

G_BEGIN_DECLS

/* Lists, in rising order, the cells that the first-click rule keeps free, and returns how many. */
int saper_list_kept_free (const SaperRules *rules, int first, int cells[9]);

/**
 * saper_deal_classic:
 * @first: the cell of the first click
 *
 * Every layout that the first-click rule allows is as likely. The same arguments give the same
 * layout in every release.
 *
 * Returns: (transfer full): the layout
 */
SaperLayout *saper_deal_classic (const SaperRules *rules, guint64 seed, int first);

G_END_DECLS
