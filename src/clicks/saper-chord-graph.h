#pragma once

#include "clicks/saper-chord-choice.h"

G_BEGIN_DECLS

/* What is still to choose in a part of a board.
 *
 * Without chords a board takes its 3BV. A chord adds its own click, and one more to open its
 * number. Each group of chords that it joins gives one back. An item counts once, for the first
 * chord that touches it. */
typedef enum
{
  SAPER_ITEM_MINE, /* adds a click, for the flag */
  SAPER_ITEM_LONE, /* a number that touches no opening; gives a click back */
  SAPER_ITEM_HUB,  /* an opening, with any chords chosen before; gives a click back, and joins all
                      the chords that touch it */
} SaperItemKind;

typedef struct
{
  SaperItemKind kind;
  int n_chords;
  int *chords;
} SaperChordItem;

/* A number that could be chorded. */
typedef struct
{
  int cell;
  int x;
  int y;
  int n_items;
  int items[9];
  int n_links;
  int links[8]; /* the chords beside it */
  gboolean dropped;
} SaperChord;

typedef struct
{
  int n_chords;
  SaperChord *chords;
  int n_items;
  SaperChordItem *items;
  int *members; /* what the items' lists are cut from */
} SaperChordGraph;

typedef struct
{
  int x;
  int y;
  int width;
  int height;
} SaperRegion;

/* Returns (transfer full) the graph of the numbers in @region, of which @choice has none yet. */
SaperChordGraph *saper_chord_graph_new (SaperChordChoice *choice, SaperRegion region);
void saper_chord_graph_free (SaperChordGraph *self);

/* Marks the chord @index as dropped, and takes it off every list. */
void saper_chord_graph_drop (SaperChordGraph *self, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperChordGraph, saper_chord_graph_free)

G_END_DECLS
