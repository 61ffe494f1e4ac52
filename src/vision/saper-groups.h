#pragma once

#include "vision/saper-look.h"
#include "vision/saper-symbols.h"

G_BEGIN_DECLS

#define SAPER_MAX_GROUPS 80

/* Cells whose symbols look alike. */
typedef struct
{
  SaperLook look;          /* their average */
  const SaperLook *leader; /* the first, which later cells are compared with */
  int n_cells;
  float likeness[SAPER_N_NAMES]; /* by shape alone */
  float scores[SAPER_N_NAMES];   /* by all that can be seen */
  int name;
} SaperGroup;

typedef struct
{
  SaperGroup at[SAPER_MAX_GROUPS];
  int n;
  gint8 of_cell[]; /* -1 for a cell without a symbol */
} SaperGroups;

/* Returns (transfer full) the symbols of @looks, in groups that are scored and named by their
 * shapes and colours. Free it with g_free(). */
SaperGroups *saper_groups_new (const SaperLooks *looks);

/* Gives the symbol at @cell a group of its own, of the same name, if there is room. */
void saper_groups_set_apart (SaperGroups *self, const SaperLooks *looks, int cell);

/* Gathers in @open the grounds of the cells that are surely numbers. */
void saper_groups_gather_open (const SaperGroups *self, const SaperLooks *looks,
                               SaperGrounds *open);

/* Scores and names the groups again, now that a first @position has shown the grounds of @hidden
 * cells. Returns FALSE if the numbers stand on those too. */
gboolean saper_groups_weigh_grounds (SaperGroups *self, const SaperLooks *looks,
                                     const SaperPosition *position, const SaperGrounds *hidden);

G_END_DECLS
