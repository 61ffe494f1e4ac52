/* GDataInputStream would hold a line of any length in memory, and stall after a CR. */

#include "cli/saper-line-reader.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

#include "core/saper-error.h"

void
saper_line_reader_clear (SaperLineReader *self)
{
  g_clear_pointer (&self->decoder, saper_decoder_free);
  if (self->text != NULL)
    g_string_free (g_steal_pointer (&self->text), TRUE);
}

/* Reads until the text holds a line, or too much for one, or all that is left. Returns the size of
 * that, without its line end. */
static gsize
fill (SaperLineReader *self)
{
  gboolean at_end = FALSE;
  gsize size = 0;

  for (;;)
    {
      int byte;

      while (size < self->text->len && self->text->str[size] != '\n')
        size++;
      if (size < self->text->len || size > SAPER_MAX_LINE || at_end)
        return size;

      byte = getc (self->file);
      at_end = byte == EOF;
      if (at_end)
        saper_decoder_finish (self->decoder, self->text);
      else
        saper_decoder_feed (self->decoder, &(char){ (char) byte }, 1, self->text);
      size = MIN (size, self->text->len);
    }
}

/* Drops @size bytes and any line end after them. The line goes on if it was only too long. */
static void
drop (SaperLineReader *self, gsize size)
{
  self->in_refused_line = size > SAPER_MAX_LINE && size == self->text->len;
  g_string_erase (self->text, 0, (gssize) MIN (size + 1, self->text->len));
}

char *
saper_line_reader_next (SaperLineReader *self, GError **error)
{
  char *line = NULL;
  gsize size;
  int cause;

  if (self->decoder == NULL)
    {
      self->decoder = saper_decoder_new ();
      self->text = g_string_new (NULL);
    }

  while (self->in_refused_line)
    drop (self, fill (self));

  self->number++;
  size = fill (self);
  cause = errno;
  if (size > SAPER_MAX_LINE)
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                 _ ("the line is too long; the limit in bytes is %d"), SAPER_MAX_LINE);
  else if (ferror (self->file))
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  else if (!g_utf8_validate_len (self->text->str, size, NULL))
    g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID, _ ("this is not UTF-8 text"));
  else if (self->text->len > 0)
    line = g_utf8_normalize (self->text->str, (gssize) size, G_NORMALIZE_NFKC);

  drop (self, size);
  return line;
}
