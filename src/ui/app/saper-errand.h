#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Work on a thread that will lead from a window to another board. A window has one errand at a
 * time, and its pointer shows that it is busy. Escape, the next errand or closing cancels it. */

/* Returns (transfer none) what cancels the new errand. */
GCancellable *saper_errand_begin (GtkWindow *window);

/* Call it with the result of each errand, even a cancelled one. */
void saper_errand_end (GtkWindow *window, GAsyncResult *result);

G_END_DECLS
