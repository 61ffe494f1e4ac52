#pragma once

#include "review/saper-timing.h"

G_BEGIN_DECLS

/* A player's usual time for a move that single numbers prove, by the distance from the move before.
 * It never changes. */
typedef struct _SaperPace SaperPace;

/* Returns (transfer full) the pace in @n @timings, which may be one or none. */
SaperPace *saper_pace_new (const SaperTiming *const *timings, guint n);
void saper_pace_free (SaperPace *self);

/* Returns the milliseconds for a click, a mark or a chord that is @distance cells away. */
double saper_pace_get_usual (const SaperPace *self, SaperMoveKind kind, double distance);

/* Returns by what factor the game of @timing was slower than this pace, stalls aside. */
double saper_pace_get_form (const SaperPace *self, const SaperTiming *timing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperPace, saper_pace_free)

G_END_DECLS
