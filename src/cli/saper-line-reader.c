/* GDataInputStream would hold a line of any length in memory, and stall after a CR. */

#include "cli/saper-line-reader.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

#include "core/saper-error.h"

#define UTF8_MARK "\xef\xbb\xbf"

static void
detect_utf16 (SaperLineReader *self)
{
  int first = getc (self->file);

  /* Neither byte occurs in UTF-8. */
  if ((first == 0xff || first == 0xfe) && getc (self->file) == (first ^ 1))
    self->utf16_mark = first;
  else
    (void) ungetc (first, self->file);
}

/* Returns a byte of UTF-8, a unit of UTF-16, or EOF. */
static int
read_unit (SaperLineReader *self)
{
  int first = getc (self->file);
  int second;

  if (first == EOF || self->utf16_mark == 0)
    return first;

  second = getc (self->file);
  if (second == EOF)
    return EOF;

  return self->utf16_mark == 0xff ? second << 8 | first : first << 8 | second;
}

/* The same, with each line end as one '\n'. */
static int
read_folded (SaperLineReader *self)
{
  int unit = read_unit (self);

  if (self->after_cr && unit == '\n')
    unit = read_unit (self);
  self->after_cr = unit == '\r';

  return self->after_cr ? '\n' : unit;
}

static char *
make_plain (GString *line, GError **error)
{
  if (!g_utf8_validate_len (line->str, line->len, NULL))
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID, _ ("this is not UTF-8 text"));
      return NULL;
    }

  g_string_replace (line, UTF8_MARK, "", 0);
  return g_utf8_normalize (line->str, -1, G_NORMALIZE_NFKC);
}

char *
saper_line_reader_next (SaperLineReader *self, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  int unit;

  if (self->number == 0)
    detect_utf16 (self);

  while (self->in_refused_line)
    {
      unit = read_folded (self);
      self->in_refused_line = unit != '\n' && unit != EOF;
    }

  self->number++;
  while ((unit = read_folded (self)) != '\n' && unit != EOF)
    {
      if (self->utf16_mark != 0)
        g_string_append_unichar (line, unit);
      else
        g_string_append_c (line, (char) unit);

      if (line->len > SAPER_MAX_LINE)
        {
          self->in_refused_line = TRUE;
          g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                       _ ("the line is too long; the limit in bytes is %d"), SAPER_MAX_LINE);
          return NULL;
        }
    }

  if (ferror (self->file))
    {
      int cause = errno;

      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
      return NULL;
    }

  return unit == EOF && line->len == 0 ? NULL : make_plain (line, error);
}
