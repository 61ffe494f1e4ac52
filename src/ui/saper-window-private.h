#pragma once

#include "play/saper-session.h"
#include "ui/saper-auto-play.h"
#include "ui/saper-board-input.h"
#include "ui/saper-clock.h"
#include "ui/saper-coach.h"
#include "ui/saper-keeper.h"
#include "ui/saper-panel.h"
#include "ui/saper-status-label.h"
#include "ui/saper-window.h"

G_BEGIN_DECLS

struct _SaperWindow
{
  GtkApplicationWindow parent_instance;

  SaperSession *session;
  SaperBoardInput *input;
  SaperKeeper *keeper;
  SaperCoach *coach;
  SaperAutoPlay *auto_play;
  GCancellable *closing;
  SaperRules shown_rules; /* those that the header bar and the window's size stand for */

  GtkMenuButton *level_button;
  GtkLabel *level_label;
  GtkMenuButton *menu_button;
  SaperClock *clock;
  SaperStatusLabel *status;
  SaperBoardView *view;
  SaperPanel *panel;
  GtkBox *content;
  GtkWidget *notice; /* weak */
};

/* Shows plain @text in a bar under the board, until the player closes it. */
void saper_window_show_notice (SaperWindow *self, const char *text);

/* saper-window-actions.c */
void saper_window_add_actions (SaperWindow *self, GtkApplication *application);

/* saper-window-files.c */
void saper_window_ask_open (SaperWindow *self);
void saper_window_ask_save (SaperWindow *self);

/* saper-window-geometry.c. Fitting shows the whole board, as far as the screen allows. */
void saper_window_fit (SaperWindow *self);
void saper_window_restore_size (SaperWindow *self);

G_END_DECLS
