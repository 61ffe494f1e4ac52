#pragma once

#include "clicks/saper-sweep-line.h"

G_BEGIN_DECLS

/* One way to choose among the chords behind the line, as far as it matters to those to come. */
typedef struct
{
  guint64 assets; /* items that would save a click: mines with a flag, prizes not yet taken */
  guint64 reach;  /* the ports of all its groups */
  const guint64 *groups; /* for each connected group of chords, the ports that would join it */
  gint16 n_groups;
  gint16 took; /* whether it has the chord that was passed last */
  int cost;    /* clicks beyond those of no chord at all; never positive for the best */
  int trail;   /* for the caller, to find the chords again */
} SaperSweepState;

/* The states of which none outdoes a later one. */
typedef struct
{
  int n_states;
  SaperSweepState *states; /* the cheapest first */

  /*< private >*/
  int capacity;
  struct SaperSweepBlock *blocks;
  int *order;
} SaperSweepFront;

/* Returns (transfer full) a front with the one state of no chords. */
SaperSweepFront *saper_sweep_front_new (void);
void saper_sweep_front_free (SaperSweepFront *self);

/**
 * saper_sweep_front_select:
 * @offers: states at @line; the front borrows their groups
 * @steps: (inout): gains the work done
 *
 * Replaces the states by those @offers that no other outdoes, or by the @width cheapest of them.
 *
 * Returns: FALSE if @width left one out
 */
gboolean saper_sweep_front_select (SaperSweepFront *self, const SaperSweepLine *line,
                                   const SaperSweepState *offers, int n_offers, int width,
                                   gint64 *steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperSweepFront, saper_sweep_front_free)

G_END_DECLS
