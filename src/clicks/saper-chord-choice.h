#pragma once

#include "core/saper-layout.h"

G_BEGIN_DECLS

/* The numbers of a board that are chosen for a chord so far. */
typedef struct
{
  const SaperLayout *layout;
  guint8 *chorded; /* for each cell */
  guint8 *served;  /* a mine that has its flag, or a safe cell that a chord or a zero opens */
  int *parents;    /* a forest of the connected zeros and chorded numbers; -1 for other cells */
} SaperChordChoice;

/* Returns (transfer full) a choice of none. @layout must outlive it. */
SaperChordChoice *saper_chord_choice_new (const SaperLayout *layout);
void saper_chord_choice_free (SaperChordChoice *self);

void saper_chord_choice_add (SaperChordChoice *self, int cell);

/* Returns the cell that stands for the group of @cell, or SAPER_NO_CELL if it is in none. */
int saper_chord_choice_find_group (SaperChordChoice *self, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperChordChoice, saper_chord_choice_free)

G_END_DECLS
