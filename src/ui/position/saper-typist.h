#pragma once

#include "ui/position/saper-draft.h"

G_BEGIN_DECLS

/* Types a board into a draft as one types text. Start with all zero, and go back to that when the
 * cursor or the draft changes in any other way. */
typedef struct
{
  gboolean typing;  /* the last key set a cell and moved on */
  gboolean wrapped; /* that cell ended a row */
  gboolean at_end;  /* that cell ended the board, so the cursor is still on it */
} SaperTypist;

/**
 * saper_typist_type:
 * @key: a character; '\n' is Enter, '\b' is Backspace and '\x7f' is Delete
 * @cursor: (inout): the cell that the key is for, and then the one for the next key
 *
 * Returns: whether @key means anything here. Past the end of the board, only Backspace does.
 */
gboolean saper_typist_type (SaperTypist *self, SaperDraft *draft, gunichar key, int *cursor);

G_END_DECLS
