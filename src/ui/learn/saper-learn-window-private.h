#pragma once

#include "learn/saper-drill.h"
#include "learn/saper-example.h"
#include "store/saper-practice-deck.h"
#include "ui/learn/saper-learn-stage.h"
#include "ui/learn/saper-learn-window.h"

G_BEGIN_DECLS

#define SAPER_MISTAKES_ID "mistakes"

struct _SaperLearnWindow
{
  GtkApplicationWindow parent_instance;

  SaperLessonIndex lesson;
  gboolean mistakes;       /* My Mistakes is shown, and not the lesson */
  const SaperScene *scene; /* NULL once the drills have begun */
  int goal;          /* the cell of the scene whose proof is still to come, or SAPER_NO_CELL */
  SaperBoard *board; /* the stage's */

  GCancellable *search;
  SaperDrill *drill; /* NULL during the example, and while one is sought */
  int shown_cell;    /* the cell that Show Me proves */
  gboolean helped;   /* an answer has been shown or tried, so a right one no longer counts */
  gboolean over;     /* the position takes no more answers */
  gboolean solved;

  SaperQuiz *quiz;  /* NULL unless the drill is timed or a card; it owns the drill */
  gint64 posed;     /* the monotonic time at which it was shown */
  gboolean proving; /* the board is set up for a proof, and not as the quiz has it */

  SaperCard card;       /* the quiz's */
  gboolean card_wanted; /* otherwise the deck is only described */
  gboolean deck_waits;  /* it is to be read once the writes are done */
  guint n_skipped;
  int n_due;

  GCancellable *plotting;
  int n_writes;
  gboolean closed;

  GtkToggleButton *timed;
  GtkToggleButton *flags;
  GtkLabel *trouble;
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

static inline gint64
saper_learn_get_now (void)
{
  return g_get_real_time () / 1000;
}

/* saper-learn-window.c */
gboolean saper_learn_window_has_flags (SaperLearnWindow *self);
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
int saper_learn_window_get_elapsed (SaperLearnWindow *self);
void saper_learn_window_tell_error (SaperLearnWindow *self, const GError *error);

/* Empties the stage, and starts to look for a position. Without @card_wanted, My Mistakes only
 * says what is due. */
void saper_learn_window_seek (SaperLearnWindow *self, gboolean card_wanted);

/* Poses @quiz (transfer full), or if it is NULL tells @error. */
void saper_learn_window_take_quiz (SaperLearnWindow *self, SaperQuiz *quiz, const GError *error);

/* saper-learn-window-mistakes.c */
void saper_learn_window_read_deck (SaperLearnWindow *self);
void saper_learn_window_schedule_card (SaperLearnWindow *self, gboolean right, gint64 now);

/* Returns (transfer full) a sentence on when the card that was just solved comes back. */
char *saper_learn_window_describe_card (SaperLearnWindow *self);

/* saper-learn-window-history.c */
void saper_learn_window_update_plot (SaperLearnWindow *self);
void saper_learn_window_merge_mastery (SaperLearnWindow *self);

/* Keeps how the first try at a position went. */
void saper_learn_window_keep_answer (SaperLearnWindow *self, gboolean right);

G_END_DECLS
