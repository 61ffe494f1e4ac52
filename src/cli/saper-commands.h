#pragma once

#include <glib.h>

G_BEGIN_DECLS

/**
 * SaperCommandFunc:
 * @context: has the command's help text, and no options yet
 * @arguments: the command's name and what follows it, ended by NULL
 * @error: gets the failure that stopped the command, which then decides the exit status
 *
 * A command reports by itself the failures that it goes on from.
 *
 * Returns: the exit status
 */
typedef int SaperCommandFunc (GOptionContext *context, char **arguments, GError **error);

SaperCommandFunc saper_command_autoplay;
SaperCommandFunc saper_command_clicks;
SaperCommandFunc saper_command_coach;
SaperCommandFunc saper_command_convert;
SaperCommandFunc saper_command_hint;
SaperCommandFunc saper_command_history;
SaperCommandFunc saper_command_info;
SaperCommandFunc saper_command_new;
SaperCommandFunc saper_command_odds;
SaperCommandFunc saper_command_play;
SaperCommandFunc saper_command_review;

G_END_DECLS
