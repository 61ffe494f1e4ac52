#include "formats/saper-link.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-plain-layout.h"
#include "formats/saper-tatham.h"
#include "formats/saper-text.h"

#define FLAGS (G_REGEX_RAW | G_REGEX_CASELESS)
#define CELLS_PER_DIGIT 5

/* What ends a link in prose, Markdown, BBCode and HTML. */
#define BORDERS " \t<>[]()\"'`"
#define FIELD(name) "[?&;#]" name "=([^&#]*)"
#define GAME_ID "(?:mines(?:\\.html)?|/)#(\\d[^/]*[:#][^/]*)$"

gboolean
saper_link_recognise (GBytes *bytes)
{
  g_autoptr (SaperText) text = saper_text_new_for_head (bytes);
  g_autoptr (GRegex) sign =
      text != NULL ? g_regex_new ("https?://|[?&]b=\\d|mines\\.html#", FLAGS, 0, NULL) : NULL;

  for (const char *line; text != NULL && (line = saper_text_next_line (text)) != NULL;)
    if (g_regex_match (sign, line, 0, NULL))
      return TRUE;
  return FALSE;
}

/* Returns (transfer full) (nullable) what the group of @pattern finds in @link. */
static char *
dup_part (const char *link, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, FLAGS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, link, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

static gboolean
read_size (const char *field, gint64 *width, gint64 *height, GError **error)
{
  static const char *const levels[] = { "beginner", "intermediate", "expert" };
  gsize length = strlen (field);
  g_autofree char *first_half = g_strndup (field, length / 2);
  g_autofree char *excerpt = saper_error_dup_excerpt (field);

  if (length == 1 && field[0] >= '1' && field[0] <= '3')
    {
      const SaperLevel *level = saper_level_for_name (levels[field[0] - '1']);

      *width = level->width;
      *height = level->height;
      return TRUE;
    }

  if (length % 2 == 0)
    return saper_parse_number (first_half, _ ("the width"), 1, SAPER_MAX_SIDE, width,
                               SAPER_ERROR_INVALID, error)
           && saper_parse_number (field + length / 2, _ ("the height"), 1, SAPER_MAX_SIDE, height,
                                  SAPER_ERROR_INVALID, error);

  g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
               _ ("the link’s “b” must be 1, 2, 3, or a width and a height of equal length, such "
                  "as 1208, not “%s”"),
               excerpt);
  return FALSE;
}

static SaperRecord *
read_fields (const char *size, const char *digits, GError **error)
{
  static const char alphabet[] = "0123456789abcdefghijklmnopqrstuv";
  g_autofree char *lower = g_ascii_strdown (digits, -1);
  g_autofree guint8 *mines = NULL;
  gint64 width, height;
  int n_digits;

  if (!read_size (size, &width, &height, error))
    return NULL;

  n_digits = (int) (width * height + CELLS_PER_DIGIT - 1) / CELLS_PER_DIGIT;
  if (strlen (lower) != (gsize) n_digits || strspn (lower, alphabet) != (gsize) n_digits)
    {
      g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                   _ ("the link is cut short or damaged: for %d×%d cells, its “m” must be of 0 to "
                      "9 and a to v, and its length must be %d"),
                   (int) width, (int) height, n_digits);
      return NULL;
    }

  mines = g_malloc (width * height);
  for (int cell = 0; cell < width * height; cell++)
    mines[cell] = (strchr (alphabet, lower[cell / CELLS_PER_DIGIT]) - alphabet)
                      >> (CELLS_PER_DIGIT - 1 - cell % CELLS_PER_DIGIT)
                  & 1;
  return saper_plain_layout_new_board ((int) width, (int) height, mines, error);
}

static SaperRecord *
read_link (const char *escaped, GError **error)
{
  g_autofree char *plain = escaped != NULL ? g_uri_unescape_string (escaped, NULL) : NULL;
  const char *link = plain != NULL ? plain : escaped != NULL ? escaped : "";
  g_autofree char *size = dup_part (link, FIELD ("b"));
  g_autofree char *digits = dup_part (link, FIELD ("m"));
  g_autofree char *id = dup_part (link, GAME_ID);

  if (size != NULL && digits != NULL)
    return read_fields (size, digits, error);
  if (id != NULL)
    return saper_tatham_read_id (id, error);

  g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                       _ ("this link holds no board, and Saper never opens a link; it reads those "
                          "with “b=” and “m=”, and those of Simon Tatham’s Mines that end in a "
                          "game ID. For a picture, copy the picture itself"));
  return NULL;
}

/* Cuts the next word that may spell a board off *@line, without the punctuation after it. */
static char *
take_link (char **line)
{
  while (**line != '\0')
    {
      char *word = *line;
      char *end = word + strcspn (word, BORDERS);

      *line = end + (*end != '\0');
      while (end > word && strchr (".,;!?", end[-1]) != NULL)
        end--;
      *end = '\0';
      if (strstr (word, "b=") != NULL || (strchr (word, '/') != NULL && strchr (word, '#') != NULL)
          || strstr (word, ".html#") != NULL)
        return word;
    }

  return NULL;
}

static SaperRecord *
read_text (SaperText *text, GError **error)
{
  const char *found = NULL;

  for (char *line; (line = saper_text_next_line (text)) != NULL;)
    for (const char *link; (link = take_link (&line)) != NULL; found = link)
      if (found != NULL && !g_str_equal (link, found))
        {
          g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                               _ ("the text holds several links; keep one"));
          return NULL;
        }

  return read_link (found, error);
}

SaperRecord *
saper_link_read (GBytes *bytes, GError **error)
{
  g_autoptr (SaperText) text = saper_text_new (bytes, error);

  return text != NULL ? read_text (text, error) : NULL;
}
