#pragma once

#include "vision/saper-grid-edges.h"

G_BEGIN_DECLS

/* A place where edges repeat at about the same pitch along both axes. */
typedef struct
{
  double centre[2];
  double pitch[2];
  double score;
} SaperGridSeed;

/* Returns: (transfer full) (element-type SaperGridSeed): the seeds, most regular first */
GArray *saper_grid_list_seeds (const SaperEdges edges[2], GCancellable *cancellable);

G_END_DECLS
