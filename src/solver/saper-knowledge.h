#pragma once

#include "core/saper-position.h"

G_BEGIN_DECLS

typedef enum
{
  SAPER_FACT_UNKNOWN,
  SAPER_FACT_MINE,
  SAPER_FACT_SAFE, /* but its number is not in use */
  SAPER_FACT_NUMBER,
  SAPER_FACT_WALL, /* off the board */
} SaperFact;

/**
 * SaperKnowledge:
 *
 * What is known of a board, kept up to date at a small fixed cost for each new fact. Any fact can
 * be taken back, so it also serves to try out assumptions. Read its fields; never write them.
 *
 * It works in spots: indexes into a grid with a wall around it, where every cell has eight
 * neighbours, at the spot plus each of @around.
 */
typedef struct
{
  int width;
  int height;
  int stride;
  int n_spots;
  int around[8];

  guint8 *facts;   /* SaperFact */
  guint8 *unknown; /* how many neighbours are unknown */
  gint8 *need;     /* the number if it is in use, less the known mines around */
  int n_unknown;
  int mines_left;

  int *numbers; /* the spots whose numbers are in use */
  int n_numbers;

  /* For src/solver only; others use marks. */
  int *trail; /* in order, each spot that became safe or a mine, and ~spot for each number */
  int n_trail;
  int n_followed; /* how much of the trail has been propagated */
} SaperKnowledge;

typedef enum
{
  SAPER_KNOW_FLAGS = 1 << 0,      /* flags are mines, and not just hidden cells */
  SAPER_KNOW_NO_NUMBERS = 1 << 1, /* open cells are safe, and their numbers are left to add */
} SaperKnowFlags;

/* Returns (transfer full) what @position shows, not yet propagated. Shown mines are mines. */
SaperKnowledge *saper_knowledge_new (const SaperPosition *position, SaperKnowFlags flags);
void saper_knowledge_free (SaperKnowledge *self);

/* Makes an unknown @spot SAPER_FACT_SAFE or SAPER_FACT_MINE. */
void saper_knowledge_set (SaperKnowledge *self, int spot, SaperFact fact);

/* Puts in use the @number of @spot, which is unknown or safe. */
void saper_knowledge_add_number (SaperKnowledge *self, int spot, int number);

/* Sets all that follows from single numbers. Returns FALSE if some number cannot be met. */
gboolean saper_knowledge_propagate (SaperKnowledge *self);

/* Sets what follows from the number at @spot together with any one other. Returns whether it set
 * anything; propagate afterwards. */
gboolean saper_knowledge_compare_pairs (SaperKnowledge *self, int spot);

/* Whether nearby numbers already say what @spot would show if it is safe. It may miss some. */
gboolean saper_knowledge_is_dead (const SaperKnowledge *self, int spot);

/* A mark is a moment in the order of learning. The first is 0, and later ones are larger. */
static inline int
saper_knowledge_get_mark (const SaperKnowledge *self)
{
  return self->n_trail;
}

/* Takes back all that came after @mark. */
void saper_knowledge_rewind (SaperKnowledge *self, int mark);

/* Returns the spot of the next thing learned after @mark, which is not the present, and moves @mark
 * past it. @is_number tells a number put in use from a spot that became safe or a mine. */
static inline int
saper_knowledge_next_change (const SaperKnowledge *self, int *mark, gboolean *is_number)
{
  int entry = self->trail[(*mark)++];

  *is_number = entry < 0;
  return entry < 0 ? ~entry : entry;
}

/* Returns the next spot that became safe or a mine after @mark, or 0, and moves @mark past it. */
static inline int
saper_knowledge_next_settled (const SaperKnowledge *self, int *mark)
{
  while (*mark < self->n_trail)
    if (self->trail[(*mark)++] >= 0)
      return self->trail[*mark - 1];

  return 0;
}

/* The same for a spot that is still SAPER_FACT_SAFE: proven, and with no number in use. */
static inline int
saper_knowledge_next_safe (const SaperKnowledge *self, int *mark)
{
  int spot;

  do
    spot = saper_knowledge_next_settled (self, mark);
  while (spot != 0 && self->facts[spot] != SAPER_FACT_SAFE);

  return spot;
}

static inline int
saper_knowledge_get_spot (const SaperKnowledge *self, int cell)
{
  return cell + 2 * (cell / self->width) + self->stride + 1;
}

static inline int
saper_knowledge_get_cell (const SaperKnowledge *self, int spot)
{
  return spot - 2 * (spot / self->stride) - self->width - 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperKnowledge, saper_knowledge_free)

G_END_DECLS
