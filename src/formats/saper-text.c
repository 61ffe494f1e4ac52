#include "formats/saper-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-decoder.h"

#define MAX_NAME_SIZE 200
#define NO_BREAK_SPACE "\xc2\xa0"
#define QUOTING "> \t"
#define HEAD_SIZE 4096

struct _SaperText
{
  char *data;
  char *next;
  int number;
  int previous; /* the number of the line returned before the last */
};

/* Returns (transfer full) @size bytes as a string, or NULL if they hold a NUL or bad UTF-16. */
static char *
decode (const char *data, gsize size)
{
  g_autoptr (SaperDecoder) decoder = NULL;
  GString *text;

  /* Every reader of text is offered every binary file. Only UTF-16, whose mark is FE and FF in
   * either order, has zero bytes that are no NUL. */
  if (size > 0 && (guint8) data[0] < 0xfe && memchr (data, '\0', size) != NULL)
    return NULL;

  decoder = saper_decoder_new ();
  text = g_string_sized_new (size);
  saper_decoder_feed (decoder, data, size, text);
  saper_decoder_finish (decoder, text);
  return g_string_free (text, strlen (text->str) < text->len);
}

static void
blank (char *from, const char *to)
{
  for (char *p = from; p < to; p++)
    if (*p != '\n')
      *p = ' ';
}

/* Leaves what the block of code between @opening and @closing holds, on the lines where it stands.
 * A second block stays too, so that its reader refuses the text. */
static void
keep_block (char *data, char *at, const char *opening, const char *closing)
{
  char *start = at + strlen (opening);
  gsize n_letters = strspn (start, "abcdefghijklmnopqrstuvwxyz");
  char *end = strstr (start, closing);

  if (start[strspn (start, QUOTING "\n")] == '\0')
    {
      blank (at, start);
      return;
    }

  /* The name of a language may follow the fence, but so may a row of cells. */
  if (start[n_letters + strspn (start + n_letters, " \t")] == '\n'
      && strspn (start, "hfx") < n_letters)
    start += n_letters;

  blank (data, start);
  if (end != NULL)
    {
      const char *second = strstr (end + strlen (closing), opening);

      blank (end, second != NULL ? second : end + strlen (end));
    }
}

/* A post on a forum or in a chat has its board in a block of code, with words around it. */
static void
unfence (char *data)
{
  static const char *const fences[][2] = {
    { "```", "```" }, { "~~~", "~~~" }, { "[code]", "[/code]" }, { "[CODE]", "[/CODE]" }
  };

  for (char *line = data; *line != '\0'; line += strcspn (line, "\n"))
    {
      line += strspn (line, QUOTING "\n");
      for (gsize i = 0; i < G_N_ELEMENTS (fences); i++)
        if (*line == *fences[i][0] && strncmp (line, fences[i][0], strlen (fences[i][0])) == 0)
          {
            keep_block (data, line, fences[i][0], fences[i][1]);
            return;
          }
    }
}

SaperText *
saper_text_new (GBytes *bytes, GError **error)
{
  char *data = decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  SaperText *self;

  if (data == NULL)
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID, _ ("this is not a text file"));
      return NULL;
    }

  /* Text pasted from a web page has these for spaces. */
  for (char *p = data; (p = strstr (p, NO_BREAK_SPACE)) != NULL;)
    p[0] = p[1] = ' ';
  unfence (data);

  self = g_new0 (SaperText, 1);
  self->data = self->next = data;

  return self;
}

SaperText *
saper_text_new_for_head (GBytes *bytes)
{
  g_autoptr (GBytes) head =
      g_bytes_new_from_bytes (bytes, 0, MIN (g_bytes_get_size (bytes), HEAD_SIZE));

  return saper_text_new (head, NULL);
}

SaperRecord *
saper_text_read_record (GBytes *bytes, SaperRecord *(*read) (SaperText *text, GError **error),
                        GError **error)
{
  g_autoptr (SaperText) text = saper_text_new (bytes, error);
  SaperRecord *record = text != NULL ? read (text, error) : NULL;

  if (text != NULL && record == NULL)
    saper_text_prefix_error (text, error);
  return record;
}

void
saper_text_free (SaperText *self)
{
  g_free (self->data);
  g_free (self);
}

char *
saper_text_next_line (SaperText *self)
{
  self->previous = self->number;
  while (*self->next != '\0')
    {
      char *line = self->next;
      char *end = line + strcspn (line, "\n");

      self->next = end + (*end != '\0');
      self->number++;
      *end = '\0';
      line = g_strstrip (line + strspn (line, QUOTING));
      if (line[0] == '`' && g_str_has_suffix (line + 1, "`"))
        g_strstrip (g_strdelimit (line, "`", ' '));
      if (*line != '\0')
        return line;
    }

  return NULL;
}

gboolean
saper_text_follows_blank (const SaperText *self)
{
  return self->number > self->previous + 1;
}

gboolean
saper_text_is_at_end (const SaperText *self)
{
  return self->next[strspn (self->next, " \t\n")] == '\0';
}

int
saper_text_get_number (const SaperText *self)
{
  return MAX (self->number, 1);
}

gboolean
saper_text_blame_line (int number, GError **error)
{
  /* Translators: a place in a file. What is wrong there follows. */
  g_prefix_error (error, _ ("line %d: "), number);
  return FALSE;
}

void
saper_text_prefix_error (const SaperText *self, GError **error)
{
  saper_text_blame_line (saper_text_get_number (self), error);
}

char *
saper_text_take_word (char **line)
{
  char *word = *line;
  char *end = word + strcspn (word, " \t");

  *line = end + strspn (end, " \t");
  *end = '\0';
  return word;
}

char *
saper_text_dup_first_line (GBytes *bytes)
{
  g_autoptr (SaperText) text = saper_text_new_for_head (bytes);
  char *line = text != NULL ? saper_text_next_line (text) : NULL;

  return g_strdup (line != NULL ? line : "");
}

gboolean
saper_text_starts_with (GBytes *bytes, const char *word)
{
  g_autofree char *line = saper_text_dup_first_line (bytes);
  char *rest = line;

  return g_ascii_strcasecmp (saper_text_take_word (&rest), word) == 0;
}

/* GBK's common characters are pairs of high bytes, which European names seldom have throughout. */
static gboolean
looks_chinese (const char *name)
{
  int n_pairs = 0;
  int n_lone = 0;

  for (const guint8 *p = (const guint8 *) name; *p != 0; p++)
    {
      if (p[0] >= 0x81 && p[1] >= 0x80)
        {
          n_pairs++;
          p++;
        }
      else
        {
          n_lone += p[0] >= 0x80;
        }
    }

  return n_pairs > n_lone;
}

static gboolean
is_visible (gunichar c)
{
  return g_unichar_isprint (c) && !g_unichar_isspace (c);
}

char *
saper_text_dup_name (const char *bytes)
{
  g_autofree char *converted = NULL;
  g_autofree char *valid = NULL;
  GString *plain = g_string_new (NULL);

  if (!g_utf8_validate (bytes, -1, NULL))
    {
      if (looks_chinese (bytes))
        converted = g_convert (bytes, -1, "UTF-8", "GBK", NULL, NULL, NULL);
      if (converted == NULL)
        converted = g_convert (bytes, -1, "UTF-8", "WINDOWS-1250", NULL, NULL, NULL);
    }

  valid = g_utf8_make_valid (converted != NULL ? converted : bytes, -1);
  for (const char *p = valid; *p != '\0' && plain->len < MAX_NAME_SIZE; p = g_utf8_next_char (p))
    g_string_append_unichar (plain, is_visible (g_utf8_get_char (p)) ? g_utf8_get_char (p) : ' ');

  return g_strstrip (g_string_free (plain, FALSE));
}
