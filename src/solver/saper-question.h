#pragma once

#include "core/saper-position.h"

G_BEGIN_DECLS

/* What a SaperWork is asked about a position. */
typedef struct
{
  SaperPosition *position;
  guint64 option; /* the one other argument of the work, such as how to take flags */
} SaperPositionQuestion;

/* Returns (transfer full) a question that owns @position (transfer full). */
static inline SaperPositionQuestion *
saper_position_question_new (SaperPosition *position, guint64 option)
{
  SaperPositionQuestion question = { position, option };

  return g_memdup2 (&question, sizeof question);
}

static inline void
saper_position_question_free (gpointer self)
{
  saper_position_free (((SaperPositionQuestion *) self)->position);
  g_free (self);
}

G_END_DECLS
