/* Events are words. L, R, M and S press left, right, middle and Shift+left; l, r and m release;
 * > moves and ! cancels. Then comes the cell under the pointer, or - off the board. */

#include <string.h>

#include "common/pictures.h"
#include "core/saper-pointer.h"

typedef struct
{
  const char *events;
  const char *moves;
  const char *pressed; /* after the last event */
} Row;

/*   1 # F     0 1 2
 *   # # ?     3 4 5   */
static SaperPosition *
make_position (void)
{
  SaperPosition *position = saper_position_new (3, 2, 1);

  position->cells[0] = 1;
  position->cells[2] = SAPER_CELL_FLAG;
  position->cells[5] = SAPER_CELL_QUESTION;
  return position;
}

static void
check_row (const Row *row, gboolean left_chords)
{
  static const char letters[] = ">LlRrMmS"; /* in the order of SaperPointerEvent */
  g_autoptr (SaperPosition) position = make_position ();
  g_auto (GStrv) words = g_strsplit (row->events, " ", -1);
  g_autoptr (GString) moves = g_string_new (NULL);
  SaperPointer pointer = { .left_chords = left_chords };
  char pressed[10] = "";
  int cell = SAPER_NO_CELL;
  int cells[9];
  int n;

  g_test_message ("%s", row->events);
  for (int i = 0; words[i] != NULL; i++)
    {
      SaperMove move;

      cell = words[i][1] == '-' ? SAPER_NO_CELL : words[i][1] - '0';
      if (words[i][0] == '!')
        saper_pointer_cancel (&pointer);
      else if (saper_pointer_feed (&pointer, strchr (letters, words[i][0]) - letters, position,
                                   cell, &move))
        g_string_append_printf (moves, "%s%d ", saper_move_names[move.kind], move.cell);
    }

  n = saper_pointer_list_pressed (&pointer, position, cell, cells);
  for (int i = 0; i < n; i++)
    pressed[i] = (char) ('0' + cells[i]);

  g_assert_cmpstr (g_strchomp (moves->str), ==, row->moves);
  g_assert_cmpstr (pressed, ==, row->pressed);
}

#define check_rows(rows, left_chords)                                                              \
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)                                                  \
  check_row (&(rows)[i], left_chords)

static void
test_left (void)
{
  static const Row rows[] = {
    { ">1", "", "" },
    { "L1", "", "1" },
    { "L1 >4", "", "4" },
    { "L1 >-", "", "" },
    { "L2", "", "" },
    { "L5", "", "5" },
    { "L1 l1", "open1", "" },
    { "L1 >4 l4", "open4", "" },
    { "L1 >- l-", "", "" },
    { "L1 >- >3 l3", "open3", "" },
    { "L1 l1 L1 l1", "open1 open1", "" },
    { "l1", "", "" },
  };

  check_rows (rows, TRUE);
}

static void
test_right (void)
{
  static const Row rows[] = {
    { "R1", "mark1", "" },
    { "R1 >4 r4", "mark1", "" },
    { "R1 r1 R1 r1 R1", "mark1 mark1 mark1", "" },
    { "R- r1", "", "" },
    { "R0 r0", "mark0", "" },
    { "r1", "", "" },
  };

  check_rows (rows, TRUE);
}

static void
test_chords (void)
{
  static const Row rows[] = {
    { "L0", "", "134" },
    { "L0 l0", "chord0", "" },
    { "L0 >1 l1", "open1", "" },
    { "M1", "", "1345" },
    { "M1 >0 m0", "chord0", "" },
    { "M0 m-", "", "" },
    { "S1", "", "1345" },
    { "S0 l0 L1 l1", "chord0 open1", "" },
    { "L1 R1", "", "1345" },
    { "R0 L0", "", "134" },
    { "L0 R0 l0", "chord0", "" },
    { "L0 R0 r0", "chord0", "" },
    { "L0 R0 l0 r0", "chord0", "" },
    { "L0 R0 r0 l0", "chord0", "" },
    { "R0 L0 l0 r0", "chord0", "" },
    { "R0 L0 r0 l0", "chord0", "" },
    { "L0 R0 r0 >1", "chord0", "" },
    { "L0 R0 r0 >1 l1", "chord0", "" },
    { "L0 R0 r- l1", "", "" },
    { "R1 >0 L0 l0 r0", "mark1 chord0", "" },
    { "R0 L0 l0 L0 l0 r0", "chord0 chord0", "" },
    { "L0 R0 r0 l0 L1 l1", "chord0 open1", "" },
  };

  check_rows (rows, TRUE);
}

static void
test_without_left_chords (void)
{
  static const Row rows[] = {
    { "L0", "", "" },
    { "L0 l0", "open0", "" },
    { "S0 l0", "chord0", "" },
    { "L0 R0 l0 r0", "chord0", "" },
  };

  check_rows (rows, FALSE);
}

static void
test_cancel (void)
{
  static const Row rows[] = {
    { "L1 !1", "", "" },    { "L1 !1 l1", "", "" },          { "L0 R0 !0 r0 l0", "", "" },
    { "M0 !0 m0", "", "" }, { "R0 !0 L0 l0", "chord0", "" },
  };

  check_rows (rows, TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pointer/left", test_left);
  g_test_add_func ("/pointer/right", test_right);
  g_test_add_func ("/pointer/chords", test_chords);
  g_test_add_func ("/pointer/without-left-chords", test_without_left_chords);
  g_test_add_func ("/pointer/cancel", test_cancel);

  return g_test_run ();
}
