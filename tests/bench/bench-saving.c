/* Plays and saves a game of 1000×1000, from its 1,000th move and from its 400,000th. It compares
 * the main thread's time for a move, and the bytes written for one. */

#include <string.h>
#include <time.h>

#include "deal/saper-classic.h"
#include "ui/game/saper-game-saver.h"

#define EARLY 1000
#define LATE 400000
#define GOAL 2
#define BURSTS 100
#define BURST 250 /* in all, enough for the pointer's path to be thinned once in the long game */
#define BEAT (20 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  double microseconds;
  double bytes;
} Cost;

static double
read_thread_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e6 + (double) now.tv_nsec / 1e3;
}

static double
count_bytes_written (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/io", &text, NULL, NULL));
  return g_ascii_strtod (strstr (text, "wchar:") + strlen ("wchar:"), NULL);
}

/* Flags or opens the next @n hidden cells from *@cell on. */
static void
play (SaperSession *session, int n, int *cell)
{
  const SaperPosition *position = saper_board_get_position (saper_session_get_board (session));
  const SaperLayout *layout = saper_session_get_record (session)->layout;

  for (int i = 0; i < n; i++, (*cell)++)
    {
      while (saper_cell_is_open (position->cells[*cell]))
        (*cell)++;
      saper_session_trace (session, *cell % layout->width, *cell / layout->width);
      saper_session_move (session,
                          saper_layout_has_mine (layout, *cell) ? SAPER_MOVE_MARK : SAPER_MOVE_OPEN,
                          *cell);
    }
}

static Cost
measure (int n_moves)
{
  const SaperRules rules = { .width = 1000, .height = 1000, .n_mines = 200000 };
  g_autoptr (SaperLayout) layout = saper_deal_classic (&rules, 1, 0);
  g_autoptr (SaperGameSaver) saver = saper_game_saver_new ();
  g_autoptr (SaperSession) session = NULL;
  SaperRecord *record = saper_record_new (&rules, 1);
  double time = 0, bytes = count_bytes_written ();
  int cell = 0;

  saper_record_set_layout (record, layout);
  session = saper_session_new (record);
  play (session, n_moves, &cell);

  /* The first save is whole, and is left out. */
  saper_game_saver_watch (saver, session);
  while (count_bytes_written () < bytes + rules.width * rules.height)
    g_usleep (BEAT);
  g_usleep (G_USEC_PER_SEC);

  bytes = count_bytes_written ();
  for (int i = 0; i < BURSTS; i++)
    {
      time -= read_thread_time ();
      play (session, BURST, &cell);
      time += read_thread_time ();
      g_usleep (BEAT);
    }
  g_usleep (G_USEC_PER_SEC);
  bytes = count_bytes_written () - bytes;

  saper_game_saver_close (saver);
  return (Cost){ time / (BURSTS * BURST), bytes / (BURSTS * BURST) };
}

static void
compare (const char *unit, double early, double late)
{
  g_print ("%s a move: %.1f early, %.1f late, ratio %.2f (goal %d)\n", unit, early, late,
           late / early, GOAL);
  if (late > GOAL * early)
    g_test_fail ();
}

static void
bench_saving (void)
{
  Cost early = measure (EARLY);
  Cost late = measure (LATE);

  compare ("microseconds", early.microseconds, late.microseconds);
  compare ("bytes", early.bytes, late.bytes);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/saving/early-and-late", bench_saving);
  return g_test_run ();
}
