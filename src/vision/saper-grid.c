#include "vision/saper-grid.h"

GArray *
saper_grid_find (const SaperImage *image G_GNUC_UNUSED, GCancellable *cancellable G_GNUC_UNUSED)
{
  return g_array_new (FALSE, FALSE, sizeof (SaperGrid));
}
