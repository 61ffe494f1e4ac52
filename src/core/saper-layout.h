#pragma once

#include <glib.h>

#include "core/saper-geometry.h"

G_BEGIN_DECLS

#define SAPER_LAYOUT_MINE 9

/* Where the mines are. A layout never changes, so threads may share it. */
typedef struct
{
  int width;
  int height;
  int n_mines;
  guint8 cells[]; /* the number of mines around, or SAPER_LAYOUT_MINE */
} SaperLayout;

/**
 * saper_layout_new:
 * @mines: (transfer none): a byte for each cell, 1 for a mine and otherwise 0
 *
 * Returns: (transfer full): the layout
 */
SaperLayout *saper_layout_new (int width, int height, const guint8 *mines);
SaperLayout *saper_layout_ref (SaperLayout *self);
void saper_layout_unref (SaperLayout *self);

gboolean saper_layout_equal (const SaperLayout *self, const SaperLayout *other);

/* Returns (transfer full) rows of '.' and '*', each ended by a newline. */
char *saper_layout_to_text (const SaperLayout *self);

static inline gboolean
saper_layout_has_mine (const SaperLayout *self, int cell)
{
  return self->cells[cell] == SAPER_LAYOUT_MINE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperLayout, saper_layout_unref)

G_END_DECLS
