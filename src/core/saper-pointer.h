#pragma once

#include "core/saper-position.h"
#include "core/saper-record.h"

G_BEGIN_DECLS

typedef enum
{
  SAPER_POINTER_MOVE,
  SAPER_POINTER_LEFT_DOWN,
  SAPER_POINTER_LEFT_UP,
  SAPER_POINTER_RIGHT_DOWN,
  SAPER_POINTER_RIGHT_UP,
  SAPER_POINTER_MIDDLE_DOWN,
  SAPER_POINTER_MIDDLE_UP,
  SAPER_POINTER_SHIFT_LEFT_DOWN,
} SaperPointerEvent;

/* Turns mouse events into moves. Start with all zero, and set @left_chords at will. */
typedef struct
{
  gboolean left_chords; /* a left click on an open cell is a chord */

  gboolean left;
  gboolean right;
  gboolean middle;
  gboolean shift;
  gboolean spent; /* the left button has had its chord */
  gboolean idle;  /* the right button went down on @idle_cell, which is open */
  int idle_cell;
} SaperPointer;

/**
 * saper_pointer_feed:
 * @cell: the cell under the pointer, or SAPER_NO_CELL
 * @move: (out): gets its kind and cell; its time is left alone
 *
 * Returns: whether the event makes a move. That move may change nothing, and still counts.
 */
gboolean saper_pointer_feed (SaperPointer *self, SaperPointerEvent event,
                             const SaperPosition *position, int cell, SaperMove *move);

/* Forgets the buttons that are down, as when their releases will never come. */
void saper_pointer_cancel (SaperPointer *self);

/* Lists the cells that look pressed with the pointer on @cell, and returns how many there are. */
int saper_pointer_list_pressed (const SaperPointer *self, const SaperPosition *position, int cell,
                                int cells[9]);

G_END_DECLS
