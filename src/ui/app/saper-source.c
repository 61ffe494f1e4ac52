#include "ui/app/saper-source.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-file-async.h"

static void
set_text (SaperSource *self, const char *text)
{
  self->text = g_bytes_new (text, strlen (text));
}

SaperSource *
saper_source_new_for_file (GFile *file)
{
  return g_memdup2 (&(SaperSource){ .file = g_object_ref (file) }, sizeof (SaperSource));
}

/* GIO would fetch any URI that it has a module for. */
static gboolean
is_remote (const char *uri)
{
  const char *scheme = g_uri_peek_scheme (uri);

  return scheme != NULL && !g_str_equal (scheme, "file");
}

SaperSource *
saper_source_new_for_argument (const char *argument)
{
  SaperSource *self = g_new0 (SaperSource, 1);

  if (g_str_equal (argument, "-"))
    self->file = g_file_new_for_path ("/dev/stdin");
  else if (saper_file_argument_is_text (argument))
    set_text (self, argument);
  else if (is_remote (argument))
    self->file = g_file_new_for_path (argument);
  else
    self->file = g_file_new_for_commandline_arg (argument);
  return self;
}

void
saper_source_free (SaperSource *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_clear_pointer (&self->picture, g_bytes_unref);
  g_free (self);
}

void
saper_source_set_uris (SaperSource *self, const char *list)
{
  g_auto (GStrv) uris = g_uri_list_extract_uris (list);

  if (uris[0] == NULL)
    return;

  if (uris[1] != NULL)
    self->is_several = TRUE;
  else if (is_remote (uris[0]))
    set_text (self, uris[0]);
  else
    self->file = g_file_new_for_commandline_arg (uris[0]);
}

static void read_bytes (GTask *task, GBytes **bytes);

static void
on_read (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  SaperSource *self = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  SaperFile *content = file != NULL ? saper_file_load_finish (G_FILE (file), result, &error)
                                    : saper_file_read_bytes_finish (result, &error);

  if (content != NULL)
    g_task_return_pointer (task, content, (GDestroyNotify) saper_file_free);
  else if (g_task_return_error_if_cancelled (task))
    return;
  else if (self->picture != NULL)
    read_bytes (task, &self->picture);
  else if (file != NULL)
    g_task_return_error (task, g_steal_pointer (&error));
  else
    /* Translators: %s is the cause, which begins with a small letter. */
    g_task_return_new_error (task, error->domain, error->code, _ ("Nothing was opened: %s"),
                             error->message);
}

/* Takes @bytes out of the source, so that they are tried once. */
static void
read_bytes (GTask *task, GBytes **bytes)
{
  saper_file_read_bytes_async (*bytes, g_task_get_cancellable (task), on_read, g_object_ref (task));
  g_clear_pointer (bytes, g_bytes_unref);
}

void
saper_source_read_async (SaperSource *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_source_tag (task, saper_source_read_async);
  g_task_set_task_data (task, self, (GDestroyNotify) saper_source_free);

  if (self->is_several)
    g_task_return_new_error (task, SAPER_ERROR, SAPER_ERROR_INVALID, "%s",
                             _ ("Saper opens one file at a time."));
  else if (self->file != NULL)
    saper_file_load_async (self->file, cancellable, on_read, g_object_ref (task));
  else if (self->text != NULL || self->picture != NULL)
    read_bytes (task, self->text != NULL ? &self->text : &self->picture);
  else
    g_task_return_new_error (task, SAPER_ERROR, SAPER_ERROR_INVALID, "%s",
                             _ ("There is nothing to open. Copy a board code, a link, rows of "
                                "cells, a file, or a PNG or JPEG screenshot, and paste it here."));
}

SaperFile *
saper_source_read_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, saper_source_read_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
