#pragma once

#include <json-glib/json-glib.h>

#include "formats/saper-content.h"

G_BEGIN_DECLS

/* What the commands ask and say about a position that was typed or read from a picture. */

/* The option --mines, which fills *@mines with a string to free. */
GOptionEntry saper_reading_get_option (char **mines);

/**
 * saper_reading_settle:
 * @path: names the file in the messages, but not in @error
 * @mines: (nullable): the value of --mines
 * @object: (nullable): gets "assumed_mines" and "doubtful", where they apply
 *
 * Gives @content its total, and says on standard error what was assumed or is doubtful. Fails if
 * the total is unknown, or contradicts @mines.
 */
gboolean saper_reading_settle (SaperFile *content, const char *path, const char *mines,
                               JsonObject *object, GError **error);

/* Describes what was read in a picture, in @object if there is one and otherwise in @text. */
void saper_reading_describe (const SaperFile *content, JsonObject *object, GString *text);

G_END_DECLS
