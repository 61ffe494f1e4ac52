#include "learn/saper-schedule.h"

#include <glib/gi18n.h>

#define MINUTE G_GINT64_CONSTANT (60000)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

/* A player who sits down a little earlier than last time still finds the day's positions. */
#define EARLY (4 * HOUR)

static const gint64 intervals[SAPER_SCHEDULE_STEPS] = { 10 * MINUTE, DAY - EARLY, 3 * DAY - EARLY,
                                                        7 * DAY - EARLY, 21 * DAY - EARLY };

SaperSchedule
saper_schedule_after (int step, SaperRecall recall, gint64 now)
{
  step = recall == SAPER_RECALL_WRONG ? 0 : CLAMP (step, 0, SAPER_SCHEDULE_STEPS - 1);

  if (recall != SAPER_RECALL_QUICK)
    return (SaperSchedule){ step, now + intervals[MIN (step, 1)] };

  step++;
  return (SaperSchedule){ step, step < SAPER_SCHEDULE_STEPS ? now + intervals[step]
                                                            : SAPER_SCHEDULE_NEVER };
}

static int
round_to (gint64 wait, gint64 unit)
{
  return (int) CLAMP (wait / unit + (wait % unit >= unit / 2), 1, G_MAXINT);
}

char *
saper_schedule_describe_wait (gint64 due, gint64 now)
{
  int minutes = round_to (due - now, MINUTE);
  int hours = round_to (due - now, HOUR);
  int days = round_to (due - now, DAY);

  if (minutes < 60)
    return g_strdup_printf (ngettext ("in %d minute", "in %d minutes", minutes), minutes);
  if (hours < 24)
    return g_strdup_printf (ngettext ("in %d hour", "in %d hours", hours), hours);

  return g_strdup_printf (ngettext ("in %d day", "in %d days", days), days);
}
