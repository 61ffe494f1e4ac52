#include "formats/saper-replay-mode.h"

#include <glib/gi18n.h>

#include "formats/saper-export.h"

SaperReplayMode
saper_replay_mode_take (SaperCursor *cursor, gsize size)
{
  int mode = saper_cursor_take_int (cursor, size);

  if (mode <= SAPER_REPLAY_MODE_LUCKY)
    return mode;

  saper_cursor_fail (cursor, _ ("the game was played in mode %d, which has other rules for chords"),
                     mode);
  return SAPER_REPLAY_MODE_STANDARD;
}

SaperRecord *
saper_replay_mode_apply (SaperReplayMode self, SaperRecord *record)
{
  if (self == SAPER_REPLAY_MODE_UPK || self == SAPER_REPLAY_MODE_CHEAT)
    record->aids |= SAPER_AID_KNOWN;
  else if (self == SAPER_REPLAY_MODE_OPENING)
    record->rules.first_click = SAPER_FIRST_CLICK_OPENING;
  else if (self == SAPER_REPLAY_MODE_NO_GUESS || self == SAPER_REPLAY_MODE_STRICT_NO_GUESS)
    record->rules.mode = SAPER_MODE_NO_GUESS;
  else if (self >= SAPER_REPLAY_MODE_STRICT_FAIR) /* the mines move for the player */
    record->rules.mode = SAPER_MODE_FAIR;

  return record;
}

SaperReplayMode
saper_replay_mode_for_record (const SaperRecord *record)
{
  SaperAids aids = saper_export_get_aids (record);

  if (aids != 0)
    return aids == SAPER_AID_KNOWN ? SAPER_REPLAY_MODE_UPK : SAPER_REPLAY_MODE_CHEAT;
  if (record->rules.mode != SAPER_MODE_CLASSIC)
    return record->rules.mode == SAPER_MODE_FAIR ? SAPER_REPLAY_MODE_FAIR
                                                 : SAPER_REPLAY_MODE_NO_GUESS;
  return record->rules.first_click == SAPER_FIRST_CLICK_OPENING ? SAPER_REPLAY_MODE_OPENING
                                                                : SAPER_REPLAY_MODE_STANDARD;
}
