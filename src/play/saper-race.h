#pragma once

#include "play/saper-ghost.h"

G_BEGIN_DECLS

/* A split for each quarter of the board's 3BV. The last is the win. */
#define SAPER_N_SPLITS 4

/* When each side first had so much, or SAPER_NEVER. */
typedef struct
{
  gint64 own;
  gint64 ghost;
} SaperSplit;

/* The player's game beside a ghost's, as a plain value. Both run on the player's clock. */
typedef struct
{
  const SaperGhost *ghost; /* which outlives the race */
  SaperState state;        /* of the player's game */
  int progress;            /* the player's */
  SaperSplit splits[SAPER_N_SPLITS];
} SaperRace;

typedef enum
{
  SAPER_STANDING_LEVEL,  /* the ghost has just as much */
  SAPER_STANDING_AHEAD,  /* the ghost will have as much after the gap */
  SAPER_STANDING_BEHIND, /* the ghost has had more, or has been home, for the gap */
  SAPER_STANDING_PAST,   /* the ghost never has as much */
} SaperStanding;

typedef struct
{
  SaperStanding standing;
  gint64 gap; /* milliseconds; above 0 when ahead or behind, and otherwise 0 */
} SaperLead;

/* Returns the race of @game, which is on the ghost's board and may have begun. */
SaperRace saper_race_begin (const SaperGhost *ghost, const SaperRecord *game);

/* Takes the player's @metrics after a move or an undo. An undo gives up the splits that it
 * crosses. */
void saper_race_update (SaperRace *self, const SaperMetrics *metrics);

SaperLead saper_race_get_lead (const SaperRace *self, gint64 time);

/* Returns the first time from @time on at which the ghost changes, or the gap comes to another
 * number of whole @steps, if the player makes no move; or SAPER_NEVER. */
gint64 saper_race_get_next_change (const SaperRace *self, gint64 time, gint64 step);

/* Cuts the gap to whole @steps. Less than one is level. */
SaperLead saper_lead_cut (SaperLead lead, gint64 step);

/* The lead at a split that the player has reached. */
SaperLead saper_split_get_lead (const SaperSplit *split);

G_END_DECLS
