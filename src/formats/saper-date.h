#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The dates of replays. Each returns Unix time in milliseconds, or 0 if there is no such date. */

gint64 saper_date_from_local (int year, int month, int day, int hour, int minute, int second);

/* Takes seconds, milliseconds or microseconds, and tells them by their size. */
gint64 saper_date_from_unix (guint64 count);

/* Takes such a number, ISO 8601 or Arbiter's 17.4.2018.19:45:57:5503. The last two are in local
 * time unless they name a zone. */
gint64 saper_date_parse (const char *text);

G_END_DECLS
