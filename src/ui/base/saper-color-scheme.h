#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes the windows dark whenever the desktop prefers that, which GTK 3 does not do by itself. */
void saper_color_scheme_follow (GApplication *application);

G_END_DECLS
