#include <string.h>

#include "common/pictures.h"
#include "core/saper-error.h"
#include "deal/saper-classic.h"
#include "formats/saper-share-code.h"

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static SaperRecord *
deal (const SaperRules *rules, guint64 seed, int start)
{
  SaperRecord *record = saper_record_new (rules, seed);

  record->layout = saper_deal_classic (rules, seed, start);
  record->start = start;
  return record;
}

static void
assert_round_trip (const SaperRecord *record)
{
  g_autofree char *code = saper_share_code_write (record);
  g_autoptr (SaperRecord) read = saper_share_code_read (code, NULL);
  gboolean no_guess = record->rules.mode == SAPER_MODE_NO_GUESS;

  g_assert_true (saper_layout_equal (read->layout, record->layout));
  g_assert_cmpint (read->start, ==, record->start);
  g_assert_cmpint (read->rules.n_mines, ==, record->rules.n_mines);
  g_assert_cmpint (read->rules.mode, ==, no_guess ? SAPER_MODE_NO_GUESS : SAPER_MODE_CLASSIC);
  g_assert_cmpint (read->rules.grade, ==, no_guess ? record->rules.grade : SAPER_GRADE_ANY);
  g_assert_cmpint (read->aids, ==, SAPER_AID_SEEN);
  g_assert_cmpint (read->rules.first_click, ==, record->rules.first_click);
}

static void
test_round_trips (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (5);

  for (int i = 0; i < 3000; i++)
    {
      SaperRules rules = { g_rand_int_range (dice, 1, 20), g_rand_int_range (dice, 1, 20) };
      int area = rules.width * rules.height;
      g_autoptr (SaperRecord) record = NULL;

      rules.n_mines = g_rand_int_range (dice, 0, area);
      rules.first_click = g_rand_int_range (dice, 0, 3);
      rules.mode = g_rand_int_range (dice, 0, 3);
      rules.grade = g_rand_int_range (dice, 0, 4);
      record = deal (&rules, G_MAXUINT64 >> i % 64, g_rand_int_range (dice, 0, area));
      record->seed += i % 5 == 0;
      if (i % 7 == 0)
        record->start = SAPER_NO_CELL;
      assert_round_trip (record);
    }
}

static void
test_largest (void)
{
  SaperRules rules = { 1000, 1000, 437500, .mode = SAPER_MODE_NO_GUESS };
  g_autoptr (SaperRecord) record = deal (&rules, 1, 999999);

  assert_round_trip (record);
}

static void
assert_pinned (const char *code, SaperMode mode, SaperGrade grade, int start, const char *layout)
{
  g_autoptr (SaperRecord) record = saper_share_code_read (code, NULL);
  g_autofree char *written = saper_share_code_write (record);

  assert_layout_is (record->layout, layout);
  g_assert_cmpint (record->rules.mode, ==, mode);
  g_assert_cmpint (record->rules.grade, ==, grade);
  g_assert_cmpint (record->start, ==, start);
  g_assert_cmpstr (written, ==, code);
}

/* Players hold codes like these, so they may never change. */
static void
test_pinned (void)
{
  assert_pinned ("1G09G-1GM1Z-ZZZZZ-ZZZZZ-ZZZ6W-NT", SAPER_MODE_CLASSIC, SAPER_GRADE_ANY, 0,
                 "....................\n"
                 ".................*..\n"
                 ".*..................\n"
                 ".........**.......*.\n");
  assert_pinned ("1A01G-0H2R4-BE4", SAPER_MODE_NO_GUESS, SAPER_GRADE_EASY, 0,
                 "...*\n"
                 "....\n");
  assert_pinned ("10010-0R40X-PF2", SAPER_MODE_CLASSIC, SAPER_GRADE_ANY, SAPER_NO_CELL,
                 "**.\n"
                 ".**\n");
}

static void
test_as_people_type (void)
{
  const char *edits[][2] = { { "-", "" },  { "-", " \r\n\t" }, { "-", "\u2013\u00a0\ufeff" },
                             { "0", "O" }, { "1", "l" },       { "1", "I" },
                             { "Z", "z" } };

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) text = g_string_new ("1G09G-1GM1Z-ZZZZZ-ZZZZZ-ZZZ6W-NT");
      g_autoptr (SaperRecord) record = NULL;

      g_assert_cmpuint (g_string_replace (text, edits[i][0], edits[i][1], 0), >, 0);
      record = saper_share_code_read (text->str, NULL);
      g_assert_nonnull (record);
      g_assert_cmpuint (record->seed, ==, G_MAXUINT64);
    }
}

static void
assert_refused (const char *text, SaperError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (saper_share_code_read (text, &error));
  g_assert_error (error, SAPER_ERROR, (int) code);
}

static void
test_every_typo (void)
{
  SaperRules rules = { 30, 16, 99, .mode = SAPER_MODE_NO_GUESS };
  g_autoptr (SaperRecord) record = deal (&rules, 3, 0);
  g_autofree char *code = saper_share_code_write (record);

  for (gsize i = 0; code[i] != '\0'; i++)
    {
      g_autofree char *cut = g_strndup (code, i);
      char right = code[i];

      assert_refused (cut, SAPER_ERROR_INVALID);
      for (const char *wrong = alphabet; *wrong != '\0'; wrong++)
        {
          code[i] = *wrong;
          if (*wrong != right)
            assert_refused (code, SAPER_ERROR_INVALID);
        }
      for (gsize j = 0; j < i && right != '-'; j++)
        if (code[j] != right && code[j] != '-')
          {
            code[i] = code[j];
            code[j] = right;
            assert_refused (code, SAPER_ERROR_INVALID);
            code[j] = code[i];
          }
      code[i] = right;
    }
}

static void
test_refusals (void)
{
  g_autofree char *endless = g_strnfill (2000000, '1');

  assert_refused (endless, SAPER_ERROR_INVALID);
  assert_refused ("1G16?", SAPER_ERROR_INVALID);
  assert_refused ("\xff", SAPER_ERROR_INVALID);

  /* These have the right checksum. */
  assert_refused ("20000-ZZPB", SAPER_ERROR_TOO_NEW);
  assert_refused ("10FZG-00000-48MJ1", SAPER_ERROR_INVALID); /* 1024 columns */
  assert_refused ("1001G-0H3GY-BC2", SAPER_ERROR_INVALID);   /* a mine off the board */
  assert_refused ("1A01G-0H2R0-BE4C", SAPER_ERROR_INVALID);  /* a symbol too many */
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/share-code/round-trips", test_round_trips);
  g_test_add_func ("/share-code/largest", test_largest);
  g_test_add_func ("/share-code/pinned", test_pinned);
  g_test_add_func ("/share-code/as-people-type", test_as_people_type);
  g_test_add_func ("/share-code/every-typo", test_every_typo);
  g_test_add_func ("/share-code/refusals", test_refusals);

  return g_test_run ();
}
