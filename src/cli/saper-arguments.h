#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/**
 * saper_arguments_parse:
 * @entries: the command's own options
 * @json: (out): whether --json, which every command takes, was given
 *
 * Refuses any argument that no entry takes.
 */
gboolean saper_arguments_parse (GOptionContext *context, char **arguments,
                                const GOptionEntry *entries, gboolean *json, GError **error);

/* The same, with the options that choose a board. Returns (transfer full) that game, or NULL. */
SaperRecord *saper_arguments_parse_board (GOptionContext *context, char **arguments,
                                          const GOptionEntry *entries, gboolean *json,
                                          GError **error);

G_END_DECLS
