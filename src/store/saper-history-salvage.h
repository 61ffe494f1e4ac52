#pragma once

#include "store/saper-history-damage.h"
#include "store/saper-history-db.h"

G_BEGIN_DECLS

/* The games that can be had from a history or a backup, sound or not. For use inside the store. */
typedef struct _SaperSalvage SaperSalvage;

/* Returns (transfer full) the games in @bytes, which are those of @path. It fails only if
 * cancelled, or on a file of a later version. */
SaperSalvage *saper_salvage_new (const char *path, GBytes *bytes, GCancellable *cancellable,
                                 GError **error);
void saper_salvage_free (SaperSalvage *self);

/* Whether the file is damaged, or no history, and not even one game was found in it. */
gboolean saper_salvage_is_hopeless (const SaperSalvage *self);

/* Each returns how many of the games @db lacked, and fills in @damage but for its name. The first
 * stores them, with every figure worked out again from the moves, and adds the claims. */
int saper_salvage_merge (const SaperSalvage *self, SaperDb *db, SaperDamage *damage);
int saper_salvage_compare (const SaperSalvage *self, SaperDb *db, SaperDamage *damage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperSalvage, saper_salvage_free)

G_END_DECLS
