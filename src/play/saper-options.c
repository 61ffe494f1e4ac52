#include "config.h"

#include "play/saper-options.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"

/* Values stay bytes until they are checked, so a bad one is named in any locale. */
struct _SaperOptions
{
  SaperLoadFunc load;
  char *level;
  char *size;
  char *mines;
  char *mines_at;
  char *board;
  char *first_click;
  char *mode;
  char *grade;
  char *seed;
  gboolean no_question_marks;
};

SaperOptions *
saper_options_new_for_category (GOptionContext *context)
{
  SaperOptions *self = g_new0 (SaperOptions, 1);
  const GOptionEntry entries[] = {
    { "level", 0, 0, G_OPTION_ARG_FILENAME, &self->level,
      N_ ("quick, beginner, intermediate, expert or 8x8"), N_ ("LEVEL") },
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &self->size,
      N_ ("Columns and rows, each from 1 to 1000"), "WxH" },
    { "mines", 0, 0, G_OPTION_ARG_FILENAME, &self->mines,
      N_ ("How many mines, from 0 to all cells but one"), "N" },
    { "mode", 0, 0, G_OPTION_ARG_FILENAME, &self->mode,
      N_ ("How mines are dealt: classic, no-guess or fair"), N_ ("MODE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  return self;
}

SaperOptions *
saper_options_new (GOptionContext *context, SaperLoadFunc load)
{
  SaperOptions *self = saper_options_new_for_category (context);
  const GOptionEntry entries[] = {
    { "mines-at", 0, 0, G_OPTION_ARG_FILENAME, &self->mines_at,
      N_ ("Exactly these mines, counted from 0"), "\"X,Y X,Y\"" },
    { "board", 0, 0, G_OPTION_ARG_FILENAME, &self->board,
      N_ ("The mines of a file, a share code or a link"), N_ ("FILE|CODE") },
    { "first-click", 0, 0, G_OPTION_ARG_FILENAME, &self->first_click,
      N_ ("What the first cell is: opening, safe or any"), N_ ("RULE") },
    { "grade", 0, 0, G_OPTION_ARG_FILENAME, &self->grade,
      N_ ("How hard a no-guess board is: easy, medium or hard"), N_ ("GRADE") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &self->seed,
      N_ ("The same seed and first click give the same board"), "N" },
    { "no-question-marks", 0, 0, G_OPTION_ARG_NONE, &self->no_question_marks,
      N_ ("A mark toggles between hidden and flag"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  self->load = load;
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  return self;
}

void
saper_options_free (SaperOptions *self)
{
  g_free (self->level);
  g_free (self->size);
  g_free (self->mines);
  g_free (self->mines_at);
  g_free (self->board);
  g_free (self->first_click);
  g_free (self->mode);
  g_free (self->grade);
  g_free (self->seed);
  g_free (self);
}

gboolean
saper_options_any_given (const SaperOptions *self)
{
  return self->level || self->size || self->mines || self->mines_at || self->first_click
         || self->board || self->mode || self->grade || self->seed || self->no_question_marks;
}

guint64
saper_make_seed (void)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}

static gboolean
refuse_value (const char *option, const char *expected, const char *value, GError **error)
{
  g_autofree char *excerpt = saper_error_dup_excerpt (value);

  /* Translators: an option, what it takes, and what it was given. */
  g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION, _ ("%s takes %s, not “%s”"), option,
               expected, excerpt);
  return FALSE;
}

static gboolean
check_apart (gboolean both, const char *one, const char *other, GError **error)
{
  if (both)
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION,
                 _ ("%s and %s contradict each other; give one of them"), one, other);
  return !both;
}

/* Leaves @index alone if the option was not given. */
static gboolean
parse_name (const char *text, const char *option, const char *const *names, int *index,
            GError **error)
{
  g_autofree char *expected = NULL;

  if (text == NULL)
    return TRUE;

  *index = saper_find_name (names, text);
  if (*index >= 0)
    return TRUE;

  expected = g_strjoinv ("|", (char **) names);
  return refuse_value (option, expected, text, error);
}

static gboolean
parse_int (char *text, const char *what, int min, int max, int *result, GError **error)
{
  gint64 number;

  if (!saper_parse_number (g_strstrip (text), what, min, max, &number, SAPER_ERROR_OPTION, error))
    return FALSE;

  *result = (int) number;
  return TRUE;
}

gboolean
saper_options_parse_cell (const char *text, const char *option, const SaperRules *rules, int *cell,
                          GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 3);
  int x, y;

  if (g_strv_length (parts) != 2)
    return refuse_value (option, "X,Y", text, error);

  if (!parse_int (parts[0], _ ("the column"), 0, rules->width - 1, &x, error)
      || !parse_int (parts[1], _ ("the row"), 0, rules->height - 1, &y, error))
    {
      g_prefix_error (error, "%s: ", option);
      return FALSE;
    }

  *cell = y * rules->width + x;
  return TRUE;
}

static gboolean
parse_size (const SaperOptions *self, SaperRules *rules, GError **error)
{
  if (self->level != NULL)
    {
      const SaperLevel *level = saper_level_for_name (self->level);

      if (level == NULL)
        return refuse_value ("--level", "quick|beginner|intermediate|expert|8x8", self->level,
                             error);
      saper_rules_set_level (rules, level);
    }

  if (self->size != NULL)
    {
      g_autoptr (GString) size = g_string_new (self->size);
      g_auto (GStrv) sides = NULL;

      g_string_replace (size, "×", "x", 0);
      sides = g_strsplit_set (size->str, "xX", 3);
      if (g_strv_length (sides) != 2)
        return refuse_value ("--size", _ ("WxH, each from 1 to 1000"), self->size, error);

      if (!parse_int (sides[0], _ ("the width"), 1, SAPER_MAX_SIDE, &rules->width, error)
          || !parse_int (sides[1], _ ("the height"), 1, SAPER_MAX_SIDE, &rules->height, error))
        {
          g_prefix_error (error, "--size: ");
          return FALSE;
        }

      if (self->mines == NULL && self->mines_at == NULL)
        {
          g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION,
                       _ ("--size needs --mines, from 0 to %d, or --mines-at"),
                       rules->width * rules->height - 1);
          return FALSE;
        }
    }

  return self->mines == NULL
         || parse_int (self->mines, "--mines", 0, rules->width * rules->height - 1, &rules->n_mines,
                       error);
}

static SaperLayout *
parse_mines_at (const char *text, const SaperRules *rules, GError **error)
{
  int area = rules->width * rules->height;
  g_autofree guint8 *mines = g_malloc0 (area);
  g_autoptr (GString) list = g_string_new (text);
  g_auto (GStrv) words = NULL;
  int n_mines = 0;

  g_string_replace (list, ", ", ",", 0);
  words = g_strsplit_set (list->str, " \t\r\n;", -1);

  for (int i = 0; words[i] != NULL; i++)
    {
      int cell = 0;

      if (words[i][0] == '\0')
        continue;
      if (!saper_options_parse_cell (words[i], "--mines-at", rules, &cell, error))
        return NULL;
      if (mines[cell])
        {
          g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION,
                       _ ("--mines-at: the mine at %d,%d is repeated; give each cell at most once"),
                       cell % rules->width, cell / rules->width);
          return NULL;
        }
      mines[cell] = 1;
      n_mines++;
    }

  if (n_mines == area)
    {
      g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION,
                   _ ("--mines-at leaves no safe cell; the mines must number from 0 to %d"),
                   area - 1);
      return NULL;
    }

  return saper_layout_new (rules->width, rules->height, mines);
}

static gboolean
check_one_board (const SaperOptions *self, GError **error)
{
  return check_apart (self->level && self->size, "--level", "--size", error)
         && check_apart (self->level && self->mines, "--level", "--mines", error)
         && check_apart (self->level && self->mines_at, "--level", "--mines-at", error)
         && check_apart (self->mines && self->mines_at, "--mines", "--mines-at", error)
         && check_apart (self->board && self->level, "--board", "--level", error)
         && check_apart (self->board && self->size, "--board", "--size", error)
         && check_apart (self->board && self->mines, "--board", "--mines", error)
         && check_apart (self->board && self->mines_at, "--board", "--mines-at", error);
}

static gboolean
parse_mode (const SaperOptions *self, SaperRules *rules, GError **error)
{
  const char *given = self->board ? "--board" : self->mines_at ? "--mines-at" : NULL;
  int mode = self->grade ? SAPER_MODE_NO_GUESS : given ? SAPER_MODE_CLASSIC : (int) rules->mode;
  int grade = rules->grade;
  g_autofree char *option = NULL;

  if (!parse_name (self->mode, "--mode", saper_mode_names, &mode, error)
      || !parse_name (self->grade, "--grade", saper_grade_names, &grade, error))
    return FALSE;

  rules->mode = mode;
  rules->grade = mode == SAPER_MODE_NO_GUESS ? grade : SAPER_GRADE_ANY;
  option = g_strconcat ("--mode ", saper_mode_names[mode], NULL);

  return check_apart (self->grade && mode != SAPER_MODE_NO_GUESS, "--grade", option, error)
         && check_apart (given && self->grade, given, "--grade", error)
         && check_apart (given && mode != SAPER_MODE_CLASSIC, given, option, error);
}

/* A fair game would move the mines, so of the modes only no-guess comes along with a board. */
static gboolean
adopt_board (const SaperOptions *self, SaperRecord *record, GError **error)
{
  g_autoptr (SaperRecord) board = self->load (self->board, error);

  if (board == NULL)
    return FALSE;

  saper_record_set_layout (record, board->layout);
  record->start = board->start;
  if (self->seed == NULL)
    record->seed = board->seed;
  if (self->first_click == NULL)
    record->rules.first_click = board->rules.first_click;
  if (self->mode == NULL && board->rules.mode == SAPER_MODE_NO_GUESS)
    {
      record->rules.mode = SAPER_MODE_NO_GUESS;
      record->rules.grade = board->rules.grade;
    }

  return TRUE;
}

SaperRecord *
saper_options_dup_record (const SaperOptions *self, const SaperRules *defaults, GError **error)
{
  g_autoptr (SaperRecord) record = NULL;
  SaperRules rules = *defaults;
  int first_click = rules.first_click;
  guint64 seed = saper_make_seed ();

  if (!check_one_board (self, error) || !parse_size (self, &rules, error)
      || !parse_name (self->first_click, "--first-click", saper_first_click_names, &first_click,
                      error)
      || !parse_mode (self, &rules, error))
    return NULL;

  if (self->seed != NULL
      && !g_ascii_string_to_unsigned (g_strstrip (self->seed), 10, 0, G_MAXUINT64, &seed, NULL))
    {
      refuse_value ("--seed", _ ("a whole number from 0 to 18446744073709551615"), self->seed,
                    error);
      return NULL;
    }

  rules.first_click = first_click;
  rules.question_marks = rules.question_marks && !self->no_question_marks;
  record = saper_record_new (&rules, seed);
  if (self->seed != NULL || self->mines_at != NULL || self->board != NULL)
    record->aids = SAPER_AID_SEEN;

  if (self->board != NULL && !adopt_board (self, record, error))
    return NULL;

  if (self->mines_at != NULL)
    {
      g_autoptr (SaperLayout) layout = parse_mines_at (self->mines_at, &rules, error);

      if (layout == NULL)
        return NULL;
      saper_record_set_layout (record, layout);
    }

  return g_steal_pointer (&record);
}
