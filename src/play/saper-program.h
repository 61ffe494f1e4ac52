#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define SAPER_EXIT_BAD_OPTION 2

/* Sets the locale and finds the translations. Call it first in main(). */
void saper_program_init (const char *name);

/* Returns (transfer full) the path of @folder in the build tree that the program runs from, or
 * NULL if it runs installed. */
char *saper_program_dup_build_path (const char *folder);

/* Prints @error as one line on standard error, and returns the exit status that it calls for. */
int saper_program_report (const GError *error);

G_END_DECLS
