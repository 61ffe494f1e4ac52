#include "clicks/saper-sweep-line.h"

#include "clicks/saper-bits.h"

SaperSweepLine *
saper_sweep_line_new (const SaperChordGraph *graph)
{
  SaperSweepLine *self = g_new0 (SaperSweepLine, 1);

  self->graph = graph;
  self->port_of = memset (g_new (gint8, graph->n_chords + 1), -1, graph->n_chords);
  self->slot_of = memset (g_new (gint8, graph->n_items + 1), -1, graph->n_items);
  self->passed = g_new0 (guint8, graph->n_chords);
  return self;
}

void
saper_sweep_line_free (SaperSweepLine *self)
{
  g_free (self->port_of);
  g_free (self->slot_of);
  g_free (self->passed);
  g_free (self);
}

static int
take_bit (SaperSweepLine *self, guint64 *used)
{
  int bit;

  self->full |= *used == G_MAXUINT64;
  bit = self->full ? 0 : saper_bits_first (~*used);
  *used |= SAPER_BIT (bit);
  return bit;
}

static void
give_port (SaperSweepLine *self, int index)
{
  const SaperChord *chord = &self->graph->chords[index];
  int port;

  if (self->passed[index] || self->port_of[index] >= 0)
    return;

  port = take_bit (self, &self->ports);
  self->port_of[index] = (gint8) port;
  self->touched[port] = self->linked[port] = 0;

  for (int i = 0; i < chord->n_links; i++)
    if (self->port_of[chord->links[i]] >= 0)
      {
        self->linked[port] |= SAPER_BIT (self->port_of[chord->links[i]]);
        self->linked[self->port_of[chord->links[i]]] |= SAPER_BIT (port);
      }

  for (int i = 0; i < chord->n_items; i++)
    {
      int slot = (int) self->slot_of[chord->items[i]];

      if (slot >= 0)
        {
          self->touchers[slot] |= SAPER_BIT (port);
          self->touched[port] |= SAPER_BIT (slot);
          self->n_unported[slot]--;
        }
    }
}

static void
give_slot (SaperSweepLine *self, int index)
{
  const SaperChordItem *item = &self->graph->items[index];
  int slot = take_bit (self, &self->items);

  self->slot_of[index] = (gint8) slot;
  self->touchers[slot] = self->hub_port[slot] = 0;
  self->n_unported[slot] = 0;
  if (item->kind != SAPER_ITEM_MINE)
    self->new_prizes |= SAPER_BIT (slot);

  for (int i = 0; i < item->n_chords; i++)
    {
      int port = (int) self->port_of[item->chords[i]];

      if (port < 0)
        {
          self->n_unported[slot]++;
          continue;
        }
      self->touchers[slot] |= SAPER_BIT (port);
      self->touched[port] |= SAPER_BIT (slot);
    }

  if (item->kind == SAPER_ITEM_HUB)
    {
      int port = take_bit (self, &self->ports);

      self->hubs |= SAPER_BIT (slot);
      self->touchers[slot] |= self->hub_port[slot] = SAPER_BIT (port);
      self->touched[port] = SAPER_BIT (slot);
      self->linked[port] = 0;
    }
  else
    for (int i = 0; i < item->n_chords; i++)
      give_port (self, item->chords[i]);
}

/* Frees the chord's port, those of hubs that need none any more, and the items left untouched. */
static void
release (SaperSweepLine *self, guint64 old_ports)
{
  self->ports &= ~self->port;
  self->n_spreads = 0;
  for (guint64 rest = self->hubs; rest != 0; rest &= rest - 1)
    {
      int slot = saper_bits_first (rest);
      guint64 fresh = self->touchers[slot] & ~old_ports;

      if (fresh != 0)
        {
          self->spreads[self->n_spreads].hub = self->hub_port[slot];
          self->spreads[self->n_spreads++].ports = fresh;
        }
      if (self->n_unported[slot] == 0)
        {
          self->ports &= ~self->hub_port[slot];
          self->hub_port[slot] = 0;
        }
    }

  for (guint64 rest = self->items; rest != 0; rest &= rest - 1)
    if ((self->touchers[saper_bits_first (rest)] &= self->ports) == 0)
      self->items &= ~(rest & -rest);
  self->hubs &= self->items;
}

static void
relate (SaperSweepLine *self)
{
  guint64 unpaired = self->items;

  for (guint64 rest = self->ports; rest != 0; rest &= rest - 1)
    {
      int port = saper_bits_first (rest);

      self->joined[port] = self->linked[port] &= self->ports;
      for (guint64 hubs = self->touched[port] & self->hubs; hubs != 0; hubs &= hubs - 1)
        self->joined[port] |= self->touchers[saper_bits_first (hubs)] & ~SAPER_BIT (port);
    }

  for (guint64 rest = self->items; rest != 0; rest &= rest - 1)
    {
      int slot = saper_bits_first (rest);

      self->wider[slot] = self->items;
      for (guint64 ports = self->touchers[slot]; ports != 0; ports &= ports - 1)
        self->wider[slot] &= self->touched[saper_bits_first (ports)];
    }

  self->n_twins = 0;
  while (unpaired != 0)
    {
      int slot = saper_bits_first (unpaired);
      guint64 twins = 0;

      for (guint64 rest = self->wider[slot]; rest != 0; rest &= rest - 1)
        if (self->touchers[saper_bits_first (rest)] == self->touchers[slot])
          twins |= rest & -rest;
      unpaired &= ~(twins | SAPER_BIT (slot));
      if (twins != SAPER_BIT (slot))
        self->twins[self->n_twins++] = twins;
    }
}

gboolean
saper_sweep_line_pass (SaperSweepLine *self, int index)
{
  const SaperChordGraph *graph = self->graph;
  const SaperChord *chord = &graph->chords[index];
  guint64 old_ports = self->ports;

  give_port (self, index);
  self->chord = index;
  self->port = SAPER_BIT (self->port_of[index]);
  self->mines = self->prizes = self->new_prizes = 0;
  for (int i = 0; i < chord->n_links; i++)
    give_port (self, chord->links[i]);
  for (int i = 0; i < chord->n_items; i++)
    if (self->slot_of[chord->items[i]] < 0)
      give_slot (self, chord->items[i]);
  if (self->full)
    return FALSE;

  self->reach = self->linked[self->port_of[index]];
  for (int i = 0; i < chord->n_items; i++)
    {
      SaperItemKind kind = graph->items[chord->items[i]].kind;
      int slot = (int) self->slot_of[chord->items[i]];

      *(kind == SAPER_ITEM_MINE ? &self->mines : &self->prizes) |= SAPER_BIT (slot);
      if (kind == SAPER_ITEM_HUB)
        self->reach |= self->touchers[slot];
    }

  self->passed[index] = TRUE;
  self->port_of[index] = -1;
  release (self, old_ports);
  relate (self);
  return TRUE;
}
