#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SAPER_TYPE_HISTORY_JOBS (saper_history_jobs_get_type ())

/**
 * SaperHistoryJobs:
 *
 * Exports, backs up and restores the history, one job at a time, and shows its progress and
 * outcome.
 *
 * Signals:
 * - "changed": the history may hold other games now
 */
G_DECLARE_FINAL_TYPE (SaperHistoryJobs, saper_history_jobs, SAPER, HISTORY_JOBS, GtkBox)

/* Returns (transfer none) the actions "export", "back-up" and "restore". Each asks for a file. */
GActionGroup *saper_history_jobs_get_actions (SaperHistoryJobs *self);

void saper_history_jobs_show_error (SaperHistoryJobs *self, const char *message);
void saper_history_jobs_show_warning (SaperHistoryJobs *self, const char *message);

G_END_DECLS
