/* The log of practice, and what backups and repairs make of it. */

#include <glib/gstdio.h>

#include "games.h"
#include "store/saper-history-backup.h"
#include "store/saper-history-file.h"
#include "store/saper-history.h"
#include "store/saper-practice-deck.h"

#define HOUR (G_TIME_SPAN_HOUR / 1000)
#define DAY (24 * HOUR)
#define START (20000 * DAY) /* midnight in UTC, and 02:00 in the zone of these tests */
#define PAGE 4096

static void
attempt (SaperAttempt attempt)
{
  g_strlcpy (attempt.lesson, "1-2-1", sizeof attempt.lesson);
  g_assert_true (saper_practice_add (&attempt, NULL));
}

/* Each day is its first hour, its sort, the right ones of all, and the median. */
static void
assert_days (const char *lesson, const char *expected)
{
  g_autoptr (GArray) days = saper_practice_list_days (lesson, NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < days->len; i++)
    {
      const SaperPracticeDay *day = &g_array_index (days, SaperPracticeDay, i);

      g_string_append_printf (text, "%d%s%s %d/%d %d;", (int) ((day->time - START) / HOUR),
                              day->timed ? "T" : "", day->flags ? "F" : "", day->n_right,
                              day->n_attempts, day->median_ms);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_days (void)
{
  static const int reactions[] = { 900, 100, 5000, 300 };

  for (int i = 0; i < 4; i++)
    attempt ((SaperAttempt){ .time = START + i, .reaction_ms = reactions[i], .right = TRUE });
  attempt ((SaperAttempt){ .time = START + 21 * HOUR, .reaction_ms = 1 });
  for (int i = 0; i < 3; i++)
    attempt ((SaperAttempt){ "", START + 23 * HOUR + i, reactions[i], TRUE, .timed = TRUE });
  attempt ((SaperAttempt){ .time = START + 30 * HOUR, .flags = TRUE });

  assert_days ("1-2-1", "0 4/5 600;30F 0/1 -1;23T 3/3 900;");
  assert_days ("1-2", "");
}

static guint
merge_mastery (guint n)
{
  g_autoptr (GVariant) known = g_variant_ref_sink (g_variant_new_parsed ("{'1-2-1': %u}", n));
  g_autoptr (GVariant) merged = saper_practice_merge_mastery (known, NULL, NULL);

  n = 0;
  g_variant_lookup (merged, "1-2-1", "u", &n);
  return n;
}

static void
test_reading_makes_no_history (void)
{
  g_autofree char *path = saper_db_dup_path ();
  g_autoptr (SaperDeck) deck = saper_practice_read_deck (START, NULL, NULL);

  g_assert_cmpuint (deck->cards->len, ==, 0);
  g_assert_cmpuint (merge_mastery (0), ==, 0);
  assert_days ("1-2-1", "");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

/* Stores a game, and returns a card of it. */
static SaperCard
add_game (int number)
{
  g_autoptr (SaperRecord) record = games_play (number, SAPER_STATE_LOST, 1000);
  SaperCard card = { .kind = SAPER_CARD_FATAL, .move = 1, .cell = number, .lesson = "chains" };

  g_assert_true (saper_history_add (record, &(SaperOutcome){ 0 }, NULL));
  g_strlcpy (card.game, record->id, sizeof card.game);
  return card;
}

static void
answer (SaperCard card, gint64 time, int step, gint64 due)
{
  card.step = step;
  card.due = due;
  g_assert_true (saper_practice_answer (&card, &(SaperAttempt){ "", time, 700, TRUE }, NULL));
}

static void
test_schedule (void)
{
  SaperCard cards[] = { add_game (0), add_game (1), add_game (2), add_game (3) };
  g_autoptr (SaperDeck) deck = NULL;

  answer (cards[0], START, 1, START + DAY);
  answer (cards[1], START, 1, START + HOUR);
  answer (cards[2], START, 1, START + HOUR);
  answer (cards[2], START - HOUR, 2, START + 3 * DAY); /* the clock was set back */
  answer (cards[3], START, 5, SAPER_CARD_LEARNED);

  deck = saper_practice_read_deck (START + DAY, NULL, NULL);
  g_assert_cmpint (deck->n_due, ==, 2);
  g_assert_cmpint (deck->n_waiting, ==, 1);
  g_assert_cmpint (deck->n_learned, ==, 1);
  g_assert_cmpint (deck->next_due, ==, START + 3 * DAY);
  g_assert_cmpuint (deck->cards->len, ==, 2);
  g_assert_cmpstr (g_array_index (deck->cards, SaperCard, 0).game, ==, cards[1].game);
  assert_days (SAPER_PRACTICE_CARDS, "0 5/5 700;");
  assert_days ("chains", "");
}

static GFile *
back_up (SaperTransfer *transfer)
{
  GFile *backup = g_file_new_build_filename (g_get_user_data_dir (), "backup", NULL);

  g_assert_true (saper_history_backup (backup, transfer, NULL, NULL));
  return backup;
}

static void
remove_history (void)
{
  g_autofree char *path = saper_db_dup_path ();

  g_assert_no_errno (g_remove (path));
}

static void
test_restore_elsewhere (void)
{
  SaperCard card = add_game (7);
  g_autoptr (GFile) backup = NULL;
  g_autoptr (SaperDeck) deck = NULL;
  g_autoptr (SaperRecord) record = NULL;
  const SaperCard *restored;
  SaperTransfer transfer;

  attempt ((SaperAttempt){ "", START, 400, TRUE });
  answer (card, START, 2, START + DAY);
  merge_mastery (4);
  backup = back_up (&transfer);

  /* The other computer has its own first row, and its own practice. */
  remove_history ();
  add_game (8);
  attempt ((SaperAttempt){ "", START + 1, 800, TRUE });
  g_assert_cmpuint (merge_mastery (2), ==, 2);

  for (int again = 0; again < 2; again++)
    {
      g_assert_true (saper_history_restore (backup, &transfer, NULL, NULL));
      g_assert_cmpint (transfer.n_answers, ==, again ? 0 : 3);
    }

  assert_days ("1-2-1", "0 2/2 600;");
  g_assert_cmpuint (merge_mastery (2), ==, 4);
  deck = saper_practice_read_deck (START + DAY, NULL, NULL);
  g_assert_cmpuint (deck->cards->len, ==, 1);
  restored = &g_array_index (deck->cards, SaperCard, 0);
  g_assert_cmpint (restored->step, ==, 2);
  g_assert_cmpint (restored->cell, ==, 7);
  g_assert_cmpstr (restored->lesson, ==, "chains");
  record = saper_history_load (restored->row, NULL, NULL);
  g_assert_cmpstr (record->id, ==, card.game);
}

static void
test_old_backup_with_more_practice_is_kept (void)
{
  g_autoptr (GFile) backup = NULL;
  g_autoptr (GFile) kept = NULL;
  g_autofree char *notice = NULL;
  SaperTransfer transfer;

  attempt ((SaperAttempt){ "", START, 400, TRUE });
  backup = back_up (&transfer);
  remove_history ();
  g_assert_false (saper_history_backup (backup, &transfer, NULL, NULL));

  add_game (0);
  g_assert_true (saper_history_backup (backup, &transfer, NULL, NULL));
  notice = saper_transfer_dup_notice (&transfer);
  g_assert_nonnull (strstr (notice, "holds practice"));

  kept = g_file_new_for_path (transfer.kept_as);
  g_assert_true (saper_history_restore (kept, &transfer, NULL, NULL));
  assert_days ("1-2-1", "0 1/1 400;");
}

/* No page can be reached through the header or lists its cells, and the history has no game. */
static void
test_salvage (void)
{
  g_autofree char *path = saper_db_dup_path ();
  g_autoptr (GFile) damaged = NULL;
  g_autofree char *bytes = NULL;
  SaperTransfer transfer;
  gsize size;

  for (int i = 0; i < 151; i++)
    attempt ((SaperAttempt){ "", START + i, 1000 * i, TRUE });
  merge_mastery (5);
  g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
  for (gsize at = 0; at < size; at += PAGE)
    memset (bytes + at, 0, 8);
  g_assert_true (g_file_set_contents (path, bytes, (gssize) size, NULL));

  g_assert_true (saper_history_repair (&transfer.history, NULL, NULL));
  assert_days ("1-2-1", "0 151/151 75000;");
  g_assert_cmpuint (merge_mastery (0), ==, 5);

  damaged = g_file_new_for_path (transfer.history.kept_as);
  remove_history ();
  g_assert_true (saper_history_restore (damaged, &transfer, NULL, NULL));
  assert_days ("1-2-1", "0 151/151 75000;");
}

static void
flip_a_reaction (SaperDb *db, gpointer unused)
{
  saper_db_run (db, "UPDATE answers SET reaction_ms = 401 WHERE reaction_ms = 400");
}

static void
test_changed_answer_is_damage (void)
{
  SaperDamage damage;

  attempt ((SaperAttempt){ "", START, 400, TRUE });
  attempt ((SaperAttempt){ "", START + 1, 800, TRUE });
  g_assert_true (saper_history_file_write (flip_a_reaction, NULL, NULL, NULL, NULL));

  g_assert_true (saper_history_repair (&damage, NULL, NULL));
  g_assert_true (damage.found);
  assert_days ("1-2-1", "0 1/1 800;");
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "EET-2", TRUE);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/practice/days", test_days);
  g_test_add_func ("/practice/reading-makes-no-history", test_reading_makes_no_history);
  g_test_add_func ("/practice/schedule", test_schedule);
  g_test_add_func ("/practice/restore-elsewhere", test_restore_elsewhere);
  g_test_add_func ("/practice/old-backup-is-kept", test_old_backup_with_more_practice_is_kept);
  g_test_add_func ("/practice/salvage", test_salvage);
  g_test_add_func ("/practice/changed-answer-is-damage", test_changed_answer_is_damage);

  return g_test_run ();
}
