#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* A loop whose items are made on all cores and taken in order, so that what comes of it does not
 * depend on how many cores there are. A failure is a result like any other. */
typedef struct
{
  /* Runs on any thread, and returns (transfer full) a result that is not NULL. It sets @is_last if
   * no later item can matter. @cancellable fires once this result will not be taken. */
  gpointer (*make) (gint64 index, gpointer data, GCancellable *cancellable, gboolean *is_last);

  /* Runs on the caller's thread, and returns whether to go on. @result is freed afterwards. */
  gboolean (*take) (gpointer result, gpointer data);

  GDestroyNotify free_result;
  int backlog;     /* how many results each thread may add to those that wait their turn */
  int max_threads; /* 0 for no limit */

  /* Nullable. Runs on the caller's thread ten times a second, however slow the items are. */
  void (*tick) (gpointer data);
} SaperLoop;

/* Runs @loop over the items from 0 up to @n_items, or until @cancellable (nullable) fires. No
 * thread is at work when it returns. */
void saper_parallel_run (const SaperLoop *loop, gint64 n_items, gpointer data,
                         GCancellable *cancellable);

G_END_DECLS
