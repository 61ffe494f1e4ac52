/* A scan-line flood. It opens a whole run of zeros at once and looks at eight cells a step where
 * they are alike, so a million cells take less than a frame. */

#include "core/saper-flood.h"

#include <string.h>

#define WORD ((int) sizeof (guint64))
#define ALL_HIDDEN (G_GUINT64_CONSTANT (0x0101010101010101) * SAPER_CELL_HIDDEN)

typedef struct
{
  guint8 *shown;
  const guint8 *numbers;
  GArray *runs;
  GArray *seeds; /* hidden zeros beside opened ones */
  int n_opened;
} Flood;

static guint64
word_at (const guint8 *bytes)
{
  guint64 word;

  memcpy (&word, bytes, sizeof word);
  return word;
}

static gboolean
is_hidden_zero (const Flood *flood, int cell)
{
  return flood->numbers[cell] == 0 && saper_cell_can_open (flood->shown[cell]);
}

static gboolean
is_hidden_word (const Flood *flood, int cell)
{
  return word_at (flood->numbers + cell) == 0 && word_at (flood->shown + cell) == ALL_HIDDEN;
}

static int
find_run_end (const Flood *flood, int cell, int limit)
{
  while (cell + WORD <= limit && is_hidden_word (flood, cell))
    cell += WORD;
  while (cell < limit && is_hidden_zero (flood, cell))
    cell++;
  return cell;
}

static int
find_run_start (const Flood *flood, int cell, int limit)
{
  while (cell - WORD >= limit && is_hidden_word (flood, cell - WORD))
    cell -= WORD;
  while (cell > limit && is_hidden_zero (flood, cell - 1))
    cell--;
  return cell;
}

static void
open_run (Flood *flood, int first, int length)
{
  SaperRun run = { first, length };

  memcpy (flood->shown + first, flood->numbers + first, length);
  flood->n_opened += length;
  if (flood->runs != NULL)
    g_array_append_val (flood->runs, run);
}

/* Opens the numbers from @cell to just before @end, and keeps a seed for each run of zeros. */
static void
visit (Flood *flood, int cell, int end)
{
  while (cell < end)
    {
      if (cell + WORD <= end && word_at (flood->shown + cell) == 0)
        {
          cell += WORD;
        }
      else if (is_hidden_zero (flood, cell))
        {
          g_array_append_val (flood->seeds, cell);
          cell = find_run_end (flood, cell, end);
        }
      else
        {
          if (saper_cell_can_open (flood->shown[cell]))
            open_run (flood, cell, 1);
          cell++;
        }
    }
}

int
saper_flood (SaperPosition *position, const SaperLayout *layout, int cell, GArray *runs)
{
  Flood flood = { position->cells, layout->cells, runs, NULL, 0 };
  int width = layout->width;

  g_return_val_if_fail (!saper_layout_has_mine (layout, cell), 0);

  if (!is_hidden_zero (&flood, cell))
    {
      visit (&flood, cell, cell + 1);
      return flood.n_opened;
    }

  flood.seeds = g_array_new (FALSE, FALSE, sizeof (int));
  g_array_append_val (flood.seeds, cell);

  while (flood.seeds->len > 0)
    {
      int seed = g_array_index (flood.seeds, int, flood.seeds->len - 1);
      int row = seed - seed % width;
      int first, end;

      g_array_set_size (flood.seeds, flood.seeds->len - 1);
      if (!is_hidden_zero (&flood, seed))
        continue;

      first = find_run_start (&flood, seed, row);
      end = find_run_end (&flood, seed, row + width);
      open_run (&flood, first, end - first);

      first = MAX (first - 1, row);
      end = MIN (end + 1, row + width);
      visit (&flood, first, end);
      if (row > 0)
        visit (&flood, first - width, end - width);
      if (row + width < width * layout->height)
        visit (&flood, first + width, end + width);
    }

  g_array_unref (flood.seeds);
  return flood.n_opened;
}
