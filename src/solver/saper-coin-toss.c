/* Cells that cannot both be mines are linked, and a chain of links has two sides. If every other
 * cell that could ever show a number sees as much of one side as of the other, then swapping the
 * sides turns each layout into one that looks the same from outside. */

#include "solver/saper-coin-toss.h"

#define MAX_CHAIN 32

typedef struct
{
  int spots[MAX_CHAIN];
  int sides[MAX_CHAIN]; /* 1 or -1 */
  int length;
} Chain;

static int
find_side (const Chain *chain, int spot)
{
  for (int i = 0; i < chain->length; i++)
    if (chain->spots[i] == spot)
      return chain->sides[i];

  return 0;
}

static gboolean
is_blind (const SaperKnowledge *knowledge, const Chain *chain)
{
  int total = 0;

  for (int i = 0; i < chain->length; i++)
    {
      total += chain->sides[i];

      for (int a = 0; a < 8; a++)
        {
          int watcher = chain->spots[i] + knowledge->around[a];
          SaperFact fact = knowledge->facts[watcher];
          int balance = 0;

          if (fact == SAPER_FACT_MINE || fact == SAPER_FACT_WALL || find_side (chain, watcher) != 0)
            continue;

          for (int b = 0; b < 8; b++)
            balance += find_side (chain, watcher + knowledge->around[b]);
          if (balance != 0)
            return FALSE;
        }
    }

  return total == 0;
}

/* Follows the numbers that have one mine in two cells. */
static void
grow (const SaperKnowledge *knowledge, Chain *chain)
{
  for (int i = 0; i < chain->length; i++)
    for (int a = 0; a < 8; a++)
      {
        int link = chain->spots[i] + knowledge->around[a];

        if (knowledge->facts[link] != SAPER_FACT_NUMBER || knowledge->unknown[link] != 2)
          continue;

        for (int b = 0; b < 8 && chain->length < MAX_CHAIN; b++)
          {
            int other = link + knowledge->around[b];

            if (knowledge->facts[other] == SAPER_FACT_UNKNOWN && find_side (chain, other) == 0)
              {
                chain->spots[chain->length] = other;
                chain->sides[chain->length++] = -chain->sides[i];
              }
          }
      }
}

/* Two cells of one group beside a number that needs one mine: either both are safe, or it is a
 * toss, and in both cases nothing is lost by opening one. */
static int
find_twins (const SaperKnowledge *knowledge, const SaperFrontier *frontier, int clue)
{
  for (int a = 0; a < 8; a++)
    for (int b = a + 1; b < 8; b++)
      {
        int one = clue + knowledge->around[a];
        int other = clue + knowledge->around[b];
        Chain chain;

        if (knowledge->facts[one] != SAPER_FACT_UNKNOWN)
          break;
        if (knowledge->facts[other] != SAPER_FACT_UNKNOWN
            || frontier->group_of.at[one] != frontier->group_of.at[other])
          continue;

        chain.spots[0] = one;
        chain.spots[1] = other;
        chain.sides[0] = 1;
        chain.sides[1] = -1;
        chain.length = 2;
        if (is_blind (knowledge, &chain))
          return one;
      }

  return 0;
}

int
saper_find_coin_toss (const SaperKnowledge *knowledge, const SaperFrontier *frontier)
{
  for (int i = 0; i < frontier->clues.len; i++)
    {
      const SaperClue *clue = &frontier->clues.at[i];
      int spot =
          knowledge->need[clue->spot] == 1 ? find_twins (knowledge, frontier, clue->spot) : 0;
      Chain chain;

      if (spot != 0)
        return spot;
      if (knowledge->unknown[clue->spot] != 2)
        continue;

      chain.spots[0] = frontier->groups.at[clue->groups[0]].spot;
      chain.sides[0] = 1;
      chain.length = 1;
      if (knowledge->facts[chain.spots[0]] != SAPER_FACT_UNKNOWN)
        continue;

      grow (knowledge, &chain);
      if (chain.length < MAX_CHAIN && is_blind (knowledge, &chain))
        return chain.spots[0];
    }

  return 0;
}
