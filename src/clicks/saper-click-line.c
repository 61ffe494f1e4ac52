/* Chorded numbers and zeros both open all their safe neighbours, so one click starts a whole
 * connected group of them. Flags stand only on mines, and so never block a flood. */

#include "clicks/saper-click-line.h"

typedef struct
{
  const SaperLayout *layout;
  const guint8 *chorded;
  guint8 *done; /* open, or flagged */
  GArray *moves;
  GArray *zeros; /* open, with neighbours still to open */
  GArray *chords;
} Line;

static void
add_move (Line *self, SaperMoveKind kind, int cell)
{
  SaperMove move = { .kind = kind, .cell = cell, .changed = TRUE };

  g_array_append_val (self->moves, move);
}

static int
pop (GArray *stack)
{
  int cell = g_array_index (stack, int, stack->len - 1);

  g_array_set_size (stack, stack->len - 1);
  return cell;
}

static void
uncover (Line *self, int cell)
{
  self->done[cell] = TRUE;
  if (self->layout->cells[cell] == 0)
    g_array_append_val (self->zeros, cell);
  else if (self->chorded[cell])
    g_array_append_val (self->chords, cell);
}

/* Floods end before the next chord, which is the latest to open: that keeps the pointer near. */
static void
open_group (Line *self, int first)
{
  const SaperLayout *layout = self->layout;

  add_move (self, SAPER_MOVE_OPEN, first);
  uncover (self, first);

  while (self->zeros->len + self->chords->len > 0)
    {
      int cell = pop (self->zeros->len > 0 ? self->zeros : self->chords);
      int around[8];
      int n = saper_list_neighbours (layout->width, layout->height, cell, around);
      gboolean opens = FALSE;

      for (int i = 0; i < n; i++)
        if (!self->done[around[i]] && !saper_layout_has_mine (layout, around[i]))
          {
            uncover (self, around[i]);
            opens = TRUE;
          }
      if (!opens || layout->cells[cell] == 0)
        continue;

      for (int i = 0; i < n; i++)
        if (!self->done[around[i]])
          {
            self->done[around[i]] = TRUE;
            add_move (self, SAPER_MOVE_MARK, around[i]);
          }
      add_move (self, SAPER_MOVE_CHORD, cell);
    }
}

GArray *
saper_click_line_new (const SaperLayout *layout, const guint8 *chorded)
{
  int area = layout->width * layout->height;
  g_autofree guint8 *done = g_new0 (guint8, area);
  g_autoptr (GArray) zeros = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) chords = g_array_new (FALSE, FALSE, sizeof (int));
  Line self = {
    layout, chorded, done, g_array_new (FALSE, FALSE, sizeof (SaperMove)), zeros, chords
  };

  for (int cell = 0; cell < area; cell++)
    if (!done[cell] && (layout->cells[cell] == 0 || chorded[cell]))
      open_group (&self, cell);

  for (int cell = 0; cell < area; cell++)
    if (!done[cell] && !saper_layout_has_mine (layout, cell))
      add_move (&self, SAPER_MOVE_OPEN, cell);

  return self.moves;
}
