#include "formats/saper-decoder.h"

#include <errno.h>
#include <string.h>

#define MARK "\xef\xbb\xbf"
#define MARK_SIZE 3

struct _SaperDecoder
{
  GString *held; /* the first byte, or a part of a character of UTF-16 */
  gboolean started;
  GIConv utf16;  /* NULL in UTF-8 */
  int n_returns; /* the CRs just before, up to 2; the second ends a line unless an LF follows */
};

SaperDecoder *
saper_decoder_new (void)
{
  SaperDecoder *self = g_new0 (SaperDecoder, 1);

  self->held = g_string_new (NULL);
  return self;
}

void
saper_decoder_free (SaperDecoder *self)
{
  if (self->utf16 != NULL)
    g_iconv_close (self->utf16);
  g_string_free (self->held, TRUE);
  g_free (self);
}

static void
append_byte (SaperDecoder *self, char byte, GString *text)
{
  gboolean ends_line = byte == '\r' || byte == '\n';

  if (self->n_returns == 2 && byte != '\n')
    g_string_append_c (text, '\n');
  if (!ends_line || self->n_returns == 0)
    g_string_append_c (text, ends_line ? '\n' : byte);
  self->n_returns = byte == '\r' ? MIN (self->n_returns + 1, 2) : 0;

  /* Files that were joined have marks in the middle. */
  if (text->len >= MARK_SIZE && memcmp (text->str + text->len - MARK_SIZE, MARK, MARK_SIZE) == 0)
    g_string_truncate (text, text->len - MARK_SIZE);
}

static void
append (SaperDecoder *self, const char *bytes, gsize size, GString *text)
{
  if (size > 1 && self->n_returns == 0 && memchr (bytes, '\r', size) == NULL
      && memchr (bytes, MARK[MARK_SIZE - 1], size) == NULL)
    g_string_append_len (text, bytes, (gssize) size);
  else
    for (gsize i = 0; i < size; i++)
      append_byte (self, bytes[i], text);
}

static void
convert_held (SaperDecoder *self, GString *text)
{
  char *in = self->held->str;
  gsize n_in = self->held->len;
  int cause;

  do
    {
      char buffer[1024];
      char *out = buffer;
      gsize room = sizeof buffer;

      cause = g_iconv (self->utf16, &in, &n_in, &out, &room) == (gsize) -1 ? errno : 0;
      append (self, buffer, sizeof buffer - room, text);
      if (cause == EILSEQ)
        {
          append_byte (self, '\0', text);
          in += 2;
          n_in -= 2;
        }
    }
  while (cause == EILSEQ || cause == E2BIG);

  g_string_erase (self->held, 0, in - self->held->str);
}

/* Returns how many of @bytes it took to tell the encoding. Neither byte of a mark is in UTF-8. */
static gsize
start (SaperDecoder *self, const char *bytes, gsize size, GString *text)
{
  gsize n = MIN (size, 2 - self->held->len);
  const char *head = g_string_append_len (self->held, bytes, (gssize) n)->str;

  if (self->held->len < 2 && (n == 0 || head[0] == '\xff' || head[0] == '\xfe'))
    return n;

  self->started = TRUE;
  if (g_str_equal (head, "\xff\xfe") || g_str_equal (head, "\xfe\xff"))
    self->utf16 = g_iconv_open ("UTF-8", head[0] == '\xff' ? "UTF-16LE" : "UTF-16BE");
  if (self->utf16 == (GIConv) -1)
    self->utf16 = NULL;
  if (self->utf16 == NULL)
    append (self, head, self->held->len, text);
  g_string_truncate (self->held, 0);
  return n;
}

void
saper_decoder_feed (SaperDecoder *self, const char *bytes, gsize size, GString *text)
{
  gsize n = self->started ? 0 : start (self, bytes, size, text);

  if (n == size)
    return;

  if (self->utf16 != NULL)
    {
      g_string_append_len (self->held, bytes + n, (gssize) (size - n));
      convert_held (self, text);
    }
  else
    {
      append (self, bytes + n, size - n, text);
    }
}

void
saper_decoder_finish (SaperDecoder *self, GString *text)
{
  if (!self->started)
    append (self, self->held->str, self->held->len, text);
  if (self->n_returns == 2)
    g_string_append_c (text, '\n');
  g_string_truncate (self->held, 0);
  self->n_returns = 0;
}
