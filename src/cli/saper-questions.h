#pragma once

#include <json-glib/json-glib.h>

#include "core/saper-position.h"

G_BEGIN_DECLS

/* What the commands that ask the solver about files share. */

/**
 * SaperAnswerFunc:
 * @object: (nullable): takes the answer if JSON is wanted
 * @text: takes it otherwise, as whole lines for people
 * @error: need not name the file
 */
typedef gboolean SaperAnswerFunc (const SaperPosition *position, gboolean trust_flags,
                                  JsonObject *object, GString *text, GError **error);

/* A SaperCommandFunc that prints what @answer says of each file in @arguments. It reports a bad
 * file and goes on. */
int saper_questions_run (GOptionContext *context, char **arguments, SaperAnswerFunc *answer,
                         GError **error);

G_END_DECLS
