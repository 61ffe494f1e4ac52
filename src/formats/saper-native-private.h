#pragma once

#include "formats/saper-native.h"

G_BEGIN_DECLS

/* The words that the reader and the writer share. Each list is ended by NULL. */

#define SAPER_NATIVE_MAGIC "saper-game"
#define SAPER_NATIVE_VERSION 2
#define SAPER_NATIVE_QUESTIONS "questions"
#define SAPER_NATIVE_SOLVER "solver"

extern const char *const saper_native_aid_names[];    /* by bit */
extern const char *const saper_native_ending_names[]; /* by SaperState */
extern const char *const saper_native_switch_names[]; /* by truth */

G_END_DECLS
