#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* When a position of My Mistakes comes back. Times are Unix time in milliseconds. */

/* So many quick and right answers, with no wrong one between them, retire a position. */
#define SAPER_SCHEDULE_STEPS 5

#define SAPER_SCHEDULE_NEVER G_MAXINT64

typedef enum
{
  SAPER_RECALL_WRONG, /* or helped */
  SAPER_RECALL_SLOW,
  SAPER_RECALL_QUICK,
} SaperRecall;

typedef struct
{
  int step; /* the quick answers so far */
  gint64 due;
} SaperSchedule;

/* Returns the schedule of a position that was at @step, which may be any number, after an answer.
 */
SaperSchedule saper_schedule_after (int step, SaperRecall recall, gint64 now);

/* Returns (transfer full) a translated phrase such as "in 3 days" for a @due time after @now. */
char *saper_schedule_describe_wait (gint64 due, gint64 now);

G_END_DECLS
