#include "clicks/saper-clicks.h"

#include "clicks/saper-click-line.h"
#include "core/saper-task.h"

SaperClicks *
saper_clicks_find (const SaperLayout *layout, GCancellable *cancellable, GError **error)
{
  int area = layout->width * layout->height;
  g_autofree guint8 *chorded = g_new0 (guint8, area);
  SaperClicks *self;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  self = g_new0 (SaperClicks, 1);
  self->moves = saper_click_line_new (layout, chorded);
  self->fewest = (int) self->moves->len;
  return self;
}

static gpointer
find_in_thread (gpointer layout, GCancellable *cancellable, GError **error)
{
  return saper_clicks_find (layout, cancellable, error);
}

static const SaperWork finding = { .run = find_in_thread,
                                   .free_question = (GDestroyNotify) saper_layout_unref,
                                   .free_answer = (GDestroyNotify) saper_clicks_free };

void
saper_clicks_find_async (SaperLayout *layout, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&finding, saper_layout_ref (layout), cancellable, callback, data);
}

SaperClicks *
saper_clicks_find_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&finding, result, error);
}

void
saper_clicks_free (SaperClicks *self)
{
  g_array_unref (self->moves);
  g_free (self);
}
