#pragma once

#include "store/saper-coach-goal.h"
#include "store/saper-history-db.h"
#include "store/saper-history-entry.h"

G_BEGIN_DECLS

/* Which games are coached, and what the history keeps of each. For use inside the store. */

typedef struct
{
  gint64 row;
  gboolean done; /* worked out by this version's method */
} SaperCoachedGame;

/* Returns (transfer full) a SaperCoachedGame for each game that @goal needs, the latest first. */
GArray *saper_timings_list (SaperDb *db, const SaperCategory *category, SaperCoachGoal goal);

/* The working out of one game. */
typedef struct _SaperWorkup SaperWorkup;

/* Returns (transfer full) the game of @row, ready to be worked out once @db is closed, and adds its
 * bytes to @size. */
SaperWorkup *saper_workup_new (SaperDb *db, gint64 row, gsize *size);
void saper_workup_free (SaperWorkup *self);

/* Any thread may call it. What it finds is worthless if it was cancelled. */
void saper_workup_run (SaperWorkup *self, GCancellable *cancellable);

/* Keeps nothing if the row has come to hold another game. */
void saper_workup_store (const SaperWorkup *self, SaperDb *db);

G_END_DECLS
