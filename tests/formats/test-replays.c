#include <string.h>

#include "common/pictures.h"
#include "core/saper-error.h"
#include "formats/round-trip.h"
#include "formats/samples.h"
#include "formats/saper-cursor.h"
#include "formats/saper-file.h"
#include "formats/saper-mbf.h"

static SaperFile *
read_data (const void *data, gsize size, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);

  return saper_file_read (stream, NULL, error);
}

static void
assert_refused (const void *data, gsize size, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_data (data, size, &error));
  g_assert_error (error, SAPER_ERROR, SAPER_ERROR_INVALID);
  if (strstr (error->message, cause) == NULL)
    g_test_fail_printf ("“%s” does not say “%s”", error->message, cause);
}

/* Returns the columns of expected.tsv, joined by spaces. */
static char *
describe (const SaperRecord *record)
{
  static const char *const results[] = { "unfinished", "won", "lost" };
  SaperMetrics m = saper_metrics_measure (record);
  g_autofree char *play =
      record->player == NULL
          ? g_strdup ("- - - - - -")
          : g_strdup_printf ("%d %" G_GINT64_FORMAT " %s %d %d %d", m.solved_bbbv, m.time,
                             results[m.state], m.left, m.right, m.chords);

  return g_strdup_printf ("%d %d %d %d %s", record->rules.width, record->rules.height,
                          record->rules.n_mines, m.bbbv, play);
}

static void
test_sample (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (GBytes) bytes = sample_build (sample);
  gsize size;
  const char *content = g_bytes_get_data (bytes, &size);
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperFile) file = read_data (content, size, &error);
  g_autofree char *figures = NULL;

  g_assert_no_error (error);
  figures = describe (file->record);
  g_assert_cmpstr (file->format, ==, sample->format);
  g_assert_cmpstr (figures, ==, "8 2 1 4 4 2000 won 3 1 1");
  g_assert_cmpstr (file->record->player, ==, sample->version == -13 ? "" : "Ola");
  g_assert_cmpint (file->record->started, ==, sample->version < 0 ? 0 : 1592222400000);
  assert_layout_is (file->record->layout, SAMPLE_LAYOUT);
  assert_survives_saving (file->record);

  /* An old MVF stores no length, and its start is a whole MBF. */
  for (gsize length = 0; sample->version >= 0 && length < size; length++)
    assert_refused (content, length, length > 20 ? "cut short" : "");
}

static void
test_altered (void)
{
  static const struct
  {
    const char *format;
    int version, offset;
    char byte;
    const char *cause;
  } cases[] = {
    { "avf", 52, 5, 9, "level" },           { "avf", 52, 10, 0, "off the board" },
    { "avf", 52, 9, 16, "no safe cell" },   { "rmv", 1, 5, 3, "version 3" },
    { "rmv", 2, 52, 0, "0 pixels" },        { "rmv", 2, 53, 99, "code 99" },
    { "evf", 3, 0, 5, "version 5" },        { "evf", 3, 3, 0, "height" },
    { "evf", 3, 6, 2, "must be 2, not 1" }, { "evf", 4, 7, 0, "0 pixels" },
    { "evf", 4, 9, 11, "chords" },          { "mvf", 5, 27, '9', "unknown version" },
    { "mvf", -125, 4, 8, "off the board" }, { "rmv", 1, 46, 11, "mode 11" },
    { "rmv", 2, 48, 13, "mode 13" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const Sample *sample = samples;
      g_autofree char *data = NULL;
      gsize size;

      while (!g_str_equal (sample->format, cases[i].format) || sample->version != cases[i].version)
        sample++;
      data = g_bytes_unref_to_data (sample_build (sample), &size);
      data[cases[i].offset] = cases[i].byte;
      assert_refused (data, size, cases[i].cause);
    }
}

static void
test_modes (void)
{
  static const struct
  {
    const char *format;
    int version, offset;
    char byte;
    SaperAids aids;
    SaperMode mode;
  } cases[] = {
    { "evf", 3, 9, 1, SAPER_AID_KNOWN },
    { "evf", 4, 9, 2, SAPER_AID_KNOWN },
    { "evf", 4, 9, 3 },
    { "evf", 3, 9, 6, 0, SAPER_MODE_NO_GUESS },
    { "evf", 3, 9, 10, 0, SAPER_MODE_FAIR },
    { "rmv", 1, 46, 1, SAPER_AID_KNOWN },
    { "rmv", 2, 48, 2, SAPER_AID_KNOWN },
    { "rmv", 2, 48, 3 },
    { "mvf", 5, 82, 2 },
    { "mvf", 5, 82, 3, SAPER_AID_KNOWN },
    { "mvf", 7, 79, 4, SAPER_AID_KNOWN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const Sample *sample = samples;
      g_autofree char *data = NULL;
      g_autoptr (SaperFile) file = NULL;
      g_autoptr (GBytes) saved = NULL;
      g_autoptr (SaperRecord) again = NULL;
      gsize size;

      while (!g_str_equal (sample->format, cases[i].format) || sample->version != cases[i].version)
        sample++;
      data = g_bytes_unref_to_data (sample_build (sample), &size);
      data[cases[i].offset] = cases[i].byte;
      file = read_data (data, size, NULL);
      saved = saper_native_write (file->record);
      again = saper_native_read (saved, NULL);
      g_assert_cmpint (again->aids, ==, SAPER_AID_SEEN | cases[i].aids);
      g_assert_cmpint (again->rules.mode, ==, cases[i].mode);
    }
}

static void
test_converted_dates (void)
{
  static const struct
  {
    const char *text;
    gint64 started;
  } dates[] = {
    { "1592222400", 1592222400000 },
    { "1592222400123", 1592222400123 },
    { "1592222400123456", 1592222400123 },
    { "15.6.2020.12:00:00:5503", 1592222400000 },
    { "2020-06-15 12:00:00", 1592222400000 },
    { "", 0 },
    { "12345", 0 },
    { "31.2.2020.12:00:00:0000", 0 },
    { "18446744073709551615", 0 },
  };
  const char *usual = "1592222400000000";
  const Sample *sample = samples;

  while (!g_str_equal (sample->format, "evf") || sample->version != 3)
    sample++;
  for (gsize i = 0; i < G_N_ELEMENTS (dates); i++)
    {
      g_autoptr (GString) data = g_string_new (NULL);
      g_autoptr (SaperFile) file = NULL;
      gssize offset = 0;

      sample->build (data, 3);
      while (!g_str_equal (data->str + offset, usual))
        offset++;
      g_string_erase (data, offset, (gssize) strlen (usual));
      g_string_insert (data, offset, dates[i].text);
      file = read_data (data->str, data->len, NULL);
      g_assert_cmpint (file->record->started, ==, dates[i].started);
    }
}

static void
test_too_many_events (void)
{
  g_autoptr (GString) file = g_string_new (NULL);
  const Sample *sample = samples;

  while (!g_str_equal (sample->format, "evf") || sample->version != 4)
    sample++;
  sample->build (file, 4);
  g_string_truncate (file, file->len - 5);
  for (int i = 0; i < SAPER_MAX_EVENTS; i++)
    g_string_append (file, "\x51\x01");
  assert_refused (file->str, file->len, "limit");
}

static void
test_board (void)
{
  static const char content[] = { 3, 2, 0, 2, 2, 0, 0, 1 };
  g_autoptr (SaperFile) file = read_data (content, sizeof content, NULL);
  g_autoptr (GBytes) written = saper_mbf_write (file->record, NULL);
  g_autoptr (SaperLayout) wide = saper_layout_new (256, 1, (guint8[256]){ 1 });
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (file->format, ==, "mbf");
  g_assert_null (file->record->player);
  assert_layout_is (file->record->layout, "..*\n*..\n");
  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), content,
                   sizeof content);

  saper_record_set_layout (file->record, wide);
  g_assert_null (saper_mbf_write (file->record, &error));
  g_assert_error (error, SAPER_ERROR, SAPER_ERROR_INVALID);

  assert_refused (content, 7, "cut short");
  assert_refused ((char[]){ 3, 2, 0, 2, 1, 1, 1, 1 }, 8, "1,1 is listed twice");
  assert_refused ((char[]){ 3, 2, 0, 2, 1, 1, 3, 1 }, 8, "3,1 is off the board");
  assert_refused ((char[]){ 1, 1, 0, 1, 0, 0 }, 6, "no safe cell");
}

/* A cut file may be read only if what it lost is no part of the game, or it is now a board. */
static void
check_cuts (const char *path, const char *figures)
{
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  for (gsize length = 0; length < size;
       length += g_test_thorough () && (size < 10000 || length < 600 || length + 600 > size)
                     ? 1
                     : size / 50 + 1)
    {
      g_autoptr (SaperFile) file = read_data (data, length, NULL);
      g_autofree char *found =
          file != NULL && file->record->player != NULL ? describe (file->record) : NULL;

      if (found != NULL && !g_str_equal (found, figures))
        g_test_fail_printf ("%s cut to %zu bytes reads as %s", path, length, found);
    }
}

static void
test_real_files (void)
{
  g_autofree char *folder = g_strconcat (
      g_getenv ("SAPER_SHARED") != NULL ? g_getenv ("SAPER_SHARED") : ".", "/replays/", NULL);
  g_autofree char *table_path = g_strconcat (folder, "expected.tsv", NULL);
  g_autofree char *table = NULL;
  g_auto (GStrv) rows = NULL;

  if (!g_file_get_contents (table_path, &table, NULL, NULL))
    {
      g_test_skip ("no real replays");
      return;
    }

  rows = g_strsplit (g_strstrip (table), "\n", -1);
  g_assert_cmpuint (g_strv_length (rows), >, 1);
  for (char **row = rows + 1; *row != NULL; row++)
    {
      g_auto (GStrv) columns = g_strsplit (*row, "\t", 12);
      g_autofree char *path = g_strconcat (folder, columns[0], NULL);
      g_autoptr (GFile) location = g_file_new_for_path (path);
      g_autoptr (GError) error = NULL;
      g_autoptr (SaperFile) file = saper_file_load (location, NULL, &error);
      g_autofree char *expected = NULL;
      g_autofree char *found = NULL;

      g_assert_no_error (error);
      g_clear_pointer (&columns[11], g_free);
      expected = g_strjoinv (" ", columns + 1);
      found = describe (file->record);
      g_test_message ("%s by %s at %" G_GINT64_FORMAT, columns[0],
                      file->record->player != NULL ? file->record->player : "nobody",
                      file->record->started);
      g_assert_cmpstr (found, ==, expected);
      g_assert_cmpstr (file->format, ==, strrchr (path, '.') + 1);
      assert_survives_saving (file->record);
      if (!g_str_equal (file->format, "rawvf"))
        check_cuts (path, expected);
    }
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  g_test_init (&argc, &argv, NULL);
  for (const Sample *sample = samples; sample->format != NULL; sample++)
    {
      g_autofree char *path = g_strdup_printf ("/replays/%s/%d", sample->format, sample->version);

      g_test_add_data_func (path, sample, test_sample);
    }
  g_test_add_func ("/replays/altered", test_altered);
  g_test_add_func ("/replays/modes", test_modes);
  g_test_add_func ("/replays/converted-dates", test_converted_dates);
  g_test_add_func ("/replays/too-many-events", test_too_many_events);
  g_test_add_func ("/replays/board", test_board);
  g_test_add_func ("/replays/real-files", test_real_files);
  return g_test_run ();
}
