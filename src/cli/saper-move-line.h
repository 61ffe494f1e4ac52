#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* Reads a line such as "open 3 4" or "Mark 3,4" into the kind and cell of @move. Errors are
 * SAPER_ERROR_INVALID. */
gboolean saper_move_line_parse (const char *line, const SaperRules *rules, SaperMove *move,
                                GError **error);

G_END_DECLS
