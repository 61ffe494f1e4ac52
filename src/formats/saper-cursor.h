#pragma once

#include "core/saper-layout.h"

G_BEGIN_DECLS

/* Hours of constant motion. It keeps the largest file quick to read and its game small. */
#define SAPER_MAX_EVENTS 2000000

/* A place in a binary file. The first fault stays in @error; after it nothing is left to read and
 * numbers are 0, so a reader need only check before it acts on what it took. */
typedef struct
{
  const guint8 *data;
  gsize left;
  int n_events;
  GError *error;
} SaperCursor;

/* @bytes must outlast the cursor. */
SaperCursor saper_cursor_start (GBytes *bytes);

/* Returns whether there was no fault, and otherwise moves it to @error. */
gboolean saper_cursor_finish (SaperCursor *self, GError **error);

void saper_cursor_fail (SaperCursor *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void saper_cursor_fail_short (SaperCursor *self);
void saper_cursor_refuse_event (SaperCursor *self, int code);
void saper_cursor_refuse_version (SaperCursor *self, const char *format_name, int version);

/* Returns whether to read another event: not after a fault, nor beyond SAPER_MAX_EVENTS. */
gboolean saper_cursor_next_event (SaperCursor *self);

/* Returns (transfer none) the next @size bytes, or NULL. */
const guint8 *saper_cursor_take (SaperCursor *self, gsize size);

/* Big-endian numbers. The first takes 1 to 3 bytes, the second up to 8. */
int saper_cursor_take_int (SaperCursor *self, gsize size);
guint64 saper_cursor_take_long (SaperCursor *self, gsize size);
int saper_cursor_take_int16 (SaperCursor *self);

/* Each returns a cursor over a part of the file: the next @size bytes, as many as a leading number
 * of @size bytes says, or those before the next @mark, which is taken too. */
SaperCursor saper_cursor_take_part (SaperCursor *self, gsize size);
SaperCursor saper_cursor_take_counted (SaperCursor *self, gsize size);
SaperCursor saper_cursor_take_until (SaperCursor *self, char mark);

gboolean saper_cursor_starts_with (const SaperCursor *self, const char *text);

/* Takes a cell size of one byte. Returns at least 1. */
int saper_cursor_take_cell_size (SaperCursor *self);

typedef enum
{
  SAPER_MINES_FROM_0,    /* a column and a row for each mine */
  SAPER_MINES_FROM_1,    /* the same, counted from 1 */
  SAPER_MINES_ROW_FIRST, /* a row and a column, counted from 1 */
  SAPER_MINES_BITMAP,    /* a bit for each cell, the highest first */
} SaperMinesCoding;

/* Returns (transfer full) a layout that can be played, or NULL after a fault. */
SaperLayout *saper_cursor_take_mines (SaperCursor *self, int width, int height, int n_mines,
                                      SaperMinesCoding coding);

/* The same after a byte of width, a byte of height and two that count the mines. */
SaperLayout *saper_cursor_take_board (SaperCursor *self, SaperMinesCoding coding);

G_END_DECLS
