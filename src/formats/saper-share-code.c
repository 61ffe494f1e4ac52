/* A code is a row of bits, five to a symbol; docs/file-formats.md lists the fields. Codes outlive
 * releases, so nothing here may change without a new version. */

#include "formats/saper-share-code.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "deal/saper-classic.h"
#include "formats/saper-text.h"

#define VERSION 1
#define SYMBOL_BITS 5
#define SIDE_BITS 10
#define SEED_LENGTH_BITS 6
#define GROUP_SIZE 5
#define MAX_TEXT_SIZE 1000000 /* thrice the longest code */

/* The last four symbols make the code, read as one number behind a 1, a multiple of this prime. A
 * typo adds d × 32^i and a swap d × (32^i − 32^j), with 0 < |d| < 32. Neither is a multiple, since
 * the powers of 32 do not repeat within the length of any code. */
#define PRIME 1048573
#define CHECK_SYMBOLS 4

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

typedef struct
{
  GByteArray *symbols;
  gsize at; /* in bits; those past the end read as 0 */
} Bits;

static void
put (Bits *self, guint64 value, guint n_bits)
{
  for (; n_bits > 0; n_bits--, self->at++)
    {
      if (self->at % SYMBOL_BITS == 0)
        g_byte_array_append (self->symbols, &(guint8){ 0 }, 1);
      self->symbols->data[self->at / SYMBOL_BITS] |= (value >> (n_bits - 1) & 1)
                                                     << (SYMBOL_BITS - 1 - self->at % SYMBOL_BITS);
    }
}

static guint64
take (Bits *self, guint n_bits)
{
  guint64 value = 0;

  for (; n_bits > 0; n_bits--, self->at++)
    {
      gsize index = self->at / SYMBOL_BITS;

      value <<= 1;
      if (index < self->symbols->len)
        value |= self->symbols->data[index] >> (SYMBOL_BITS - 1 - self->at % SYMBOL_BITS) & 1;
    }

  return value;
}

static guint
count_padding (const Bits *self)
{
  return (SYMBOL_BITS - self->at % SYMBOL_BITS) % SYMBOL_BITS;
}

static guint64
get_remainder (const GByteArray *symbols)
{
  guint64 remainder = 1;

  for (guint i = 0; i < symbols->len; i++)
    remainder = (remainder << SYMBOL_BITS | symbols->data[i]) % PRIME;

  return remainder;
}

/* A layout is the gaps between its mines, or between its safe cells if those are fewer. Rice's
 * code writes the high part of a gap in unary, and the low part as it is. */
typedef struct
{
  gboolean of_mines;
  int count;
  guint low_bits;
} Gaps;

static Gaps
plan_gaps (int area, int n_mines)
{
  int count = MIN (n_mines, area - n_mines);

  return (Gaps){ count == n_mines, count, g_bit_storage (area * 7 / 8 / MAX (count, 1)) - 1 };
}

static void
put_layout (Bits *self, const SaperLayout *layout)
{
  int area = layout->width * layout->height;
  Gaps gaps = plan_gaps (area, layout->n_mines);

  for (int cell = 0, next = 0; cell < area; cell++)
    if (saper_layout_has_mine (layout, cell) == gaps.of_mines)
      {
        for (int high = (cell - next) >> gaps.low_bits; high > 0; high--)
          put (self, 1, 1);
        put (self, 0, 1);
        put (self, cell - next, gaps.low_bits);
        next = cell + 1;
      }
}

static SaperLayout *
take_layout (Bits *self, const SaperRules *rules)
{
  int area = rules->width * rules->height;
  Gaps gaps = plan_gaps (area, rules->n_mines);
  g_autofree guint8 *mines = g_malloc (area);

  memset (mines, !gaps.of_mines, area);
  for (int i = 0, cell = 0; i < gaps.count; i++)
    {
      while (cell < area && take (self, 1))
        cell += 1 << gaps.low_bits;
      cell += (int) take (self, gaps.low_bits);
      if (cell >= area)
        return NULL;
      mines[cell++] = gaps.of_mines;
    }

  return saper_layout_new (rules->width, rules->height, mines);
}

static gboolean
follows_from_seed (const SaperRecord *record)
{
  g_autoptr (SaperLayout) dealt = NULL;

  if (record->rules.mode == SAPER_MODE_NO_GUESS || record->start == SAPER_NO_CELL)
    return FALSE;

  dealt = saper_deal_classic (&record->rules, record->seed, record->start);
  return saper_layout_equal (dealt, record->layout);
}

static void
put_board (Bits *self, const SaperRecord *record)
{
  const SaperRules *rules = &record->rules;
  guint cell_bits = g_bit_storage ((gulong) rules->width * rules->height);
  gboolean no_guess = rules->mode == SAPER_MODE_NO_GUESS;
  gboolean by_seed = follows_from_seed (record);
  guint seed_bits = 64;

  put (self, by_seed, 1);
  put (self, no_guess, 1);
  put (self, no_guess ? rules->grade : SAPER_GRADE_ANY, 2);
  put (self, rules->first_click, 2);
  put (self, rules->width - 1, SIDE_BITS);
  put (self, rules->height - 1, SIDE_BITS);
  put (self, rules->n_mines, cell_bits);
  put (self, record->start + 1, cell_bits);
  if (!by_seed)
    {
      put_layout (self, record->layout);
      return;
    }

  while (seed_bits > 1 && record->seed >> (seed_bits - 1) == 0)
    seed_bits--;
  put (self, seed_bits - 1, SEED_LENGTH_BITS);
  put (self, record->seed, seed_bits);
}

/* Returns NULL if the fields describe no board. */
static SaperRecord *
take_board (Bits *self)
{
  g_autoptr (SaperRecord) record = NULL;
  SaperRules rules = saper_rules_default ();
  gboolean by_seed = take (self, 1) != 0;
  int area, start;

  rules.mode = take (self, 1) ? SAPER_MODE_NO_GUESS : SAPER_MODE_CLASSIC;
  rules.grade = (SaperGrade) take (self, 2);
  rules.first_click = (SaperFirstClick) take (self, 2);
  rules.width = (int) take (self, SIDE_BITS) + 1;
  rules.height = (int) take (self, SIDE_BITS) + 1;
  area = rules.width * rules.height;
  rules.n_mines = (int) take (self, g_bit_storage (area));
  start = (int) take (self, g_bit_storage (area)) - 1;
  if (rules.first_click > SAPER_FIRST_CLICK_ANY || MAX (rules.width, rules.height) > SAPER_MAX_SIDE
      || rules.n_mines >= area || start >= area
      || (rules.mode == SAPER_MODE_CLASSIC && rules.grade != SAPER_GRADE_ANY)
      || (by_seed && (start == SAPER_NO_CELL || rules.mode != SAPER_MODE_CLASSIC)))
    return NULL;

  record = saper_record_new (&rules, by_seed ? take (self, take (self, SEED_LENGTH_BITS) + 1) : 0);
  record->start = start;
  record->aids = SAPER_AID_SEEN;
  record->layout =
      by_seed ? saper_deal_classic (&rules, record->seed, start) : take_layout (self, &rules);
  if (record->layout == NULL || take (self, count_padding (self)) != 0
      || self->at != (gsize) self->symbols->len * SYMBOL_BITS)
    return NULL;

  return g_steal_pointer (&record);
}

char *
saper_share_code_write (const SaperRecord *record)
{
  g_autoptr (GByteArray) symbols = g_byte_array_new ();
  Bits bits = { symbols };
  guint check_bits = CHECK_SYMBOLS * SYMBOL_BITS;
  GString *text;

  g_return_val_if_fail (record->layout != NULL, NULL);

  put (&bits, VERSION, SYMBOL_BITS);
  put_board (&bits, record);
  put (&bits, 0, count_padding (&bits));
  put (&bits, (PRIME - (get_remainder (symbols) << check_bits) % PRIME) % PRIME, check_bits);

  text = g_string_new (NULL);
  for (guint i = 0; i < symbols->len; i++)
    {
      if (i > 0 && i % GROUP_SIZE == 0)
        g_string_append_c (text, '-');
      g_string_append_c (text, alphabet[symbols->data[i]]);
    }

  return g_string_free (text, FALSE);
}

/* Mail and chat programs turn a dash into any of its kin, and add invisible marks. */
static gboolean
is_filler (gunichar c)
{
  return g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION
         || g_unichar_type (c) == G_UNICODE_FORMAT || c == 0x2212 /* the minus sign */;
}

/* Returns the value of @c or of the symbol that it looks like, or -1. */
static int
find_symbol (gunichar c)
{
  static const char look_alikes[] = "OILU";
  char letter = c < 0x80 ? g_ascii_toupper ((char) c) : '?';
  const char *found = strchr (look_alikes, letter);

  found = strchr (alphabet, found != NULL ? "011V"[found - look_alikes] : letter);
  return found != NULL ? (int) (found - alphabet) : -1;
}

static GByteArray *
read_symbols (const char *text, GError **error)
{
  g_autoptr (GByteArray) symbols = g_byte_array_new ();
  g_autofree char *valid = NULL;

  if (strnlen (text, MAX_TEXT_SIZE + 1) > MAX_TEXT_SIZE)
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                           _ ("this text is too long to be a share code"));
      return NULL;
    }

  valid = g_utf8_make_valid (text, -1);
  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      int symbol = find_symbol (g_utf8_get_char (at));

      if (symbol >= 0)
        g_byte_array_append (symbols, &(guint8){ symbol }, 1);
      else if (!is_filler (g_utf8_get_char (at)))
        {
          g_autofree char *character = g_utf8_substring (at, 0, 1);
          g_autofree char *excerpt = saper_error_dup_excerpt (character);

          g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                       _ ("“%s” does not belong in a share code"), excerpt);
          return NULL;
        }
    }

  return g_steal_pointer (&symbols);
}

SaperRecord *
saper_share_code_read (const char *text, GError **error)
{
  g_autoptr (GByteArray) symbols = read_symbols (text, error);
  Bits bits = { symbols };
  SaperRecord *record = NULL;
  guint64 version = 0;

  if (symbols == NULL)
    return NULL;

  if (symbols->len > CHECK_SYMBOLS && get_remainder (symbols) == 0)
    {
      g_byte_array_set_size (symbols, symbols->len - CHECK_SYMBOLS);
      version = take (&bits, SYMBOL_BITS);
    }

  if (version > VERSION)
    g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_TOO_NEW,
                         _ ("this share code is from a later version of Saper"));
  else if (version < VERSION || (record = take_board (&bits)) == NULL)
    g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                         _ ("this share code is mistyped or incomplete"));

  return record;
}

static char *
join_lines (SaperText *text)
{
  GString *joined = g_string_new (NULL);

  for (const char *line; (line = saper_text_next_line (text)) != NULL;)
    g_string_append (joined, line);
  return g_string_free (joined, FALSE);
}

static char *
join_head (GBytes *bytes)
{
  g_autoptr (SaperText) text = saper_text_new_for_head (bytes);

  return text != NULL ? join_lines (text) : g_strdup ("");
}

/* Rows of cells can be made of a code's symbols, so a code that does not read must show its groups
 * of five, and a letter that is no cell. */
gboolean
saper_share_code_recognise (GBytes *bytes)
{
  g_autofree char *line = saper_text_dup_first_line (bytes);
  g_autofree char *code = join_head (bytes);
  g_autoptr (SaperRecord) record = code[0] != '\0' ? saper_share_code_read (code, NULL) : NULL;

  return record != NULL
         || (line[0] != '\0'
             && g_regex_match_simple (
                 "^(?=.*[a-egi-wyz])(?:[1il]\\w{3,5}|\\d\\w{4})-\\w{4,6}-[^./]*$", line,
                 G_REGEX_RAW | G_REGEX_CASELESS, 0));
}

gboolean
saper_share_code_recognise_damaged (GBytes *bytes)
{
  g_autofree char *code = join_head (bytes);
  g_autoptr (GByteArray) symbols = read_symbols (code, NULL);

  /* One word, or short groups, unlike prose. */
  return symbols != NULL && code[0] == '0' + VERSION && symbols->len >= 2 * GROUP_SIZE
         && g_regex_match_simple ("^(?:\\S+|\\S{5}(?:\\s+\\S{1,6})+)$", code, G_REGEX_RAW, 0);
}

SaperRecord *
saper_share_code_read_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (SaperText) text = saper_text_new (bytes, error);
  g_autofree char *code = text != NULL ? join_lines (text) : NULL;

  return code != NULL ? saper_share_code_read (code, error) : NULL;
}
