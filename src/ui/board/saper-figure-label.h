#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SAPER_TYPE_FIGURE_LABEL (saper_figure_label_get_type ())

/* A value under its title. It tells its meaning on hover and on focus, to screen readers too. */
G_DECLARE_FINAL_TYPE (SaperFigureLabel, saper_figure_label, SAPER, FIGURE_LABEL, GtkBox)

/* Returns (transfer floating) a visible label. */
SaperFigureLabel *saper_figure_label_new (const char *title, const char *meaning);

void saper_figure_label_set_meaning (SaperFigureLabel *self, const char *meaning);

/* Makes room for @sample. Setting a value lays nothing out, so it may change on every frame. */
void saper_figure_label_reserve (SaperFigureLabel *self, const char *sample);
void saper_figure_label_set_value (SaperFigureLabel *self, const char *value);

G_END_DECLS
