#pragma once

#include "solver/saper-counter.h"

G_BEGIN_DECLS

/* What may tell a good guess from one that only looks as good. */
typedef enum
{
  /* Of the cell: */
  SAPER_TRAIT_SCORE, /* its logarithm */
  SAPER_TRAIT_RISK,
  SAPER_TRAIT_INTERIOR,
  SAPER_TRAIT_UNKNOWN,   /* its unknown neighbours, */
  SAPER_TRAIT_STRANGERS, /* those of them that no number sees, */
  SAPER_TRAIT_ENCLOSED,  /* and whether there are none */
  SAPER_TRAIT_EDGE,
  SAPER_TRAIT_CORNER,

  /* Of what follows, as means over the numbers that it may show: */
  SAPER_TRAIT_ONE_SAFE, /* at least so many cells are safe and not dead */
  SAPER_TRAIT_TWO_SAFE,
  SAPER_TRAIT_THREE_SAFE,
  SAPER_TRAIT_STUCK_RISK, /* of the safest guess, by how many cells are safe */
  SAPER_TRAIT_ONE_SAFE_RISK,
  SAPER_TRAIT_MANY_SAFE_RISK,
  SAPER_TRAIT_STUCK_SECOND_RISK,
  SAPER_TRAIT_STUCK_BLANK, /* the best chance that a next guess has no new mine around it */
  SAPER_TRAIT_NO_BLANK,    /* the chance that every safe cell has one, */
  SAPER_TRAIT_NO_BLANK_RISK,
  SAPER_TRAIT_NO_WAY_OUT, /* and that none leads on into the interior */
  SAPER_TRAIT_SAFE_STRANGERS,
  SAPER_TRAIT_DEAD_SAFE,
  SAPER_TRAIT_MINES,
  SAPER_TRAIT_DOUBT, /* the variance of the frontier's cells, summed */
  SAPER_TRAIT_ENCLOSED_DOUBT,
  SAPER_TRAIT_REGIONS,
  SAPER_TRAIT_FIXED_REGIONS,

  /* From saper_add_third_ply(): */
  SAPER_TRAIT_INTERIOR_MINES, /* how many more the interior is then expected to hold */
  SAPER_TRAIT_STUCK_SCORE,    /* how far the best next move falls short of a perfect score, */
  SAPER_TRAIT_ONE_SAFE_SCORE, /* by how many cells are safe */
  SAPER_TRAIT_FEW_SAFE_SCORE,
  SAPER_TRAIT_FEW_SAFE, /* the chance of two or three */
  SAPER_N_TRAITS,
} SaperTrait;

#define SAPER_N_SHALLOW_TRAITS SAPER_TRAIT_INTERIOR_MINES

/* The score of a safe move that is sure to prove more, and the most for a cell that tells nothing.
 */
#define SAPER_PERFECT_SCORE 1.04
#define SAPER_DEAD_SCORE 1e-9

/* A guess, and what it may lead to. */
typedef struct
{
  int spot;
  double safety;
  double credit;   /* see saper_weigh_toss_risks() */
  int n_strangers; /* neighbours that no number sees; the fewer, the more its number tells */
  double score;    /* the chance of surviving the next move too, with bonuses */
  double traits[SAPER_N_TRAITS];
} SaperProspect;

/* Returns how many unknown neighbours of @spot see no number. */
int saper_count_strangers (const SaperKnowledge *knowledge, const SaperFrontier *frontier,
                           int spot);

/* Supposes that @spot shows @number, runs @scratch and teaches @knowledge what follows. Returns the
 * chance of that by @counter, or 0 if there is none or no budget. Rewind afterwards. */
double saper_suppose_number (SaperKnowledge *knowledge, const SaperCounter *counter,
                             SaperCounter *scratch, int spot, int number, SaperBudget *budget);

/* Returns the most that @prospect can score. */
double saper_prospect_get_bound (const SaperProspect *prospect);

/**
 * saper_look_ahead:
 * @knowledge: propagated; it is the same afterwards
 * @counter: has just been run on @knowledge, with the total
 * @scratch: another counter
 *
 * Tries each number that the cell could show, and sets the score, which is 0 as soon as it
 * cannot beat @to_beat.
 */
void saper_look_ahead (SaperProspect *prospect, SaperKnowledge *knowledge,
                       const SaperCounter *counter, SaperCounter *scratch, double to_beat,
                       gboolean with_traits, SaperBudget *budget);

G_END_DECLS
