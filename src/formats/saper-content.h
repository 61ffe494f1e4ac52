#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* Where a position's number of mines comes from. */
typedef enum
{
  SAPER_TOTAL_GIVEN,
  SAPER_TOTAL_ASSUMED, /* from the standard level of its size: tell the player */
  SAPER_TOTAL_UNKNOWN, /* n_mines is 0 and means nothing: ask the player */
} SaperTotal;

/* What a file, a text or a picture holds: a game or a position, and NULL for the other. Any
 * member may be stolen. */
typedef struct
{
  const char *format; /* its name for scripts, such as "saper" */
  SaperRecord *record;
  SaperPosition *position;
  SaperTotal total;
  const char *note; /* for a text with a second reading, a sentence on which was taken; or NULL */

  /* Only for a position read from a picture; otherwise NULL and 0. */
  guint8 *doubtful; /* a byte a cell, not 0 where the reading is unsure */
  GBytes *picture;  /* as it was encoded */
  struct
  {
    int x, y, width, height;
  } area; /* the board's cells in the picture, in pixels */
} SaperFile;

void saper_file_free (SaperFile *self);

/* For readers: takes @position (transfer full), which came without a total, and gives it that of
 * the standard level of its size, if there is one. */
void saper_file_take_uncounted (SaperFile *self, SaperPosition *position);

/* Gives the position @n_mines, which must leave a safe cell, as its certain total. */
void saper_file_set_total (SaperFile *self, int n_mines);

/* Returns how many cells are doubtful. */
int saper_file_count_doubtful (const SaperFile *self);

/* Whether it holds a game, and not just a board or a position. The game may have no moves yet. */
gboolean saper_file_has_game (const SaperFile *self);

/* Fails with SAPER_ERROR_INVALID unless it says where the mines are. */
gboolean saper_file_check_layout (const SaperFile *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperFile, saper_file_free)

G_END_DECLS
