#include "clicks/saper-chord-choice.h"

int
saper_chord_choice_find_group (SaperChordChoice *self, int cell)
{
  int *parents = self->parents;

  if (parents[cell] < 0)
    return SAPER_NO_CELL;

  while (parents[cell] != cell)
    {
      parents[cell] = parents[parents[cell]];
      cell = parents[cell];
    }
  return cell;
}

static void
join (SaperChordChoice *self, int cell)
{
  int around[8];
  int n = saper_list_neighbours (self->layout->width, self->layout->height, cell, around);
  int root = cell;

  self->parents[cell] = cell;
  self->served[cell] = TRUE;
  for (int i = 0; i < n; i++)
    {
      int other = saper_chord_choice_find_group (self, around[i]);

      self->served[around[i]] = TRUE;
      if (other != SAPER_NO_CELL)
        {
          self->parents[MAX (root, other)] = MIN (root, other);
          root = MIN (root, other);
        }
    }
}

void
saper_chord_choice_add (SaperChordChoice *self, int cell)
{
  self->chorded[cell] = TRUE;
  join (self, cell);
}

SaperChordChoice *
saper_chord_choice_new (const SaperLayout *layout)
{
  int area = layout->width * layout->height;
  SaperChordChoice *self = g_new (SaperChordChoice, 1);

  *self =
      (SaperChordChoice){ layout, g_new0 (guint8, area), g_new0 (guint8, area), g_new (int, area) };
  memset (self->parents, -1, area * sizeof (int));
  for (int cell = 0; cell < area; cell++)
    if (layout->cells[cell] == 0)
      join (self, cell);
  return self;
}

void
saper_chord_choice_free (SaperChordChoice *self)
{
  g_free (self->chorded);
  g_free (self->served);
  g_free (self->parents);
  g_free (self);
}
