#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/**
 * SaperSlot:
 *
 * One window's place in the folder of saves. NAME.saper is the game, and NAME.tmp its next version
 * while that is written. NAME.journal has what changed since. NAME.lock is locked for as long as
 * the slot lives, and holds the latest reading of the clock. Every call may wait for the disk.
 */
typedef struct _SaperSlot SaperSlot;

/* Returns (transfer full) an empty slot in @folder, which it makes if need be. */
SaperSlot *saper_slot_new (const char *folder, GError **error);

/* Returns (transfer full) the slot @name, or NULL; with no error if another window holds it. */
SaperSlot *saper_slot_take (const char *folder, const char *name, GError **error);

/* Unlocks the slot. One without a game leaves no file. */
void saper_slot_free (SaperSlot *self);

/* Returns (transfer full) the names of the slots that have a game, the newest first. It clears away
 * what killed windows left of the others. */
GStrv saper_slot_list (const char *folder);

/* Returns (transfer full) the game with its latest clock, or NULL; with no error if there is none.
 * A damaged game is set aside. The error is a notice for the player. */
SaperRecord *saper_slot_read (SaperSlot *self, GError **error);

/* If this fails, the game before stays. */
gboolean saper_slot_write (SaperSlot *self, const SaperRecord *record, GError **error);
gboolean saper_slot_write_clock (SaperSlot *self, const SaperRecord *record, GError **error);
gboolean saper_slot_clear (SaperSlot *self, GError **error);

/* Saves @record at the cost of what changed. Up to @kept it is the game of the last call, whether
 * or not that failed; of its path all is kept, or nothing. If this fails, the game before stays. */
gboolean saper_slot_update (SaperSlot *self, const SaperRecord *record, SaperRecordMark kept,
                            GError **error);

gboolean saper_slot_has_journal (SaperSlot *self);

/* Whether someone has deleted the lock file, as with its folder. */
gboolean saper_slot_is_lost (SaperSlot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperSlot, saper_slot_free)

G_END_DECLS
