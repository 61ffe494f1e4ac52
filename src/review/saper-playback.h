#pragma once

#include "core/saper-metrics.h"

G_BEGIN_DECLS

/* A recorded game at any point of its course. It has no clock of its own. */
typedef struct _SaperPlayback SaperPlayback;

/* Returns (transfer full) a playback of @record (transfer full), before its first move. */
SaperPlayback *saper_playback_new (SaperRecord *record);
void saper_playback_free (SaperPlayback *self);

/* All are (transfer none). The record is the whole game; the board and the figures, with their
 * time, are as they stood. */
const SaperRecord *saper_playback_get_record (SaperPlayback *self);
SaperBoard *saper_playback_get_board (SaperPlayback *self);
const SaperMetrics *saper_playback_get_metrics (SaperPlayback *self);

int saper_playback_get_n_played (SaperPlayback *self);
gint64 saper_playback_get_duration (SaperPlayback *self);
gboolean saper_playback_is_at_end (SaperPlayback *self);

/* Shows the first @n_moves moves, with the clock at @time. Moves may share a time. */
void saper_playback_go_to (SaperPlayback *self, int n_moves, gint64 time);

/* Shows the moves made by @time. A negative one is before them all. */
void saper_playback_seek (SaperPlayback *self, gint64 time);

/* Plays the next move that changed a cell, or takes the last one back. */
void saper_playback_step_forward (SaperPlayback *self);
void saper_playback_step_back (SaperPlayback *self);

/* Returns (transfer none) where the pointer was in the last @span milliseconds, and just before.
 * In a game without a path it jumps from move to move. A dense trail is cut to its newest points.
 */
const SaperPathPoint *saper_playback_get_trail (SaperPlayback *self, gint64 span, int *n_points);

/* Returns (transfer full) a new, unranked game of the player's own that stands at this point, or
 * if the game is over here, before its last move. */
SaperRecord *saper_playback_take_over (SaperPlayback *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperPlayback, saper_playback_free)

G_END_DECLS
