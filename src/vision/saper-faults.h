#pragma once

#include <gio/gio.h>

#include "core/saper-position.h"

G_BEGIN_DECLS

/* Returns how many numbers of @position must be left out before single numbers lead to no
 * contradiction, and sets them in @faults (nullable), which has a byte for each cell. Flags count
 * as hidden cells, because players make mistakes. Numbers on the sides in @cut, a bit for each
 * SaperSide, are passed over. */
int saper_faults_count (const SaperPosition *position, guint cut, guint8 *faults);

/* Whether the solver, on a small budget, proves that no layout with any total fits @position. */
gboolean saper_faults_is_impossible (const SaperPosition *position, GCancellable *cancellable);

/* If no layout fits @position, sets in @faults the numbers that cannot all hold. */
void saper_faults_blame (const SaperPosition *position, guint8 *faults, GCancellable *cancellable);

G_END_DECLS
