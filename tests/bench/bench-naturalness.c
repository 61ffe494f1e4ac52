/* Compares no-guess Expert boards with those that pure rejection finds, which are uniform. A seam
 * would show as a longer mine-free line, or as more mine-free blocks. */

#include <math.h>

#include "core/saper-metrics.h"
#include "deal/saper-dealer.h"
#include "deal/saper-repair.h"

#define N_BOARDS 2000
#define WIDTH 30
#define HEIGHT 16
#define FIRST (8 * WIDTH + 15)

enum
{
  REJECTION,
  DEALER,
  REPAIR,
  N_WAYS
};
enum
{
  BBBV,
  OPENINGS,
  LINE,
  BLOCKS,
  EDGE,
  BAND,
  MIDDLE,
  LEFT,
  TOP,
  N_FIGURES
};

static const char *const figure_names[] = { "3BV",
                                            "openings",
                                            "longest free line",
                                            "free 2x6 blocks",
                                            "% mines, edge",
                                            "% mines, next 3 rings",
                                            "% mines, middle",
                                            "% mines, left third",
                                            "% mines, top quarter" };
static const SaperRules rules = { WIDTH, HEIGHT, 99, .mode = SAPER_MODE_NO_GUESS };

static SaperLayout *
deal (int way, int seed)
{
  SaperRandom random = saper_random_start (seed, 1000 + way);
  SaperBudget budget = { G_MAXINT64 };
  SaperLayout *layout = way == DEALER ? saper_deal (&rules, seed, FIRST, NULL, NULL) : NULL;
  int permille = 0;

  while (layout == NULL)
    layout = saper_try_layout (&rules, FIRST, way == REPAIR, &random, &budget, &permille);
  return layout;
}

static gboolean
is_free (const SaperLayout *layout, int x, int y, int width, int height)
{
  if (x + width > WIDTH || y + height > HEIGHT)
    return FALSE;

  for (int i = 0; i < width * height; i++)
    if (saper_layout_has_mine (layout, (y + i / width) * WIDTH + x + i % width))
      return FALSE;
  return TRUE;
}

static void
measure (SaperLayout *layout, double figures[N_FIGURES])
{
  g_autoptr (SaperRecord) record = saper_record_new (&rules, 0);
  SaperMetrics metrics;
  int sizes[N_FIGURES] = { 0 };
  int line = 0;

  for (int cell = 0; cell < WIDTH * HEIGHT; cell++)
    {
      int x = cell % WIDTH;
      int y = cell / WIDTH;
      int ring = MIN (MIN (x, WIDTH - 1 - x), MIN (y, HEIGHT - 1 - y));
      const gboolean inside[N_FIGURES] = { [EDGE] = ring == 0,
                                           [BAND] = ring > 0 && ring <= 3,
                                           [MIDDLE] = ring > 3,
                                           [LEFT] = x < WIDTH / 3,
                                           [TOP] = y < HEIGHT / 4 };

      for (int region = EDGE; region < N_FIGURES; region++)
        {
          sizes[region] += inside[region];
          figures[region] += inside[region] && saper_layout_has_mine (layout, cell);
        }
      figures[BLOCKS] += is_free (layout, x, y, 2, 6) + is_free (layout, x, y, 6, 2);
      while (is_free (layout, x, y, line + 1, 1) || is_free (layout, x, y, 1, line + 1))
        line++;
    }

  for (int region = EDGE; region < N_FIGURES; region++)
    figures[region] *= 100.0 / sizes[region];
  saper_record_set_layout (record, layout);
  metrics = saper_metrics_measure (record);
  figures[BBBV] = metrics.bbbv;
  figures[OPENINGS] = metrics.openings;
  figures[LINE] = line;
}

int
main (void)
{
  double means[N_FIGURES][N_WAYS] = { 0 };
  double squares[N_FIGURES][N_WAYS] = { 0 };

  for (int i = 0; i < N_WAYS * N_BOARDS; i++)
    {
      g_autoptr (SaperLayout) layout = deal (i % N_WAYS, i / N_WAYS);
      double figures[N_FIGURES] = { 0 };

      measure (layout, figures);
      for (int f = 0; f < N_FIGURES; f++)
        {
          means[f][i % N_WAYS] += figures[f] / N_BOARDS;
          squares[f][i % N_WAYS] += figures[f] * figures[f] / N_BOARDS;
        }
    }

  g_print ("Means of %d boards, with standard errors\n%-22s%16s%16s%16s\n", N_BOARDS, "",
           "rejection", "dealer", "repair alone");
  for (int f = 0; f < N_FIGURES; f++)
    {
      g_print ("%-22s", figure_names[f]);
      for (int way = 0; way < N_WAYS; way++)
        g_print ("%9.2f (%.2f)", means[f][way],
                 sqrt ((squares[f][way] - means[f][way] * means[f][way]) / N_BOARDS));
      g_print ("\n");
    }

  return 0;
}
