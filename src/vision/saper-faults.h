#pragma once

#include <gio/gio.h>

#include "core/saper-position.h"

G_BEGIN_DECLS

/* Returns how many numbers of @position must be left out before single numbers lead to no
 * contradiction, and sets them in @faults (nullable), which has a byte for each cell. Flags count
 * as hidden cells, because players make mistakes. */
int saper_faults_count (const SaperPosition *position, guint8 *faults);

/* Whether the solver, on a small budget, proves that no layout with any total fits @position. */
gboolean saper_faults_is_impossible (const SaperPosition *position, GCancellable *cancellable);

G_END_DECLS
