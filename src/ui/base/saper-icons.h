#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives all windows their icon. From then on, a GtkImage that is added to a container with an icon
 * name from the table in saper-icons.c is drawn from that table. Call it once, after gtk_init(). */
void saper_icons_install (void);

G_END_DECLS
