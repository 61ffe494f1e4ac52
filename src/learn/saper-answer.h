#pragma once

#include "core/saper-record.h"
#include "learn/saper-drill.h"

G_BEGIN_DECLS

typedef enum
{
  SAPER_ANSWER_NONE, /* the move does not answer the drill yet, and costs nothing */
  SAPER_ANSWER_RIGHT,
  SAPER_ANSWER_WRONG,    /* the opposite is proven, or another guess is safer */
  SAPER_ANSWER_UNPROVEN, /* a needless guess, whether lucky or not */
} SaperAnswerKind;

/* What a move in a drill comes to. Luck has no part in its kind. */
typedef struct
{
  SaperAnswerKind kind;
  int cell;        /* the cell to mark: the move's, or the flag that spoils a chord */
  int proof;       /* the cell whose proof explains the answer, or SAPER_NO_CELL */
  gboolean played; /* the move is to be made on the board */
  char *text;      /* translated sentences, which point by the marks on the board */
  char *spoken;    /* (nullable) the same with coordinates, where it needs them */
} SaperAnswer;

/* Returns (transfer full) the judgement of a move in @position, which is that of @drill with any
 * flags that earlier answers have played. */
SaperAnswer *saper_answer_new (const SaperDrill *drill, const SaperPosition *position,
                               SaperMoveKind kind, int cell);
void saper_answer_free (SaperAnswer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperAnswer, saper_answer_free)

G_END_DECLS
