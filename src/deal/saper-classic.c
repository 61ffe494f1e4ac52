#include "deal/saper-classic.h"

#include <string.h>

#include "core/saper-random.h"

int
saper_list_kept_free (const SaperRules *rules, int first, int cells[9])
{
  int n;

  if (rules->first_click == SAPER_FIRST_CLICK_ANY)
    return 0;

  n = saper_list_neighbours (rules->width, rules->height, first, cells);
  if (rules->first_click == SAPER_FIRST_CLICK_SAFE
      || rules->n_mines > rules->width * rules->height - n - 1)
    n = 0;

  cells[n] = first;
  for (int i = n; i > 0 && cells[i - 1] > first; i--)
    {
      cells[i] = cells[i - 1];
      cells[i - 1] = first;
    }

  return n + 1;
}

/* Floyd's sampling takes one draw for each cell chosen. It chooses the mines or the safe cells,
 * whichever are fewer, so 99% of mines cost what 1% costs. */
SaperLayout *
saper_deal_classic (const SaperRules *rules, guint64 seed, int first)
{
  SaperRandom random = saper_random_start (seed, 0);
  int area = rules->width * rules->height;
  int kept[9];
  int n_kept = saper_list_kept_free (rules, first, kept);
  int n_places = area - n_kept;
  guint8 chosen = rules->n_mines <= n_places / 2;
  int n_chosen = chosen ? rules->n_mines : n_places - rules->n_mines;
  g_autofree guint8 *mines = NULL;

  g_return_val_if_fail (first >= 0 && first < area, NULL);
  g_return_val_if_fail (rules->n_mines >= 0 && rules->n_mines < area, NULL);

  mines = g_malloc (area);
  memset (mines, !chosen, area);
  for (int last = n_places - n_chosen; last < n_places; last++)
    {
      int place = saper_random_below (&random, last + 1);

      mines[mines[place] == chosen ? last : place] = chosen;
    }

  /* The places are the first cells. What fell on a kept cell moves to a free one beyond them. */
  for (int i = 0, beyond = n_places, k = 0; i < n_kept && kept[i] < n_places; i++, beyond++)
    {
      for (; k < n_kept && kept[k] <= beyond; k++)
        beyond += kept[k] == beyond;
      mines[beyond] = mines[kept[i]];
    }
  for (int i = 0; i < n_kept; i++)
    mines[kept[i]] = 0;

  return saper_layout_new (rules->width, rules->height, mines);
}
