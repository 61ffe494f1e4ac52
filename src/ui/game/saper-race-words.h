#pragma once

#include "play/saper-race.h"

G_BEGIN_DECLS

/* The words of a race. Each returns (transfer full) plain text. */

/* How the ghost's game ended, and when. */
char *saper_describe_ghost (const SaperGhost *ghost);

/* Such as "1.2 s ahead". The gap is cut to whole @steps, which are 1, 100 or 1000 milliseconds. */
char *saper_describe_lead (SaperLead lead, gint64 step);

/* Who won, of a race that is over. */
char *saper_describe_finish (const SaperRace *race);

/* The split's name, and all of it in a sentence. */
char *saper_name_split (int index);
char *saper_describe_split (const SaperRace *race, int index);

/* For a table: a split's time in seconds, and the player's less the ghost's; or a dash. */
char *saper_format_split_time (gint64 time);
char *saper_format_split_gap (const SaperSplit *split);

G_END_DECLS
