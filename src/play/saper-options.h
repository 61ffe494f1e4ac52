#pragma once

#include <gio/gio.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

/* The options that choose a board, which both programs take. */
typedef struct _SaperOptions SaperOptions;

/* Returns (transfer full) the game of a path, a code or a link, which has a layout, or NULL. */
typedef SaperRecord *(*SaperLoadFunc) (const char *source, GError **error);

/* Returns (transfer full) options that @context fills when it parses. @load serves --board. */
SaperOptions *saper_options_new (GOptionContext *context, SaperLoadFunc load);

/* The same with only --level, --size, --mines and --mode, which choose among stored games. */
SaperOptions *saper_options_new_for_category (GOptionContext *context);
void saper_options_free (SaperOptions *self);

/* Whether the command line had any of them. */
gboolean saper_options_any_given (const SaperOptions *self);

/**
 * saper_options_dup_record:
 * @defaults: the rules where the options are silent
 *
 * Checks the options. Errors are SAPER_ERROR_OPTION, or the loader's. Given mines set aside the
 * mode of @defaults.
 *
 * Returns: (transfer full) (nullable): a game without moves; it has a layout if one was given
 */
SaperRecord *saper_options_dup_record (const SaperOptions *self, const SaperRules *defaults,
                                       GError **error);

/* Reads "X,Y", given to @option, as a cell of a board with @rules. */
gboolean saper_options_parse_cell (const char *text, const char *option, const SaperRules *rules,
                                   int *cell, GError **error);

/* Returns a seed that nobody chose. */
guint64 saper_make_seed (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperOptions, saper_options_free)

G_END_DECLS
