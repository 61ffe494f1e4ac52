#include "formats/read-text.h"
#include "formats/saper-mine.h"
#include "formats/saper-row.h"

#define ROWS "01HHH\n01F2H\n0112H\n"
#define EMOJI                                                                                      \
  "🟦 1️⃣ 🟪 🟪 🟪\n"                                                                  \
  "🟦 1️⃣ 🚩 2️⃣ ❓\n"                                                                \
  "🟦 1️⃣ 1️⃣ 2️⃣ 🟪\n"
#define CLEAN "5x3x3\n" ROWS

static void
assert_reads (const char *text, const char *expected, SaperTotal total)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperFile) content = read_text (text, &error);
  g_autofree char *written = NULL;

  if (content == NULL || content->position == NULL)
    g_error ("“%s” is no position: %s", text, error != NULL ? error->message : "a board");
  written = saper_mine_dup_text (content->position);
  if (!g_str_equal (written, expected) || content->total != total)
    g_error ("“%s” reads as “%s”, with the total of kind %d", text, written, content->total);
}

static void
test_symbols (void)
{
  for (const char *hidden = "Hh#?xX-"; *hidden != '\0'; hidden++)
    for (const char *flag = "Ff!*"; *flag != '\0'; flag++)
      for (const char *empty = "0."; *empty != '\0'; empty++)
        {
          g_autofree char *rows = g_strdup (ROWS);
          g_autofree char *sized = NULL;

          g_strdelimit (g_strdelimit (g_strdelimit (rows, "H", *hidden), "F", *flag), "0", *empty);
          sized = g_strconcat ("5x3x3\n", rows, NULL);
          assert_reads (sized, CLEAN, SAPER_TOTAL_GIVEN);
          assert_reads (rows, "5x3x0\n" ROWS, SAPER_TOTAL_UNKNOWN);
        }
}

static void
test_captions_and_wrappings (void)
{
  static const char *const texts[] = {
    "3\n" ROWS,
    "3 mines\n" ROWS,
    "3\n\n01HHH\n\n01F2H\n\n0112H\n",
    "Mines: 3\n" ROWS,
    "5x3/3\n" ROWS,
    "5x3: 3 mines\n" ROWS,
    "5 × 3, 3 mines\n" ROWS,
    "5x3 (3 mines)\n" ROWS,
    "5x3 with 3 bombs\n" ROWS,
    "5 3 3\n" ROWS,
    "5x3\n3\n" ROWS,
    "Size: 5x3\nMines: 3\n" ROWS,
    "3 mines\n5x3\n" ROWS,
    "Mines left: 2\n" ROWS,
    ROWS "2 mines left\n",
    ROWS "Total: 3\n",
    ROWS "playing (mines left: 2)\n",
    CLEAN "playing (mines left: 2, start: 0,0)\n",
    "  01234\n0 01###\n1 01F2?\n2 0112#\nplaying (mines left: 2)\n> ",
    EMOJI "🧹 Pozostało min: 2\n",
    "> 3\n>\n> > 0 1 x x x\n>> 0\t1\t!\t2\tx\r\n> 0\u00a01\u20021\u30002\u200b x\r\n",
    "Is 4,0 safe?\n```text\n" CLEAN "```\nThanks!\n",
    "```" CLEAN "```",
    CLEAN "```\n",
    "[code]" CLEAN "[/code]",
    "`5x3x3`\n`01HHH`\n`01F2H`\n`0112H`\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads (texts[i], CLEAN, SAPER_TOTAL_GIVEN);
}

/* Each starts as another format or as a header does. */
static void
test_look_alikes (void)
{
  static const char *const texts[][2] = {
    { "....\n.11.\n.1#.\n", "4x3x0\n0000\n0110\n01H0\n" },
    { "…\n111\n###\n", "3x3x0\n000\n111\nHHH\n" },
    { "1##\n1##\n", "3x2x0\n1HH\n1HH\n" },
    { "1x1\n111\n", "3x2x0\n1H1\n111\n" },
    { "1x2x1\n11211\n", "5x2x0\n1H2H1\n11211\n" },
    { "111\n1H1\n", "3x2x0\n111\n1H1\n" },
    { "1 2 1\nH H H\n", "3x2x0\n121\nHHH\n" },
    { "001\n01H\n", "3x2x0\n001\n01H\n" },
    { "0 1 2\n0 2 H\n0 2 H\n", "3x3x0\n012\n02H\n02H\n" },
    { "1HHHH-HHHHH-HH1\n", "15x1x0\n1HHHHHHHHHHHHH1\n" },
    { "2x2\n11\nH1\n", "2x2x0\n11\nH1\n" },
    { "```\nhh\n11\n```", "2x2x0\nHH\n11\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads (texts[i][0], texts[i][1], SAPER_TOTAL_UNKNOWN);
  assert_reads ("3x2x1\n1x1\n111\n", "3x2x1\n1H1\n111\n", SAPER_TOTAL_GIVEN);
}

static void
test_finished_games (void)
{
  g_autoptr (SaperFile) unsure = read_text ("1!X\n12*\n", NULL);

  assert_reads ("1!X\n12*\nlost\n", "3x2x2\n1HF\n12H\n", SAPER_TOTAL_GIVEN);
  assert_reads ("1️⃣ 💥 🚫\n1️⃣ 2️⃣ 💣\n❌ GAME OVER\n", "3x2x2\n1HF\n12H\n",
                SAPER_TOTAL_GIVEN);
  assert_reads ("1*\n11\nwon\n", "2x2x1\n1H\n11\n", SAPER_TOTAL_GIVEN);
  g_assert_nonnull (strstr (unsure->note, "“lost”"));
}

/* Every level, and the largest board, in each alphabet and without a header. */
static void
test_sizes (void)
{
  for (int i = 0; i <= SAPER_N_LEVELS; i++)
    {
      SaperLevel size = i < SAPER_N_LEVELS ? saper_levels[i] : (SaperLevel){ .width = 1000, 1000 };
      g_autoptr (SaperPosition) position =
          saper_position_new (size.width, size.height, size.n_mines);
      g_autoptr (GString) emoji = g_string_new (NULL);
      g_autofree char *ascii = NULL;
      g_autofree char *expected = NULL;
      SaperTotal total = i < SAPER_N_LEVELS ? SAPER_TOTAL_ASSUMED : SAPER_TOTAL_UNKNOWN;

      for (int cell = 0; cell < size.width * size.height; cell++)
        {
          position->cells[cell] = (cell + 1) % SAPER_CELL_MINE;
          g_string_append (emoji, saper_row_emoji[position->cells[cell]]);
          g_string_append_c (emoji, (cell + 1) % size.width == 0 ? '\n' : ' ');
        }

      ascii = saper_position_to_text (position);
      expected = saper_mine_dup_text (position);
      assert_reads (ascii, expected, total);
      assert_reads (emoji->str, expected, total);
    }
}

static void
test_refusals (void)
{
  static const char *const faults[][2] = {
    { "1\nH\n1\n", "line 1: “1” could be read two ways*1x2xMINES*1x3 above*" },
    { "11\nHH\nHH\nHH\nHH\nHH\nHH\n", "line 1: “11” could be read two ways*" },
    { "3 2 1\n1 H 1\n1 1 1\n", "line 1: “3 2 1” could be read two ways*" },
    { "3x2x1\n..*\n...\n", "rows of only * could be read two ways*" },
    { "01..\n01..\n", "“.” could be read two ways*" },
    { "-1##\n-1##\n", "“-” could be read two ways*" },
    { "5x3x3\n01xxx\n01F2x\n", "line 3: the number of rows must be 3, not 2" },
    { "3x5x3\n01xxx\n01F2x\n0112x\n", "line 4: the number of rows must be 5, not 3" },
    { "4x3x3\n01xxx\n01F2x\n0112x\n", "line 2: the length of a row must be 4, not 5" },
    { "01##\n01#\n", "line 2: the length of a row must be 4, not 3" },
    { "01##\n0o##\n", "line 2: column 2 holds “o”*hidden (H, #, ?, x or -)*" },
    { "2 mines\n001\n00\n", "line 3: the length of a row*" },
    { "99\n" ROWS, "line 1: the number of mines * 0 to 14, not “99”" },
    { CLEAN "playing (mines left: 1)\n", "line 5: * add up to 2, but the total is 3" },
    { ROWS "playing (mines left: -2)\n", "line 4: the number of mines *“-2”" },
    { "##\nplaying (mines left: 1)\n1#\nplaying (mines left: 1)\n", "line 2: * several boards*" },
    { CLEAN "\n" CLEAN, "line 6: the number of rows must be 3, but*" },
    { ROWS "\n" ROWS, "line 5: * one board or as several*" },
    { "..*\n.x.\n", "line 2: a row must be made of*" },
    { "```\n" ROWS "```\nor\n```\n" ROWS "```\n", "line 8: * one board or as several*" },
    { "Is there a safe move here?", "*no format*it takes a position*screenshot*share code*" },
    { "1 mine is left over there", "*no format*" },
    { "12345", "*no format*" },
  };

  assert_refusals (faults, G_N_ELEMENTS (faults));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/typed/symbols", test_symbols);
  g_test_add_func ("/typed/captions-and-wrappings", test_captions_and_wrappings);
  g_test_add_func ("/typed/look-alikes", test_look_alikes);
  g_test_add_func ("/typed/finished-games", test_finished_games);
  g_test_add_func ("/typed/sizes", test_sizes);
  g_test_add_func ("/typed/refusals", test_refusals);
  return g_test_run ();
}
