#include "formats/saper-mine.h"
#include "ui/position/saper-typist.h"
#include "ui/position/saper-unsaved.h"
#include "ui/position/saper-verdict.h"

/* It reads the board that views bind to, so that is checked too. */
#define assert_shows(draft, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *shown_ = describe (draft);                                                    \
    g_assert_cmpstr (shown_, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

/* Returns rows and then the total, which has ~ if assumed and is ? if unknown. A doubtful cell has
 * ' after it. */
static char *
describe (SaperDraft *draft)
{
  const SaperPosition *position = saper_board_get_position (saper_draft_get_board (draft));
  g_autofree char *rows = saper_position_to_text (position);
  GString *text = g_string_new (NULL);
  int cell = 0, n_doubtful = 0;

  for (const char *p = rows; *p != '\0'; p++)
    {
      g_string_append_c (text, *p == '\n' ? ' ' : *p);
      if (*p != '\n' && saper_draft_is_doubtful (draft, cell++))
        {
          g_string_append_c (text, '\'');
          n_doubtful++;
        }
    }

  g_assert_cmpint (saper_draft_count_doubtful (draft), ==, n_doubtful);
  if (saper_draft_get_total (draft) == SAPER_TOTAL_UNKNOWN)
    g_string_append_c (text, '?');
  else
    g_string_append_printf (text, "%s%d",
                            saper_draft_get_total (draft) == SAPER_TOTAL_ASSUMED ? "~" : "",
                            position->n_mines);
  return g_string_free (text, FALSE);
}

static SaperFile *
content_from (const char *mine)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (mine, strlen (mine));
  SaperFile *content = g_new0 (SaperFile, 1);

  g_assert_true (saper_mine_read (bytes, content, NULL, NULL));
  return content;
}

/* @doubts (nullable) has a 1 for each doubtful cell. */
static SaperDraft *
draft_from (const char *mine, const char *doubts)
{
  g_autoptr (SaperFile) content = content_from (mine);

  content->doubtful = (guint8 *) g_strdup (doubts);
  for (int i = 0; doubts != NULL && doubts[i] != '\0'; i++)
    content->doubtful[i] = doubts[i] == '1' ? 7 : 0;
  return saper_draft_new (content, NULL);
}

static int
type (SaperDraft *draft, int cursor, const char *keys)
{
  SaperTypist typist = { 0 };

  for (const char *key = keys; *key != '\0'; key++)
    saper_typist_type (&typist, draft, *key, &cursor);
  return cursor;
}

static void
test_typing (void)
{
  static const struct
  {
    const char *keys, *result;
    int cursor;
  } cases[] = {
    { "01x.2F", "01# 02F 888 1", 6 },
    { "123\n456\n#?-\n", "123 456 ### 1", 8 },
    { "1\n2\nX", "188 288 #88 1", 7 },
    { "123\n\n*!", "123 888 FF8 1", 8 },
    { "1239h4", "123 488 888 1", 4 },
    { "123\b\b4", "14# 888 888 1", 2 },
    { "\b", "#88 888 888 1", 0 },
    { "000000001234", "000 000 001 1", 8 },
    { "000000001\b2", "000 000 002 1", 8 },
    { "0000001\n23", "000 000 188 1", 7 },
    { "f", "F88 888 888 1", 0 },
    { "ff", "#88 888 888 1", 0 },
    { "1ff", "1FF 888 888 1", 3 },
    { "1\nf1", "188 F18 888 1", 5 },
    { "1\x7f", "1#8 888 888 1", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SaperDraft) draft = draft_from ("3x3x1\n888\n888\n888\n", NULL);
      int cursor = type (draft, 0, cases[i].keys);

      assert_shows (draft, cases[i].result);
      g_assert_cmpint (cursor, ==, cases[i].cursor);
    }
}

static void
test_strokes_and_turns (void)
{
  g_autoptr (SaperDraft) draft = draft_from ("4x1x1\nHHH0\n", NULL);

  saper_draft_turn_cell (draft, 0, -1);
  assert_shows (draft, "F##0 1");
  saper_draft_turn_cell (draft, 0, 4);
  saper_draft_set_cell (draft, 1, 2, TRUE);
  assert_shows (draft, "22#0 1");

  /* This stroke starts on a cell that it does not change. */
  saper_draft_set_cell (draft, 3, 0, FALSE);
  saper_draft_set_cell (draft, 2, 0, TRUE);
  saper_draft_set_cell (draft, 1, 0, TRUE);
  assert_shows (draft, "2000 1");

  g_assert_cmpint (saper_draft_undo (draft), ==, 2);
  assert_shows (draft, "22#0 1");
  g_assert_cmpint (saper_draft_undo (draft), ==, 0);
  assert_shows (draft, "###0 1");
  g_assert_cmpint (saper_draft_undo (draft), ==, SAPER_NO_CELL);
  g_assert_cmpint (saper_draft_redo (draft), ==, 1);
  assert_shows (draft, "22#0 1");
}

static void
test_size_and_total (void)
{
  g_autoptr (SaperDraft) draft = draft_from ("3x2x2\n12F\nH3H\n", "000010");
  g_autofree char *text = NULL;

  saper_draft_resize (draft, 1, 2);
  assert_shows (draft, "1 # ?");
  text = saper_draft_dup_text (draft);
  g_assert_cmpstr (text, ==, "1\nH\n");
  saper_draft_resize (draft, 4, 2);
  assert_shows (draft, "12F# #3'## 2");
  saper_draft_resize (draft, 3, 2);
  g_assert_false (saper_draft_is_modified (draft));

  saper_draft_set_total (draft, 5);
  saper_draft_set_total (draft, SAPER_NO_TOTAL);
  saper_draft_resize (draft, 9, 9);
  g_assert_cmpint (saper_draft_get_total (draft), ==, SAPER_TOTAL_ASSUMED);
  g_assert_cmpint (saper_draft_get_position (draft)->n_mines, ==, 10);
  saper_draft_set_total (draft, 10);
  g_assert_cmpint (saper_draft_get_total (draft), ==, SAPER_TOTAL_GIVEN);

  saper_draft_undo (draft);
  saper_draft_undo (draft);
  assert_shows (draft, "12F #3'# ?");
  saper_draft_undo (draft);
  assert_shows (draft, "12F #3'# 2");
}

static void
test_doubts (void)
{
  g_autoptr (SaperDraft) draft = draft_from ("5x1x1\n1H231\n", "10110");

  g_assert_cmpint (saper_draft_find_doubtful (draft, SAPER_NO_CELL, 1), ==, 0);
  g_assert_cmpint (saper_draft_find_doubtful (draft, 3, 1), ==, 0);
  g_assert_cmpint (saper_draft_find_doubtful (draft, 0, -1), ==, 3);

  g_assert_cmpint (type (draft, 0, "\n"), ==, 2);
  assert_shows (draft, "1#2'3'1 1");
  type (draft, 2, "13");
  assert_shows (draft, "1#131 1");
  g_assert_cmpint (saper_draft_find_doubtful (draft, 0, 1), ==, SAPER_NO_CELL);
  saper_draft_undo (draft);
  assert_shows (draft, "1#13'1 1");
}

static void
test_modified (void)
{
  g_autoptr (SaperDraft) draft = draft_from ("2x1x1\n1H\n", NULL);
  g_autoptr (SaperFile) other = content_from ("3x1x1\nH1H\n");
  guint version;

  other->position->cells[0] = SAPER_CELL_EXPLODED;
  other->position->cells[2] = SAPER_CELL_WRONG_FLAG;
  other->picture = g_bytes_new_static ("png", 3);
  saper_draft_load (draft, other, NULL);
  assert_shows (draft, "#1F 1");
  g_assert_true (saper_draft_get_source (draft)->picture == other->picture);
  g_assert_false (saper_draft_is_modified (draft));
  saper_draft_undo (draft);
  g_assert_null (saper_draft_get_source (draft)->picture);

  /* An edit while the file is being written is not in it. */
  saper_draft_turn_cell (draft, 0, 1);
  version = saper_draft_take_version (draft);
  saper_draft_turn_cell (draft, 0, 1);
  saper_draft_mark_saved (draft, version);
  g_assert_true (saper_draft_is_modified (draft));
  saper_draft_undo (draft);
  g_assert_false (saper_draft_is_modified (draft));

  /* Loading does not hide that earlier edits are unsaved. */
  saper_draft_clear (draft);
  saper_draft_load (draft, other, NULL);
  g_assert_true (saper_draft_is_modified (draft));
}

static gboolean
can (SaperDraft *draft, const char *property)
{
  gboolean value;

  g_object_get (draft, property, &value, NULL);
  return value;
}

static void
edit_at_random (SaperDraft *draft, GRand *dice, const SaperFile *content)
{
  const SaperPosition *position = saper_draft_get_position (draft);
  int cell = g_rand_int_range (dice, 0, position->width * position->height);
  int kind = g_rand_int_range (dice, 0, 12);

  if (kind == 0)
    saper_draft_load (draft, content, NULL);
  else if (kind == 1)
    saper_draft_clear (draft);
  else if (kind == 2)
    saper_draft_undo (draft);
  else if (kind <= 4)
    saper_draft_resize (draft, g_rand_int_range (dice, 1, 10), 1 + 4 * (cell % 3));
  else if (kind <= 6)
    saper_draft_set_total (draft, cell - 1);
  else if (kind <= 8)
    saper_draft_turn_cell (draft, cell % 2, g_rand_int_range (dice, -30, 30));
  else
    saper_draft_set_cell (draft, cell, g_rand_int_range (dice, 0, 12), g_rand_boolean (dice));
}

/* Undo passes only through states that were seen, down to the first, and redo retraces them. */
static void
test_any_edits_undo (void)
{
  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autoptr (SaperFile) content = content_from ("2x2x1\n1H\nHH\n");
      g_autoptr (SaperDraft) draft = draft_from ("3x2x2\n12F\nH3H\n", "010010");
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autoptr (GPtrArray) undone = g_ptr_array_new_with_free_func (g_free);

      g_hash_table_add (seen, describe (draft));
      for (int i = 0; i < 60; i++)
        {
          edit_at_random (draft, dice, content);
          g_hash_table_add (seen, describe (draft));
        }

      for (; can (draft, "can-undo"); saper_draft_undo (draft))
        {
          g_ptr_array_add (undone, describe (draft));
          g_assert_true (g_hash_table_contains (seen, undone->pdata[undone->len - 1]));
        }
      assert_shows (draft, "12'F #3'# 2");
      g_assert_false (saper_draft_is_modified (draft));

      for (guint i = undone->len; i > 0; i--)
        {
          g_assert_true (can (draft, "can-redo"));
          saper_draft_redo (draft);
          assert_shows (draft, undone->pdata[i - 1]);
        }
    }
}

static void
test_verdicts (void)
{
  static const struct
  {
    const char *mine, *with_total, *without;
  } cases[] = {
    { "2x1x1\nHF\n", "Type a board, or paste one", "Type a board, or paste one" },
    { "5x2x2\n11211\nHHFHH\n", "3 cells are safe", "At least 3 cells are safe" },
    { "3x2x1\n01H\n01H\n", "No safe move: you have to guess", "No safe move by the numbers alone" },
    { "4x1x1\nH1HH\n", "1 cell is safe", "No safe move by the numbers alone" },
    { "2x1x1\n1H\n", "Only mines are left", "Only mines are left" },
    { "3x1x2\nH1H\n", "This position is impossible", "No safe move by the numbers alone" },
    { "3x1x1\n1H0\n", "This position is impossible", "This position is impossible" },
    { "3x2x1\nH12\nHHH\n", "This position is impossible", "This position is impossible" },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SaperFile) content = content_from (cases[i / 2].mine);
      g_autofree SaperVerdict *verdict = NULL;
      g_autofree char *text = NULL;

      if (i % 2 == 1)
        content->position->n_mines = SAPER_NO_TOTAL;
      verdict = saper_verdict_new (content->position, NULL);
      text = saper_verdict_dup_text (verdict);
      g_assert_cmpstr (text, ==, i % 2 == 0 ? cases[i / 2].with_total : cases[i / 2].without);
    }
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static SaperDraft *
take_unsaved (void)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperFile) content = NULL;

  saper_unsaved_take_async (keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  content = saper_unsaved_take_finish (result, &error);
  g_assert_no_error (error);
  return content != NULL ? saper_draft_new (content, NULL) : NULL;
}

static void
test_unsaved (void)
{
  g_autoptr (SaperDraft) draft = draft_from ("3x1x1\n1FH\n", NULL);
  g_autoptr (SaperDraft) newer = NULL;
  g_autoptr (SaperDraft) older = NULL;

  g_assert_null (take_unsaved ());
  g_assert_true (saper_unsaved_keep (draft, NULL));
  saper_draft_set_total (draft, SAPER_NO_TOTAL);
  g_assert_true (saper_unsaved_keep (draft, NULL));

  newer = take_unsaved ();
  older = take_unsaved ();
  assert_shows (newer, "1F# ?");
  assert_shows (older, "1F# 1");
  g_assert_null (take_unsaved ());
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/draft/typing", test_typing);
  g_test_add_func ("/draft/strokes-and-turns", test_strokes_and_turns);
  g_test_add_func ("/draft/size-and-total", test_size_and_total);
  g_test_add_func ("/draft/doubts", test_doubts);
  g_test_add_func ("/draft/modified", test_modified);
  g_test_add_func ("/draft/any-edits-undo", test_any_edits_undo);
  g_test_add_func ("/draft/verdicts", test_verdicts);
  g_test_add_func ("/draft/unsaved", test_unsaved);
  return g_test_run ();
}
