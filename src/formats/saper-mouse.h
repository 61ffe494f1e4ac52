#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* Turns a game into the mouse events of a replay: the reverse of SaperRecorder. */

/* The time of what happens before the clock starts. It is no part of the path that is read back. */
#define SAPER_MOUSE_EARLY (-1)

/* All but the last have the numbers that EVF gives them. */
typedef enum
{
  SAPER_MOUSE_MOVE = 1,
  SAPER_MOUSE_LEFT_DOWN,
  SAPER_MOUSE_LEFT_UP,
  SAPER_MOUSE_RIGHT_DOWN,
  SAPER_MOUSE_RIGHT_UP,
  SAPER_MOUSE_MIDDLE_DOWN,
  SAPER_MOUSE_MIDDLE_UP,
  SAPER_MOUSE_QUESTIONS, /* switches question marks on or off */
} SaperMouseAction;

typedef struct
{
  gint64 time;
  SaperMouseAction action;
  int x; /* in pixels, of which a cell has SAPER_PATH_STEPS */
  int y;
  gboolean on_board;
} SaperMouseEvent;

/* Returns (transfer full) (element-type SaperMouseEvent) events that make the moves of @record,
 * which has a layout, and follow its path. A move that the path does not reach is made in the
 * middle of its cell. */
GArray *saper_mouse_list_events (const SaperRecord *record);

G_END_DECLS
