#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Runs the command that @argv names, and returns as that does. */
int saper_command_table_run (char **argv, GError **error);

G_END_DECLS
