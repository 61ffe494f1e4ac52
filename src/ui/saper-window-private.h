#pragma once

#include "play/saper-session.h"
#include "ui/saper-board-input.h"
#include "ui/saper-clock.h"
#include "ui/saper-status-label.h"
#include "ui/saper-window.h"

G_BEGIN_DECLS

struct _SaperWindow
{
  GtkApplicationWindow parent_instance;

  SaperSession *session;
  SaperBoardInput *input;
  SaperRules shown_rules; /* those that the header bar and the window's size stand for */

  GtkMenuButton *level_button;
  GtkLabel *level_label;
  GtkMenuButton *menu_button;
  SaperClock *clock;
  SaperStatusLabel *status;
  SaperBoardView *view;
};

/* Gives the window the size that shows the whole board, as far as the screen allows. */
void saper_window_fit (SaperWindow *self);

void saper_window_add_actions (SaperWindow *self, GtkApplication *application);

G_END_DECLS
