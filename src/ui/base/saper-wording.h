#pragma once

#include "store/saper-history-entry.h"

G_BEGIN_DECLS

/* The one place that words modes, times and figures. */

/* The next three return (transfer none) translated text, or NULL in classic mode. */

/* A name such as "No guessing, easy". */
const char *saper_mode_get_title (SaperMode mode, SaperGrade grade);

/* What the mode promises, for before the first click. */
const char *saper_mode_get_promise (SaperMode mode, SaperGrade grade);

/* What to keep in mind during the game; also NULL if there is nothing. It follows from the rules
 * alone, and so tells nothing of the board. */
const char *saper_mode_get_reminder (SaperMode mode, SaperGrade grade);

/* Returns (transfer full) "1:05", "2:01:05", or with @exact "1:05.250". */
char *saper_format_time (gint64 milliseconds, gboolean exact);

/* Returns (transfer full) "1:05.2". */
char *saper_format_tenths (gint64 milliseconds);

/* Returns (transfer full) "Expert" or "8×8/10", with the mode unless it is the classic one. */
char *saper_format_category (const SaperCategory *category);

/* Returns (transfer full) the local day of a Unix time, and with @exact its time of day; or a dash
 * for 0, which is unknown. */
char *saper_format_date (gint64 milliseconds, gboolean exact);

/* Returns (transfer full) "42%" for 0.42. */
char *saper_format_share (double share);

/* Returns (transfer full) @figure of a game with these @values, or a dash if it has none. */
char *saper_format_figure (SaperFigure figure, const double values[SAPER_N_FIGURES],
                           SaperState state);

/* Returns (transfer full) (nullable) a sentence on the cell that @record was dealt for. */
char *saper_format_start (const SaperRecord *record);

G_END_DECLS
