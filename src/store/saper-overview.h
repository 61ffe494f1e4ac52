#pragma once

#include <gio/gio.h>

#include "store/saper-history-entry.h"

G_BEGIN_DECLS

/* How one category is going. Any thread may ask, and the time hardly depends on the size of the
 * history: totals are kept as games arrive, and many wins are sampled. */

/* A game that is abandoned within this many seconds counts as restarted. */
#define SAPER_RESTART_SECONDS 5

/* Up to this many wins are all read. Of more, a sample of about this size is. */
#define SAPER_OVERVIEW_SAMPLE 500

typedef struct
{
  int n_games;
  int n_wins;
  int n_restarts;
  gint64 time; /* milliseconds played */
} SaperTotals;

typedef enum
{
  SAPER_PERIOD_TODAY,
  SAPER_PERIOD_MONTH, /* today and the 29 days before it */
  SAPER_N_PERIODS
} SaperPeriod;

/* The games that were begun here in a period. Times are milliseconds; a figure may be NAN. */
typedef struct
{
  SaperTotals totals;
  double median_time; /* of the wins */
  double median_speed;
  gboolean sampled; /* whether the medians are those of a sample */
  double best_time; /* of the ranked wins */
  double best_speed;
} SaperPeriodPlay;

typedef struct
{
  gint64 row;
  gint64 started;
  gint64 time;
  double speed;
  gboolean imported;
} SaperWin;

typedef struct
{
  SaperTotals played; /* here */
  SaperTotals claimed;
  int current_streak;
  int longest_streak;
  SaperPeriodPlay periods[SAPER_N_PERIODS];
  int n_dated_wins; /* played here or claimed */
  GArray *wins;     /* of SaperWin, oldest first: all of those, or a sample with both ends */
} SaperOverview;

/* Returns (transfer full) the overview, or NULL. Days are those of the time zone of @now. */
SaperOverview *saper_overview_read (const SaperCategory *category, GDateTime *now,
                                    GCancellable *cancellable, GError **error);

/* The same on a thread, for the present and the local time zone. */
void saper_overview_read_async (const SaperCategory *category, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data);
SaperOverview *saper_overview_read_finish (GAsyncResult *result, GError **error);

void saper_overview_free (SaperOverview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperOverview, saper_overview_free)

G_END_DECLS
