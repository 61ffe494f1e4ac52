#pragma once

#include "store/saper-history-entry.h"

G_BEGIN_DECLS

/* Returns (transfer full) "Expert" or "8×8/10", with the mode unless it is the classic one. */
char *saper_format_category (const SaperCategory *category);

/* Returns (transfer full) the local day of a Unix time, and with @exact its time of day; or a dash
 * for 0, which is unknown. */
char *saper_format_date (gint64 milliseconds, gboolean exact);

/* Returns (transfer full) "42%" for 0.42. */
char *saper_format_share (double share);

G_END_DECLS
