#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#include "formats/saper-file.h"
#include "formats/saper-native.h"
#include "store/saper-autosave-slot.h"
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
  g_autoptr (SaperRecord) record = saper_record_new (&rules, 0);

  for (int i = 0; i < n_moves; i++)
    g_array_append_val (record->moves, move);
  saper_autosave_start_over (autosave);
  saper_autosave_update (autosave, record, 0, clock_running);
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
  while (g_main_context_iteration (NULL, FALSE))
    continue;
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
  later = read_saved_clock (self) + 1;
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
  plant (self, "orphan.journal", "");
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
          prctl (PR_SET_PDEATHSIG, SIGKILL);
          resume (self->autosave);
          play (self->autosave, (int) (i * step), FALSE);
          for (;;)
            pause ();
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

/* Deals one mine for each row of a square board. */
static void
deal (SaperRecord *record, int side, GRand *chance)
{
  g_autofree guint8 *mines = g_malloc0_n (side, side);
  g_autoptr (SaperLayout) layout = NULL;

  for (int y = 0; y < side; y++)
    mines[y * side + g_rand_int_range (chance, 0, side)] = 1;
  layout = saper_layout_new (side, side, mines);
  saper_record_set_layout (record, layout);
}

static void
add_moves (SaperRecord *record, int n, GRand *chance)
{
  for (int i = 0; i < n; i++)
    {
      SaperMove move = { ++record->clock, g_rand_int_range (chance, 0, SAPER_MOVE_QUESTIONS + 1),
                         .by_solver = g_rand_boolean (chance) };

      if (move.kind != SAPER_MOVE_QUESTIONS)
        move.cell = g_rand_int_range (chance, 0, record->rules.width * record->rules.height);
      g_array_append_val (record->moves, move);
    }
}

/* No two points are alike, so reading drops none. */
static void
add_points (SaperRecord *record, int n)
{
  for (int i = 0; i < n; i++)
    {
      record->clock++;
      saper_record_add_point (record, record->clock, (int) (record->clock % 1000) - 500,
                              (int) (record->clock / 1000));
    }
}

static SaperRecord *
new_game (int side, int n_moves, GRand *chance)
{
  const SaperRules rules = saper_rules_default ();
  SaperRecord *record = saper_record_new (&rules, 0);

  deal (record, side, chance);
  add_moves (record, n_moves, chance);
  return record;
}

/* Makes the change of kind @step, of all that a session can, and returns how much stays. */
static SaperRecordMark
change (SaperRecord *record, int step, GRand *chance)
{
  SaperRecordMark before = saper_record_get_end (record);

  if (step % 5 == 0)
    add_moves (record, g_rand_int_range (chance, 2, 5), chance);
  else if (step % 5 == 1)
    g_array_set_size (record->moves, MAX (record->moves->len - 1, 1));
  else if (step % 5 == 2)
    add_points (record, 3);
  else if (step % 5 == 3)
    deal (record, record->rules.width, chance);
  else
    {
      record->aids |= 1U << g_rand_int_range (chance, 0, 6);
      record->first_ending = g_rand_int_range (chance, 0, SAPER_STATE_LOST + 1);
      record->started++;
    }

  return saper_record_mark_min (before, saper_record_get_end (record));
}

static gboolean
is_same_game (const SaperRecord *a, const SaperRecord *b)
{
  g_autoptr (GBytes) first = saper_native_write (a);
  g_autoptr (GBytes) second = saper_native_write (b);

  return g_bytes_equal (first, second);
}

/* Whether a launch that found these two files would go on with @expected. */
static gboolean
resumes_as (const char *save, const char *journal, gsize length, const SaperRecord *expected)
{
  const char *folder = g_get_user_cache_dir ();
  g_autofree char *save_path = g_build_filename (folder, "copy.saper", NULL);
  g_autofree char *journal_path = g_build_filename (folder, "copy.journal", NULL);
  g_autoptr (SaperSlot) slot = NULL;
  g_autoptr (SaperRecord) record = NULL;
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_unlink (save_path);
  g_unlink (journal_path);
  g_assert_true (g_file_set_contents_full (save_path, save, -1, 0, 0600, NULL));
  g_assert_true (g_file_set_contents_full (journal_path, journal, (gssize) length, 0, 0600, NULL));
  slot = saper_slot_take (folder, "copy", NULL);
  record = saper_slot_read (slot, &error);
  g_assert_no_error (error);
  return is_same_game (record, expected);
}

static gboolean
is_on_disk (Fixture *self, const SaperRecord *expected)
{
  g_autofree char *save = read_file (self, ".saper");
  g_autofree char *journal = read_file (self, ".journal");

  return save != NULL
         && resumes_as (save, journal ? journal : "", journal ? strlen (journal) : 0, expected);
}

static void
test_journal_cut_at_every_byte (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (1);
  g_autoptr (SaperRecord) record = new_game (4, 2, chance);
  g_autoptr (SaperSlot) slot = saper_slot_new (self->folder, NULL);
  g_autoptr (GPtrArray) stages =
      g_ptr_array_new_with_free_func ((GDestroyNotify) saper_record_free);
  g_autofree char *save = NULL;
  g_autofree char *journal = NULL;
  guint n_lines = 0;

  for (int step = 0; step <= 10; step++)
    {
      g_assert_true (saper_slot_update (slot, record, change (record, step, chance), NULL));
      g_ptr_array_add (stages, saper_record_copy (record));
    }
  save = read_file (self, ".saper");
  journal = read_file (self, ".journal");

  for (gsize i = 0, length = strlen (journal); i < length; i++)
    {
      g_assert_true (resumes_as (save, journal, i, stages->pdata[n_lines]));
      journal[i] ^= 1;
      if (i % 7 == 0)
        g_assert_true (resumes_as (save, journal, length, stages->pdata[n_lines]));
      journal[i] ^= 1;
      n_lines += journal[i] == '\n';
    }
  g_assert_cmpuint (n_lines, ==, 10);
  g_assert_true (is_on_disk (self, record));

  /* A kill just after a new save leaves the journal of the old one. */
  change (record, 0, chance);
  g_assert_true (saper_slot_write (slot, record, NULL));
  g_assert_false (has_file (self, ".journal"));
  plant (self, "stale.journal", journal);
  g_assert_true (is_on_disk (self, record));
}

static void
test_journal_on_a_full_disk (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (2);
  g_autoptr (SaperRecord) record = new_game (9, 100, chance);
  g_autoptr (SaperSlot) slot = saper_slot_new (self->folder, NULL);
  g_autoptr (SaperRecord) saved = NULL;
  g_autofree char *journal = NULL;
  struct rlimit limit;
  int step = 0;

  while (step < 4)
    g_assert_true (saper_slot_update (slot, record, change (record, step++, chance), NULL));
  saved = saper_record_copy (record);
  journal = read_file (self, ".journal");

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ strlen (journal) + 40, limit.rlim_max });
  while (step < 10)
    g_assert_false (saper_slot_update (slot, record, change (record, step++, chance), NULL));
  setrlimit (RLIMIT_FSIZE, &limit);
  g_assert_true (is_on_disk (self, saved));

  g_assert_true (saper_slot_update (slot, record, change (record, step, chance), NULL));
  g_assert_true (is_on_disk (self, record));
}

static void
test_file_deleted (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (3);
  g_autoptr (SaperRecord) record = new_game (9, 1, chance);
  g_autoptr (SaperSlot) slot = saper_slot_new (self->folder, NULL);

  for (int i = 1; i <= 6; i++)
    {
      g_autofree char *path = find (self, i == 3 ? ".journal" : ".saper");

      if (i % 3 == 0)
        g_assert_no_errno (g_unlink (path));
      g_assert_true (saper_slot_update (slot, record, change (record, 0, chance), NULL));
      g_assert_true (is_on_disk (self, record));
    }
}

static gint64
count_bytes_written (void)
{
  g_autofree char *text = NULL;

  if (!g_file_get_contents ("/proc/self/io", &text, NULL, NULL))
    return -1;
  return g_ascii_strtoll (strstr (text, "wchar:") + strlen ("wchar:"), NULL, 10);
}

/* The bursts add up to several times the first save, so the count includes new saves. */
static void
test_bytes_follow_the_moves (Fixture *self, gconstpointer data)
{
  const int n_bursts = 100, burst = 300, most_per_move = 80;
  g_autoptr (GRand) chance = g_rand_new_with_seed (4);
  g_autoptr (SaperRecord) record = new_game (100, 10000, chance);
  g_autoptr (SaperSlot) slot = saper_slot_new (self->folder, NULL);
  gint64 before;

  g_assert_true (saper_slot_write (slot, record, NULL));
  before = count_bytes_written ();
  if (before < 0)
    {
      g_test_skip ("The kernel does not count what is written");
      return;
    }

  for (int i = 0; i < n_bursts; i++)
    {
      SaperRecordMark kept = change (record, i, chance);

      add_moves (record, burst, chance);
      g_assert_true (saper_slot_update (slot, record, kept, NULL));
    }
  g_assert_cmpint (count_bytes_written () - before, <, (gint64) n_bursts * burst * most_per_move);
  g_assert_cmpuint (count_saved_moves (self), >, 10000 + burst);
  g_assert_true (is_on_disk (self, record));
}

static void
test_every_change_reaches_the_disk (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (5);
  g_autoptr (SaperRecord) record = new_game (9, 50, chance);
  g_autoptr (SaperRecord) resumed = NULL;

  add_points (record, SAPER_MAX_PATH_POINTS - 100);
  for (int round = 0; round < 5; round++)
    {
      for (int i = 0; i < 100; i++)
        {
          change (record, g_rand_int_range (chance, 0, 5), chance);
          saper_autosave_update (self->autosave, record, record->clock, FALSE);
        }
      wait_until (is_on_disk (self, record));

      /* As when another save of the same game is opened. */
      if (round == 3)
        {
          g_array_set_size (record->moves, 1);
          add_moves (record, 500, chance);
          saper_autosave_start_over (self->autosave);
        }
    }
  g_assert_cmpuint (record->n_thinnings, ==, 1);

  relaunch (self);
  g_assert_false (has_file (self, ".journal"));
  resumed = saper_autosave_resume (self->autosave);
  g_assert_true (is_same_game (resumed, record));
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
    { "/autosave/journal-cut-at-every-byte", test_journal_cut_at_every_byte },
    { "/autosave/journal-on-a-full-disk", test_journal_on_a_full_disk },
    { "/autosave/file-deleted", test_file_deleted },
    { "/autosave/bytes-follow-the-moves", test_bytes_follow_the_moves },
    { "/autosave/every-change-reaches-the-disk", test_every_change_reaches_the_disk },
  };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].name, Fixture, NULL, set_up, tests[i].run, tear_down);
  return g_test_run ();
}
