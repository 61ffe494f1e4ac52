#pragma once

#include "core/saper-record.h"
#include "review/saper-idea.h"

G_BEGIN_DECLS

/* A game that a made-up player won, with the idea that each move took. The player works those out
 * naively and on its own, so they can check the coach. */
typedef struct
{
  SaperRecord *record; /* its moves have no times yet, and none is wasted */
  GArray *ideas;       /* SaperIdea, for each move */
} PupilGame;

/* Returns (transfer full) a game on 16×16 with 52 mines, with @flags and chords or without. */
PupilGame *pupil_play (guint32 seed, gboolean flags);
void pupil_game_free (PupilGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PupilGame, pupil_game_free)

G_END_DECLS
