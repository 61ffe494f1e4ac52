#pragma once

#include "play/saper-ghost.h"
#include "play/saper-session.h"
#include "ui/assist/saper-game-reviewer.h"
#include "ui/assist/saper-help-actions.h"
#include "ui/board/saper-board-input.h"
#include "ui/board/saper-clock.h"
#include "ui/board/saper-panel.h"
#include "ui/board/saper-status-label.h"
#include "ui/game/saper-game-saver.h"
#include "ui/game/saper-guide-panel.h"
#include "ui/game/saper-solver-demo.h"
#include "ui/game/saper-window.h"

G_BEGIN_DECLS

struct _SaperWindow
{
  GtkApplicationWindow parent_instance;

  SaperSession *session;
  SaperBoardInput *input;
  SaperGameSaver *saver;
  SaperHelpActions *help;
  SaperSolverDemo *solver_demo;
  SaperGameReviewer *reviewer; /* while a loss is on the board */
  const SaperReveal *fatal;    /* once the reviewer has found it */
  SaperRules shown_rules;      /* those that the header bar and the window's size stand for */
  SaperGuidePanel *guide;      /* during the guided game */
  guint n_offers;              /* how many launches, from this one on, offer the guided game */
  gboolean offering;           /* this launch is one of them */
  SaperGhost *ghost;           /* of the last race, or NULL like the set that follows */
  GHashTable *races;           /* the ids of the games that race it */
  char race_id[SAPER_ID_SIZE]; /* of the last of them that was on the board */
  char kept_id[SAPER_ID_SIZE]; /* of the one whose ghost is on disk, or "" */
  guint dealing_tick;
  int working_count; /* of mines, from the last deal that failed */

  GtkMenuButton *level_button;
  GtkLabel *level_label;
  GtkLabel *mode_label;
  GtkMenuButton *menu_button;
  SaperClock *clock;
  SaperStatusLabel *status;
  SaperBoardView *view;
  SaperPanel *panel;
  GtkBox *content;
  GtkWidget *figures;    /* beside the content, or NULL */
  GtkWidget *race_panel; /* the same, during a race */
  GtkWidget *notice;     /* weak */
  gboolean refusing;     /* the notice is a refusal */
};

/* Calls @callback with the window on @signal of its session. */
void saper_window_follow (SaperWindow *self, const char *signal, GCallback callback);

/* saper-window-actions.c */
void saper_window_add_actions (SaperWindow *self);
void saper_window_enable (SaperWindow *self, const char *action, gboolean enabled);

/* saper-window-dealing.c. Watching moves slow deals to a thread, and tells of them in the panel. */
void saper_window_watch_dealing (SaperWindow *self);

/* saper-window-figures.c. Watching shows the panel of figures while the player wants it. */
void saper_window_watch_figures (SaperWindow *self);

/* saper-window-guide.c. Watching adds the guided game, and with @may_offer its link on the first
 * launches. Closing brings back the game that it set aside, and counts the launch. */
void saper_window_watch_guide (SaperWindow *self, gboolean may_offer);
void saper_window_close_guide (SaperWindow *self);

/* saper-window-menus.c */
void saper_window_add_menus (SaperWindow *self);

/* saper-window-race.c. Watching shows the ghost while a game that races it is on the board, and
 * closing forgets it. */
void saper_window_watch_races (SaperWindow *self);
void saper_window_close_race (SaperWindow *self);

/* saper-window-size.c. Fitting shows the whole board, as far as the screen allows. */
void saper_window_fit (SaperWindow *self);
void saper_window_restore_size (SaperWindow *self);

/* saper-window-result.c. Watching shows how a finished game went, and clearing takes that away. */
void saper_window_watch_results (SaperWindow *self);
void saper_window_clear_outcome (SaperWindow *self);

/* saper-window-review.c. Watching offers the replay of a finished game, and judges a loss. */
void saper_window_watch_endings (SaperWindow *self);

/* saper-window-sharing.c. Copying needs a board that is dealt, and editing a clock that runs. */
void saper_window_copy_code (SaperWindow *self);
void saper_window_edit_position (SaperWindow *self);

G_END_DECLS
