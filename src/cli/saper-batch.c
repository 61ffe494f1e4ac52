#include "cli/saper-batch.h"

#include "cli/saper-output.h"
#include "core/saper-parallel.h"

#define CHUNKS_PER_CORE 8

typedef struct
{
  gint64 n_items;
  int per_chunk;
  SaperItemFunc make;
  gconstpointer data;
  GError *error;
} Batch;

typedef struct
{
  GString *text;
  GError *error;
} Chunk;

static gpointer
make_chunk (gint64 index, gpointer data, GCancellable *cancellable, gboolean *is_last)
{
  const Batch *self = data;
  gint64 first = index * self->per_chunk;
  gint64 end = first + MIN (self->per_chunk, self->n_items - first);
  Chunk *chunk = g_new0 (Chunk, 1);

  chunk->text = g_string_new (NULL);
  for (gint64 i = first; i < end && !*is_last; i++)
    *is_last = !self->make (i, chunk->text, self->data, cancellable, &chunk->error);

  return chunk;
}

static gboolean
write_chunk (gpointer result, gpointer data)
{
  Batch *self = data;
  Chunk *chunk = result;

  if (saper_output_write (chunk->text->str, &self->error) && saper_output_flush (&self->error))
    self->error = g_steal_pointer (&chunk->error);

  return self->error == NULL;
}

static void
chunk_free (gpointer data)
{
  Chunk *chunk = data;

  g_string_free (chunk->text, TRUE);
  g_clear_error (&chunk->error);
  g_free (chunk);
}

gboolean
saper_batch_write (gint64 n_items, int per_chunk, SaperItemFunc make, gconstpointer data,
                   GError **error)
{
  static const SaperLoop loop = { make_chunk, write_chunk, chunk_free, CHUNKS_PER_CORE };
  Batch self = { n_items, per_chunk, make, data };

  saper_parallel_run (&loop, n_items / per_chunk + (n_items % per_chunk != 0), &self, NULL);
  if (self.error == NULL)
    return TRUE;

  g_propagate_error (error, self.error);
  return FALSE;
}
