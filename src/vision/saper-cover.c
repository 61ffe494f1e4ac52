/* A message is a rectangle with writing in it, on a ground that the board does not have. Its
 * letters fall on the cells anyhow, so unlike a board's symbols they do not recur. The board's own
 * grounds are learnt from its outer cells and from the symbols that do. */

#include "vision/saper-cover.h"

#include "vision/saper-groups.h"

#define MIN_SCRAWLS 2
#define MIN_WEIGHT 4

typedef enum
{
  KIND_OWN,    /* looks like a cell of this board */
  KIND_ALIEN,  /* has another ground */
  KIND_SCRAWL, /* has a bold shape that is no symbol */
} Kind;

/* The ends are inside it. */
typedef struct
{
  int left, top, right, bottom;
} Box;

/* Sets which groups recur in both directions, as the edge of a message does not. */
static void
find_recurring (const SaperGroups *groups, const SaperLooks *looks, gboolean *recurs)
{
  int firsts[SAPER_MAX_GROUPS] = { 0 }; /* from 1 */

  for (int cell = 0, width = looks->width; cell < width * looks->height; cell++)
    {
      int i = (int) groups->of_cell[cell];

      if (i >= 0 && firsts[i] == 0)
        firsts[i] = cell + 1;
      else if (i >= 0 && groups->at[i].n_cells >= 3)
        recurs[i] |=
            cell % width != (firsts[i] - 1) % width && cell / width != (firsts[i] - 1) / width;
    }
}

static Kind
judge_group (const SaperGroup *group, gboolean recurs)
{
  float likeness = group->name == SAPER_NAME_NONE ? 0 : group->likeness[group->name];

  if (recurs)
    return likeness > 0.86F ? KIND_OWN : KIND_ALIEN;

  return likeness < 0.9F && group->look.contrast > 60 ? KIND_SCRAWL : KIND_ALIEN;
}

/* Returns FALSE, and leaves @kinds unfinished, if there is no writing. */
static gboolean
sort_cells (const SaperLooks *looks, guint8 *kinds)
{
  g_autofree SaperGroups *groups = saper_groups_new (looks);
  int n_cells = looks->width * looks->height, n_scrawls = 0;
  gboolean recurs[SAPER_MAX_GROUPS] = { 0 };
  SaperGrounds own = { 0 };

  find_recurring (groups, looks, recurs);
  for (int cell = 0; cell < n_cells; cell++)
    {
      int i = (int) groups->of_cell[cell];

      kinds[cell] = i < 0 ? KIND_ALIEN : judge_group (&groups->at[i], recurs[i]);
      n_scrawls += kinds[cell] == KIND_SCRAWL;
      if (kinds[cell] == KIND_OWN
          || (kinds[cell] == KIND_ALIEN && saper_get_sides (looks->width, looks->height, cell)))
        saper_grounds_add (&own, &saper_looks_get (looks, cell)->ground);
    }
  if (n_scrawls < MIN_SCRAWLS)
    return FALSE;

  for (int cell = 0; cell < n_cells; cell++)
    {
      const SaperGround *ground = &saper_looks_get (looks, cell)->ground;

      /* Cells with no lines between them are as flat as a message. */
      float limit = ground->shine + ground->shade < 1 ? 4 : 12;

      if (kinds[cell] == KIND_ALIEN && saper_grounds_distance (&own, ground) < limit)
        kinds[cell] = KIND_OWN;
    }

  return TRUE;
}

/* Finds the box in which the other cells most outnumber the board's own, and returns by how many.
 */
static int
find_box (const guint8 *kinds, int width, int height, Box *box)
{
  int best = 0;

  for (int top = 0; top < height; top++)
    {
      g_autofree int *columns = g_new0 (int, width);

      for (int bottom = top; bottom < height; bottom++)
        for (int right = 0, left = 0, sum = 0; right < width; right++)
          {
            columns[right] += kinds[bottom * width + right] == KIND_OWN ? -1 : 1;
            if (sum <= 0)
              {
                sum = 0;
                left = right;
              }
            sum += columns[right];
            if (sum > best)
              {
                best = sum;
                *box = (Box){ left, top, right, bottom };
              }
          }
    }

  return best;
}

/* Returns 0 inside @box, 1 beside it, and more further off. */
static int
measure_gap (const Box *box, int x, int y)
{
  int across = MAX (box->left - x, x - box->right), down = MAX (box->top - y, y - box->bottom);

  return CLAMP (across, MAX (down, 0), G_MAXINT);
}

void
saper_cover_find (SaperLook *looks, int width, int height)
{
  int n_cells = width * height, n_inside = 0, n_scrawls = 0;
  g_autofree guint8 *kinds = g_malloc0 (n_cells);
  Box box = { 0 };

  if (!sort_cells (&(SaperLooks){ looks, width, height, width }, kinds)
      || find_box (kinds, width, height, &box) < MIN_WEIGHT)
    return;

  for (int cell = 0; cell < n_cells; cell++)
    if (measure_gap (&box, cell % width, cell / width) == 0)
      {
        n_inside++;
        n_scrawls += kinds[cell] == KIND_SCRAWL;
      }

  /* Writing runs across, and what spans the board is its frame. */
  if (n_scrawls < MIN_SCRAWLS || 2 * n_inside > n_cells || box.right - box.left < 2
      || box.right - box.left == width - 1)
    return;

  for (int cell = 0; cell < n_cells; cell++)
    {
      int gap = measure_gap (&box, cell % width, cell / width);

      looks[cell].is_covered = gap == 0 || (gap == 1 && kinds[cell] != KIND_OWN);
      looks[cell].is_near_cover = gap <= 1;
      looks[cell].has_symbol &= !looks[cell].is_covered;
    }
}
