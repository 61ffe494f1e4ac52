#include "formats/read-text.h"
#include "formats/saper-mine.h"

#define CLEAN "5x3x3\n01HHH\n01F2H\n0112H\n"

static void
assert_writes (const SaperPosition *position, const char *text)
{
  g_autoptr (GBytes) bytes = saper_mine_write (position);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text));
}

static void
test_spellings (void)
{
  static const char *const texts[] = {
    CLEAN,
    ("\xef\xbb\xbf" CLEAN),
    "5x3x3\r\n01HHH\r\n01F2H\r\n0112H",
    "5x3x3\n01?HH\n01F2?\n0112H\n",
    "5X3X3\r01hhh\r01f2h\r0112h\r",
    "\n\n 5 × 3 × 3 \n\n0 1 H H H  \n\t01F2H\t\n \n0112H\n\n\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SaperFile) content = read_text (texts[i], &error);
      g_autofree char *shown = NULL;

      g_assert_no_error (error);
      g_assert_cmpstr (content->format, ==, "mine");
      g_assert_null (content->record);
      shown = saper_position_to_text (content->position);
      g_assert_cmpstr (shown, ==, "01###\n01F2#\n0112#\n");
      assert_writes (content->position, CLEAN);
    }
}

static void
test_faults (void)
{
  static const char *const faults[][2] = {
    { "0x2x1\n", "line 1: the width *“0”" },
    { "-2x2x1\n", "line 1: the width *“-2”" },
    { "\n2x1001x1\n", "line 2: the height *1000*“1001”" },
    { "2x99999999999999999999x1\n", "line 1: the height *" },
    { "2x2x4\nHH\nHH\n", "line 1: the number of mines * 0 to 3, not “4”" },
    { "2x2x\nHH\nHH\n", "line 1: *" },
    { "2x2x1x7\nHH\nHH\n", "line 1: the number of mines *“1x7”" },
    { "2x2x\xff\nHH\nHH\n", "line 1: the number of mines *" },
    { "2x2x1\nHH\n\nH9\n", "line 4: column 2 holds “9”*" },
    { "2x2x1\nżH\nHH\n", "line 2: column 1 holds “ż”*" },
    { "2x2x1\nH\xff\nHH\n", "line 2: column 2 holds “�”*" },
    { "2x2x1\nHH\nH\n", "line 3: the length of a row must be 2, not 1" },
    { "2x2x1\nHH\n1111\n", "line 3: the length of a row must be 2, not 4" },
    { "2x2x1\nHH\n", "line 2: the number of rows must be 2, not 1" },
    { "2x2x1\nHH\nHH\nHH\n", "line 4: the number of rows must be 2, but *" },
  };

  assert_refusals (faults, G_N_ELEMENTS (faults));
}

static void
test_writes_every_cell (void)
{
  g_autoptr (SaperPosition) position = saper_position_new (SAPER_N_CELL_KINDS, 1, 4);

  for (int kind = 0; kind < SAPER_N_CELL_KINDS; kind++)
    position->cells[kind] = kind;
  assert_writes (position, "15x1x4\n012345678HHFHHF\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mine/spellings", test_spellings);
  g_test_add_func ("/mine/faults", test_faults);
  g_test_add_func ("/mine/writes-every-cell", test_writes_every_cell);
  return g_test_run ();
}
