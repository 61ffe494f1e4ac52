#pragma once

#include "clicks/saper-chord-graph.h"

G_BEGIN_DECLS

#define SAPER_LINE_SLOTS 64

/* What lies between the chords that are decided and those to come, as bits.
 *
 * An item has a bit from its first chord to its last. A port is the bit of a chord to come that is
 * near the line, or of a hub, where it stands for the hub's chords that have no port yet. */
typedef struct
{
  /* The chord that was passed last. */
  int chord;
  guint64 port;
  guint64 mines;
  guint64 prizes;     /* its lone numbers and hubs */
  guint64 new_prizes; /* those that no chord before it touches */
  guint64 reach;      /* the ports that it joins */

  /* The line behind it. */
  guint64 items;
  guint64 ports;
  int n_spreads;
  struct
  {
    guint64 hub;
    guint64 ports; /* new, and reached by whatever reaches the hub */
  } spreads[SAPER_LINE_SLOTS];
  int n_twins;
  guint64 twins[SAPER_LINE_SLOTS];    /* sets of items that the same chords to come touch */
  guint64 touchers[SAPER_LINE_SLOTS]; /* the ports that touch an item */
  guint64 wider[SAPER_LINE_SLOTS];    /* the items that are touched whenever an item is */
  guint64 touched[SAPER_LINE_SLOTS];  /* the items that a port touches */
  guint64 joined[SAPER_LINE_SLOTS];   /* the other ports that a port joins */

  /*< private >*/
  const SaperChordGraph *graph;
  guint64 hubs;                       /* which items are */
  gint8 *port_of;                     /* for each chord, or -1 */
  gint8 *slot_of;                     /* for each item, or -1 */
  guint8 *passed;                     /* for each chord */
  int n_unported[SAPER_LINE_SLOTS];   /* how many chords to come of an item have no port */
  guint64 hub_port[SAPER_LINE_SLOTS]; /* of an item, or 0 */
  guint64 linked[SAPER_LINE_SLOTS];   /* the ports beside a port */
  gboolean full;
} SaperSweepLine;

/* Returns (transfer full) a line before every chord of @graph, which must outlive it. */
SaperSweepLine *saper_sweep_line_new (const SaperChordGraph *graph);
void saper_sweep_line_free (SaperSweepLine *self);

/* Moves the line past the chord @index. Returns FALSE, for good, if it needs too many bits. */
gboolean saper_sweep_line_pass (SaperSweepLine *self, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperSweepLine, saper_sweep_line_free)

G_END_DECLS
