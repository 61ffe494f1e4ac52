#pragma once

#include "clicks/saper-clicks.h"
#include "review/saper-playback.h"
#include "ui/assist/saper-game-reviewer.h"
#include "ui/assist/saper-help-actions.h"
#include "ui/base/saper-figure-column.h"
#include "ui/replay/saper-heat-map.h"
#include "ui/replay/saper-pace-curve.h"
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
  double scrolled;   /* the part of a step of zoom */

  SaperGameReviewer *reviewer;
  const SaperReviewedGame *reviewed; /* NULL until the review is done */
  GArray *moments;                   /* SaperMoment; empty until then, and for the best line */
  const SaperMoment *visit;          /* the one that the replay has stopped at */
  const SaperMoment *told;           /* the one that the panel tells of */
  SaperMoment chosen;                /* a move that is visited though it is none of the moments */
  SaperHeatMap *heat_map;            /* NULL until the review is done */
  gboolean map_wanted;

  GtkWidget *side;           /* beside the content, or NULL */
  SaperFigureColumn *column; /* in the side */
  GtkWidget *time_page;      /* in the side; it has a spinner until the review is done */
  gint64 column_frame;       /* the last frame that changed it */

  GtkHeaderBar *header;
  GtkWidget *content;
  GtkWidget *menu_button;
  SaperReplayFigures *counters;
  SaperBoardView *view;
  SaperPaceCurve *curve;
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
void saper_replay_window_show_time_page (SaperReplayWindow *self);

/* saper-replay-window-review.c */
void saper_replay_window_start_review (SaperReplayWindow *self);
void saper_replay_window_show_review (SaperReplayWindow *self); /* or hides it, for the best line */
void saper_replay_window_update_review (SaperReplayWindow *self);

/* Returns (transfer none) (nullable) the review, once it is done and while the game is in view. */
const SaperReviewedGame *saper_replay_window_get_review (SaperReplayWindow *self);

/* Stops where the thinking on @move began, which has an idea. */
void saper_replay_window_visit_move (SaperReplayWindow *self, int move);

/* saper-replay-window-time.c */
void saper_replay_window_watch_time (SaperReplayWindow *self);
void saper_replay_window_show_time (SaperReplayWindow *self); /* or hides it, as the review */
void saper_replay_window_update_map (SaperReplayWindow *self);
GtkWidget *saper_replay_window_build_time_page (SaperReplayWindow *self);

/* Says so if the last move played was a wasted click or a needless flag. */
void saper_replay_window_tell_of_waste (SaperReplayWindow *self);

/* saper-replay-window-transport.c */
void saper_replay_window_add_transport (SaperReplayWindow *self);
void saper_replay_window_play (SaperReplayWindow *self);
void saper_replay_window_stop (SaperReplayWindow *self);
void saper_replay_window_update_seek_bar (SaperReplayWindow *self);

/* saper-replay-window-zoom.c */
void saper_replay_window_add_zoom (SaperReplayWindow *self);

G_END_DECLS
