#include "common/pictures.h"
#include "core/saper-error.h"
#include "formats/saper-board-file.h"
#include "play/saper-options.h"

static SaperRecord *
make_fair_game (void)
{
  SaperRules rules = { 3, 1, 1, .mode = SAPER_MODE_FAIR };
  SaperRecord *record = saper_record_new (&rules, 5);

  record->layout = saper_layout_new (3, 1, (const guint8[]){ 1, 0, 0 });
  record->start = 2;
  record->clock = 900;
  return record;
}

static SaperRecord *
load (const char *source, GError **error)
{
  return g_str_has_suffix (source, ".saper") ? make_fair_game ()
                                             : saper_board_file_load (source, error);
}

static SaperRecord *
parse_over (const SaperRules *defaults, const char *arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (SaperOptions) options = saper_options_new (context, load);
  g_autofree char *line = g_strconcat ("saper ", arguments, NULL);
  g_auto (GStrv) words = NULL;

  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  g_assert_true (g_option_context_parse_strv (context, &words, NULL));
  g_assert_cmpint (saper_options_any_given (options), ==, arguments[0] != '\0');
  return saper_options_dup_record (options, defaults, error);
}

static SaperRecord *
parse (const char *arguments, GError **error)
{
  SaperRules defaults = saper_rules_default ();

  return parse_over (&defaults, arguments, error);
}

static void
test_rules (void)
{
  static const char *const rows[][2] = {
    { "", "20x4/5 opening ?" },
    { "--level beginner", "9x9/10 opening ?" },
    { "--level Intermediate", "16x16/40 opening ?" },
    { "--level expert --mode classic", "30x16/99 opening ?" },
    { "--size 1x1 --mines 0", "1x1/0 opening ?" },
    { "--size 1000X1000 --mines 999999", "1000x1000/999999 opening ?" },
    { "--size '3 × 2' --mines ' 5'", "3x2/5 opening ?" },
    { "--first-click SAFE", "20x4/5 safe ?" },
    { "--first-click any", "20x4/5 any ?" },
    { "--no-question-marks", "20x4/5 opening" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SaperRecord) record = parse (rows[i][0], &error);
      g_autofree char *text = NULL;

      g_assert_no_error (error);
      text = g_strdup_printf ("%dx%d/%d %s%s", record->rules.width, record->rules.height,
                              record->rules.n_mines,
                              saper_first_click_names[record->rules.first_click],
                              record->rules.question_marks ? " ?" : "");
      g_assert_cmpstr (text, ==, rows[i][1]);
      g_assert_null (record->layout);
    }
}

static void
test_given_mines_and_seed (void)
{
  g_autoptr (SaperRecord) record =
      parse ("--size 3x2 --mines-at ' 0,1  2, 0\r\n' --seed 18446744073709551615", NULL);

  assert_layout_is (record->layout, "..*\n"
                                    "*..\n");
  g_assert_cmpint (record->rules.n_mines, ==, 2);
  g_assert_cmpuint (record->seed, ==, G_MAXUINT64);
}

static void
test_modes_over_preferences (void)
{
  static const char *const rows[][3] = {
    { "", "no-guess", "hard" },
    { "--grade Easy", "no-guess", "easy" },
    { "--mode no-guess --grade any", "no-guess", "any" },
    { "--mode fair", "fair", "any" },
    { "--mines-at 0,0", "classic", "any" },
    { "--board fair.saper", "classic", "any" },
    { "--board 1A01G-0H2R4-BE4", "no-guess", "easy" },
    { "--board 1A01G-0H2R4-BE4 --mode classic", "classic", "any" },
  };
  const SaperRules preferred = { 9, 9, 10, .mode = SAPER_MODE_NO_GUESS, .grade = SAPER_GRADE_HARD };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SaperRecord) record = parse_over (&preferred, rows[i][0], NULL);

      g_assert_cmpstr (saper_mode_names[record->rules.mode], ==, rows[i][1]);
      g_assert_cmpstr (saper_grade_names[record->rules.grade], ==, rows[i][2]);
    }
}

static void
test_board_is_a_new_game (void)
{
  g_autoptr (SaperRecord) record = parse ("--board fair.saper --no-question-marks", NULL);

  assert_layout_is (record->layout, "*..\n");
  g_assert_cmpint (record->start, ==, 2);
  g_assert_cmpint (record->clock, ==, 0);
  g_assert_cmpint (record->aids, ==, SAPER_AID_SEEN);
  g_assert_false (record->rules.question_marks);
}

static void
test_refusals (void)
{
  static const char *const rows[][2] = {
    { "--level hard", "*beginner*hard*" },
    { "--size 0x5 --mines 1", "*width*1 to 1000*" },
    { "--size 5x1001 --mines 1", "*height*1 to 1000*" },
    { "--size 5 --mines 1", "*WxH*" },
    { "--size 3x3", "*--mines*0 to 8*" },
    { "--size 3x3 --mines 9", "*0 to 8*9*" },
    { "--size 3x3 --mines -1", "*0 to 8*-1*" },
    { "--mines 99999999999999999999", "*0 to 79*" },
    { "--size 3x2 --mines-at 3,0", "*column*0 to 2*" },
    { "--size 3x2 --mines-at 0,2", "*row*0 to 1*" },
    { "--size 3x2 --mines-at '1,1 1,1'", "*1,1*repeated*" },
    { "--size 1x1 --mines-at 0,0", "*no safe cell*" },
    { "--size 3x2 --mines-at 1", "*X,Y*" },
    { "--level quick --size 3x3", "*contradict*" },
    { "--mines 1 --mines-at 0,0", "*contradict*" },
    { "--first-click no", "*opening|safe|any*" },
    { "--mode odd", "*classic*odd*" },
    { "--grade odd", "*easy|medium|hard*odd*" },
    { "--grade easy --mode fair", "--grade and --mode fair contradict*" },
    { "--grade easy --mode classic", "--grade and --mode classic contradict*" },
    { "--mines-at 0,0 --mode no-guess", "--mines-at and --mode no-guess contradict*" },
    { "--mines-at 0,0 --mode fair", "--mines-at and --mode fair contradict*" },
    { "--mines-at 0,0 --grade easy", "--mines-at and --grade contradict*" },
    { "--board a.saper --mode fair", "--board and --mode fair contradict*" },
    { "--board a.saper --level quick", "--board and --level contradict*" },
    { "--board a.saper --size 3x1", "--board and --size contradict*" },
    { "--board a.saper --mines 1", "--board and --mines contradict*" },
    { "--board a.saper --mines-at 0,0", "--board and --mines-at contradict*" },
    { "--board 12345-67890", "*no file*12345-67890*mistyped*" },
    { "--seed -1", "*--seed*from 0*" },
    { "--seed 18446744073709551616", "*--seed*from 0*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SaperRecord) record = parse (rows[i][0], &error);

      g_assert_null (record);
      g_assert_error (error, SAPER_ERROR, SAPER_ERROR_OPTION);
      g_test_message ("%s: %s", rows[i][0], error->message);
      g_assert_true (g_pattern_match_simple (rows[i][1], error->message));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/options/rules", test_rules);
  g_test_add_func ("/options/given-mines-and-seed", test_given_mines_and_seed);
  g_test_add_func ("/options/modes-over-preferences", test_modes_over_preferences);
  g_test_add_func ("/options/board-is-a-new-game", test_board_is_a_new_game);
  g_test_add_func ("/options/refusals", test_refusals);

  return g_test_run ();
}
