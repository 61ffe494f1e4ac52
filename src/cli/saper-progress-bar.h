#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A bar on standard error. Neither call prints anything unless that is a terminal. */
void saper_progress_bar_draw (gint64 n_done, gint64 n_all);
void saper_progress_bar_erase (void);

G_END_DECLS
