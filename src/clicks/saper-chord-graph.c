#include "clicks/saper-chord-graph.h"

/* @indices maps a cell, or the cell that stands for a group, to its item's index plus 1. */
static void
touch (SaperChordGraph *self, SaperChord *chord, GHashTable *indices, int cell, SaperItemKind kind)
{
  int item = GPOINTER_TO_INT (g_hash_table_lookup (indices, GINT_TO_POINTER (cell))) - 1;

  if (item < 0)
    {
      item = self->n_items++;
      self->items[item] = (SaperChordItem){ .kind = kind };
      g_hash_table_insert (indices, GINT_TO_POINTER (cell), GINT_TO_POINTER (item + 1));
    }

  for (int i = 0; i < chord->n_items; i++)
    if (chord->items[i] == item)
      return;
  chord->items[chord->n_items++] = item;
  self->items[item].n_chords++;
}

static void
find_items (SaperChordGraph *self, SaperChordChoice *choice, SaperChord *chord, GHashTable *indices)
{
  const SaperLayout *layout = choice->layout;
  int cells[9] = { chord->cell };
  int n = 1 + saper_list_neighbours (layout->width, layout->height, chord->cell, cells + 1);

  for (int i = 0; i < n; i++)
    {
      int group = saper_chord_choice_find_group (choice, cells[i]);

      if (group != SAPER_NO_CELL)
        touch (self, chord, indices, group, SAPER_ITEM_HUB);
      else if (!choice->served[cells[i]])
        touch (self, chord, indices, cells[i],
               saper_layout_has_mine (layout, cells[i]) ? SAPER_ITEM_MINE : SAPER_ITEM_LONE);
    }
}

/* The chords are in reading order, so the earlier neighbours of one follow @first closely. */
static void
link_chords (SaperChordGraph *self, int width)
{
  int first = 0;

  for (int i = 0; i < self->n_chords; i++)
    {
      SaperChord *chord = &self->chords[i];

      while (self->chords[first].cell < chord->cell - width - 1)
        first++;
      for (int j = first; j < i; j = j < first + 2 ? j + 1 : MAX (j + 1, i - 1))
        {
          SaperChord *other = &self->chords[j];

          if (ABS (other->x - chord->x) <= 1 && chord->y - other->y <= 1)
            {
              chord->links[chord->n_links++] = j;
              other->links[other->n_links++] = i;
            }
        }
    }
}

static void
list_members (SaperChordGraph *self)
{
  int *next = self->members = g_new (int, 9 * (gsize) self->n_chords);

  for (int i = 0; i < self->n_items; i++)
    {
      self->items[i].chords = next;
      next += self->items[i].n_chords;
      self->items[i].n_chords = 0;
    }

  for (int i = 0; i < self->n_chords; i++)
    for (int j = 0; j < self->chords[i].n_items; j++)
      {
        SaperChordItem *item = &self->items[self->chords[i].items[j]];

        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): every item got its list above */
        item->chords[item->n_chords++] = i;
      }
}

SaperChordGraph *
saper_chord_graph_new (SaperChordChoice *choice, SaperRegion region)
{
  const SaperLayout *layout = choice->layout;
  g_autoptr (GHashTable) indices = g_hash_table_new (NULL, NULL);
  GArray *chords = g_array_new (FALSE, FALSE, sizeof (SaperChord));
  SaperChordGraph *self = g_new0 (SaperChordGraph, 1);

  for (int y = region.y; y < region.y + region.height; y++)
    for (int x = region.x; x < region.x + region.width; x++)
      {
        int cell = y * layout->width + x;

        if (layout->cells[cell] != 0 && !saper_layout_has_mine (layout, cell))
          g_array_append_vals (chords, &(SaperChord){ .cell = cell, .x = x, .y = y }, 1);
      }
  self->n_chords = (int) chords->len;
  self->chords = (SaperChord *) (gpointer) g_array_free (chords, FALSE);

  self->items =
      g_new0 (SaperChordItem, MIN (9 * self->n_chords, (region.width + 2) * (region.height + 2)));
  for (int i = 0; i < self->n_chords; i++)
    find_items (self, choice, &self->chords[i], indices);
  link_chords (self, layout->width);
  list_members (self);
  return self;
}

static void
take_off (int *list, int *length, int chord)
{
  int i = 0;

  while (list[i] != chord)
    i++;
  list[i] = list[--*length];
}

void
saper_chord_graph_drop (SaperChordGraph *self, int index)
{
  SaperChord *chord = &self->chords[index];

  chord->dropped = TRUE;
  for (int i = 0; i < chord->n_items; i++)
    take_off (self->items[chord->items[i]].chords, &self->items[chord->items[i]].n_chords, index);
  for (int i = 0; i < chord->n_links; i++)
    take_off (self->chords[chord->links[i]].links, &self->chords[chord->links[i]].n_links, index);
}

void
saper_chord_graph_free (SaperChordGraph *self)
{
  g_free (self->chords);
  g_free (self->items);
  g_free (self->members);
  g_free (self);
}
