#pragma once

#include "review/saper-review.h"
#include "ui/game/saper-window.h"

G_BEGIN_DECLS

/* Adds the guesses of @review to the figures of the ending on the board. */
void saper_window_show_guesses (SaperWindow *self, const SaperReview *review);

G_END_DECLS
