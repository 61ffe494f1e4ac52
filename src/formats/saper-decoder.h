#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Makes plain text of what any editor or shell wrote: UTF-8, or UTF-16 with a byte-order mark, with
 * lines ended by LF, CR, CR LF or CR CR LF. It gives UTF-8 with LF and without marks, in whatever
 * pieces the bytes come. Damaged UTF-16 becomes a NUL, and other bytes pass as they are. */
typedef struct _SaperDecoder SaperDecoder;

SaperDecoder *saper_decoder_new (void);
void saper_decoder_free (SaperDecoder *self);

/* Appends to @text, which must still hold the unfinished line. A line that is not empty ends as
 * soon as its CR or LF is fed. */
void saper_decoder_feed (SaperDecoder *self, const char *bytes, gsize size, GString *text);

/* Appends what waited for more bytes. A last character of UTF-16 that is cut short is dropped. */
void saper_decoder_finish (SaperDecoder *self, GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperDecoder, saper_decoder_free)

G_END_DECLS
