#include "formats/read-text.h"
#include "formats/saper-plain-layout.h"
#include "formats/saper-share-code.h"

#define LAYOUT "*...\n....\n...*\n"
#define LINK "https://example.org/?b=43&m=g08"
#define ID "4x3:2,0,u801"
#define SAVE "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n"
#define MINES SAVE "GAME    :5:Mines\nPARAMS  :6:9x9n10\nCPARAMS :5:4x3n2\n"

static void
assert_board (const char *text, const char *format, const char *layout, int start)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperFile) content = read_text (text, &error);
  g_autofree char *rows = NULL;

  if (content == NULL)
    g_error ("“%s”: %s", text, error->message);
  g_assert_cmpstr (content->format, ==, format);
  rows = saper_layout_to_text (content->record->layout);
  g_assert_cmpstr (rows, ==, layout);
  g_assert_cmpint (content->record->start, ==, start);
}

static void
test_board_links (void)
{
  static const char *const texts[] = {
    LINK,
    "https://example.org/#/game/board-editor?b=43&m=g08\r\n",
    "example.org/?m=G08&b=0403&x=1",
    "Try <" LINK ">, it is fun.\nSee https://example.org/ too.",
    "> Try " LINK ".",
    "[" LINK "](" LINK ")",
    "[url=" LINK "]this[/url]",
    "<a href=\"https://example.org/?b=43&amp;m=g08\">",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_board (texts[i], "link", LAYOUT, SAPER_NO_CELL);
}

static void
test_levels (void)
{
  static const int sizes[][2] = { { 9, 9 }, { 16, 16 }, { 30, 16 } };

  for (int i = 0; i < 3; i++)
    {
      g_autofree char *zeros = g_strnfill ((sizes[i][0] * sizes[i][1] - 1) / 5, '0');
      g_autofree char *link = g_strdup_printf ("https://example.org/?b=%d&m=v%s", i + 1, zeros);
      g_autoptr (SaperFile) content = read_text (link, NULL);

      g_assert_cmpint (content->record->rules.width, ==, sizes[i][0]);
      g_assert_cmpint (content->record->rules.height, ==, sizes[i][1]);
      g_assert_cmpint (content->record->rules.n_mines, ==, 5);
    }
}

static void
test_tatham (void)
{
  assert_board ("https://example.org/js/mines.html#" ID, "link", LAYOUT, 2);
  assert_board ("https://example.org/js/mines.html#4x3%3A2%2C0%2Cu801", "link", LAYOUT, 2);
  assert_board ("> `" ID "`", "tatham", LAYOUT, 2);
  assert_board (MINES "DESC    :8:2,0,u801\nPRIVDESC:4:u801\nMOVE    :4:O2,0\n", "tatham", LAYOUT,
                2);
  assert_board (MINES "DESC    :7:r2,u,00\nPRIVDESC:4:u801\n", "tatham", LAYOUT, SAPER_NO_CELL);
}

/* A code may be made of nothing but the symbols of cells, or start as a size does. */
static void
test_codes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 500; i++)
    {
      int width = g_rand_int_range (random, 2, 40);
      int height = i == 0 ? 1000 : g_rand_int_range (random, 1, 20);
      g_autofree guint8 *mines = g_malloc0 ((gsize) width * height);
      g_autoptr (SaperRecord) board = NULL;
      g_autofree char *code = NULL;
      g_autofree char *rows = NULL;
      g_autofree char *quoted = NULL;

      for (int cell = 1; cell < width * height; cell++)
        mines[cell] = g_rand_int_range (random, 0, 4) == 0;
      board = saper_plain_layout_new_board (width, height, mines, NULL);
      code = saper_share_code_write (board);
      rows = saper_layout_to_text (board->layout);
      assert_board (code, "code", rows, SAPER_NO_CELL);
      g_assert_true (saper_file_argument_is_text (code));
      quoted = g_strconcat ("> ", g_strdelimit (code, "-", i % 2 ? ' ' : '\n'), NULL);
      assert_board (quoted, "code", rows, SAPER_NO_CELL);
    }
}

static void
test_arguments (void)
{
  g_assert_true (saper_file_argument_is_text (LINK));
  g_assert_true (saper_file_argument_is_text (ID));
  g_assert_true (saper_file_argument_is_text ("1H\n11"));
  g_assert_false (saper_file_argument_is_text ("2026-03-01-1200.saper"));
  g_assert_false (saper_file_argument_is_text ("2026-games-old"));
  g_assert_false (saper_file_argument_is_text ("9x9x10.mine"));
  g_assert_false (saper_file_argument_is_text ("file:///missing/a%20b.mine"));
  g_assert_false (saper_file_argument_is_text ("-"));
}

static void
test_refusals (void)
{
  static const char *const faults[][2] = {
    { "https://example.org/board.png", "this link holds no board*" },
    { "https://example.org/js/net.html#4x3:801", "this link holds no board*" },
    { "https://example.org/js/mines.html#9x9n10%23123", "this is a seed*" },
    { "9x9#123", "line 1: this is a seed*" },
    { "https://example.org/?b=43&m=g0", "*cut short*4×3*must be 3" },
    { "https://example.org/?b=43&m=g0w", "*cut short or damaged*" },
    { "https://example.org/?b=4&m=g08", "*“b” must be*not “4”" },
    { "https://example.org/?b=10010001&m=0", "the width *“1001”" },
    { "https://example.org/?b=51&m=v", "the board has no safe cell" },
    { LINK "\nhttps://example.org/?b=43&m=g00", "*several links*" },
    { SAVE "GAME    :3:Net\n", "*“Net”, not of Mines" },
    { MINES, "*no line DESC" },
    { MINES "DESC    :8:2,0,u8", "*digits*must be 3, not 1" },
    { MINES "DESC    :7:r2,u,00\n", "the game has not begun*" },
    { "1G02G-11GG4-SVPQ", "this share code is mistyped*" },
    { "1g02g11gg4svpq", "this share code is mistyped*" },
  };

  assert_refusals (faults, G_N_ELEMENTS (faults));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/links/board-links", test_board_links);
  g_test_add_func ("/links/levels", test_levels);
  g_test_add_func ("/links/tatham", test_tatham);
  g_test_add_func ("/links/codes", test_codes);
  g_test_add_func ("/links/arguments", test_arguments);
  g_test_add_func ("/links/refusals", test_refusals);
  return g_test_run ();
}
