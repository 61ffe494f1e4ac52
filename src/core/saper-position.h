#pragma once

#include <glib.h>

#include "core/saper-geometry.h"

G_BEGIN_DECLS

/* What a cell shows. The values 0 to 8 are open cells with that number. */
typedef enum
{
  SAPER_CELL_EMPTY = 0,
  SAPER_CELL_HIDDEN = 9,
  SAPER_CELL_QUESTION,
  SAPER_CELL_FLAG,
  /* These show only after the end. */
  SAPER_CELL_MINE,
  SAPER_CELL_EXPLODED,
  SAPER_CELL_WRONG_FLAG,
  SAPER_N_CELL_KINDS
} SaperCell;

/* What the player sees. */
typedef struct
{
  int width;
  int height;
  int n_mines;
  guint8 cells[]; /* SaperCell */
} SaperPosition;

/* Returns (transfer full) a position with every cell hidden. */
SaperPosition *saper_position_new (int width, int height, int n_mines);
SaperPosition *saper_position_copy (const SaperPosition *self);
void saper_position_free (SaperPosition *self);

/* Returns how many neighbours of @cell show @kind. */
int saper_position_count_around (const SaperPosition *self, int cell, SaperCell kind);

/* Lists the cells that a chord on @cell opens directly, and returns how many there are. */
int saper_position_list_chord (const SaperPosition *self, int cell, int cells[8]);

/* Returns the next open cell after @cell, going round, that has a neighbour left to open, or
 * SAPER_NO_CELL. */
int saper_position_find_unsolved (const SaperPosition *self, int cell);

/* Returns (transfer full) the ASCII board, each row ended by a newline. */
char *saper_position_to_text (const SaperPosition *self);

static inline gboolean
saper_cell_is_open (SaperCell cell)
{
  return cell < SAPER_CELL_HIDDEN;
}

/* Whether a click or a flood would open it. */
static inline gboolean
saper_cell_can_open (SaperCell cell)
{
  return cell == SAPER_CELL_HIDDEN || cell == SAPER_CELL_QUESTION;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperPosition, saper_position_free)

G_END_DECLS
