#pragma once

#include "store/saper-history-damage.h"
#include "store/saper-history-db.h"

G_BEGIN_DECLS

/* The games and the practice that can be had from a history or a backup, sound or not. For use
 * inside the store. */
typedef struct _SaperSalvage SaperSalvage;

/* Returns (transfer full) the games in @bytes, which are those of @path. It fails only if
 * cancelled, or on a file of a later version. */
SaperSalvage *saper_salvage_new (const char *path, GBytes *bytes, GCancellable *cancellable,
                                 GError **error);
void saper_salvage_free (SaperSalvage *self);

/* Whether the file is damaged, or no history, and not one game or answer was found in it. */
gboolean saper_salvage_is_hopeless (const SaperSalvage *self);
gboolean saper_salvage_has_answers (const SaperSalvage *self);

typedef struct
{
  int n_games;
  int n_answers;
} SaperLack;

/* Each returns how many of them @db lacked, and fills in @damage but for its name. The first
 * stores them, with every figure worked out again from the moves, and adds the claims. */
SaperLack saper_salvage_merge (const SaperSalvage *self, SaperDb *db, SaperDamage *damage);
SaperLack saper_salvage_compare (const SaperSalvage *self, SaperDb *db, SaperDamage *damage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperSalvage, saper_salvage_free)

G_END_DECLS
