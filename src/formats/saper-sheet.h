#pragma once

#include "formats/saper-text.h"

G_BEGIN_DECLS

typedef struct
{
  const char *text;
  int number;
} SaperLine;

/* The text of a position, sorted into its rows and what its captions say. */
typedef struct
{
  GArray *rows; /* SaperLine, at least one; their text is the SaperText's */
  int width;    /* these two are 0 unless given */
  int height;
  SaperLine mines; /* the number as it was typed, which the sheet owns; or no text */
  SaperLine mines_left;
  gboolean ended;
} SaperSheet;

/* Returns (transfer full) the rest of @text, or NULL with an error that names the line. If a height
 * is given, there are that many rows. */
SaperSheet *saper_sheet_new (SaperText *text, GError **error);
void saper_sheet_free (SaperSheet *self);

static inline SaperLine *
saper_sheet_get_row (const SaperSheet *self, guint y)
{
  return &g_array_index (self->rows, SaperLine, y);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperSheet, saper_sheet_free)

G_END_DECLS
