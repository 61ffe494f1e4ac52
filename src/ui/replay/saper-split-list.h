#pragma once

#include <gtk/gtk.h>

#include "review/saper-split.h"

G_BEGIN_DECLS

#define SAPER_TYPE_SPLIT_LIST (saper_split_list_get_type ())

/**
 * SaperSplitList:
 *
 * The parts of a game's time, each with a bar that starts where the one before ends.
 *
 * Signals:
 * - "idea-activated" (SaperIdea idea)
 * - "use-activated" (SaperUse use): the row of the wasted clicks or of the needless flags
 */
G_DECLARE_FINAL_TYPE (SaperSplitList, saper_split_list, SAPER, SPLIT_LIST, GtkListBox)

/* Call it once. */
void saper_split_list_fill (SaperSplitList *self, const SaperSplit *split);

G_END_DECLS
