#pragma once

#include "solver/saper-hint-types.h"
#include "solver/saper-proof.h"

G_BEGIN_DECLS

/* From @least to @most of @n unknown spots hold a mine. */
typedef struct
{
  int spots[8]; /* in reading order */
  int n;
  int least;
  int most;
} SaperBound;

/* One small deduction, with references to those that it rests on. It is counted by reference. */
typedef struct SaperFinding SaperFinding;
struct SaperFinding
{
  SaperStepKind kind;  /* never a tally; SAPER_STEP_SINGLE also stands for a number as it is */
  int number;          /* the spot of that number, or else 0 */
  SaperBound bound;    /* what it finds; a count has no spots here, and settles all it leaves out */
  gboolean mines;      /* it forces mines into its spots, and not out of them */
  gboolean impossible; /* it forces more than can be */
  int cost;            /* the comparisons that lead to it since a spot was last settled */

  SaperFinding *whole;  /* a comparison finds what is left of this, */
  SaperFinding *source; /* outside this */
  GPtrArray *parts;     /* (nullable) the SaperFindings that a count adds up, in order */
  int spared;           /* a spot that the count leaves out of all its parts, or 0 */

  /* Only for a move: a finding that settles spots, or is impossible. */
  GPtrArray *grounds; /* the earlier moves that it needs */
  int serial;         /* rises with time */
};

/* Returns (transfer full) a finding with all else zero. */
SaperFinding *saper_finding_new (SaperStepKind kind);
void saper_finding_unref (gpointer self);

/* Returns (transfer full) an array that owns references to findings. */
GPtrArray *saper_findings_new (void);

/* Returns (transfer full) what the number at @spot says of its unknown neighbours. */
SaperFinding *saper_finding_new_for_number (const SaperProver *prover, int spot);

/* Whether it is impossible, or leaves its spots no choice. It is not a count. */
gboolean saper_finding_is_move (const SaperFinding *self);

/* Adds to @findings, which are numbers that settle nothing, the bounds that follow from comparing
 * them, the cheapest first. Stops at the first move and returns it (transfer full), or NULL. Among
 * equals it takes one that is impossible, or that settles the spot @goal. */
SaperFinding *saper_findings_compare (GPtrArray *findings, int goal, SaperBudget *budget);

gboolean saper_bound_has (const SaperBound *self, int spot);

/* Returns what @self says of its spots that are in @other, or of those that are not. */
SaperBound saper_bound_narrow (const SaperBound *self, const SaperBound *other, gboolean inside);

/* Returns what @self says of its spots that are not set in @taken. */
SaperBound saper_bound_leave_out (const SaperBound *self, const guint8 *taken);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperFinding, saper_finding_unref)

G_END_DECLS
