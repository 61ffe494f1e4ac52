/* A chord is needless if, whichever of its neighbours are chorded, leaving it out or moving it to
 * a neighbour costs nothing. What lies further away is assumed to be as bad as it can be. Dropping
 * one can make the next needless, so its neighbours are tried again. */

#include "clicks/saper-needless-chords.h"

#include "clicks/saper-bits.h"

/* The surroundings of a chord. The nodes are its neighbours and then its hubs, at most 8 in all.
 * Their mines and lone numbers lie in a square of 5×5. */
typedef struct
{
  int n_neighbours;
  guint hubs;
  guint touches[8]; /* the nodes that a node is joined to */
  guint64 items[8]; /* of a neighbour */
  guint64 own;      /* the chord's items */
  guint64 mines;    /* which items are mines */
  guint64 enclosed; /* the items that only the chord and its neighbours touch */
  int n_known;
  int known[25];
} Surroundings;

static guint64
name_item (Surroundings *self, int item)
{
  int i = 0;

  while (i < self->n_known && self->known[i] != item)
    i++;
  if (i == self->n_known)
    self->known[self->n_known++] = item;
  return SAPER_BIT (i);
}

static gboolean
are_near (const SaperChord *a, const SaperChord *b)
{
  return ABS (a->x - b->x) <= 1 && ABS (a->y - b->y) <= 1;
}

static void
survey (Surroundings *self, const SaperChordGraph *graph, const SaperChord *chord)
{
  int hubs[8];
  int n_nodes = self->n_neighbours = chord->n_links;

  for (int i = 0; i < chord->n_items; i++)
    if (graph->items[chord->items[i]].kind == SAPER_ITEM_HUB)
      {
        self->hubs |= 1U << n_nodes;
        hubs[n_nodes++] = chord->items[i];
      }
    else
      self->own |= name_item (self, chord->items[i]);

  for (int i = 0; i < chord->n_links; i++)
    {
      const SaperChord *neighbour = &graph->chords[chord->links[i]];

      for (int j = 0; j < chord->n_links; j++)
        self->touches[i] |= (guint) are_near (neighbour, &graph->chords[chord->links[j]]) << j;
      for (int j = 0; j < neighbour->n_items; j++)
        if (graph->items[neighbour->items[j]].kind != SAPER_ITEM_HUB)
          self->items[i] |= name_item (self, neighbour->items[j]);
        else
          for (int node = chord->n_links; node < n_nodes; node++)
            if (hubs[node] == neighbour->items[j])
              {
                self->touches[i] |= 1U << node;
                self->touches[node] |= 1U << i;
              }
    }

  for (int i = 0; i < self->n_known; i++)
    {
      const SaperChordItem *item = &graph->items[self->known[i]];
      int n_near = 0;

      while (n_near < item->n_chords && are_near (chord, &graph->chords[item->chords[n_near]]))
        n_near++;
      self->enclosed |= (guint64) (n_near == item->n_chords) << i;
      self->mines |= (guint64) (item->kind == SAPER_ITEM_MINE) << i;
    }
}

static int
count_groups (const Surroundings *self, guint nodes)
{
  int n_groups = 0;

  for (; nodes != 0; n_groups++)
    for (guint edge = nodes & -nodes; edge != 0;)
      {
        int node = saper_bits_first (edge);

        nodes &= ~(1U << node);
        edge = (edge | self->touches[node]) & nodes;
      }
  return n_groups;
}

/* The most that it can cost to chord just the neighbours @chosen, which touch the items @after,
 * where the items @before were touched and all was one group. */
static int
bound_change (const Surroundings *self, guint chosen, guint64 before, guint64 after)
{
  guint64 lost = before & ~after;
  guint64 gained = after & ~before;

  return count_groups (self, chosen | self->hubs) - 1
         + saper_bits_count ((gained & self->mines) | (lost & ~self->mines))
         - saper_bits_count (((lost & self->mines) | (gained & ~self->mines)) & self->enclosed);
}

static gboolean
can_do_without (const Surroundings *self, guint chosen)
{
  guint64 touched = 0;

  for (guint rest = chosen; rest != 0; rest &= rest - 1)
    touched |= self->items[saper_bits_first (rest)];
  if (bound_change (self, chosen, touched | self->own, touched) <= 1)
    return TRUE;

  for (int i = 0; i < self->n_neighbours; i++)
    if (!(chosen >> i & 1)
        && bound_change (self, chosen | 1U << i, touched | self->own, touched | self->items[i])
               <= 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_needless (const SaperChordGraph *graph, const SaperChord *chord)
{
  Surroundings self = { 0 };

  survey (&self, graph, chord);
  for (guint chosen = 0; chosen < 1U << self.n_neighbours; chosen++)
    if (!can_do_without (&self, chosen))
      return FALSE;
  return TRUE;
}

void
saper_needless_chords_drop (SaperChordGraph *graph)
{
  g_autofree guint8 *tried = g_new0 (guint8, graph->n_chords);

  for (gboolean again = TRUE; again;)
    {
      again = FALSE;
      for (int i = 0; i < graph->n_chords; i++)
        {
          const SaperChord *chord = &graph->chords[i];

          if (chord->dropped || tried[i])
            continue;
          tried[i] = TRUE;
          if (!is_needless (graph, chord))
            continue;

          saper_chord_graph_drop (graph, i);
          again = TRUE;
          for (int j = 0; j < chord->n_items; j++)
            {
              const SaperChordItem *item = &graph->items[chord->items[j]];

              for (int k = 0; item->kind != SAPER_ITEM_HUB && k < item->n_chords; k++)
                tried[item->chords[k]] = FALSE;
            }
          for (int j = 0; j < chord->n_links; j++)
            tried[chord->links[j]] = FALSE;
        }
    }
}
