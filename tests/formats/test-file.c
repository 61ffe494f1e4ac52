#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "formats/saper-file.h"

static GFile *
new_file (const char *name)
{
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  return g_file_new_build_filename (g_get_home_dir (), name, NULL);
}

static gboolean
save_seed (GFile *file, guint64 seed, GError **error)
{
  const SaperRules rules = saper_rules_default ();
  g_autoptr (SaperRecord) record = saper_record_new (&rules, seed);

  return saper_file_save (file, record, NULL, error);
}

static guint64
load_seed (GFile *file)
{
  g_autoptr (SaperFile) content = saper_file_load (file, NULL, NULL);

  g_assert_cmpstr (content->format, ==, "saper");
  return content->record->seed;
}

static void
test_link_stays (void)
{
  g_autoptr (GFile) file = new_file ("game.png");
  g_autoptr (GFile) link = new_file ("link");

  g_assert_true (save_seed (file, 1, NULL));
  g_assert_true (g_file_make_symbolic_link (link, "game.png", NULL, NULL));
  g_assert_true (save_seed (link, 2, NULL));
  g_assert_cmpuint (load_seed (file), ==, 2);
}

static void
test_link_to_new_file_stays (void)
{
  g_autoptr (GFile) file = new_file ("game.saper");
  g_autoptr (GFile) link = new_file ("link");
  g_autoptr (GFile) loop = new_file ("loop");

  g_assert_true (g_file_make_symbolic_link (link, "game.saper", NULL, NULL));
  g_assert_true (save_seed (link, 2, NULL));
  g_assert_cmpuint (load_seed (file), ==, 2);

  g_assert_true (g_file_make_symbolic_link (loop, "loop", NULL, NULL));
  g_assert_false (save_seed (loop, 2, NULL));
}

static int
save_and_get_mode (GFile *file)
{
  GStatBuf status;

  g_assert_true (save_seed (file, 1, NULL));
  g_assert_no_errno (g_stat (g_file_peek_path (file), &status));
  return (int) status.st_mode & 0777;
}

static void
test_mode_stays (void)
{
  static const int modes[] = { 0600, 0664, 0666, 0755 };
  g_autoptr (GFile) file = new_file ("game.saper");
  mode_t mask = umask (027);

  g_assert_cmpint (save_and_get_mode (file), ==, 0640);
  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      g_assert_no_errno (g_chmod (g_file_peek_path (file), modes[i]));
      g_assert_cmpint (save_and_get_mode (file), ==, modes[i]);
    }
  umask (mask);
}

static void
test_change_ending (void)
{
  static const char *const names[][2] = {
    { "win.saper", "win.mbf" },
    { "win.EVF", "win.mbf" },
    { "win", "win.mbf" },
    { "39.51", "39.51.mbf" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *changed = saper_file_change_ending (names[i][0], ".mbf");

      g_assert_cmpstr (changed, ==, names[i][1]);
    }
}

static void
test_failed_save_keeps_file (void)
{
  g_autoptr (GFile) file = new_file ("game.saper");
  g_autoptr (GError) error = NULL;
  struct rlimit limit;

  g_assert_true (save_seed (file, 1, NULL));
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 50, limit.rlim_max });
  save_seed (file, 2, &error);
  setrlimit (RLIMIT_FSIZE, &limit);

  g_assert_nonnull (error);
  g_assert_cmpuint (load_seed (file), ==, 1);
}

static void
assert_refused (GFile *file, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (saper_file_load (file, NULL, &error));
  g_assert_nonnull (strstr (error->message, g_file_peek_path (file)));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_refusals (void)
{
  g_autoptr (GFile) file = new_file ("game.saper");
  const char *path = g_file_peek_path (file);

  assert_refused (file, "No such file");
  g_file_set_contents (path, "", -1, NULL);
  assert_refused (file, "empty");
  g_file_set_contents (path, "Dear diary", -1, NULL);
  assert_refused (file, "no format");
  g_file_set_contents (path, "saper-game 1\n", -1, NULL);
  assert_refused (file, "line 1: the file is cut short");
  g_assert_no_errno (truncate (path, SAPER_MAX_FILE_SIZE + 1));
  assert_refused (file, "limit of 64");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/file/link-stays", test_link_stays);
  g_test_add_func ("/file/link-to-new-file-stays", test_link_to_new_file_stays);
  g_test_add_func ("/file/mode-stays", test_mode_stays);
  g_test_add_func ("/file/change-ending", test_change_ending);
  g_test_add_func ("/file/failed-save-keeps-file", test_failed_save_keeps_file);
  g_test_add_func ("/file/refusals", test_refusals);
  return g_test_run ();
}
