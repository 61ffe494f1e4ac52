/* Damages each page of a history and of a backup in turn. Only the games that have bytes of their
 * own in the damaged place may be lost. */

#include <glib/gstdio.h>

#include "games.h"
#include "store/saper-history-backup.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"
#include "store/saper-history.h"
#include "store/saper-losses.h"

#define PAGE 4096
#define N_GAMES 40

static gboolean
is_imported (int number)
{
  return number % 7 == 3;
}

static gboolean
is_claimed (int number)
{
  return number % 14 == 3;
}

/* Some games have a pointer path that takes several pages. */
static void
fill (SaperDb *db, gpointer unused)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < N_GAMES; i++)
    {
      SaperRecord *record = games_play (i, i % 3, 5000 + i);
      g_autoptr (SaperPackedGame) packed = NULL;

      g_snprintf (record->id, SAPER_ID_SIZE, "00000000-0000-4000-8000-%012d", i);
      for (int time = 0; i % 20 == 5 && time < 2000; time++)
        saper_record_add_point (record, time, g_rand_int_range (rand, 0, 128),
                                g_rand_int_range (rand, 0, 128));
      if (is_imported (i))
        record->player = g_strdup (is_claimed (i) ? "me" : "other");
      packed = saper_packed_game_new (record);
      saper_tables_put (db, packed, is_imported (i) ? SAPER_ORIGIN_IMPORTED : SAPER_ORIGIN_PLAYED);
    }

  saper_tables_claim (db, "me", TRUE);
}

static void
write_file (const char *path, const char *data, gsize size)
{
  g_assert_true (
      g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static gboolean
contains (const char *data, gsize size, const char *part, gsize length)
{
  for (const char *p = data; (p = memchr (p, part[0], data + size - length + 1 - p)) != NULL; p++)
    if (memcmp (p, part, length) == 0)
      return TRUE;
  return FALSE;
}

/* Returns a bit for each game that has bytes of its own in @page. Compressed games of one kind
 * begin alike, so they are known by their last bytes, a checksum, or else by a long stretch. */
static guint64
find_owners (SaperDb *db, const char *page)
{
  sqlite3_stmt *records = saper_db_query (db, "SELECT game - 1, gzip FROM records");
  guint64 owners = 0;

  while (saper_db_next (db, records))
    {
      const char *gzip = sqlite3_column_blob (records, 1);
      int size = sqlite3_column_bytes (records, 1);
      gboolean found = contains (page, PAGE, gzip + size - 8, 8);

      for (int at = 200; size > PAGE && at + 64 < size; at += 200)
        found |= contains (page, PAGE, gzip + at, 64);
      owners |= (guint64) found << sqlite3_column_int (records, 0);
    }

  return owners;
}

/* Asserts that the history is sound and has just the games not in @lost. Returns how many. */
static int
check_history (guint64 lost)
{
  g_autoptr (SaperDb) db = saper_history_file_open (NULL);
  sqlite3_stmt *games =
      saper_db_query (db, "SELECT time_ms - 5000, category, result, ranked, imported FROM games");
  guint64 found = 0;
  int n_games = 0;

  for (; saper_db_next (db, games); n_games++)
    {
      int number = sqlite3_column_int (games, 0);
      gboolean is_own = !is_imported (number) || is_claimed (number);

      found |= (guint64) 1 << number;
      g_assert_cmpint (sqlite3_column_int (games, 1) > 0, ==, is_own);
      g_assert_cmpint (sqlite3_column_int (games, 2), ==, number % 3);
      g_assert_cmpint (sqlite3_column_int (games, 3), ==, is_own);
      g_assert_cmpint (sqlite3_column_int (games, 4), ==, is_imported (number));
    }

  saper_tables_verify (db);
  g_assert_true (saper_db_check (db, NULL));
  g_assert_cmphex (found, ==, (((guint64) 1 << N_GAMES) - 1) & ~lost);
  return n_games;
}

static void
check_counts (const SaperDamage *damage, guint64 lost)
{
  g_assert_true (damage->found);
  g_assert_cmpint (damage->n_salvaged, ==, check_history (lost));
  g_assert_cmpint (damage->n_salvaged + damage->n_lost, ==, N_GAMES);
}

static void
test_each_page (gconstpointer of_backup)
{
  g_autofree char *path = saper_db_dup_path ();
  g_autofree char *aside = g_strconcat (path, ".damaged-1", NULL);
  g_autoptr (GFile) backup = g_file_new_build_filename (g_get_user_data_dir (), "backup", NULL);
  g_autoptr (SaperDb) original = saper_db_new (path, NULL);
  g_autoptr (GBytes) bytes = NULL;
  SaperTransfer transfer;
  const char *sound;
  gsize size;

  g_assert_true (saper_history_file_write (fill, NULL, NULL, NULL, NULL));
  g_assert_true (saper_history_backup (backup, &transfer, NULL, NULL));
  bytes = g_file_load_bytes (backup, NULL, NULL, NULL);
  sound = g_bytes_get_data (bytes, &size);
  saper_db_begin_in_memory (original, bytes);

  for (gsize at = 0; at < size; at += PAGE)
    {
      g_autofree char *damaged = g_memdup2 (sound, size);
      guint64 lost = find_owners (original, sound + at);

      g_test_message ("page %d", (int) (at / PAGE + 1));
      memset (damaged + at, 0, PAGE);
      if (of_backup != NULL)
        {
          write_file (g_file_peek_path (backup), damaged, size);
          g_assert_no_errno (g_remove (path));
          g_assert_true (saper_history_restore (backup, &transfer, NULL, NULL));
          check_counts (&transfer.backup, lost);
          g_assert_cmpint (transfer.n_games, ==, transfer.backup.n_salvaged);
          continue;
        }

      write_file (path, damaged, size);
      g_assert_true (saper_history_repair (&transfer.history, NULL, NULL));
      check_counts (&transfer.history, lost);

      write_file (path, damaged, size);
      g_assert_true (saper_history_restore (backup, &transfer, NULL, NULL));
      g_assert_cmpint (transfer.n_games, ==, transfer.history.n_lost);
      check_history (0);
      g_assert_no_errno (g_remove (aside));
    }
}

/* Wrong numbers in any place of a page must not lead the search astray. */
static void
test_noise (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autofree char *path = saper_db_dup_path ();
  g_autofree char *sound = NULL;
  gsize size;

  g_assert_true (saper_history_file_write (fill, NULL, NULL, NULL, NULL));
  g_assert_true (g_file_get_contents (path, &sound, &size, NULL));

  for (gsize at = PAGE; at < size; at += PAGE)
    {
      g_autofree char *damaged = g_memdup2 (sound, size);
      SaperDamage damage;

      memset (damaged, 0, 100);
      for (int i = 0; i < 12; i++)
        damaged[at + i] = (char) g_rand_int (rand);
      damaged[at] = sound[at];
      damaged[at + g_rand_int_range (rand, 0, PAGE)] ^= 1;

      write_file (path, damaged, size);
      g_assert_true (saper_history_repair (&damage, NULL, NULL));
      g_assert_cmpint (damage.n_salvaged, >=, N_GAMES - 2);
    }
}

static void
check_flip (const char *sound, gsize size, gsize at, int bit)
{
  g_autofree char *path = saper_db_dup_path ();
  g_autofree char *aside = g_strconcat (path, ".damaged-1", NULL);
  g_autoptr (GFile) backup = g_file_new_build_filename (g_get_user_data_dir (), "backup", NULL);
  g_autofree guint8 *damaged = g_memdup2 (sound, size);
  g_autoptr (GError) error = NULL;
  SaperTransfer transfer;

  g_test_message ("byte %d, bit %d", (int) at, bit);
  damaged[at] ^= 1U << bit;
  write_file (path, (char *) damaged, size);
  saper_history_repair (&transfer.history, NULL, &error);
  g_assert_no_error (error);
  check_history (0);

  g_remove (aside);
  g_assert_no_errno (g_remove (path));
  write_file (g_file_peek_path (backup), (char *) damaged, size);
  saper_history_restore (backup, &transfer, NULL, &error);
  g_assert_no_error (error);
  check_history (0);
}

/* SQLite's own check passes the version, the write format and the names of columns. */
static void
test_flips (void)
{
  g_autofree char *path = saper_db_dup_path ();
  g_autofree char *sound = NULL;
  gsize size, name = 0;

  g_assert_true (saper_history_file_write (fill, NULL, NULL, NULL, NULL));
  g_assert_true (g_file_get_contents (path, &sound, &size, NULL));
  while (strncmp (sound + name, "solved_bbbv INTEGER", 19) != 0)
    name++;

  for (int bit = 0; bit < 8; bit++)
    {
      check_flip (sound, size, 18, bit);
      check_flip (sound, size, 60 + bit % 3, bit);
      check_flip (sound, size, 63, bit);
      check_flip (sound, size, name + bit, bit);
    }
}

static void
spoil_latest_loss (SaperDb *db, gpointer unused)
{
  saper_db_run (db, "UPDATE records SET gzip = x'00' WHERE game ="
                    " (SELECT max(game) FROM games WHERE result = 2 AND category > 0)");
}

static void
test_unreadable_loss (void)
{
  SaperCategory category = saper_category_for_rules (&games_rules);
  g_autoptr (GArray) counts = NULL;
  const SaperLossCount *last;

  g_assert_true (saper_history_file_write (fill, NULL, NULL, NULL, NULL));
  g_assert_true (saper_history_file_write (spoil_latest_loss, NULL, NULL, NULL, NULL));
  for (int i = 0; i < N_GAMES; i++)
    g_assert_true (saper_losses_judge_some (&category, NULL, NULL));

  counts = saper_losses_count (&category, NULL, NULL);
  g_assert_cmpuint (counts->len, >, 1);
  g_assert_cmpstr (g_array_index (counts, SaperLossCount, 0).cause.verdict, !=, "");

  /* Its name comes after every verdict's. */
  last = &g_array_index (counts, SaperLossCount, counts->len - 1);
  g_assert_cmpstr (last->cause.verdict, ==, SAPER_LOSS_UNREADABLE);
  g_assert_cmpint (last->n_games, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func ("/damage/each-page-of-history", NULL, test_each_page);
  g_test_add_data_func ("/damage/each-page-of-backup", "backup", test_each_page);
  g_test_add_func ("/damage/noise", test_noise);
  g_test_add_func ("/damage/flips", test_flips);
  g_test_add_func ("/damage/unreadable-loss", test_unreadable_loss);

  return g_test_run ();
}
