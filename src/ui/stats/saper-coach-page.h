#pragma once

#include <gtk/gtk.h>

#include "store/saper-history-entry.h"

G_BEGIN_DECLS

#define SAPER_TYPE_COACH_PAGE (saper_coach_page_get_type ())

/**
 * SaperCoachPage:
 *
 * Where the time goes in the games of one category. It is empty until it is first shown, and has
 * games worked out only while it is in view.
 *
 * Signals:
 * - "failed" (const char *message): the games could not be read or worked out
 */
G_DECLARE_FINAL_TYPE (SaperCoachPage, saper_coach_page, SAPER, COACH_PAGE, GtkBox)

void saper_coach_page_load (SaperCoachPage *self, const SaperCategory *category);

G_END_DECLS
