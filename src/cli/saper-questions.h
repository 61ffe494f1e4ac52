#pragma once

#include <json-glib/json-glib.h>

#include "core/saper-position.h"

G_BEGIN_DECLS

/* What the commands that ask the solver about files share. */

/**
 * SaperAnswerFunc:
 * @option: whether the command's own option was given
 * @object: (nullable): takes the answer if JSON is wanted
 * @text: takes it otherwise, as whole lines for people
 * @error: need not name the file
 */
typedef gboolean SaperAnswerFunc (const SaperPosition *position, gboolean trust_flags,
                                  gboolean option, JsonObject *object, GString *text,
                                  GError **error);

/* A SaperCommandFunc that prints what @answer says of each file in @arguments. It reports a bad
 * file and goes on. @option (nullable) is one more that takes no value. */
int saper_questions_run (GOptionContext *context, char **arguments, const GOptionEntry *option,
                         SaperAnswerFunc *answer, GError **error);

G_END_DECLS
