#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Checks the command line, then opens the display and runs the window. Returns the exit status. */
int saper_application_run (int argc, char **argv);

G_END_DECLS
