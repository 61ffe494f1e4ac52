#pragma once

#include <gtk/gtk.h>

#include "core/saper-metrics.h"

G_BEGIN_DECLS

#define SAPER_TYPE_RESULT_FIGURES (saper_result_figures_get_type ())

/* The figures of a finished game, in a row. */
G_DECLARE_FINAL_TYPE (SaperResultFigures, saper_result_figures, SAPER, RESULT_FIGURES, GtkBox)

/* Returns (transfer floating) a visible row for a game that ended in @state. A loss also gets its
 * estimated time. */
SaperResultFigures *saper_result_figures_new (SaperState state);

/* Shows the time alone, while the game is still being measured. */
void saper_result_figures_show_time (SaperResultFigures *self, gint64 milliseconds);

/* Shows them all, and announces those of a win. */
void saper_result_figures_show (SaperResultFigures *self, const SaperMetrics *metrics);

/* Shows the count, which is marked as an estimate unless it is @exact. */
void saper_result_figures_show_guesses (SaperResultFigures *self, int n_guesses, gboolean exact);

/* Shows the fewest clicks beside the clicks, as an upper bound unless they are @exact. */
void saper_result_figures_show_fewest (SaperResultFigures *self, int fewest, gboolean exact);

G_END_DECLS
