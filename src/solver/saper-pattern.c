#include "solver/saper-pattern.h"

#include <stdlib.h>

/* What each number of a named pattern needs. */
static const struct
{
  const char *name;
  int length;
  int needs[4];
} patterns[] = {
  [SAPER_PATTERN_1_1] = { "1-1", 2, { 1, 1 } },
  [SAPER_PATTERN_1_2] = { "1-2", 2, { 1, 2 } },
  [SAPER_PATTERN_1_2_1] = { "1-2-1", 3, { 1, 2, 1 } },
  [SAPER_PATTERN_1_2_2_1] = { "1-2-2-1", 4, { 1, 2, 2, 1 } },
};

/* Returns the number at @spot, or -1 if it is not open. */
static int
get_shown (const SaperKnowledge *knowledge, const SaperPosition *position, int spot)
{
  SaperCell shown = knowledge->facts[spot] == SAPER_FACT_WALL
                        ? SAPER_CELL_HIDDEN
                        : position->cells[saper_knowledge_get_cell (knowledge, spot)];

  return saper_cell_is_open (shown) ? (int) shown : -1;
}

static int
get_need (const SaperKnowledge *knowledge, int spot, int shown)
{
  return knowledge->need[spot] + (knowledge->facts[spot] == SAPER_FACT_NUMBER ? 0 : shown);
}

/* Whether the numbers from @spot on, @step apart, make @pattern. One of more than two numbers must
 * lie along a wall: with all its unknown neighbours on one side. */
static gboolean
match (const SaperKnowledge *knowledge, const SaperPosition *position, SaperPattern pattern,
       int spot, int step, gboolean *reduced)
{
  int across = abs (step) == 1 ? knowledge->stride : 1;
  gboolean walls[2] = { TRUE, TRUE };

  *reduced = FALSE;
  for (int i = 0; i < patterns[pattern].length; i++, spot += step)
    {
      int shown = get_shown (knowledge, position, spot);

      if (shown < 0 || get_need (knowledge, spot, shown) != patterns[pattern].needs[i])
        return FALSE;

      *reduced |= shown != patterns[pattern].needs[i];
      for (int side = 0; side < 2; side++)
        {
          int n_beside = 0;

          for (int along = -1; along <= 1; along++)
            n_beside += knowledge->facts[spot + (side ? across : -across) + along * step]
                        == SAPER_FACT_UNKNOWN;
          walls[side] &= n_beside == knowledge->unknown[spot];
        }
    }

  return patterns[pattern].length == 2 || walls[0] || walls[1];
}

SaperPattern
saper_pattern_find (const SaperKnowledge *knowledge, const SaperPosition *position, int light,
                    int heavy, gboolean *reduced)
{
  int step = heavy - light;

  if ((abs (step) != 1 && abs (step) != knowledge->stride)
      || get_need (knowledge, heavy, get_shown (knowledge, position, heavy))
             == knowledge->unknown[heavy])
    return SAPER_PATTERN_NONE;

  for (SaperPattern pattern = SAPER_PATTERN_1_2_2_1; pattern >= SAPER_PATTERN_1_1; pattern--)
    if (match (knowledge, position, pattern, light, step, reduced))
      return pattern;

  return SAPER_PATTERN_NONE;
}

const char *
saper_pattern_get_name (SaperPattern pattern)
{
  return patterns[pattern].name;
}
