#pragma once

#include <gtk/gtk.h>

#include "core/saper-position.h"

G_BEGIN_DECLS

/* The pictures of the cells in one theme and size. Each is drawn when it is first needed. */
typedef struct _SaperTiles SaperTiles;

/* Returns (transfer full) tiles of @size pixels that suit the preferences and the colours and scale
 * of @widget. */
SaperTiles *saper_tiles_new (GtkWidget *widget, int size);
void saper_tiles_free (SaperTiles *self);

/* Whether saper_tiles_new() would give the same tiles now. */
gboolean saper_tiles_suit (const SaperTiles *self, GtkWidget *widget, int size);

/* Returns (transfer none) the picture of @cell; a number with @too_many_flags is red. */
cairo_surface_t *saper_tiles_get (SaperTiles *self, SaperCell cell, gboolean too_many_flags);

/* Returns (transfer none) the picture of a mine on a board that is won. */
cairo_surface_t *saper_tiles_get_defused (SaperTiles *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperTiles, saper_tiles_free)

G_END_DECLS
