#pragma once

#include "core/saper-position.h"
#include "vision/saper-look.h"

G_BEGIN_DECLS

/* A name for every cell, and how well that went. */
typedef struct
{
  SaperPosition *position;
  guint8 *doubtful;
  int n_numbers;              /* from 1 to 8 */
  int n_clear;                /* symbols that have the shape of their name */
  int n_strange;              /* numbers that have not, and kinds of other such symbols */
  gboolean has_two_grounds;   /* whether numbers stand apart from hidden cells */
  int n_faults;               /* numbers that break the rules */
  gboolean may_be_impossible; /* whether it has faults, or sides that were not checked */
} SaperNaming;

/* Returns (transfer full) the likeliest position. @cancellable (nullable) cuts the search short. */
SaperNaming *saper_naming_new (const SaperLooks *looks, GCancellable *cancellable);
void saper_naming_free (SaperNaming *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperNaming, saper_naming_free)

G_END_DECLS
