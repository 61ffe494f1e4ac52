#pragma once

#include "solver/saper-island.h"

G_BEGIN_DECLS

#define SAPER_N_DIGITS 4

/* A layout of an island, with all that its cells would show. */
typedef struct
{
  guint64 mines;
  guint64 digits[SAPER_N_DIGITS]; /* each has one binary digit of the number of every safe cell */
  guint64 key;                    /* left to the caller */
  int team;                       /* of the layouts with one team, no play wins more than one */
} SaperSight;

/* Fills @sights with the layouts of @island, each team together. They mean nothing if the budget
 * runs out. */
void saper_list_rivals (const SaperIsland *island, SaperSight *sights, SaperBudget *budget);

G_END_DECLS
