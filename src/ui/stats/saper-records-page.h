#pragma once

#include <gtk/gtk.h>

#include "store/saper-history-entry.h"

G_BEGIN_DECLS

#define SAPER_TYPE_RECORDS_PAGE (saper_records_page_get_type ())

/**
 * SaperRecordsPage:
 *
 * The records of one category, under one set of rules at a time. It reads the history only while
 * it is in view.
 *
 * Signals:
 * - "game-activated" (gint64 row): the player asks for a replay
 * - "failed" (const char *message): the records could not be read
 */
G_DECLARE_FINAL_TYPE (SaperRecordsPage, saper_records_page, SAPER, RECORDS_PAGE, GtkBox)

void saper_records_page_load (SaperRecordsPage *self, const SaperCategory *category);

G_END_DECLS
