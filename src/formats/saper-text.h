#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/**
 * SaperText:
 *
 * The lines of a file, as SaperDecoder gives them, without the marks that quote them in mail. Of a
 * text with a fenced block of code, only that block is left.
 */
typedef struct _SaperText SaperText;

/* Returns (transfer full) the text, or NULL with SAPER_ERROR_INVALID if @bytes are not text. */
SaperText *saper_text_new (GBytes *bytes, GError **error);

/* The same for the first kilobytes of @bytes, which are enough to tell their format. */
SaperText *saper_text_new_for_head (GBytes *bytes);
void saper_text_free (SaperText *self);

/* Returns (transfer full) what @read makes of the text of @bytes. Its error gets the line. */
SaperRecord *saper_text_read_record (GBytes *bytes,
                                     SaperRecord *(*read) (SaperText *text, GError **error),
                                     GError **error);

/* Returns (transfer none) the next line that is not blank, trimmed, or NULL at the end. The caller
 * may change it, and it lasts as long as @self. */
char *saper_text_next_line (SaperText *self);

/* Whether a blank line came just before the line last read, and whether only such lines follow. */
gboolean saper_text_follows_blank (const SaperText *self);
gboolean saper_text_is_at_end (const SaperText *self);

/* Puts the number of the line last read before the message of @error. */
void saper_text_prefix_error (const SaperText *self, GError **error);

/* Returns that number, counted from 1. */
int saper_text_get_number (const SaperText *self);

/* The same prefix for any line. Returns FALSE. */
gboolean saper_text_blame_line (int number, GError **error);

/* Cuts the first word off *@line and returns it. It is empty when no word is left. */
char *saper_text_take_word (char **line);

/* Returns (transfer full) the first line that is not blank, or an empty string. It reads only the
 * first kilobytes of @bytes. */
char *saper_text_dup_first_line (GBytes *bytes);

/* Whether the first word of that line is @word, in any case. */
gboolean saper_text_starts_with (GBytes *bytes, const char *word);

/* Returns (transfer full) a player's name in UTF-8, GBK or Windows-1250 as one short, plain line
 * of UTF-8. */
char *saper_text_dup_name (const char *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperText, saper_text_free)

G_END_DECLS
