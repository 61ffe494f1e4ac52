#include "boards.h"

#include "clicks/saper-chord-order.h"
#include "clicks/saper-chord-sweep.h"
#include "clicks/saper-click-line.h"
#include "core/saper-random.h"

SaperLayout *
scatter_mines (int width, int height, int n_mines, int seed)
{
  g_autofree guint8 *mines = g_malloc0_n (width, height);
  SaperRandom random = saper_random_start (1, seed);

  while (n_mines > 0)
    {
      int cell = saper_random_below (&random, width * height);

      n_mines -= !mines[cell];
      mines[cell] = TRUE;
    }
  return saper_layout_new (width, height, mines);
}

int
count_by_plain_sweep (const SaperLayout *layout)
{
  g_autoptr (SaperChordChoice) choice = saper_chord_choice_new (layout);
  g_autoptr (SaperChordGraph) graph =
      saper_chord_graph_new (choice, (SaperRegion){ 0, 0, layout->width, layout->height });
  g_autoptr (GArray) order = saper_chord_order_new_straight (graph, FALSE);
  g_autoptr (GArray) moves = NULL;

  g_assert_true (saper_chord_sweep_narrowly (graph, order, G_MAXINT, choice, NULL));
  moves = saper_click_line_new (layout, choice->chorded);
  return (int) moves->len;
}
