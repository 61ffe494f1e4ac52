#pragma once

#include "store/saper-history-damage.h"

G_BEGIN_DECLS

/* Tells on standard error what a repair of the history found, if anything. */
void saper_recovery_print (const SaperDamage *damage);

/* Repairs the history if @failure, which it clears, is damage. Returns whether to ask again. */
gboolean saper_recovery_try (GError **failure, GError **error);

G_END_DECLS
