#pragma once

#include "core/saper-pointer.h"

G_BEGIN_DECLS

/* Turns the mouse events of a replay into a game, through the same pointer state machine as the
 * window. Events after the end of the game are ignored. */
typedef struct _SaperRecorder SaperRecorder;

/* In pixels, where a file does not say. */
#define SAPER_RECORDER_CELL_SIZE 16

/* The order in which RMV and EVF number the events. */
extern const SaperPointerEvent saper_recorder_events[7];

/* Returns (transfer full) a recorder for cells of @cell_size pixels, at least 1. */
SaperRecorder *saper_recorder_new (SaperLayout *layout, gboolean question_marks, int cell_size);
void saper_recorder_free (SaperRecorder *self);

/* Makes a left click on an open cell a chord. */
void saper_recorder_let_left_chord (SaperRecorder *self);

/* @time is in milliseconds from any origin. One that runs backwards counts as the one before. */
void saper_recorder_add (SaperRecorder *self, gint64 time, SaperPointerEvent event, int x, int y);

/* A mark that was made before the recording began, at the time of the last event. */
void saper_recorder_add_mark (SaperRecorder *self, int cell);
void saper_recorder_toggle_question_marks (SaperRecorder *self, gint64 time);

/* Returns the cell of a pixel, or SAPER_NO_CELL. */
int saper_recorder_get_cell (const SaperRecorder *self, int x, int y);

/* Returns (transfer none) which buttons are down. */
const SaperPointer *saper_recorder_get_pointer (const SaperRecorder *self);

/* Takes the player's name in whatever encoding it seems to have. */
void saper_recorder_set_player (SaperRecorder *self, const guint8 *name, gsize length);

/**
 * saper_recorder_finish:
 * @started: the Unix time in milliseconds of the game, or 0 if the file does not say
 * @keeps_origin: whether the clock starts at time 0, and not when the first cell opens
 *
 * Returns: (transfer full): the game. Its id follows from its layout and moves, so it is the same
 *   each time that the game is read; its player is never NULL.
 */
SaperRecord *saper_recorder_finish (SaperRecorder *self, gint64 started, gboolean keeps_origin);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperRecorder, saper_recorder_free)

G_END_DECLS
