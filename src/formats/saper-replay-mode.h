#pragma once

#include "core/saper-record.h"
#include "formats/saper-cursor.h"

G_BEGIN_DECLS

/* How a game was dealt and played, as EVF and RMV number it. */
typedef enum
{
  SAPER_REPLAY_MODE_STANDARD,
  SAPER_REPLAY_MODE_UPK, /* "unfair prior knowledge": a board played again */
  SAPER_REPLAY_MODE_CHEAT,
  SAPER_REPLAY_MODE_DENSITY,
  SAPER_REPLAY_MODE_OPENING, /* the first click opens an area, as in Windows 7 */
  SAPER_REPLAY_MODE_NO_GUESS,
  SAPER_REPLAY_MODE_STRICT_NO_GUESS, /* and any guess loses */
  SAPER_REPLAY_MODE_STRICT_FAIR,     /* a forced guess is safe, and any other loses */
  SAPER_REPLAY_MODE_FAIR,            /* a forced guess is safe */
  SAPER_REPLAY_MODE_LUCKY_NO_GUESS,  /* in these two every guess is safe that can be */
  SAPER_REPLAY_MODE_LUCKY,
} SaperReplayMode;

/* Takes a mode of @size bytes, and refuses those whose moves follow other rules. */
SaperReplayMode saper_replay_mode_take (SaperCursor *cursor, gsize size);

/* Gives @record the rules or the aid that @self stands for, and returns it. */
SaperRecord *saper_replay_mode_apply (SaperReplayMode self, SaperRecord *record);

/* An aid outweighs the way of dealing, so that such a game never passes for a ranked one. */
SaperReplayMode saper_replay_mode_for_record (const SaperRecord *record);

G_END_DECLS
