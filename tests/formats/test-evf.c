#include "config.h"

#include <string.h>

#include "common/pictures.h"
#include "core/saper-error.h"
#include "core/saper-metrics.h"
#include "formats/saper-evf.h"
#include "formats/saper-export.h"
#include "formats/saper-rawvf.h"

#define STARTED G_GINT64_CONSTANT (1767225600123)
#define SUMMARY_OFFSET 1
#define MODE_OFFSET 9

static SaperGame *
start_game (const char *picture)
{
  g_autoptr (SaperLayout) layout = layout_from_picture (picture);
  SaperRecord *record =
      saper_record_new (&(SaperRules){ .first_click = SAPER_FIRST_CLICK_SAFE }, 0);

  saper_record_set_layout (record, layout);
  record->started = STARTED;
  return saper_game_new (record);
}

static SaperRecord *
win (void)
{
  g_autoptr (SaperGame) game = start_game ("*..\n...\n");

  saper_game_play (game, &(SaperMove){ 0, SAPER_MOVE_OPEN, 4 });
  saper_record_add_point (saper_game_get_record (game), 100, -3, 20);
  saper_game_play (game, &(SaperMove){ 200, SAPER_MOVE_MARK, 0 });
  saper_game_play (game, &(SaperMove){ 70000, SAPER_MOVE_CHORD, 4 });
  return saper_record_copy (saper_game_get_record (game));
}

static int
get_byte (GBytes *bytes, gsize offset)
{
  return ((const guint8 *) g_bytes_get_data (bytes, NULL))[offset];
}

/* The reader of ms-toollib 1.5.16 takes these bytes as this game. */
static void
test_bytes (void)
{
  static const char expected[] =
      "\x04\xe0\x80\x02\x03\x00\x01\x10\x00\x00\x00\x02\x00\x01\x11\x70XX"
      "\x00\x06\x47\x48\x46\x22\x20\x78\x00\x06\x47\x48\x4a\x4e\x3d\xf8"
      "Saper " SAPER_VERSION "\0Ola\0\0\0\0\0\x80\0\0"
      "\x01\x00\x00\x18\x00\x18"
      "\x02\x00\x00\x00\x00\x00"
      "\x03\x01\x00\x00\x00\x00"
      "\x01\x64\x00\x18\x00\x08"
      "\x04\x64\xff\xd8\xff\xe8"
      "\x05\x00\x00\x00\x00\x00"
      "\xff\xff\xff\xff\x10\xa9"
      "\x06\x00\x00\x10\x00\x10"
      "\x07\x00\x00\x00\x00\x00"
      "\0\0\0";
  g_autoptr (SaperRecord) record = win ();
  g_autoptr (GBytes) bytes = NULL;

  saper_export_set_player (record, "Ola");
  bytes = saper_evf_write (record, NULL);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), expected,
                   sizeof expected - 1);
}

static SaperRecord *
play_at_random (GRand *chance)
{
  g_autoptr (SaperGame) game = start_game ("...*..\n......\n*...*.\n");
  SaperRecord *record = saper_game_get_record (game);
  gboolean has_path = g_rand_boolean (chance);
  gboolean begun = FALSE;
  gint64 time = 0;

  for (int n = g_rand_int_range (chance, 0, 60); n > 0; n--)
    {
      SaperMove move = { time, g_rand_int_range (chance, 0, SAPER_MOVE_QUESTIONS + 1) };

      if (move.kind != SAPER_MOVE_QUESTIONS)
        move.cell = g_rand_int_range (chance, 0, 18);
      /* No question mark is cleared before the game begins, as that click would be left out. */
      if (!begun && move.kind == SAPER_MOVE_QUESTIONS)
        continue;
      if (begun && has_path)
        saper_record_add_point (record, time, g_rand_int_range (chance, -5, 100),
                                g_rand_int_range (chance, -5, 52));
      begun |= saper_game_play (game, &move) && move.kind == SAPER_MOVE_OPEN;
      if (begun)
        time += g_rand_int_range (chance, 0, 1 << g_rand_int_range (chance, 1, 19));
    }

  record->clock = time;
  return saper_record_copy (record);
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (13);

  for (int i = 0; i < 2000; i++)
    {
      g_autoptr (SaperRecord) record = play_at_random (chance);
      g_autoptr (GBytes) bytes = saper_evf_write (record, NULL);
      g_autoptr (SaperRecord) copy = saper_evf_read (bytes, NULL);
      SaperMetrics before = saper_metrics_measure (record);
      SaperMetrics after = saper_metrics_measure (copy);

      g_assert_true (saper_evf_recognise (bytes));
      g_assert_true (saper_layout_equal (copy->layout, record->layout));
      g_assert_cmpint (copy->started, ==, STARTED);
      g_assert_cmpint (after.state, ==, before.state);
      g_assert_cmpint (after.time, ==, before.time);
      g_assert_cmpint (after.solved_bbbv, ==, before.solved_bbbv);
      g_assert_cmpint (after.left, ==, before.left);
      g_assert_cmpint (after.right, ==, before.right);
      g_assert_cmpint (after.chords, ==, before.chords);
      g_assert_cmpint (after.effective, ==, before.effective);
    }
}

static void
assert_read_back (SaperRecord *copy, const SaperRecord *record, const char *player)
{
  g_assert_cmpstr (copy->player, ==, player);
  g_assert_cmpint (copy->aids, ==, SAPER_AID_SEEN | (record->aids != 0 ? SAPER_AID_KNOWN : 0));
  g_assert_cmpint (copy->rules.mode, ==, record->rules.mode);
  g_assert_cmpint (copy->rules.first_click, ==, record->rules.first_click);
}

static void
test_tells_the_truth (void)
{
  const struct
  {
    int mode;
    int summary;
    SaperAids aids;
    SaperMode dealt;
    gboolean opening;
  } cases[] = {
    { 0, 0xe0 },
    { 4, 0xa0, .opening = TRUE },
    { 5, 0xa0, .dealt = SAPER_MODE_NO_GUESS },
    { 8, 0xa0, .dealt = SAPER_MODE_FAIR },
    { 1, 0x80, SAPER_AID_SEEN },
    { 1, 0x80, SAPER_AID_KNOWN },
    { 2, 0x80, SAPER_AID_PAUSE },
    { 2, 0x80, SAPER_AID_RESUME },
    { 2, 0x80, SAPER_AID_UNDO | SAPER_AID_SEEN },
    { 2, 0x80, SAPER_AID_HELP },
    { 2, 0x80, SAPER_AID_SOLVER },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      const char *player = i % 2 == 1 ? "Żaneta 王" : "";
      g_autoptr (SaperRecord) record = win ();
      g_autoptr (SaperRecord) from_evf = NULL;
      g_autoptr (SaperRecord) from_rawvf = NULL;
      g_autoptr (GBytes) evf = NULL;
      g_autoptr (GBytes) rawvf = NULL;

      record->aids = cases[i / 2].aids;
      record->rules.mode = cases[i / 2].dealt;
      if (cases[i / 2].opening)
        record->rules.first_click = SAPER_FIRST_CLICK_OPENING;
      if (i % 2 == 1)
        saper_export_set_player (record, "Żaneta\n王");

      evf = saper_evf_write (record, NULL);
      g_assert_cmpint (get_byte (evf, MODE_OFFSET), ==, cases[i / 2].mode);
      g_assert_cmphex (get_byte (evf, SUMMARY_OFFSET), ==, cases[i / 2].summary);
      from_evf = saper_evf_read (evf, NULL);
      assert_read_back (from_evf, record, player);

      rawvf = saper_rawvf_write (record);
      from_rawvf = saper_rawvf_read (rawvf, NULL);
      assert_read_back (from_rawvf, record, player);
    }
}

static void
test_converted (void)
{
  g_autoptr (SaperRecord) record = win ();
  g_autoptr (SaperRecord) copy = NULL;
  g_autoptr (GBytes) bytes = NULL;

  record->player = g_strdup ("Jan");
  record->aids = SAPER_AID_SEEN;
  saper_export_set_player (record, "Ola");
  bytes = saper_evf_write (record, NULL);
  copy = saper_evf_read (bytes, NULL);

  g_assert_cmpint (get_byte (bytes, MODE_OFFSET), ==, 0);
  g_assert_cmphex (get_byte (bytes, SUMMARY_OFFSET), ==, 0x88);
  g_assert_cmpstr (copy->player, ==, "Jan");
}

static void
test_limits (void)
{
  const gint64 longest = 49 * G_TIME_SPAN_DAY / 1000;

  for (int i = 0; i < 3; i++)
    {
      g_autofree char *row = g_strnfill (i == 1 ? 254 : 253, '.');
      g_autofree char *picture = g_strconcat (".*", row, "\n", NULL);
      g_autoptr (SaperGame) game = start_game (picture);
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (SaperRecord) copy = NULL;

      saper_game_play (game, &(SaperMove){ 0, SAPER_MOVE_OPEN, 254 });
      saper_game_play (game, &(SaperMove){ longest + (i == 2), SAPER_MOVE_OPEN, 0 });
      bytes = saper_evf_write (saper_game_get_record (game), &error);
      if (i > 0)
        {
          g_assert_error (error, SAPER_ERROR, SAPER_ERROR_INVALID);
          g_assert_nonnull (strstr (error->message, i == 1 ? "255×255" : "49 days"));
          continue;
        }

      copy = saper_evf_read (bytes, NULL);
      g_assert_cmpint (copy->first_ending, ==, SAPER_STATE_WON);
      g_assert_cmpint (copy->clock, ==, longest);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/evf/bytes", test_bytes);
  g_test_add_func ("/evf/round-trip", test_round_trip);
  g_test_add_func ("/evf/tells-the-truth", test_tells_the_truth);
  g_test_add_func ("/evf/converted", test_converted);
  g_test_add_func ("/evf/limits", test_limits);
  return g_test_run ();
}
