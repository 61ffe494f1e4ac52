#include <string.h>

#include "common/pictures.h"
#include "core/saper-error.h"
#include "core/saper-game.h"
#include "formats/saper-native.h"

static char *fixture;

static SaperRecord *
read_text (const char *text, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, size);

  return saper_native_read (bytes, error);
}

static SaperRecord *
read_edited (const char *from, const char *to, GError **error)
{
  g_autoptr (GString) text = g_string_new (fixture);

  g_assert_cmpuint (g_string_replace (text, from, to, 1), ==, 1);
  return read_text (text->str, text->len, error);
}

static void
assert_writes (const SaperRecord *record, const char *text)
{
  g_autoptr (GBytes) bytes = saper_native_write (record);
  g_autofree char *written = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_cmpstr (written, ==, text);
}

static void
test_format_1 (void)
{
  SaperRecord *record = read_text (fixture, strlen (fixture), NULL);
  g_autoptr (SaperGame) game = saper_game_new (record);

  assert_board_shows (saper_game_get_board (game), "001F#\n"
                                                   "0022#\n"
                                                   "001F#\n");
  g_assert_cmpstr (record->id, ==, "7c1d2f0e-5a43-4b86-9d17-3e8f60b2a4c9");
  g_assert_cmpint (record->rules.first_click, ==, SAPER_FIRST_CLICK_SAFE);
  g_assert_true (record->rules.question_marks);
  g_assert_cmpuint (record->seed, ==, G_MAXUINT64);
  g_assert_cmpint (record->start, ==, 5);
  g_assert_cmpint (record->started, ==, 1767225600000);
  g_assert_cmpint (record->clock, ==, 4200);
  g_assert_cmpint (record->aids, ==, SAPER_AID_PAUSE | SAPER_AID_UNDO);
  g_assert_cmpint (record->first_ending, ==, SAPER_STATE_LOST);
  assert_writes (record, fixture);
}

static void
test_player_and_path (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "fixtures", "format-1-replay.saper", NULL);
  g_autofree char *text = NULL;
  g_autoptr (SaperRecord) record = NULL;
  g_autoptr (SaperRecord) nameless = read_edited ("layout\n", "player\nlayout\n", NULL);

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  record = read_text (text, strlen (text), NULL);
  g_assert_cmpstr (record->player, ==, "Zażółć <b>雷</b> 100%s");
  g_assert_cmpuint (record->path->len, ==, 3);
  g_assert_cmpint (g_array_index (record->path, SaperPathPoint, 1).y, ==, -20);
  assert_writes (record, text);
  g_assert_cmpstr (nameless->player, ==, "");
}

static void
test_modes (void)
{
  const char *lines[] = { "mode fair\n", "mode no-guess\n", "mode no-guess\ngrade medium\n" };
  const SaperMode modes[] = { SAPER_MODE_FAIR, SAPER_MODE_NO_GUESS, SAPER_MODE_NO_GUESS };
  const SaperGrade grades[] = { SAPER_GRADE_ANY, SAPER_GRADE_ANY, SAPER_GRADE_MEDIUM };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autoptr (SaperRecord) record = read_edited ("mode classic\n", lines[i], NULL);
      g_autoptr (GString) text = g_string_new (fixture);

      g_assert_cmpint (record->rules.mode, ==, modes[i]);
      g_assert_cmpint (record->rules.grade, ==, grades[i]);
      g_string_replace (text, "mode classic\n", lines[i], 1);
      assert_writes (record, text->str);
    }
}

static void
test_solver_moves (void)
{
  g_autoptr (SaperRecord) record = read_edited ("850 mark", "850 solver mark", NULL);
  g_autoptr (GString) text = g_string_new (fixture);

  g_assert_false (g_array_index (record->moves, SaperMove, 0).by_solver);
  g_assert_true (g_array_index (record->moves, SaperMove, 1).by_solver);
  g_string_replace (text, "850 mark", "850 solver mark", 1);
  g_string_replace (text, "saper-game 1", "saper-game 2", 1);
  assert_writes (record, text->str);
}

static void
test_mark_below_the_board (void)
{
  g_autoptr (SaperRecord) record = read_edited ("850 mark", "800 mark 4 95\n850 mark", NULL);

  assert_writes (record, fixture);
}

static void
test_capitals (void)
{
  g_autofree char *shouted = g_ascii_strup (fixture, -1);
  g_autoptr (SaperRecord) record = read_text (shouted, strlen (shouted), NULL);

  assert_writes (record, fixture);
}

static void
test_faults (void)
{
  const char *cases[][3] = {
    { "saper-game", "sapper", "line 1: *not a saved game" },
    { "id 7c", "id ", "line 2: *UUID" },
    { "size 5", "size 1001", "line 3: the width *1 to 1000*1001*" },
    { "mines 2", "mines 15", "line 4: *0 to 14*" },
    { "mode classic\n", "", "line 5: expected “mode”*" },
    { "classic", "no-guess\ngrade odd", "line 6: *odd*" },
    { "classic", "classic\ngrade easy", "line 6: *grade easy*" },
    { "safe", "unsafe", "line 6: *unsafe*" },
    { "marks on", "marks", "line 7: *missing" },
    { "615", "616", "line 8: the seed *" },
    { "start 0 1", "start 0 3", "line 9: the row *0 to 2*" },
    { "4200", "-1", "line 11: clock *" },
    { "4200", "4200 ms", "line 11: “ms”*" },
    { ".....", "....", "line 17: *must be 5" },
    { ".....", "..o..", "line 17: a row *" },
    { ".....", "..*..", "line 18: *must be 2, not 3" },
    { "layout\n...*.\n.....\n...*.\n", "", "line 16: *no layout" },
    { "mark 3 0", "mark 5 0", "line 21: the column *0 to 4*" },
    { "1400", "849", "line 22: *850 to 4200*" },
    { "1400", "4201", "line 22: *850 to 4200*" },
    { "\nend\n", "\npath\n5 0 0\n4 1 1\nend\n", "line 27: *from 5 *" },
    { "\nend\n", "\npath\n5 40000 0\nend\n", "line 26: X *" },
    { "chord", "dig", "line 22: *dig*" },
    { "\nend\n", "\nend\nmore\n", "line 26: *more*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_edited (cases[i][0], cases[i][1], &error));
      g_assert_error (error, SAPER_ERROR, SAPER_ERROR_INVALID);
      if (!g_pattern_match_simple (cases[i][2], error->message))
        g_test_fail_printf ("“%s” is not like “%s”", error->message, cases[i][2]);
    }
}

static void
test_later_version (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_edited ("game 1\n", "game 99 with more\nnews\n", &error));
  g_assert_error (error, SAPER_ERROR, SAPER_ERROR_TOO_NEW);
}

static void
test_cut_short (void)
{
  for (gsize size = 0; size < strlen (fixture) - 1; size++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (fixture, size, &error));
      g_assert_error (error, SAPER_ERROR, SAPER_ERROR_INVALID);
    }
}

static void
test_click_on_flag_before_deal (void)
{
  const SaperRules rules = saper_rules_default ();
  const SaperMove moves[] = { { 0, SAPER_MOVE_MARK, 7 }, { 0, SAPER_MOVE_OPEN, 7 } };
  g_autoptr (SaperRecord) record = saper_record_new (&rules, 1);
  g_autoptr (SaperRecord) copy = NULL;
  g_autoptr (GBytes) bytes = NULL;

  g_array_append_vals (record->moves, moves, 2);
  bytes = saper_native_write (record);
  copy = saper_native_read (bytes, NULL);
  g_assert_null (copy->layout);
  g_assert_cmpint (copy->start, ==, SAPER_NO_CELL);
  g_assert_cmpuint (copy->moves->len, ==, 2);
}

/* The board's own checks end the test if a game that was accepted cannot be played. */
static void
test_typos (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (3);
  const char keys[] = "0123456789 \n.*-x\xff";
  int n_accepted = 0;

  for (int i = 0; i < 20000; i++)
    {
      g_autofree char *text = g_strdup (fixture);
      g_autoptr (GError) error = NULL;
      SaperRecord *record;

      for (int n = 0; n <= i % 3; n++)
        text[g_rand_int (chance) % strlen (text)] = keys[g_rand_int (chance) % strlen (keys)];
      record = read_text (text, strlen (text), &error);
      n_accepted += record != NULL;
      if (record != NULL)
        saper_game_free (saper_game_new (record));
      else
        g_assert_true (g_utf8_validate (error->message, -1, NULL));
    }
  g_assert_cmpint (n_accepted, >, 100);
}

int
main (int argc, char **argv)
{
  g_autofree char *path = NULL;

  g_test_init (&argc, &argv, NULL);
  path = g_test_build_filename (G_TEST_DIST, "fixtures", "format-1.saper", NULL);
  g_assert_true (g_file_get_contents (path, &fixture, NULL, NULL));
  g_test_add_func ("/native/format-1", test_format_1);
  g_test_add_func ("/native/player-and-path", test_player_and_path);
  g_test_add_func ("/native/solver-moves", test_solver_moves);
  g_test_add_func ("/native/mark-below-the-board", test_mark_below_the_board);
  g_test_add_func ("/native/capitals", test_capitals);
  g_test_add_func ("/native/modes", test_modes);
  g_test_add_func ("/native/faults", test_faults);
  g_test_add_func ("/native/later-version", test_later_version);
  g_test_add_func ("/native/cut-short", test_cut_short);
  g_test_add_func ("/native/click-on-flag-before-deal", test_click_on_flag_before_deal);
  g_test_add_func ("/native/typos", test_typos);
  return g_test_run ();
}
