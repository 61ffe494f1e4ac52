#include "play/saper-session.h"

#include "deal/saper-classic.h"

struct _SaperSession
{
  GObject parent_instance;

  SaperGame *game;
  gboolean same_mines;

  gboolean running;
  gint64 origin; /* while running, the monotonic time at which the clock read 0 */
  gint64 clock;  /* otherwise, what it reads */
};

enum
{
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SaperSession, saper_session, G_TYPE_OBJECT)

static void
saper_session_finalize (GObject *object)
{
  saper_game_free (SAPER_SESSION (object)->game);

  G_OBJECT_CLASS (saper_session_parent_class)->finalize (object);
}

static void
saper_session_class_init (SaperSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_session_finalize;

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
saper_session_init (SaperSession *self)
{
}

SaperSession *
saper_session_new (SaperRecord *record)
{
  SaperSession *self = g_object_new (SAPER_TYPE_SESSION, NULL);

  self->same_mines = record->layout != NULL && record->moves->len == 0;
  self->game = saper_game_new (record);

  return self;
}

SaperBoard *
saper_session_get_board (SaperSession *self)
{
  return saper_game_get_board (self->game);
}

const SaperRecord *
saper_session_get_record (SaperSession *self)
{
  return saper_game_get_record (self->game);
}

void
saper_session_new_game (SaperSession *self, const SaperRules *rules)
{
  const SaperRecord *present = saper_session_get_record (self);
  SaperRecord *record =
      saper_record_new (rules != NULL ? rules : &present->rules, present->seed + 1);

  self->same_mines = self->same_mines && rules == NULL;
  if (self->same_mines)
    saper_record_set_layout (record, present->layout);

  self->running = FALSE;
  self->clock = 0;
  saper_record_free (saper_game_swap (self->game, record));
  g_signal_emit (self, signals[CHANGED], 0);
}

void
saper_session_move (SaperSession *self, SaperMoveKind kind, int cell)
{
  const SaperRecord *record = saper_session_get_record (self);
  SaperBoard *board = saper_session_get_board (self);
  SaperMove move = { saper_session_get_clock (self), kind, cell };

  if (record->layout == NULL && kind == SAPER_MOVE_OPEN
      && saper_cell_can_open (saper_board_get_position (board)->cells[cell]))
    {
      g_autoptr (SaperLayout) layout = saper_deal_classic (&record->rules, record->seed, cell);

      saper_game_set_layout (self->game, layout);
    }

  saper_game_play (self->game, &move);

  if (saper_board_get_state (board) != SAPER_STATE_PLAYING)
    {
      self->running = FALSE;
      self->clock = move.time;
    }
  else if (!self->running && saper_board_get_n_open (board) > 0)
    {
      self->running = TRUE;
      self->origin = g_get_monotonic_time ();
    }

  g_signal_emit (self, signals[CHANGED], 0);
}

gint64
saper_session_get_clock (SaperSession *self)
{
  return self->running ? (g_get_monotonic_time () - self->origin) / G_TIME_SPAN_MILLISECOND
                       : self->clock;
}

gboolean
saper_session_is_clock_running (SaperSession *self)
{
  return self->running;
}
