#pragma once

#include <gio/gio.h>

#include "core/saper-rules.h"

G_BEGIN_DECLS

/* Returns (transfer none) the preferences. They need no display, and work from any prefix. */
GSettings *saper_settings_get (void);

/* The rules of a new game, as the player last chose them. */
SaperRules saper_settings_get_rules (void);

/* Remembers the size and the mines of @rules. */
void saper_settings_set_board (const SaperRules *rules);

G_END_DECLS
