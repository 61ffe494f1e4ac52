#include "review/saper-advice-text.h"

#include <glib/gi18n.h>

static const char *const idea_tips[SAPER_N_IDEAS] = {
  N_ ("You stall where one number is enough. Look over the numbers that just opened before you "
      "move on."),
  N_ ("Where every hidden cell of a 1 also touches the next 1, open that one’s other cells at "
      "once."),
  N_ ("Where a 2 beside a 1 has just one cell of its own, that cell is a mine."),
  N_ ("Take in 1-2-1 as one shape: the mines are beside the 1s."),
  N_ ("Take in 1-2-2-1 as one shape: the mines are beside the 2s."),
  N_ ("Read each number as the mines that it still needs, and compare it with those nearby."),
  N_ ("Carry what one number says on to the next, or move on and come back with more numbers."),
  N_ ("Near the end, look at the mines left before you study the numbers."),
  N_ ("You think long and then guess anyway. Look for a safe cell elsewhere, or guess sooner."),
};

char *
saper_advice_describe_lack (const SaperAdvice *self)
{
  if (self->n_findings > 0)
    return NULL;

  return g_strdup (self->too_few
                       ? _ ("Too few games to tell what costs you time. Play some more.")
                       : _ ("Nothing stands out: no idea slows you down more than chance would."));
}

const char *
saper_cost_get_name (const SaperCost *self)
{
  if (self->kind == SAPER_COST_IDEA)
    return saper_idea_get_name (self->idea);

  return self->kind == SAPER_COST_WASTED_CLICKS ? "wasted-clicks" : "needless-flags";
}

const char *
saper_cost_get_title (const SaperCost *self)
{
  if (self->kind == SAPER_COST_IDEA)
    return saper_idea_get_title (self->idea);

  return self->kind == SAPER_COST_WASTED_CLICKS ? _ ("Wasted Clicks") : _ ("Needless Flags");
}

const char *
saper_cost_get_lesson (const SaperCost *self)
{
  return self->kind == SAPER_COST_IDEA ? saper_idea_get_lesson (self->idea) : "chording";
}

const char *
saper_cost_get_tip (const SaperCost *self)
{
  if (self->kind == SAPER_COST_IDEA)
    return _ (idea_tips[self->idea]);

  return self->kind == SAPER_COST_WASTED_CLICKS
             ? _ ("Click only hidden cells, and chord only where the flags are set and something "
                  "is left to open.")
             : _ ("Flag a mine only when you are going to chord beside it.");
}

/* A tenth of a second would round most costs of a small board to nothing. */
static int
count_decimals (double ms)
{
  return ms < 1000 ? 2 : 1;
}

char *
saper_cost_describe (const SaperCost *self)
{
  int decimals = count_decimals (self->ms);
  g_autofree char *seconds =
      g_strdup_printf ("%.*f ± %.*f", decimals, self->ms / 1000, decimals, self->margin / 1000);

  /* A few stalls make this cost, so a mean over all single moves would say nothing. */
  if (self->kind == SAPER_COST_IDEA && self->idea == SAPER_IDEA_SINGLE)
    /* Translators: %s is a number with its margin, such as "2.4 ± 0.3", and "s" is for seconds. */
    return g_strdup_printf (_ ("Stalls cost %s s a game."), seconds);

  /* Translators: %s is a number with its margin, such as "2.4 ± 0.3", and "s" is for seconds. */
  return g_strdup_printf (_ ("It costs %s s a game, or %.2f s each time."), seconds,
                          self->ms / self->moves / 1000);
}

char *
saper_cost_describe_trend (const SaperCost *self)
{
  int decimals = count_decimals (self->ms);
  g_autofree char *earlier = g_strdup_printf ("%.*f", decimals, MAX (self->earlier, 0) / 1000);
  g_autofree char *later = g_strdup_printf ("%.*f", decimals, MAX (self->later, 0) / 1000);

  switch (self->trend)
    {
    case SAPER_TREND_FALLING:
      /* Translators: both are numbers of seconds. */
      return g_strdup_printf (_ ("Getting better: from %s s to %s s a game."), earlier, later);
    case SAPER_TREND_RISING:
      /* Translators: both are numbers of seconds. */
      return g_strdup_printf (_ ("Getting worse: from %s s to %s s a game."), earlier, later);
    case SAPER_TREND_STEADY:
      return g_strdup (_ ("No clear change."));
    case SAPER_TREND_UNKNOWN:
    default:
      return g_strdup (_ ("Too few games to tell a trend."));
    }
}

const char *
saper_trend_get_name (SaperTrend trend)
{
  static const char *const names[] = { "unknown", "steady", "falling", "rising" };

  return names[trend];
}
