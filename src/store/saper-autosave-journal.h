#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* The text of a journal: a line for each burst of changes to a saved game, as docs/file-formats.md
 * describes. Each line is signed with a key made from the save, so one that is torn, or that was
 * written for an earlier save, counts for nothing. */

/* Returns (transfer full) the key of the journal that follows the text @save. */
char *saper_journal_dup_key (GBytes *save);

/* Returns (transfer full) the line that makes @record of @before, or NULL if only a new save can.
 * They share what comes before @kept, which is all of the path of @before or none. The moves and
 * the path of @before are not read. */
char *saper_journal_dup_line (const char *key, const SaperRecord *before, const SaperRecord *record,
                              SaperRecordMark kept);

/**
 * saper_journal_replay:
 * @journal: text, which is cut up
 * @error: SAPER_ERROR_INVALID or SAPER_ERROR_TOO_NEW
 *
 * Returns: (transfer full) (nullable): @saved after the lines up to the first that is not signed
 */
SaperRecord *saper_journal_replay (const char *key, const SaperRecord *saved, char *journal,
                                   GError **error);

G_END_DECLS
