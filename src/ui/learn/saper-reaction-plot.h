#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SAPER_TYPE_REACTION_PLOT (saper_reaction_plot_get_type ())

/* The median reaction time of each day, with a heading, and the latest day in words. */
G_DECLARE_FINAL_TYPE (SaperReactionPlot, saper_reaction_plot, SAPER, REACTION_PLOT, GtkBox)

/* Shows those of the SaperPracticeDays in @days (transfer full) that have a median, oldest first.
 * Returns whether there is any. */
gboolean saper_reaction_plot_set_days (SaperReactionPlot *self, GArray *days);

G_END_DECLS
