#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes sure that a screen reader names @entry as it gains the focus, and outlives its window. Use
 * it on every entry that the program fills, which must then stay in that window. */
void saper_entry_make_audible (GtkEntry *entry);

G_END_DECLS
