#include "cli/saper-batch.h"

#include "cli/saper-output.h"

#define CHUNKS_PER_CORE 4

typedef struct
{
  SaperItemFunc make;
  gconstpointer data;
  GCancellable *cancellable;
} Batch;

typedef struct
{
  gint64 first;
  gint64 end;
  GAsyncQueue *done; /* gets one item */
  GString *text;
  GError *error;
} Chunk;

static Chunk *
chunk_new (gint64 first, gint64 end)
{
  Chunk chunk = { first, end, g_async_queue_new (), g_string_new (NULL) };

  return g_memdup2 (&chunk, sizeof chunk);
}

static void
chunk_free (gpointer data)
{
  Chunk *self = data;

  g_async_queue_unref (self->done);
  g_string_free (self->text, TRUE);
  g_clear_error (&self->error);
  g_free (self);
}

static void
make_chunk (gpointer item, gpointer data)
{
  const Batch *batch = data;
  Chunk *chunk = item;
  g_autoptr (GAsyncQueue) done = g_async_queue_ref (chunk->done);

  for (gint64 i = chunk->first; i < chunk->end; i++)
    if (!batch->make (i, chunk->text, batch->data, batch->cancellable, &chunk->error))
      break;

  g_async_queue_push (done, chunk);
}

static gboolean
write_chunk (Chunk *chunk, GError **error)
{
  g_async_queue_pop (chunk->done);
  if (!saper_output_write (chunk->text->str, error) || !saper_output_flush (error))
    return FALSE;
  if (chunk->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&chunk->error));
  return FALSE;
}

gboolean
saper_batch_write (gint64 n_items, int per_chunk, SaperItemFunc make, gconstpointer data,
                   GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Batch batch = { make, data, cancellable };
  guint n_cores = g_get_num_processors ();
  GThreadPool *pool = g_thread_pool_new (make_chunk, &batch, (int) n_cores, FALSE, NULL);
  GQueue chunks = G_QUEUE_INIT;
  gboolean written = TRUE;

  for (gint64 next = 0; written && (next < n_items || chunks.length > 0);)
    if (next < n_items && chunks.length < CHUNKS_PER_CORE * n_cores)
      {
        g_queue_push_tail (&chunks, chunk_new (next, MIN (next + per_chunk, n_items)));
        g_thread_pool_push (pool, g_queue_peek_tail (&chunks), NULL);
        next += per_chunk;
      }
    else
      {
        written = write_chunk (g_queue_peek_head (&chunks), error);
        chunk_free (g_queue_pop_head (&chunks));
      }

  g_cancellable_cancel (cancellable);
  g_thread_pool_free (pool, TRUE, TRUE);
  g_queue_clear_full (&chunks, chunk_free);

  return written;
}
