#include <string.h>

#include "common/pictures.h"
#include "core/saper-metrics.h"
#include "formats/saper-native.h"
#include "formats/saper-rawvf.h"
#include "formats/saper-recorder.h"

static const char sample[] =
    "Player: Ola: <b>\nTimestamp: 2026-01-01T00:00:00.250Z\nWidth: 5\nHeight: 3\nMines: 2\n"
    "Board:\n000*0\n00000\n000*0\nEvents:\n0.000 start\n-0.50 lc 1 2 (8 24)\n-0.25 lr 1 2 (8 "
    "24)\nnumber0 1 2\n"
    "0.5 mv (-1 3) ()\n0.60 rc (56 8)\n0.61 rr (56 8)\n0.70 mc (40 8)\n0.751 mr (40 8)\n";

static SaperRecord *
read_edited (const char *from, const char *to, GError **error)
{
  GString *text = g_string_new (sample);
  g_autoptr (GBytes) bytes = NULL;

  g_assert_cmpuint (g_string_replace (text, from, to, 1), ==, 1);
  bytes = g_string_free_to_bytes (text);
  g_assert_true (saper_rawvf_recognise (bytes));
  return saper_rawvf_read (bytes, error);
}

static void
test_read (void)
{
  const char *edits[][2] = { { "Events:\n", "" },
                             { "Mines: 2\n", "" },
                             { "2026-01-01T00:00:00.250Z", "1767225600250" },
                             { "Width: 5\n", "\r\n WIDTH :5 \r\r\n" },
                             { "mr (40 8)\n", "MR (40 8)\n0.9 mv (4" } };

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (SaperRecord) record = read_edited (edits[i][0], edits[i][1], NULL);
      SaperMetrics metrics = saper_metrics_measure (record);

      assert_layout_is (record->layout, "...*.\n.....\n...*.\n");
      g_assert_cmpstr (record->player, ==, "Ola: <b>");
      g_assert_cmpint (record->started, ==, 1767225600250);
      g_assert_cmpint (metrics.time, ==, 1001);
      g_assert_cmpint (metrics.left, ==, 1);
      g_assert_cmpint (metrics.right, ==, 1);
      g_assert_cmpint (metrics.chords, ==, 1);
    }
}

static void
test_settings (void)
{
  g_autoptr (SaperRecord) record = read_edited (
      "Board:", "SquareSize: 32\nQuestionMarks: ON\nTimestamp: 2.3.2026.4:05:06:7890\nBoard:",
      NULL);
  g_autoptr (GDateTime) date = g_date_time_new_local (2026, 3, 2, 4, 5, 6);

  g_assert_true (record->rules.question_marks);
  g_assert_cmpint (record->start, ==, 0);
  g_assert_cmpint (record->started, ==, 1000 * g_date_time_to_unix (date));
}

static void
test_left_click_chords (void)
{
  for (int on = 0; on <= 1; on++)
    {
      g_autofree char *text =
          g_strdup_printf ("Width: 3\nHeight: 2\nSuperClick: %s\nBoard:\n*00\n000\n"
                           "0 lc (24 8)\n0 lr (24 8)\n1 rc (8 8)\n1 rr (8 8)\n"
                           "2 lc (24 8)\n2 lr (24 8)\n",
                           on ? "On" : "Off");
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
      g_autoptr (SaperRecord) record = saper_rawvf_read (bytes, NULL);
      SaperMetrics metrics = saper_metrics_measure (record);

      g_assert_cmpint (metrics.state, ==, on ? SAPER_STATE_WON : SAPER_STATE_PLAYING);
      g_assert_cmpint (metrics.chords, ==, on);
      g_assert_cmpint (metrics.left, ==, 2 - on);
    }
}

static void
test_faults (void)
{
  const char *cases[][3] = {
    { "Width: 5", "Width: 1001", "line 3: Width *1 to 1000*" },
    { "Height: 3\n", "", "line 5: *“Height”*" },
    { "Mines: 2", "Mines: 3", "line 9: *must be 3, not 2" },
    { "Board:", "Mode: Cheat\nBoard:", "line 6: *“Cheat”*" },
    { "Board:", "Level: marathon\nBoard:", "line 6: *“marathon”*" },
    { "Board:", "SquareSize: 0\nBoard:", "line 6: SquareSize *" },
    { "Board:", "Bored:", "*cut short" },
    { "00000", "0000", "line 8: a row *must be 5" },
    { "rc (56 8)", "rc (56 99999999999)", "line 16: a mouse event *" },
    { "0.60", "0.6o", "line 16: a mouse event *" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_edited (cases[i][0], cases[i][1], &error));
      if (!g_pattern_match_simple (cases[i][2], error->message))
        g_test_fail_printf ("“%s” is not like “%s”", error->message, cases[i][2]);
    }
}

/* The pointer strays off the board, and each event has a millisecond of its own. */
static SaperRecord *
record_at_random (GRand *chance)
{
  g_autoptr (SaperLayout) layout = layout_from_picture ("...*..\n......\n*...*.\n");
  g_autoptr (SaperRecorder) recorder = saper_recorder_new (layout, g_rand_boolean (chance), 16);

  for (int i = 0; i < 80; i++)
    if (g_rand_int_range (chance, 0, 30) == 0)
      saper_recorder_toggle_question_marks (recorder, i);
    else
      saper_recorder_add (recorder, i,
                          g_rand_int_range (chance, 0, SAPER_POINTER_SHIFT_LEFT_DOWN + 1),
                          g_rand_int_range (chance, -5, 100), g_rand_int_range (chance, -5, 52));

  return saper_recorder_finish (recorder, 1767225600123, FALSE);
}

/* Returns (transfer full) the .saper text, which has everything. */
static char *
describe (SaperRecord *record, gboolean with_path)
{
  g_autoptr (GBytes) bytes = NULL;

  if (!with_path)
    g_array_set_size (record->path, 0);
  bytes = saper_native_write (record);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_round_trip (SaperRecord *record, gboolean with_path)
{
  g_autoptr (GBytes) bytes = saper_rawvf_write (record);
  g_autoptr (SaperRecord) copy = saper_rawvf_read (bytes, NULL);
  g_autofree char *before = describe (record, with_path);
  g_autofree char *after = describe (copy, with_path);

  g_assert_cmpstr (after, ==, before);
}

static void
test_keeps_path (void)
{
  g_autoptr (SaperRecord) record =
      read_edited ("0.70 mc", "0.65 rc (3 3)\n0.66 mv (70 40)\n0.67 rr (71 40)\n0.70 mc", NULL);

  assert_round_trip (record, TRUE);
}

static void
test_keeps_moves (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (6);

  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (SaperRecord) record = record_at_random (chance);

      assert_round_trip (record, FALSE); /* which drops the path */
      assert_round_trip (record, FALSE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rawvf/read", test_read);
  g_test_add_func ("/rawvf/settings", test_settings);
  g_test_add_func ("/rawvf/left-click-chords", test_left_click_chords);
  g_test_add_func ("/rawvf/faults", test_faults);
  g_test_add_func ("/rawvf/keeps-path", test_keeps_path);
  g_test_add_func ("/rawvf/keeps-moves", test_keeps_moves);
  return g_test_run ();
}
