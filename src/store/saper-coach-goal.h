#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Advice and pace rest on so many of the latest wins, and losses that cleared half of the 3BV. Of
 * those they leave out any with help, an undo or a board that could be known; a pause is fine. */
#define SAPER_ADVICE_GAMES 1000
#define SAPER_PACE_GAMES 50

/* Which games to work out. */
typedef enum
{
  SAPER_COACH_ADVICE,
  SAPER_COACH_CARDS, /* for saper_practice_read_deck() */
  SAPER_COACH_PACE,
} SaperCoachGoal;

G_END_DECLS
