#pragma once

#include "core/saper-layout.h"
#include "core/saper-rules.h"
#include "solver/saper-counter.h"

G_BEGIN_DECLS

/* Where a grader stood when it opened a cell. */
typedef struct
{
  int known;
  int opened;
  int paired;
} SaperCheckpoint;

/* Plays a layout by logic alone, always with the easiest reasoning that gets on. Mines can be moved
 * under it: it then goes back to before the first number that this changes. */
typedef struct
{
  SaperKnowledge *knowledge;
  SaperCounter *counter;
  int n_safe;
  guint8 *mines; /* by spot, as are the next three */
  guint8 *numbers;
  SaperCheckpoint *checkpoints;
  guint *compared; /* the round of pairs in which a number was last compared */
  guint round;
  int opened;                          /* the marks up to which safe cells have been opened, */
  int paired;                          /* and numbers compared */
  int first_use[SAPER_GRADE_HARD + 1]; /* the mark at which each grade was first needed */
} SaperGrader;

/* Returns (transfer full) a grader that knows only that @first is safe. */
SaperGrader *saper_grader_new (const SaperLayout *layout, int first);

/* The same for a board whose mines are yet to be placed. */
SaperGrader *saper_grader_new_empty (const SaperRules *rules, int first);
void saper_grader_free (SaperGrader *self);

/* Goes as far as reasoning up to @limit leads. Returns whether every safe cell is open. */
gboolean saper_grader_play_on (SaperGrader *self, SaperGrade limit, SaperBudget *budget);

/* The hardest reasoning that was needed so far. */
SaperGrade saper_grader_get_grade (const SaperGrader *self);

/* Puts a mine at @spot, or takes it away. Hard reasoning needs the total to be right. */
void saper_grader_flip (SaperGrader *self, int spot);

/* Returns (transfer full) the layout if a new grader finishes it from @first at the @wanted grade,
 * and otherwise NULL. */
SaperLayout *saper_grader_dup_verified (const SaperGrader *self, int first, SaperGrade wanted,
                                        GCancellable *cancellable);

/* Returns the grade of @layout from @first, or SAPER_GRADE_ANY if logic alone cannot finish it. */
SaperGrade saper_grade_layout (const SaperLayout *layout, int first, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperGrader, saper_grader_free)

G_END_DECLS
