#include "learn/saper-example.h"

#include <glib/gi18n.h>
#include <string.h>

static const SaperScene scenes[] = {
  { SAPER_LESSON_ALL_MINES, "..... ..... ..M#* ..###",
    N_ ("Look for a number with few hidden cells around it.") },
  { SAPER_LESSON_ALL_MINES, "..... ..... ..F#* ..###",
    N_ ("A proven mine gets a flag, so that you never open it.") },

  { SAPER_LESSON_ALL_FLAGS, "..... ..... ..FS* ..###",
    N_ ("Look for a number that already touches a flag.") },
  { SAPER_LESSON_ALL_FLAGS, "..... ..... ..Fo* ..###",
    N_ ("A safe cell can be opened, and its number is a new clue.") },

  { SAPER_LESSON_CHORDING, "....F# ....## ..M##* ..#*##", N_ ("First flag what is proven.") },
  { SAPER_LESSON_CHORDING, "....F# ...o## ..F##* ..#*##",
    N_ ("The circled 2 now touches two flags, so its three other hidden cells are safe.") },
  { SAPER_LESSON_CHORDING, "....F# ...C## ..F##* ..#*##",
    N_ ("One chord on the 2 has opened all three.") },
  { SAPER_LESSON_CHORDING, "....F# ...o## ..*X#* ..#*##",
    N_ ("Now suppose that the flag had gone on the wrong cell. The circled 2 still touches two "
        "flags.") },
  { SAPER_LESSON_CHORDING, "....F# ...C## ..*X#* ..#*##",
    N_ ("The same chord opens the real mine. Chord only on flags that you have proven.") },

  { SAPER_LESSON_1_1, "..... ..... #*S#* #####", N_ ("Start from the edge of the board.") },
  { SAPER_LESSON_1_1, "..... ..... #*o#* #####",
    N_ ("A safe cell can be opened, and its number is a new clue.") },

  { SAPER_LESSON_1_2, "....... ....... #*#M*#* #######", N_ ("Look for a 1 beside a 2.") },
  { SAPER_LESSON_1_2, "....... ....... .*#F*#* #######",
    N_ ("The cell past the 2 gets a flag. The shared cells hold the other mine, so the cell past "
        "the 1 is safe.") },

  { SAPER_LESSON_1_2_1, "..... ..... #M#*# #####", N_ ("Take the 2 with one of its 1s.") },
  { SAPER_LESSON_1_2_1, "..... ..... #*#M# #####", N_ ("Now do the same from the other side.") },
  { SAPER_LESSON_1_2_1, "..... ..... .F.F. #####",
    N_ ("With both mines flagged, the other cells that these numbers touch are safe.") },

  { SAPER_LESSON_1_2_2_1, "........ ........ *##M*##* ########",
    N_ ("Take one 2 with the 1 beside it.") },
  { SAPER_LESSON_1_2_2_1, "........ ........ *##*M##* ########",
    N_ ("Now do the same from the other side.") },
  { SAPER_LESSON_1_2_2_1, "........ ........ *..FF..* ########",
    N_ ("With both mines flagged, the other cells that these numbers touch are safe.") },

  { SAPER_LESSON_REDUCTIONS, "..F.... ....... #*#M*#* #######",
    N_ ("Less the flag that they touch, the 2 and the 3 are a 1 and a 2.") },
  { SAPER_LESSON_REDUCTIONS, "..F.... ....... .*#F*#* #######",
    N_ ("The result is that of any 1-2: a mine at one end, and a safe cell at the other.") },

  { SAPER_LESSON_CHAINS, "..*## ..##* #*S## ###*#", N_ ("It takes all three numbers here.") },
  { SAPER_LESSON_CHAINS, "..*## ..##* #*o## ###*#",
    N_ ("A safe cell can be opened, and its number is a new clue.") },

  { SAPER_LESSON_COUNTING, "..... ..F.. ..F*# ..F#S",
    N_ ("No number touches the last row of hidden cells.") },
  { SAPER_LESSON_COUNTING, "..... ..F.. ..F*# ..F#o",
    N_ ("A safe cell can be opened, and its number is a new clue.") },

  { SAPER_LESSON_GUESSING, "o*#*# ##### ###** *###.",
    /* xgettext:no-c-format */
    N_ ("Nothing can be proven here. The circled 1 has one mine in three cells, so each has a 33% "
        "chance.") },
  { SAPER_LESSON_GUESSING, ".*#*# ##### ###** *###o",
    /* xgettext:no-c-format */
    N_ ("The circled 2 has two mines in three cells, so each has a 67% chance.") },
  { SAPER_LESSON_GUESSING, ".*#*# ##### ###** *###.",
    /* xgettext:no-c-format */
    N_ ("That leaves two of the five mines for the other twelve cells: 17% each. One of those is "
        "the best guess.") },
};

const SaperScene *
saper_scene_first (SaperLessonIndex lesson)
{
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    if (scenes[i].lesson == lesson)
      return &scenes[i];

  g_return_val_if_reached (NULL);
}

const SaperScene *
saper_scene_next (const SaperScene *self)
{
  const SaperScene *next = self + 1;

  return next < scenes + G_N_ELEMENTS (scenes) && next->lesson == self->lesson ? next : NULL;
}

static int
get_width (const SaperScene *self)
{
  return (int) strcspn (self->picture, " ");
}

static gboolean
shows (const SaperScene *self, int cell, const char *symbols)
{
  return strchr (symbols, self->picture[cell + cell / get_width (self)]) != NULL;
}

/* Returns the first cell that is one of @symbols, or SAPER_NO_CELL. */
static int
find (const SaperScene *self, const char *symbols)
{
  int at = (int) strcspn (self->picture, symbols);

  return self->picture[at] != '\0' ? at - at / (get_width (self) + 1) : SAPER_NO_CELL;
}

void
saper_scene_set_up (const SaperScene *self, SaperBoard *board)
{
  int width = get_width (self);
  int height = ((int) strlen (self->picture) + 1) / (width + 1);
  int area = width * height;
  int chord = find (self, "C");
  g_autofree guint8 *mines = g_new (guint8, area);
  g_autoptr (SaperLayout) layout = NULL;

  for (int cell = 0; cell < area; cell++)
    mines[cell] = shows (self, cell, "*MF");
  layout = saper_layout_new (width, height, mines);

  saper_board_freeze (board);
  saper_board_reset (board, width, height, layout->n_mines);
  saper_board_set_layout (board, layout);
  for (int cell = 0; cell < area; cell++)
    if (shows (self, cell, "FX"))
      saper_board_cycle_mark (board, cell % width, cell / width);
    else if (shows (self, cell, ".oC"))
      saper_board_reveal (board, cell % width, cell / width);
  if (chord != SAPER_NO_CELL)
    saper_board_chord (board, chord % width, chord / width);
  saper_board_thaw (board);
}

int
saper_scene_get_ring (const SaperScene *self)
{
  return find (self, "oC");
}

int
saper_scene_get_goal (const SaperScene *self)
{
  return find (self, "SM");
}
