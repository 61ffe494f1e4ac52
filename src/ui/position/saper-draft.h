#pragma once

#include <gio/gio.h>

#include "core/saper-board.h"
#include "formats/saper-content.h"

G_BEGIN_DECLS

#define SAPER_NO_TOTAL (-1)

/* Where a draft came from. It never changes. */
typedef struct
{
  GFile *file;     /* (nullable) */
  GBytes *picture; /* (nullable) as it was encoded */
  int x, y;        /* these four are the cells in the picture, in pixels */
  int width, height;
  int columns, rows;
} SaperSource;

#define SAPER_TYPE_DRAFT (saper_draft_get_type ())

/**
 * SaperDraft:
 *
 * A position that is being edited, with undo. It keeps a #SaperBoard in step for views to bind to,
 * and knows no widget. Its cells are numbers, hidden cells and marks; it need not fit any layout.
 *
 * Signals:
 * - "changed" (): after an edit, an undo or a redo, and before the board's "reset"
 *
 * Properties: "can-undo", "can-redo" and "modified".
 */
G_DECLARE_FINAL_TYPE (SaperDraft, saper_draft, SAPER, DRAFT, GObject)

/* Returns (transfer full) a draft of the position in @content, which came from @file (nullable).
 * The mines that a finished game shows become hidden cells. */
SaperDraft *saper_draft_new (const SaperFile *content, GFile *file);

/* All three are (transfer none); the last two last until the next change. */
SaperBoard *saper_draft_get_board (SaperDraft *self);
const SaperPosition *saper_draft_get_position (SaperDraft *self);
const SaperSource *saper_draft_get_source (SaperDraft *self);

SaperTotal saper_draft_get_total (SaperDraft *self);

/* Returns (transfer full) the position as .mine, without the first line if it has no total. */
char *saper_draft_dup_text (SaperDraft *self);

/* The edits. One that changes nothing leaves no step to undo. */

/* Also ends any doubt about @cell. With @join it is undone together with the last edit. */
void saper_draft_set_cell (SaperDraft *self, int cell, SaperCell value, gboolean join);

/* Sets the cell that is @n_steps further in the ring of hidden, 0 to 8 and flag. Turns of one cell
 * in a row are undone together. */
void saper_draft_turn_cell (SaperDraft *self, int cell, int n_steps);

/* Keeps the top left corner. Resizes in a row are one edit, so shrinking and growing again cuts
 * nothing off. A total that was not given, or has no room, follows the size. */
void saper_draft_resize (SaperDraft *self, int width, int height);

/* @n_mines is less than the cells, or SAPER_NO_TOTAL. Totals in a row are one edit. */
void saper_draft_set_total (SaperDraft *self, int n_mines);

/* Hides every cell. */
void saper_draft_clear (SaperDraft *self);

/* Starts over as saper_draft_new() does. By itself it does not make the draft modified. */
void saper_draft_load (SaperDraft *self, const SaperFile *content, GFile *file);

/* Each returns a cell that it changed, or SAPER_NO_CELL if the edit was not of single cells or
 * there was none. */
int saper_draft_undo (SaperDraft *self);
int saper_draft_redo (SaperDraft *self);

gboolean saper_draft_is_doubtful (SaperDraft *self, int cell);
int saper_draft_count_doubtful (SaperDraft *self);

/* Returns the next doubtful cell from @cell, going round in the @direction 1 or -1, or
 * SAPER_NO_CELL. */
int saper_draft_find_doubtful (SaperDraft *self, int cell, int direction);

/* Saving takes a while: take the version when it starts, and mark that when it has worked. No state
 * has the version 0. */
guint saper_draft_take_version (SaperDraft *self);
void saper_draft_mark_saved (SaperDraft *self, guint version);
gboolean saper_draft_is_modified (SaperDraft *self);

G_END_DECLS
