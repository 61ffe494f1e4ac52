#pragma once

#include <gio/gio.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

/* The dealing that has to come before a move. */
typedef struct _SaperDealJob SaperDealJob;

/* Returns (transfer full) a job with its own copy of what it needs, or NULL if @move needs none. */
SaperDealJob *saper_deal_job_new (const SaperRecord *record, const SaperPosition *position,
                                  const SaperMove *move);

/* Cancels the job if it runs; the callback of saper_deal_job_run() then never comes. */
void saper_deal_job_free (SaperDealJob *self);

/* Deals on a thread. It fails only if cancelled, which freeing the job also does to @cancellable;
 * saper_deal_job_finish() tells what was dealt. */
void saper_deal_job_run_async (SaperDealJob *self, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data);
gboolean saper_deal_job_run_finish (GAsyncResult *result, GError **error);

/* Returns whether the job is done. Without @callback it always is. With one, a job that takes
 * longer than @patience goes on on a thread, and @callback comes in the main loop. */
gboolean saper_deal_job_run (SaperDealJob *self, GTimeSpan patience, GSourceOnceFunc callback,
                             gpointer data);

/* From 0 to 1. */
double saper_deal_job_get_progress (SaperDealJob *self);

/* Returns (transfer full) the layout, or NULL and in @n_mines a count that works, or -1. */
SaperLayout *saper_deal_job_finish (SaperDealJob *self, int *n_mines, GError **error);

G_END_DECLS
