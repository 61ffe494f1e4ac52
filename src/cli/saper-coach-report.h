#pragma once

#include "review/saper-advice.h"

G_BEGIN_DECLS

/* What the coach command found, in files or in the history. */
typedef struct
{
  SaperAdvice advice;
  int n_left_out;
  guint n_untimed; /* the games in which no move by a player took any time */
  gboolean mixed_boards;
  gboolean mixed_players;
} SaperCoachReport;

gboolean saper_coach_report_write (const SaperCoachReport *self, gboolean json, GError **error);

G_END_DECLS
