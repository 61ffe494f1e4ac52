#pragma once

#include "clicks/saper-clicks.h"
#include "review/saper-playback.h"
#include "ui/assist/saper-game-reviewer.h"
#include "ui/assist/saper-help-actions.h"
#include "ui/base/saper-figure-column.h"
#include "ui/replay/saper-replay-figures.h"
#include "ui/replay/saper-replay-window.h"
#include "ui/replay/saper-seek-bar.h"

G_BEGIN_DECLS

struct _SaperReplayWindow
{
  GtkApplicationWindow parent_instance;

  SaperPlayback *game;
  SaperPlayback *line;     /* the best line; NULL until it is first played */
  SaperPlayback *playback; /* whichever of the two is in view */
  SaperClicks *clicks;     /* NULL until they are found */
  GCancellable *cancellable;
  SaperHelpActions *help;
  guint tick;        /* 0 while paused */
  gint64 last_frame; /* monotonic */
  double clock;      /* while playing, the game's time with its fraction of a millisecond */
  int n_shown;       /* moves */

  SaperGameReviewer *reviewer;
  const SaperReviewedGame *reviewed; /* NULL until the review is done */
  GArray *moments;          /* SaperMoment; empty until then, and for the best line */
  const SaperMoment *visit; /* the one that the replay has stopped at */
  const SaperMoment *told;  /* the one that the panel tells of */

  GtkWidget *side;           /* beside the content, or NULL */
  SaperFigureColumn *column; /* in the side */
  gint64 column_frame;       /* the last frame that changed it */

  GtkHeaderBar *header;
  GtkWidget *content;
  GtkWidget *menu_button;
  SaperReplayFigures *counters;
  SaperBoardView *view;
  SaperSeekBar *seek_bar;
  GtkWidget *transport;
  GtkWidget *play_button;
  GtkComboBox *speed;
  SaperPanel *panel;
};

/* Stops playing, and takes away what was about the present point. Call it before moving the
 * playback, and update afterwards. */
void saper_replay_window_leave (SaperReplayWindow *self);
void saper_replay_window_update (SaperReplayWindow *self);
void saper_replay_window_enable (SaperReplayWindow *self, const char *action, gboolean enabled);

/* Shows the game where it stood, or plays the best line from its start. */
void saper_replay_window_switch_to (SaperReplayWindow *self, SaperPlayback *playback);

/* saper-replay-window-best-line.c */
void saper_replay_window_find_best_line (SaperReplayWindow *self);

/* saper-replay-window-figures.c */
void saper_replay_window_watch_figures (SaperReplayWindow *self);
void saper_replay_window_update_figures (SaperReplayWindow *self);

/* saper-replay-window-review.c */
void saper_replay_window_start_review (SaperReplayWindow *self);
void saper_replay_window_show_review (SaperReplayWindow *self); /* or hides it, for the best line */
void saper_replay_window_update_review (SaperReplayWindow *self);

G_END_DECLS
