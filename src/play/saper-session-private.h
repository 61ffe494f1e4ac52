#pragma once

#include "play/saper-deal-job.h"
#include "play/saper-session.h"

G_BEGIN_DECLS

struct _SaperSession
{
  GObject parent_instance;

  SaperGame *game;
  gboolean same_mines;
  gboolean chosen_seed;
  gboolean question_marks;
  SaperFirstClick first_click;

  gboolean threaded;
  GTimeSpan patience;
  SaperDealJob *job;
  GArray *waiting;   /* SaperMove; the first is the one that the job is for */
  SaperRecord *next; /* the game that starts once a fair guess is decided */

  GArray *undone;       /* SaperMove, the next to redo last */
  SaperRecord *earlier; /* the game that this one replaced */
  SaperRecord *later;   /* the game whose start was undone */
  SaperRecord *aside;   /* the game that waits for the end of a practice */
  gboolean aside_paused;

  gboolean paused;
  gboolean running;
  gint64 origin; /* while running, the monotonic time at which the clock read 0 */

  guint notified; /* a bit for each property that was TRUE when listeners last heard */
};

static inline SaperRecord *
get_record (SaperSession *self)
{
  return saper_game_get_record (self->game);
}

/* saper-session.c. Playing takes a move that needs no dealer. */
void saper_session_stop_clock (SaperSession *self);
void saper_session_settle (SaperSession *self);
void saper_session_play (SaperSession *self, const SaperMove *move, gboolean is_redo);

/* saper-session-dealing.c. Stopping drops the moves that wait, and tells nobody. */
gboolean saper_session_is_deciding (SaperSession *self);
void saper_session_stop_dealing (SaperSession *self);

/* saper-session-games.c. Starts @record (transfer full), as soon as no fair guess is undecided. */
void saper_session_start (SaperSession *self, SaperRecord *record);

G_END_DECLS
