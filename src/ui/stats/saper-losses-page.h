#pragma once

#include <gtk/gtk.h>

#include "store/saper-history-entry.h"

G_BEGIN_DECLS

#define SAPER_TYPE_LOSSES_PAGE (saper_losses_page_get_type ())

/**
 * SaperLossesPage:
 *
 * How the losses of one category divide, and what was missed in them. It reads the history, and
 * has the losses without a verdict judged, only while it is in view.
 *
 * Signals:
 * - "failed" (const char *message): the losses could not be read or reviewed
 */
G_DECLARE_FINAL_TYPE (SaperLossesPage, saper_losses_page, SAPER, LOSSES_PAGE, GtkBox)

void saper_losses_page_load (SaperLossesPage *self, const SaperCategory *category);

G_END_DECLS
