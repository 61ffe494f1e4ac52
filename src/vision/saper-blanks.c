/* Nothing in a blank cell says whether it is hidden or open: skins make either one lighter, and
 * some shade the whole board. But a zero opens its neighbours, so blank cells that touch are of one
 * kind. Such an area is hidden if the numbers around it have no other place for their mines. The
 * remaining areas are compared with those, and with the grounds of the numbers. */

#include "vision/saper-blanks.h"

#include <math.h>
#include <stdlib.h>

#include "vision/saper-faults.h"

#define MAX_TRIES 16  /* areas that are tried as hidden */
#define COVERED 40    /* from every hidden ground, for a cell that has something over it */
#define MAX_PRESSED 9 /* hidden cells that a held chord shows as open */

typedef struct
{
  const int *cells;
  int n_cells;
  int n_border;  /* symbols that touch it */
  int n_needing; /* those of them that say it is hidden */
  float from_open;
  float look; /* above 0 if it looks hidden */
  gboolean is_hidden;
} Area;

typedef struct
{
  const SaperLooks *looks;
  SaperPosition *position;
  guint8 *doubtful;
  SaperGrounds *hidden;
  float *from_open;         /* for each cell, the distance to the nearest ground of a number */
  gboolean has_plain_zeros; /* whether some area has the ground of the numbers */
  int *area_of;             /* from 1; for a symbol, the last area that it was seen to touch */
} Blanks;

/* Whether the symbol at @cell could not be there if the area numbered @id were open. */
static gboolean
needs_area (const Blanks *self, int cell, int id)
{
  const SaperPosition *position = self->position;
  int around[8], n = saper_list_neighbours (position->width, position->height, cell, around);
  int room = 0;

  if (!saper_cell_is_open (position->cells[cell]))
    return !saper_looks_get (self->looks, cell)->is_near_cover;
  if (self->looks->cut & saper_get_sides (position->width, position->height, cell))
    return FALSE;

  for (int i = 0; i < n; i++)
    if (position->cells[around[i]] == 0)
      room += self->area_of[around[i]] != id;
    else
      room += !saper_cell_is_open (position->cells[around[i]]);

  return room < position->cells[cell];
}

/* Lists in @cells the area around @start, and gives it the number @id. */
static Area
trace_area (Blanks *self, int start, int id, int *cells, int *border)
{
  const SaperPosition *position = self->position;
  Area area = { .cells = cells, .n_cells = 1 };

  cells[0] = start;
  self->area_of[start] = id;
  for (int next = 0; next < area.n_cells; next++)
    {
      int around[8];
      int n = saper_list_neighbours (position->width, position->height, cells[next], around);

      area.from_open += self->from_open[cells[next]];
      for (int i = 0; i < n; i++)
        if (self->area_of[around[i]] != id)
          {
            self->area_of[around[i]] = id;
            if (position->cells[around[i]] == 0)
              cells[area.n_cells++] = around[i];
            else
              border[area.n_border++] = around[i];
          }
    }

  for (int i = 0; i < area.n_border; i++)
    area.n_needing += needs_area (self, border[i], id);
  area.from_open /= (float) area.n_cells;
  area.is_hidden = (area.n_needing > 1 ? 12 : 4) * area.n_needing >= area.n_border;
  return area;
}

static const SaperGround *
get_ground (const Blanks *self, int cell)
{
  return &saper_looks_get (self->looks, cell)->ground;
}

static int
count_faults_if (const Blanks *self, const SaperPosition *position, const Area *area,
                 SaperCell kind)
{
  g_autoptr (SaperPosition) trial = saper_position_copy (position);

  for (int i = 0; i < area->n_cells; i++)
    trial->cells[area->cells[i]] = kind;

  return saper_faults_count (trial, self->looks->cut, NULL);
}

/* After a first click each number touches both kinds of area, so none needs either by itself. Then
 * the numbers are asked together, and failing that the least open area is the hidden one. */
static void
find_one_hidden (const Blanks *self, Area *areas, int n_areas)
{
  g_autoptr (SaperPosition) closed = NULL;
  Area *least_open = areas;
  gboolean is_found = FALSE;
  int n_faults;

  for (int i = 0; i < n_areas; i++)
    if (areas[i].is_hidden)
      return;
  if (n_areas == 0 || saper_faults_count (self->position, self->looks->cut, NULL) == 0)
    return;

  closed = saper_position_copy (self->position);
  for (int cell = 0; cell < closed->width * closed->height; cell++)
    if (closed->cells[cell] == 0)
      closed->cells[cell] = SAPER_CELL_HIDDEN;
  n_faults = saper_faults_count (closed, self->looks->cut, NULL);

  for (Area *area = areas; area < areas + MIN (n_areas, MAX_TRIES); area++)
    {
      area->n_needing = MAX (count_faults_if (self, closed, area, SAPER_CELL_EMPTY) - n_faults, 0);
      area->is_hidden = area->n_needing > 0 && 20 * area->n_needing >= area->n_border;
      is_found |= area->is_hidden;
      if (area->from_open > least_open->from_open)
        least_open = area;
    }

  least_open->is_hidden |= !is_found;
}

/* Whether the cell at @i looks like another of its area nearby, as a pressed one does not. */
static gboolean
is_typical (const Blanks *self, const Area *area, int i)
{
  for (int other = MAX (i - 4, 0); other < MIN (i + 5, area->n_cells); other++)
    if (other != i
        && saper_ground_distance (get_ground (self, area->cells[i]),
                                  get_ground (self, area->cells[other]))
               < 15)
      return TRUE;

  return FALSE;
}

/* Gathers the grounds of the areas that the rules prove hidden, but for those that look so much
 * more open than the others that a number is likelier to be wrong. Returns how far hidden cells
 * usually are from open ones. */
static float
learn_hidden (Blanks *self, Area *areas, int n_areas)
{
  const Area *least_open = NULL;
  float sum = 0, weight = 1e-6F, usual;

  for (int i = 0; i < n_areas; i++)
    if (areas[i].is_hidden)
      {
        float trust = (float) (areas[i].n_needing + 1) / (float) (areas[i].n_border + 1);

        trust *= sqrtf ((float) areas[i].n_cells);
        sum += trust * areas[i].from_open;
        weight += trust;
        if (least_open == NULL || areas[i].from_open > least_open->from_open)
          least_open = &areas[i];
      }
  usual = sum / weight;

  for (Area *area = areas; area < areas + n_areas; area++)
    {
      area->is_hidden &= area->from_open > usual / 4;
      for (int i = 0; area->is_hidden && i < area->n_cells; i++)
        if (self->from_open[area->cells[i]] > usual / 4 && is_typical (self, area, i))
          saper_grounds_add (self->hidden, get_ground (self, area->cells[i]));
    }

  /* A lone cell may be pressed, so it must be like the others, or else the least open. */
  if (self->hidden->n == 0 && least_open != NULL)
    saper_grounds_add (self->hidden, get_ground (self, least_open->cells[0]));
  for (const Area *area = areas; area < areas + n_areas; area++)
    if (area->is_hidden && area->n_cells == 1
        && saper_grounds_distance (self->hidden, get_ground (self, area->cells[0])) < 25)
      saper_grounds_add (self->hidden, get_ground (self, area->cells[0]));

  return usual;
}

/* Returns a positive number if @cell looks hidden, and a negative one if it looks open. A zero may
 * be unlike the numbers, where those have coloured grounds, and then that distance counts for less.
 */
static float
weigh_look (const Blanks *self, int cell)
{
  float from_open = self->has_plain_zeros
                        ? self->from_open[cell]
                        : MIN (self->from_open[cell], 10 + self->from_open[cell] / 6);

  float from_hidden =
      self->hidden->n == 0 ? 20 : saper_grounds_distance (self->hidden, get_ground (self, cell));

  return logf ((from_open + 3) / (from_hidden + 3));
}

static void
name_hidden_area (Blanks *self, const Area *area, float usual)
{
  float limit = MIN (usual, area->from_open * 2) / 5;
  int n_open = 0;

  for (int i = 0; i < area->n_cells; i++)
    n_open += self->from_open[area->cells[i]] < limit;

  for (int i = 0; i < area->n_cells; i++)
    {
      int cell = area->cells[i];
      gboolean looks_open = self->from_open[cell] < limit;

      if (!looks_open || n_open <= MAX_PRESSED)
        self->position->cells[cell] = SAPER_CELL_HIDDEN;
      self->doubtful[cell] |=
          looks_open || saper_grounds_distance (self->hidden, get_ground (self, cell)) > COVERED;
    }
}

static void
name_by_look (Blanks *self, Area *area)
{
  float evidence;

  for (int i = 0; i < area->n_cells; i++)
    area->look += weigh_look (self, area->cells[i]) / (float) area->n_cells;

  /* The longer a border that does without it, the likelier an area is to be open. */
  evidence = area->look - MIN (0.04F * (float) area->n_border, 2.5F);
  evidence += area->n_needing > 0 && area->n_border <= 12 ? 0.8F : 0;
  area->is_hidden = evidence > 0;

  for (int i = 0; i < area->n_cells; i++)
    {
      int cell = area->cells[i];

      /* A flag that has since been taken away may have stopped a flood. */
      gboolean is_left_over = area->look < 0 && weigh_look (self, cell) > 1.2F;

      if (area->is_hidden || is_left_over)
        self->position->cells[cell] = SAPER_CELL_HIDDEN;
      self->doubtful[cell] |=
          is_left_over || fabsf (evidence) < 0.3F || (!area->is_hidden && area->look > 0.5F);
    }
}

static int
compare_areas (const void *first, const void *second)
{
  const Area *a = first, *b = second;

  if (a->look != b->look)
    return a->look < b->look ? 1 : -1;

  return a->cells[0] - b->cells[0];
}

/* A long border that does without a hidden area is more likely to enclose an open one. */
static void
doubt_needless (Blanks *self, const Area *areas, int n_areas)
{
  int n_tries = 0;

  for (const Area *area = areas; area < areas + n_areas && n_tries < MAX_TRIES; area++)
    if (area->is_hidden && area->n_needing == 0 && area->n_border > 10)
      {
        n_tries++;
        if (count_faults_if (self, self->position, area, SAPER_CELL_EMPTY) == 0)
          for (int i = 0; i < area->n_cells; i++)
            self->doubtful[area->cells[i]] = TRUE;
      }
}

/* Hides those of the open areas that the numbers turn out to need, the least open first. */
static void
hide_needed (Blanks *self, Area *areas, int n_areas)
{
  int n_faults = saper_faults_count (self->position, self->looks->cut, NULL), n_tries = 0;

  qsort (areas, n_areas, sizeof *areas, compare_areas);
  for (const Area *area = areas; area < areas + n_areas && n_faults > 0 && n_tries < MAX_TRIES;
       area++)
    {
      int n_mended;

      if (area->is_hidden)
        continue;

      n_tries++;
      n_mended = n_faults - count_faults_if (self, self->position, area, SAPER_CELL_HIDDEN);
      if (n_mended < 1 || (area->look < -0.5F ? 4 : 12) * n_mended < area->n_border)
        continue;

      n_faults -= n_mended;
      for (int i = 0; i < area->n_cells; i++)
        {
          self->position->cells[area->cells[i]] = SAPER_CELL_HIDDEN;
          self->doubtful[area->cells[i]] = area->look < 0 && n_mended < 5;
        }
    }
}

void
saper_blanks_name (const SaperLooks *looks, SaperPosition *position, guint8 *doubtful,
                   const SaperGrounds *open, SaperGrounds *hidden)
{
  int n_cells = position->width * position->height, n_listed = 0, n_areas = 0;
  g_autofree float *from_open = g_new0 (float, n_cells);
  g_autofree int *area_of = g_new0 (int, n_cells);
  g_autofree int *cells = g_new (int, n_cells);
  g_autofree int *border = g_new (int, n_cells);
  g_autofree Area *areas = g_new (Area, n_cells);
  Blanks self = { looks, position, doubtful, hidden, from_open, FALSE, area_of };
  float usual;

  for (int cell = 0; cell < n_cells; cell++)
    if (position->cells[cell] == 0)
      from_open[cell] = saper_grounds_distance (open, get_ground (&self, cell));

  for (int cell = 0; cell < n_cells; cell++)
    if (position->cells[cell] == 0 && area_of[cell] == 0)
      {
        areas[n_areas] = trace_area (&self, cell, n_areas + 1, cells + n_listed, border);
        n_listed += areas[n_areas++].n_cells;
      }

  hidden->n = 0;
  find_one_hidden (&self, areas, n_areas);

  usual = learn_hidden (&self, areas, n_areas);
  for (int i = 0; i < n_areas; i++)
    self.has_plain_zeros |= areas[i].from_open < usual / 6;
  for (int i = 0; i < n_areas; i++)
    if (areas[i].is_hidden)
      name_hidden_area (&self, &areas[i], usual);
    else
      name_by_look (&self, &areas[i]);
  hide_needed (&self, areas, n_areas);
  doubt_needless (&self, areas, n_areas);
}
