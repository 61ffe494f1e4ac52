#include "formats/saper-row.h"

#include <string.h>

#define KEYCAP 0x20e3
#define EMOJI_STYLE 0xfe0f
#define ELLIPSIS 0x2026

const char *const saper_row_emoji[SAPER_N_CELL_KINDS] = {
  "🟦",    "1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣",
  "8️⃣", "🟪",    "❓",       "🚩",       "💣",       "💥",       "🚫",
};

/* Returns the symbol for @c, or 0. The case of x tells a wrong flag from a hidden cell. */
static char
find_symbol (gunichar c)
{
  static const char of_emoji[SAPER_N_CELL_KINDS + 1] = "012345678H?FMMF";

  if (c == 'h' || c == 'f')
    return g_ascii_toupper ((char) c);
  if (c < 0x80)
    return strchr ("012345678.H#?xX-F!*", (int) c) != NULL ? (char) c : '\0';

  for (int kind = 0; kind < SAPER_N_CELL_KINDS; kind++)
    if (g_utf8_get_char (saper_row_emoji[kind]) == c)
      return of_emoji[kind];
  return '\0';
}

/* The emoji of a digit is that digit and two marks. */
static gboolean
is_filler (gunichar c)
{
  return g_unichar_isspace (c) || c == KEYCAP || c == EMOJI_STYLE
         || g_unichar_type (c) == G_UNICODE_FORMAT;
}

const char *
saper_row_read (const char *line, GString *symbols)
{
  gsize limit = symbols->len + SAPER_MAX_SIDE;

  for (const char *p = line; *p != '\0' && symbols->len <= limit; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char_validated (p, -1);
      char symbol = find_symbol (c);

      if (symbol != '\0')
        g_string_append_c (symbols, symbol);
      else if (c == ELLIPSIS) /* what a word processor makes of three dots */
        g_string_append (symbols, "...");
      else if (!g_unichar_validate (c) || !is_filler (c))
        return p;
    }

  return NULL;
}

int
saper_row_measure (const char *line)
{
  g_autoptr (GString) symbols = g_string_new (NULL);

  return saper_row_read (line, symbols) == NULL ? (int) symbols->len : 0;
}
