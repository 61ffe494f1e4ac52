#pragma once

#include "core/saper-board.h"
#include "core/saper-record.h"
#include "learn/saper-quiz.h"
#include "ui/learn/saper-emblem.h"

G_BEGIN_DECLS

#define SAPER_TYPE_LEARN_STAGE (saper_learn_stage_get_type ())

/**
 * SaperLearnStage:
 *
 * Where examples and drills are shown: a small board with its marks, how to answer, the verdict,
 * and the words under it. It makes no move itself. Its focus goes to the board.
 *
 * Signals:
 * - "move" (SaperMoveKind kind, int cell)
 */
G_DECLARE_FINAL_TYPE (SaperLearnStage, saper_learn_stage, SAPER, LEARN_STAGE, GtkBox)

/* Returns (transfer none) the board, which takes no question marks. */
SaperBoard *saper_learn_stage_get_board (SaperLearnStage *self);
int saper_learn_stage_get_cursor (SaperLearnStage *self);

/* Takes away the marks, the proof, the odds and the words, and shows @title (nullable). */
void saper_learn_stage_clear (SaperLearnStage *self, const char *title);

/* Shows @text. Screen readers get @spoken (nullable) instead. */
void saper_learn_stage_say (SaperLearnStage *self, const char *text, const char *spoken);

/* Rings @cell, and puts the cursor there. */
void saper_learn_stage_set_ring (SaperLearnStage *self, int cell);

/* The same with a @text about it, before which screen readers say where the ring is. */
void saper_learn_stage_point (SaperLearnStage *self, int cell, const char *text);

/* Starts the proof of @cell after @lead (nullable). The board's flags count as known mines. */
void saper_learn_stage_prove (SaperLearnStage *self, int cell, const char *lead);

/* The same with a copy of @proof, which has its steps. */
void saper_learn_stage_tell (SaperLearnStage *self, const SaperHint *proof, const char *lead);

/* Draws the ticks of @quiz (nullable), which the caller keeps, and brings its frame into view. */
void saper_learn_stage_set_quiz (SaperLearnStage *self, const SaperQuiz *quiz);

/* Plots @days (transfer full) (nullable), of SaperPracticeDay, in place of how to answer. */
void saper_learn_stage_plot (SaperLearnStage *self, GArray *days);

/* Shows the next step of the proof, or returns FALSE if its end has been seen. */
gboolean saper_learn_stage_step (SaperLearnStage *self);

/* Puts @verdict on @cell and in the title. */
void saper_learn_stage_judge (SaperLearnStage *self, SaperEmblemKind verdict, int cell);

void saper_learn_stage_set_odds_shown (SaperLearnStage *self, gboolean shown);

/* Has screen readers say how to answer. */
void saper_learn_stage_announce_help (SaperLearnStage *self);

G_END_DECLS
