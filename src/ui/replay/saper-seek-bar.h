#pragma once

#include <gtk/gtk.h>

#include "review/saper-moment.h"

G_BEGIN_DECLS

#define SAPER_TYPE_SEEK_BAR (saper_seek_bar_get_type ())

/* A scale of milliseconds, with a game's moments marked above it. */
G_DECLARE_FINAL_TYPE (SaperSeekBar, saper_seek_bar, SAPER, SEEK_BAR, GtkScale)

/* Keeps a reference to @moments (SaperMoment). */
void saper_seek_bar_set_moments (SaperSeekBar *self, GArray *moments);

/* Draws the mark of @moment around a point. */
void saper_draw_moment (cairo_t *cr, const SaperMoment *moment, double x, double y, double radius);

G_END_DECLS
