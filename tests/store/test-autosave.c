#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#include "formats/saper-file.h"
#include "store/saper-autosave.h"

#define NOBODY 65534

/* The limit on the whole test program ends a wait in vain. */
#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  run_briefly ()

typedef struct
{
  char *folder;
  SaperAutosave *autosave;
  GPtrArray *notices;
} Fixture;

static void
run_briefly (void)
{
  g_usleep (2000);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
on_failed (SaperAutosave *autosave, const char *message, Fixture *self)
{
  g_ptr_array_add (self->notices, g_strdup (message));
}

/* Quits, and launches again. */
static void
relaunch (Fixture *self)
{
  g_clear_object (&self->autosave);
  self->autosave = saper_autosave_new ();
  g_signal_connect (self->autosave, "failed", G_CALLBACK (on_failed), self);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->folder = g_build_filename (g_get_user_data_dir (), "saper", "saves", NULL);
  self->notices = g_ptr_array_new_with_free_func (g_free);
  relaunch (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_object_unref (self->autosave);
  g_ptr_array_unref (self->notices);
  g_free (self->folder);
}

/* The tests tell their games apart by the number of moves. */
static void
play (SaperAutosave *autosave, int n_moves, gboolean clock_running)
{
  const SaperRules rules = saper_rules_default ();
  const SaperMove move = { 0, SAPER_MOVE_MARK, 3 };
  SaperRecord *record = saper_record_new (&rules, 0);

  for (int i = 0; i < n_moves; i++)
    g_array_append_val (record->moves, move);
  saper_autosave_update (autosave, record, clock_running);
}

static guint
resume (SaperAutosave *autosave)
{
  g_autoptr (SaperRecord) record = saper_autosave_resume (autosave);

  return record != NULL ? record->moves->len : 0;
}

/* Returns (transfer full) the path of some file that ends in @suffix, or NULL. */
static char *
find (Fixture *self, const char *suffix)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, suffix))
      return g_build_filename (self->folder, name, NULL);
  return NULL;
}

/* Returns (transfer full) the text of such a file, or NULL. */
static char *
read_file (Fixture *self, const char *suffix)
{
  g_autofree char *path = find (self, suffix);
  char *text = NULL;

  if (path != NULL)
    g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static gboolean
has_file (Fixture *self, const char *suffix)
{
  g_autofree char *path = find (self, suffix);

  return path != NULL;
}

static guint
count_saved_moves (Fixture *self)
{
  g_autofree char *path = find (self, ".saper");
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  g_autoptr (SaperFile) content = file != NULL ? saper_file_load (file, NULL, NULL) : NULL;

  return content != NULL ? content->record->moves->len : 0;
}

static gint64
read_saved_clock (Fixture *self)
{
  g_autofree char *line = read_file (self, ".lock");

  return line != NULL && strlen (line) > SAPER_ID_SIZE
             ? g_ascii_strtoll (&line[SAPER_ID_SIZE], NULL, 10)
             : 0;
}

static void
plant (Fixture *self, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  g_mkdir_with_parents (self->folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
backdate_save (Fixture *self)
{
  g_autofree char *path = find (self, ".saper");

  g_assert_no_errno (g_utime (path, &(struct utimbuf){ 1000, 1000 }));
}

static void
assert_one_notice (Fixture *self, const char *cause)
{
  run_briefly ();
  g_assert_cmpuint (self->notices->len, ==, 1);
  g_assert_nonnull (strstr (self->notices->pdata[0], cause));
}

static void
test_resume_and_discard (Fixture *self, gconstpointer data)
{
  for (int n = 0; n <= 100; n++)
    play (self->autosave, n, FALSE);
  relaunch (self);
  g_assert_cmpuint (resume (self->autosave), ==, 100);
  relaunch (self);
  g_assert_cmpuint (resume (self->autosave), ==, 100);
  saper_autosave_close (self->autosave, TRUE);
  g_assert_false (has_file (self, ""));
}

static void
test_blank_game_leaves_nothing (Fixture *self, gconstpointer data)
{
  play (self->autosave, 1, TRUE);
  wait_until (count_saved_moves (self) == 1);
  play (self->autosave, 0, FALSE);
  relaunch (self);
  g_assert_false (has_file (self, ""));
}

static void
test_clock_is_kept_apart (Fixture *self, gconstpointer data)
{
  g_autoptr (SaperRecord) record = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  gint64 later;

  play (self->autosave, 1, TRUE);
  wait_until (count_saved_moves (self) == 1);
  before = read_file (self, ".saper");
  later = read_saved_clock (self) + 300;
  wait_until (read_saved_clock (self) >= later);
  relaunch (self);
  record = saper_autosave_resume (self->autosave);
  after = read_file (self, ".saper");
  g_assert_cmpint (record->clock, >=, later);
  g_assert_cmpstr (after, ==, before);
}

static void
test_two_windows (Fixture *self, gconstpointer data)
{
  g_autoptr (SaperAutosave) second = saper_autosave_new ();
  g_autoptr (SaperAutosave) third = saper_autosave_new ();

  play (self->autosave, 1, FALSE);
  wait_until (count_saved_moves (self) == 1);
  backdate_save (self);
  g_assert_cmpuint (resume (second), ==, 0);
  play (second, 2, FALSE);
  saper_autosave_close (second, FALSE);

  relaunch (self);
  g_assert_cmpuint (resume (self->autosave), ==, 2);
  g_assert_cmpuint (resume (third), ==, 1);
}

static void
check_unreadable (Fixture *self, const char *text, const char *suffix, const char *cause)
{
  g_autofree char *kept = NULL;

  play (self->autosave, 1, FALSE);
  relaunch (self);
  backdate_save (self);
  plant (self, "odd.saper", text);
  g_assert_cmpuint (resume (self->autosave), ==, 1);
  assert_one_notice (self, cause);
  play (self->autosave, 2, FALSE);
  saper_autosave_close (self->autosave, TRUE);
  kept = read_file (self, suffix);
  g_assert_cmpstr (kept, ==, text);
  g_assert_false (has_file (self, ".lock"));
}

static void
test_damaged (Fixture *self, gconstpointer data)
{
  check_unreadable (self, "saper-game 1\nid 12", ".damaged", "set aside");
  g_assert_false (has_file (self, ".saper"));
}

static void
test_later_version (Fixture *self, gconstpointer data)
{
  check_unreadable (self, "saper-game 99\n", "odd.saper", "later version");
}

/* A limit on the size of files stops a write part of the way, as a full disk does. */
static void
test_write_fails (Fixture *self, gconstpointer data)
{
  struct rlimit limit;

  play (self->autosave, 1, FALSE);
  wait_until (count_saved_moves (self) == 1);
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, limit.rlim_max });
  play (self->autosave, 500, TRUE);
  wait_until (self->notices->len > 0);
  play (self->autosave, 501, TRUE);
  saper_autosave_close (self->autosave, FALSE);
  setrlimit (RLIMIT_FSIZE, &limit);

  assert_one_notice (self, "too large");
  g_assert_cmpuint (count_saved_moves (self), ==, 1);
  g_assert_false (has_file (self, ".tmp"));
}

static void
test_read_only (Fixture *self, gconstpointer data)
{
  gboolean is_root = geteuid () == 0;

  g_mkdir_with_parents (self->folder, 0700);
  g_assert_no_errno (g_chmod (self->folder, 0555));
  /* Permissions do not bind root. */
  if (is_root)
    g_assert_no_errno (setresuid (NOBODY, NOBODY, 0));
  play (self->autosave, 1, FALSE);
  wait_until (self->notices->len > 0);
  if (is_root)
    g_assert_no_errno (setresuid (0, 0, 0));
  assert_one_notice (self, "Permission denied");

  g_assert_no_errno (g_chmod (self->folder, 0700));
  play (self->autosave, 2, FALSE);
  wait_until (count_saved_moves (self) == 2);
}

static void
test_folder_deleted (Fixture *self, gconstpointer data)
{
  g_autofree char *elsewhere = g_strconcat (self->folder, " in the bin", NULL);

  play (self->autosave, 1, FALSE);
  wait_until (count_saved_moves (self) == 1);
  g_assert_no_errno (g_rename (self->folder, elsewhere));
  play (self->autosave, 2, FALSE);
  relaunch (self);
  g_assert_cmpuint (resume (self->autosave), ==, 2);
}

static void
test_litter (Fixture *self, gconstpointer data)
{
  plant (self, "killed.lock", "");
  plant (self, "killed.tmp", "saper-ga");
  g_assert_cmpuint (resume (self->autosave), ==, 0);
  g_assert_false (has_file (self, ""));
}

/* Each child is killed as soon as it is seen writing, or at the latest when it has written. */
static void
test_killed_while_writing (Fixture *self, gconstpointer data)
{
  const guint step = 20000;
  guint saved = 1;

  play (self->autosave, 1, FALSE);
  for (guint i = 1; i <= 5; i++)
    {
      g_autofree char *before = NULL;
      g_autofree char *now = NULL;
      guint resumed;
      pid_t child;

      relaunch (self);
      before = read_file (self, ".lock");
      child = fork ();
      g_assert_no_errno (child);
      if (child == 0)
        {
          resume (self->autosave);
          play (self->autosave, (int) (i * step), FALSE);
          sleep (60);
          _exit (1);
        }
      do
        {
          g_free (now);
          now = read_file (self, ".lock");
        }
      while (!has_file (self, ".tmp") && g_strcmp0 (now, before) == 0);
      kill (child, SIGKILL);
      waitpid (child, NULL, 0);

      resumed = resume (self->autosave);
      g_assert_true (resumed == saved || resumed == i * step);
      g_assert_false (has_file (self, ".tmp"));
      saved = resumed;
    }
}

int
main (int argc, char **argv)
{
  const struct
  {
    const char *name;
    void (*run) (Fixture *self, gconstpointer data);
  } tests[] = {
    { "/autosave/killed-while-writing", test_killed_while_writing },
    { "/autosave/resume-and-discard", test_resume_and_discard },
    { "/autosave/blank-game-leaves-nothing", test_blank_game_leaves_nothing },
    { "/autosave/clock-is-kept-apart", test_clock_is_kept_apart },
    { "/autosave/two-windows", test_two_windows },
    { "/autosave/damaged", test_damaged },
    { "/autosave/later-version", test_later_version },
    { "/autosave/write-fails", test_write_fails },
    { "/autosave/read-only", test_read_only },
    { "/autosave/folder-deleted", test_folder_deleted },
    { "/autosave/litter", test_litter },
  };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].name, Fixture, NULL, set_up, tests[i].run, tear_down);
  return g_test_run ();
}
