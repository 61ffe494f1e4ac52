#pragma once

#include "learn/saper-drill.h"
#include "learn/saper-example.h"
#include "ui/learn/saper-learn-stage.h"
#include "ui/learn/saper-learn-window.h"

G_BEGIN_DECLS

struct _SaperLearnWindow
{
  GtkApplicationWindow parent_instance;

  SaperLessonIndex lesson;
  const SaperScene *scene; /* NULL once the drills have begun */
  int goal;          /* the cell of the scene whose proof is still to come, or SAPER_NO_CELL */
  SaperBoard *board; /* the stage's */

  GCancellable *search;
  SaperDrill *drill; /* NULL during the example, and while one is sought */
  int shown_cell;    /* the cell that Show Me proves */
  gboolean helped;   /* an answer has been shown or tried, so a right one no longer counts */
  gboolean over;     /* the position takes no more answers */
  gboolean solved;

  GtkListBox *list;
  GtkLabel *heading;
  GtkLabel *teaching;
  GtkLabel *mines_left;
  SaperLearnStage *stage;
  GtkWidget *skip;
  GtkWidget *proceed;
  GtkWidget *again;
  GtkWidget *show_me;
  GtkWidget *retry;
  GtkWidget *next;
  GtkWidget *onward;
};

/* saper-learn-window.c */
void saper_learn_window_update_buttons (SaperLearnWindow *self);

/* saper-learn-window-example.c */
void saper_learn_window_start_example (SaperLearnWindow *self);
void saper_learn_window_continue_example (SaperLearnWindow *self);

/* saper-learn-window-drill.c */
void saper_learn_window_start_drill (SaperLearnWindow *self);
void saper_learn_window_pose_drill (SaperLearnWindow *self);
void saper_learn_window_drop_drill (SaperLearnWindow *self);
void saper_learn_window_answer (SaperLearnWindow *self, SaperMoveKind kind, int cell);
void saper_learn_window_show_answer (SaperLearnWindow *self);

G_END_DECLS
