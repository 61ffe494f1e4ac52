#pragma once

#include <gtk/gtk.h>

#include "core/saper-figure.h"

G_BEGIN_DECLS

#define SAPER_TYPE_FIGURE_COLUMN (saper_figure_column_get_type ())

/* A row for each figure, with its title and its value. It is equally wide whichever rows show, and
 * a new value lays nothing out. */
G_DECLARE_FINAL_TYPE (SaperFigureColumn, saper_figure_column, SAPER, FIGURE_COLUMN, GtkListBox)

/* No row shows at first. */
void saper_figure_column_set_shown (SaperFigureColumn *self, SaperFigure figure, gboolean shown);

/* While values are @running, screen readers get no news of the row that has the focus, since they
 * would read out each one. */
void saper_figure_column_set_text (SaperFigureColumn *self, SaperFigure figure, const char *text,
                                   gboolean running);

G_END_DECLS
