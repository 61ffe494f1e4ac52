/* Finds a board by what skins share: edges that repeat at one pitch each way. The places where they
 * do are seeds, and each grows into a lattice unless one covers it already. */

#include "vision/saper-grid.h"

#include <math.h>

#include "vision/saper-grid-extent.h"

#define MAX_TRIES 60
#define MAX_GRIDS 6
#define CLEAR 0.6       /* the quality of a lattice that is beyond doubt */
#define FAINT_SEED 0.35 /* below this score, a seed is tried only for want of a clear board */

typedef struct
{
  SaperRuler rulers[2];
  double quality; /* 0 for a seed that came to nothing */
  double score;
} Lattice;

/* A failure covers only the seeds like its own. A board also covers those on its rim and the
 * coarser patterns that its cells make, and a clear one the finer patterns too. */
static gboolean
covers (const Lattice *lattice, const SaperGridSeed *seed)
{
  gboolean is_board = lattice->quality > 0;

  for (int axis = 0; axis < 2; axis++)
    {
      const SaperRuler *ruler = &lattice->rulers[axis];
      double cells = (seed->centre[axis] - ruler->origin) / ruler->pitch;
      double ratio = seed->pitch[axis] / ruler->pitch;
      double rim = is_board ? 2 : 0;

      if (cells < -rim || cells > ruler->count + rim
          || (is_board ? ratio < 0.75 && lattice->quality < CLEAR : fabs (ratio - 1) > 0.05))
        return FALSE;
    }

  return TRUE;
}

static gboolean
is_same (const Lattice *a, const Lattice *b)
{
  for (int axis = 0; axis < 2; axis++)
    if (a->rulers[axis].count != b->rulers[axis].count
        || fabs (a->rulers[axis].origin - b->rulers[axis].origin) > a->rulers[axis].pitch / 4)
      return FALSE;

  return TRUE;
}

/* Returns whether @lattice is among the first @n of @lattices. */
static gboolean
is_repeat (const Lattice *lattice, GArray *lattices, guint n)
{
  for (guint i = 0; i < n; i++)
    if (is_same (lattice, &g_array_index (lattices, Lattice, i)))
      return TRUE;

  return FALSE;
}

static int
compare_lattices (gconstpointer a, gconstpointer b)
{
  double difference = ((const Lattice *) b)->score - ((const Lattice *) a)->score;

  return (difference > 0) - (difference < 0);
}

/* Returns: (transfer full) (element-type Lattice): what became of each seed tried, best first */
static GArray *
grow_seeds (const SaperEdges edges[2], GCancellable *cancellable)
{
  g_autoptr (GArray) seeds = saper_grid_list_seeds (edges, cancellable);
  GArray *lattices = g_array_new (FALSE, FALSE, sizeof (Lattice));
  gboolean has_clear = FALSE;

  for (guint i = 0; i < seeds->len && lattices->len < MAX_TRIES; i++)
    {
      const SaperGridSeed *seed = &g_array_index (seeds, SaperGridSeed, i);
      gboolean is_covered = FALSE;
      Lattice lattice;

      if (g_cancellable_is_cancelled (cancellable) || (has_clear && seed->score < FAINT_SEED))
        break;
      for (guint j = 0; j < lattices->len && !is_covered; j++)
        is_covered = covers (&g_array_index (lattices, Lattice, j), seed);
      if (is_covered)
        continue;

      lattice.quality = saper_grid_grow (edges, seed, lattice.rulers);
      lattice.score = lattice.quality * lattice.rulers[0].count * lattice.rulers[1].count;
      has_clear |= lattice.quality >= CLEAR && lattice.score >= CLEAR * 8 * 8;
      g_array_append_val (lattices, lattice);
    }

  g_array_sort (lattices, compare_lattices);
  return lattices;
}

GArray *
saper_grid_find (const SaperImage *image, GCancellable *cancellable)
{
  GArray *grids = g_array_new (FALSE, FALSE, sizeof (SaperGrid));
  g_autoptr (GArray) lattices = NULL;
  SaperEdges edges[2];

  saper_edges_init (edges, image, cancellable);
  lattices = grow_seeds (edges, cancellable);
  saper_edges_clear (&edges[0]);
  saper_edges_clear (&edges[1]);
  if (g_cancellable_is_cancelled (cancellable))
    return grids;

  for (guint i = 0; i < lattices->len && grids->len < MAX_GRIDS; i++)
    {
      const Lattice *lattice = &g_array_index (lattices, Lattice, i);
      const SaperRuler *x = &lattice->rulers[0];
      const SaperRuler *y = &lattice->rulers[1];
      SaperGrid grid = { x->origin, y->origin, x->pitch, y->pitch,
                         x->count,  y->count,  x->bend,  y->bend };

      if (lattice->quality > 0 && !is_repeat (lattice, lattices, i))
        g_array_append_val (grids, grid);
    }

  return grids;
}
