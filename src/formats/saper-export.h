#pragma once

#include <gio/gio.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

/* What a replay for other programs says about who played, and how. */

typedef enum
{
  SAPER_EXPORT_NONE = -1,
  SAPER_EXPORT_EVF,
  SAPER_EXPORT_RAWVF,
} SaperExport;

/* Returns the kind of replay that the ending of @file names. */
SaperExport saper_export_for_file (GFile *file);

/* Names the player of a game that was played here; one read from a replay keeps its name. @record
 * must be a copy that is only to be written as a replay. */
void saper_export_set_player (SaperRecord *record, const char *name);

/* Whether @record was read from a replay, so that Saper did not see it played. */
gboolean saper_export_is_converted (const SaperRecord *record);

/* Returns the aids that its player had. A board that they could know is SAPER_AID_KNOWN. */
SaperAids saper_export_get_aids (const SaperRecord *record);

G_END_DECLS
