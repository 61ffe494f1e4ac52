#pragma once

#include <gtk/gtk.h>

#include "store/saper-coaching.h"

G_BEGIN_DECLS

#define SAPER_TYPE_ADVICE_VIEW (saper_advice_view_get_type ())

/* The coach's findings, beside how the time of a game divides. */
G_DECLARE_FINAL_TYPE (SaperAdviceView, saper_advice_view, SAPER, ADVICE_VIEW, GtkScrolledWindow)

/* Also tells a screen reader the gist of it. */
void saper_advice_view_show (SaperAdviceView *self, const SaperCoaching *coaching);

G_END_DECLS
