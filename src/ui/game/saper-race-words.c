#include "ui/game/saper-race-words.h"

#include <glib/gi18n.h>

#include "ui/base/saper-wording.h"

#define DASH "–"

char *
saper_describe_ghost (const SaperGhost *ghost)
{
  g_autofree char *time = saper_format_time (ghost->end.time, TRUE);

  /* Translators: how the ghost's game ended, under its name; %s is a time such as 0:45.120. */
  if (ghost->end.state == SAPER_STATE_WON)
    return g_strdup_printf (_ ("Won in %s"), time);
  if (ghost->end.state == SAPER_STATE_LOST)
    return g_strdup_printf (_ ("Hit a mine at %s"), time);
  return g_strdup_printf (_ ("Stopped at %s"), time);
}

char *
saper_describe_lead (SaperLead lead, gint64 step)
{
  SaperLead cut = saper_lead_cut (lead, step);
  g_autofree char *gap =
      g_strdup_printf ("%.*f", (step < 1000) + 2 * (step < 100), (double) cut.gap / 1000);

  switch (cut.standing)
    {
    case SAPER_STANDING_AHEAD:
      /* Translators: the player's lead over the ghost; %s is a number of seconds. */
      return g_strdup_printf (_ ("%s s ahead"), gap);
    case SAPER_STANDING_BEHIND:
      return g_strdup_printf (_ ("%s s behind"), gap);
    case SAPER_STANDING_PAST:
      /* Translators: the player has solved more than the ghost ever did. */
      return g_strdup (_ ("Past the ghost"));
    case SAPER_STANDING_LEVEL:
    default:
      return g_strdup (_ ("Neck and neck"));
    }
}

char *
saper_describe_finish (const SaperRace *race)
{
  const SaperSplit *finish = &race->splits[SAPER_N_SPLITS - 1];

  if (race->state == SAPER_STATE_LOST)
    return g_strdup (_ ("You hit a mine"));
  if (finish->own == finish->ghost)
    return g_strdup (_ ("A dead heat"));
  return g_strdup (finish->own < finish->ghost ? _ ("You beat the ghost!")
                                               : _ ("The ghost was faster"));
}

char *
saper_name_split (int index)
{
  return g_strdup_printf ("%d%%", 100 * (index + 1) / SAPER_N_SPLITS);
}

static char *
say_time (gint64 time)
{
  return time == SAPER_NEVER ? g_strdup (_ ("not reached"))
                             : g_strdup_printf (_ ("%.3f s"), (double) time / 1000);
}

char *
saper_describe_split (const SaperRace *race, int index)
{
  const SaperSplit *split = &race->splits[index];
  g_autofree char *name = saper_name_split (index);
  g_autofree char *own = say_time (split->own);
  g_autofree char *ghost = say_time (split->ghost);
  /* Translators: a split of a race, read aloud: "50%: you 12.100 s, the ghost 10.300 s". */
  g_autofree char *times = g_strdup_printf (_ ("%s: you %s, the ghost %s"), name, own, ghost);
  g_autofree char *lead = NULL;

  if (split->own == SAPER_NEVER || split->ghost == SAPER_NEVER)
    return g_steal_pointer (&times);

  lead = saper_describe_lead (saper_split_get_lead (split), 1);
  return g_strjoin ("; ", times, lead, NULL);
}

/* Long times give up their decimals, and so keep to their column. */
char *
saper_format_split_time (gint64 time)
{
  return time == SAPER_NEVER
             ? g_strdup (DASH)
             : g_strdup_printf ("%.*f", time < 1000000 ? 3 : 0, (double) time / 1000);
}

char *
saper_format_split_gap (const SaperSplit *split)
{
  g_autofree char *gap = NULL;

  if (split->own == SAPER_NEVER || split->ghost == SAPER_NEVER)
    return g_strdup (DASH);

  gap = saper_format_split_time (ABS (split->own - split->ghost));
  return g_strconcat (split->own < split->ghost ? "−" : "+", gap, NULL);
}
