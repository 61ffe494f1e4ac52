#pragma once

#include "learn/saper-quiz.h"
#include "ui/board/saper-board-view.h"

G_BEGIN_DECLS

/* Returns where in @view the frame of @quiz is, which has one. */
GdkRectangle saper_quiz_art_get_frame (SaperBoardView *view, const SaperQuiz *quiz);

/* Draws any frame of @quiz, and a tick on each safe cell that has been found. */
void saper_quiz_art_draw (cairo_t *cr, SaperBoardView *view, const SaperQuiz *quiz);

G_END_DECLS
