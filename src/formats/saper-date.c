#include "formats/saper-date.h"

/* No replay is older than 1990, and a thousand times that is beyond any calendar. */
#define FIRST_SECOND G_GUINT64_CONSTANT (631152000)
#define LAST_SECOND G_GUINT64_CONSTANT (253370764800)

gint64
saper_date_from_local (int year, int month, int day, int hour, int minute, int second)
{
  g_autoptr (GDateTime) date = g_date_time_new_local (year, month, day, hour, minute, second);

  return date != NULL ? g_date_time_to_unix (date) * 1000 : 0;
}

gint64
saper_date_from_unix (guint64 count)
{
  for (guint64 unit = 1; unit <= G_USEC_PER_SEC; unit *= 1000)
    if (count / unit >= FIRST_SECOND && count / unit < LAST_SECOND)
      return (gint64) (unit == 1 ? count * 1000 : count / (unit / 1000));

  return 0;
}

static gint64
parse_iso (const char *text)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (text, zone);

  return date != NULL
             ? 1000 * g_date_time_to_unix (date) + g_date_time_get_microsecond (date) / 1000
             : 0;
}

gint64
saper_date_parse (const char *text)
{
  g_auto (GStrv) parts = g_strsplit_set (text, ".:", 7);
  guint64 count;
  int n[6];

  if (g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &count, NULL))
    return saper_date_from_unix (count);
  if (g_strv_length (parts) < G_N_ELEMENTS (n))
    return parse_iso (text);

  for (gsize i = 0; i < G_N_ELEMENTS (n); i++)
    n[i] = (int) MIN (g_ascii_strtoull (parts[i], NULL, 10), G_MAXINT);
  return saper_date_from_local (n[2], n[1], n[0], n[3], n[4], n[5]);
}
