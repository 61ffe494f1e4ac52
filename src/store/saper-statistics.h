#pragma once

#include <gio/gio.h>

#include "store/saper-history-entry.h"

G_BEGIN_DECLS

/* Questions to the history. Any thread may ask, and the time depends on the size of the answer,
 * not of the history. A missing history reads as an empty one. */

/* What there is to show. */
typedef struct
{
  GArray *categories; /* each SaperCategory that has a game, by mode and then by size */
  int n_imported;     /* claimed or not */
  gint64 stamp;       /* changes whenever a game is stored, replaced or claimed */
  int n_outdated;     /* the games whose figures are still to be worked out after an upgrade */
  int n_games;        /* of which there are this many in all; 0 if none was outdated */
} SaperSurvey;

/* After an upgrade, each call first works on the outdated games for a fraction of a second. Other
 * questions would wait for them all. */
SaperSurvey *saper_statistics_survey (GCancellable *cancellable, GError **error);
void saper_statistics_survey_async (GCancellable *cancellable, GAsyncReadyCallback callback,
                                    gpointer data);
SaperSurvey *saper_statistics_survey_finish (GAsyncResult *result, GError **error);
void saper_survey_free (SaperSurvey *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperSurvey, saper_survey_free)

/* Of the games that were played here. */
typedef struct
{
  int played; /* abandoned games too, and each breaks a streak */
  int won;
  int current_streak;
  int longest_streak;
} SaperSummary;

gboolean saper_statistics_summarize (const SaperCategory *category, SaperSummary *summary,
                                     GCancellable *cancellable, GError **error);

G_END_DECLS
