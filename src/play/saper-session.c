#include "play/saper-session.h"

#include "play/saper-deal-job.h"
#include "play/saper-options.h"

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

enum
{
  CHANGED,
  MOVED,
  UNDONE,
  STARTED,
  RESUMED,
  FINISHED,
  CANCELLED,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean is_dealt (SaperSession *self);
static gboolean can_pause (SaperSession *self);

/* Every property is a truth that follows from the state. Its id is its place here, from 1. */
static struct
{
  const char *name;
  gboolean (*read) (SaperSession *self);
  GParamSpec *pspec;
} properties[] = {
  { "can-cancel-dealing", saper_session_can_cancel_dealing },
  { "can-pause", can_pause },
  { "can-redo", saper_session_can_redo },
  { "can-undo", saper_session_can_undo },
  { "clock-running", saper_session_is_clock_running },
  { "dealing", saper_session_is_dealing },
  { "dealt", is_dealt },
  { "over", saper_session_is_over },
  { "paused", saper_session_get_paused },
  { "practising", saper_session_is_practising },
};

G_DEFINE_FINAL_TYPE (SaperSession, saper_session, G_TYPE_OBJECT)

static void
saper_session_finalize (GObject *object)
{
  SaperSession *self = SAPER_SESSION (object);

  g_clear_pointer (&self->job, saper_deal_job_free);
  g_array_unref (self->waiting);
  saper_game_free (self->game);
  g_array_unref (self->undone);
  g_clear_pointer (&self->earlier, saper_record_free);
  g_clear_pointer (&self->later, saper_record_free);
  g_clear_pointer (&self->next, saper_record_free);
  g_clear_pointer (&self->aside, saper_record_free);

  G_OBJECT_CLASS (saper_session_parent_class)->finalize (object);
}

static void
saper_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, properties[id - 1].read (SAPER_SESSION (object)));
}

static void
saper_session_class_init (SaperSessionClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = saper_session_finalize;
  G_OBJECT_CLASS (klass)->get_property = saper_session_get_property;

  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    {
      properties[i].pspec = g_param_spec_boolean (properties[i].name, NULL, NULL, FALSE,
                                                  G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
      g_object_class_install_property (G_OBJECT_CLASS (klass), i + 1, properties[i].pspec);
    }

  signals[CHANGED] =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[MOVED] = g_signal_new ("moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                 1, G_TYPE_POINTER);
  signals[UNDONE] =
      g_signal_new ("undone", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[STARTED] = g_signal_new ("started", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  signals[RESUMED] =
      g_signal_new ("resumed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[FINISHED] = g_signal_new ("finished", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[CANCELLED] =
      g_signal_new ("cancelled", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_ERROR, G_TYPE_INT);
}

static void
saper_session_init (SaperSession *self)
{
  self->undone = g_array_new (FALSE, FALSE, sizeof (SaperMove));
  self->waiting = g_array_new (FALSE, FALSE, sizeof (SaperMove));
}

static SaperRecord *
get_record (SaperSession *self)
{
  return saper_game_get_record (self->game);
}

gboolean
saper_session_is_over (SaperSession *self)
{
  return saper_board_get_state (saper_session_get_board (self)) != SAPER_STATE_PLAYING;
}

static gboolean
is_dealt (SaperSession *self)
{
  return get_record (self)->layout != NULL;
}

static gboolean
can_pause (SaperSession *self)
{
  return self->paused || (self->running && self->aside == NULL);
}

static void
notify_properties (SaperSession *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    if (!properties[i].read (self) != !(self->notified & 1U << i))
      {
        self->notified ^= 1U << i;
        g_object_notify_by_pspec (G_OBJECT (self), properties[i].pspec);
      }
}

static void
stop_clock (SaperSession *self)
{
  if (!saper_session_is_over (self))
    get_record (self)->clock = saper_session_get_clock (self);
  self->running = FALSE;
}

/* Runs or stops the clock as the game now demands, and tells the listeners. */
static void
settle (SaperSession *self)
{
  SaperRecord *record = get_record (self);
  gboolean has_begun = record->started != 0
                       || saper_board_get_n_open (saper_session_get_board (self)) > 0
                       || saper_session_is_over (self);

  if (has_begun && record->started == 0)
    record->started = g_get_real_time () / G_TIME_SPAN_MILLISECOND;

  /* A fair guess can end the game during a pause. */
  if (saper_session_is_over (self))
    self->paused = FALSE;

  if (!has_begun || self->paused || saper_session_is_over (self))
    {
      stop_clock (self);
    }
  else if (!self->running)
    {
      self->origin = g_get_monotonic_time () - record->clock * G_TIME_SPAN_MILLISECOND;
      self->running = TRUE;
    }

  notify_properties (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

SaperSession *
saper_session_new (SaperRecord *record)
{
  SaperSession *self = g_object_new (SAPER_TYPE_SESSION, NULL);

  self->same_mines = record->layout != NULL && record->moves->len == 0;
  self->chosen_seed = record->layout == NULL && (record->aids & SAPER_AID_SEEN);
  self->first_click = record->rules.first_click;
  self->game = saper_game_new (record);
  self->question_marks = saper_board_get_question_marks (saper_session_get_board (self));
  settle (self);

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
  return get_record (self);
}

SaperRecord *
saper_session_dup_record (SaperSession *self)
{
  SaperRecord *record = saper_record_copy (get_record (self));

  record->clock = saper_session_get_clock (self);
  return record;
}

SaperTally *
saper_session_new_tally (SaperSession *self)
{
  return saper_tally_new (self->game);
}

/* Only a mine makes a fair guess wait, so to drop one would take back a loss for free. */
static gboolean
is_deciding (SaperSession *self)
{
  return self->job != NULL && get_record (self)->layout != NULL;
}

static void
stop_dealing (SaperSession *self)
{
  g_clear_pointer (&self->job, saper_deal_job_free);
  g_array_set_size (self->waiting, 0);
}

/* Puts @record on the board. The present game goes to @keep, unless that would push out a game
 * for one in which nothing has happened, as a double click on the status label would. */
static void
replace (SaperSession *self, SaperRecord *record, SaperRecord **keep)
{
  gboolean worth_keeping = *keep == NULL || saper_game_can_undo (self->game);
  gboolean abandons = get_record (self)->started != 0 && !saper_session_is_over (self);
  gboolean is_new = record->moves->len == 0 && record->started == 0;
  g_autoptr (SaperRecord) before = NULL;

  stop_dealing (self);
  stop_clock (self);
  if (abandons)
    g_signal_emit (self, signals[FINISHED], 0, get_record (self));

  self->paused = FALSE;
  g_array_set_size (self->undone, 0);
  before = saper_game_swap (self->game, record);
  if (worth_keeping)
    {
      g_clear_pointer (keep, saper_record_free);
      *keep = g_steal_pointer (&before);
    }

  settle (self);
  if (is_new)
    g_signal_emit (self, signals[STARTED], 0, abandons && keep == &self->earlier);
  else
    g_signal_emit (self, signals[RESUMED], 0);
}

/* Puts @record on the board, and returns the present game without abandoning it. */
static SaperRecord *
exchange (SaperSession *self, SaperRecord *record)
{
  stop_clock (self);
  g_array_set_size (self->undone, 0);
  return saper_game_swap (self->game, record);
}

void
saper_session_begin_practice (SaperSession *self, SaperRecord *record)
{
  g_return_if_fail (self->job == NULL);

  if (self->aside != NULL)
    {
      saper_record_free (exchange (self, record));
    }
  else
    {
      saper_session_set_paused (self, TRUE);
      self->aside_paused = self->paused;
      self->paused = FALSE;
      self->aside = exchange (self, record);
    }

  settle (self);
  g_signal_emit (self, signals[STARTED], 0, FALSE);
}

void
saper_session_end_practice (SaperSession *self)
{
  if (self->aside == NULL)
    return;

  saper_record_free (exchange (self, g_steal_pointer (&self->aside)));
  self->paused = self->aside_paused;
  settle (self);
  g_signal_emit (self, signals[RESUMED], 0);
}

gboolean
saper_session_is_practising (SaperSession *self)
{
  return self->aside != NULL;
}

gboolean
saper_session_has_game_waiting (SaperSession *self)
{
  return self->aside != NULL && self->aside_paused;
}

const SaperRules *
saper_session_get_rules (SaperSession *self)
{
  return &(self->aside != NULL ? self->aside : get_record (self))->rules;
}

static void
start (SaperSession *self, SaperRecord *record)
{
  if (is_deciding (self))
    {
      g_clear_pointer (&self->next, saper_record_free);
      self->next = record;
      return;
    }

  g_clear_pointer (&self->later, saper_record_free);
  replace (self, record, &self->earlier);
}

void
saper_session_new_game (SaperSession *self, const SaperRules *rules)
{
  const SaperRecord *present;
  SaperRecord *record;

  saper_session_end_practice (self);
  present = get_record (self);
  self->same_mines = self->same_mines && rules == NULL;
  if (self->same_mines)
    {
      saper_session_retry (self);
      return;
    }

  record = saper_record_new (rules != NULL ? rules : &present->rules,
                             self->chosen_seed ? present->seed + 1 : saper_make_seed ());
  record->rules.question_marks = self->question_marks;
  record->rules.first_click = self->first_click;
  record->aids = self->chosen_seed ? SAPER_AID_SEEN : 0;
  start (self, record);
}

void
saper_session_retry (SaperSession *self)
{
  const SaperRecord *present = get_record (self);
  SaperRecord *record;

  if (present->layout == NULL)
    return;

  record = saper_record_new (&present->rules, present->seed);
  saper_record_set_layout (record, present->layout);
  record->start = present->start;
  record->aids = SAPER_AID_SEEN;
  if (self->aside != NULL)
    saper_session_begin_practice (self, record);
  else
    start (self, record);
}

void
saper_session_open (SaperSession *self, SaperRecord *record)
{
  saper_session_end_practice (self);
  self->same_mines = self->chosen_seed = FALSE;
  record->aids |= record->started != 0 ? SAPER_AID_RESUME : SAPER_AID_SEEN;
  start (self, record);
}

static void
play (SaperSession *self, const SaperMove *move, gboolean is_redo)
{
  SaperMove played = *move;

  if (saper_session_is_over (self))
    return;

  if (move->kind == SAPER_MOVE_MARK && self->aside == NULL
      && saper_board_get_question_marks (saper_session_get_board (self)) != self->question_marks)
    saper_game_play (
        self->game, &(SaperMove){ move->time, SAPER_MOVE_QUESTIONS, .by_solver = move->by_solver });

  played.changed = saper_game_play (self->game, move);
  if (played.changed && !is_redo)
    {
      g_array_set_size (self->undone, 0);
      g_clear_pointer (&self->later, saper_record_free);
    }

  settle (self);
  g_signal_emit (self, signals[MOVED], 0, &played);
  if (saper_session_is_over (self) && self->aside == NULL)
    g_signal_emit (self, signals[FINISHED], 0, get_record (self));
}

static SaperMove
take_waiting (SaperSession *self)
{
  SaperMove move = g_array_index (self->waiting, SaperMove, 0);

  g_array_remove_index (self->waiting, 0);
  return move;
}

static void
finish_dealing (SaperSession *self)
{
  g_autoptr (GError) error = NULL;
  int n_mines = -1;
  g_autoptr (SaperLayout) layout = saper_deal_job_finish (self->job, &n_mines, &error);
  SaperMove move = take_waiting (self);

  g_clear_pointer (&self->job, saper_deal_job_free);
  if (layout == NULL)
    {
      saper_session_cancel_dealing (self);
      g_signal_emit (self, signals[FAILED], 0, error, n_mines);
      return;
    }

  if (get_record (self)->layout == NULL)
    get_record (self)->start = move.cell;
  saper_game_set_layout (self->game, layout);
  play (self, &move, FALSE);
}

static void on_dealt (gpointer self);

static void
play_waiting (SaperSession *self)
{
  while (self->job == NULL && self->waiting->len > 0)
    {
      const SaperPosition *position = saper_board_get_position (saper_session_get_board (self));

      if (!saper_session_is_over (self))
        self->job = saper_deal_job_new (get_record (self), position,
                                        &g_array_index (self->waiting, SaperMove, 0));

      if (self->job == NULL)
        {
          SaperMove move = take_waiting (self);

          play (self, &move, FALSE);
        }
      else if (saper_deal_job_run (self->job, self->patience, self->threaded ? on_dealt : NULL,
                                   self))
        {
          finish_dealing (self);
        }
      else
        {
          settle (self);
        }
    }

  if (self->job == NULL && self->next != NULL)
    start (self, g_steal_pointer (&self->next));
}

static void
on_dealt (gpointer self)
{
  finish_dealing (self);
  play_waiting (self);
}

static void
make_move (SaperSession *self, SaperMoveKind kind, int cell, gboolean by_solver)
{
  const SaperRules *rules = &get_record (self)->rules;
  SaperMove move = { saper_session_get_clock (self), kind, cell, .by_solver = by_solver };

  if (self->paused || self->next != NULL || cell < 0 || cell >= rules->width * rules->height)
    return;

  g_array_append_val (self->waiting, move);
  play_waiting (self);
}

void
saper_session_move (SaperSession *self, SaperMoveKind kind, int cell)
{
  make_move (self, kind, cell, FALSE);
}

void
saper_session_move_for_solver (SaperSession *self, SaperMoveKind kind, int cell)
{
  make_move (self, kind, cell, TRUE);
}

void
saper_session_trace (SaperSession *self, int x, int y)
{
  GArray *path = get_record (self)->path;
  gint64 time = saper_session_get_clock (self);

  /* A move that waited for the dealer may have set the clock back. */
  if (path->len > 0)
    time = MAX (time, g_array_index (path, SaperPathPoint, path->len - 1).time);
  if (self->running)
    saper_record_add_point (get_record (self), time, x, y);
}

void
saper_session_use_threads (SaperSession *self, GTimeSpan patience)
{
  self->threaded = TRUE;
  self->patience = patience;
}

gboolean
saper_session_is_dealing (SaperSession *self)
{
  return self->job != NULL;
}

double
saper_session_get_dealing_progress (SaperSession *self)
{
  return self->job != NULL ? saper_deal_job_get_progress (self->job) : 0;
}

gboolean
saper_session_can_cancel_dealing (SaperSession *self)
{
  return self->job != NULL && !is_deciding (self);
}

void
saper_session_cancel_dealing (SaperSession *self)
{
  if (is_deciding (self))
    return;

  stop_dealing (self);
  settle (self);
  g_signal_emit (self, signals[CANCELLED], 0);
}

void
saper_session_stop_threads (SaperSession *self)
{
  if (saper_session_can_cancel_dealing (self))
    saper_session_cancel_dealing (self);

  self->threaded = FALSE;
  g_clear_pointer (&self->job, saper_deal_job_free);
  play_waiting (self);
}

gboolean
saper_session_can_undo (SaperSession *self)
{
  return !self->paused && self->job == NULL
         && (saper_game_can_undo (self->game) || (self->earlier != NULL && self->aside == NULL));
}

gboolean
saper_session_can_redo (SaperSession *self)
{
  return !self->paused && self->job == NULL
         && (self->undone->len > 0 || (self->later != NULL && self->aside == NULL));
}

/* Going back to a game stopped its clock for a while, as a pause does. */
static void
return_to (SaperSession *self, SaperRecord *record, SaperRecord **keep)
{
  if (record->started != 0)
    record->aids |= SAPER_AID_UNDO;
  self->same_mines = self->same_mines && record->layout == get_record (self)->layout;
  g_clear_pointer (keep, saper_record_free);
  replace (self, record, keep);
}

void
saper_session_undo (SaperSession *self)
{
  SaperMove move;

  if (!saper_session_can_undo (self))
    return;

  if (!saper_game_undo (self->game, &move))
    {
      return_to (self, g_steal_pointer (&self->earlier), &self->later);
      return;
    }

  g_array_append_val (self->undone, move);
  if (get_record (self)->started != 0)
    get_record (self)->aids |= SAPER_AID_UNDO;
  settle (self);
  g_signal_emit (self, signals[UNDONE], 0);
}

void
saper_session_redo (SaperSession *self)
{
  SaperMove move;

  if (!saper_session_can_redo (self))
    return;

  if (self->undone->len == 0)
    {
      return_to (self, g_steal_pointer (&self->later), &self->earlier);
      return;
    }

  move = g_array_index (self->undone, SaperMove, self->undone->len - 1);
  g_array_set_size (self->undone, self->undone->len - 1);
  move.time = saper_session_get_clock (self);
  play (self, &move, TRUE);
}

void
saper_session_set_paused (SaperSession *self, gboolean paused)
{
  if (!can_pause (self) || !paused == !self->paused)
    return;

  self->paused = paused;
  get_record (self)->aids |= SAPER_AID_PAUSE;
  settle (self);
}

gboolean
saper_session_get_paused (SaperSession *self)
{
  return self->paused;
}

void
saper_session_add_aid (SaperSession *self, SaperAids aid)
{
  if (saper_session_is_over (self) || (get_record (self)->aids & aid) == aid)
    return;

  get_record (self)->aids |= aid;
  settle (self);
}

void
saper_session_set_question_marks (SaperSession *self, gboolean question_marks)
{
  self->question_marks = !!question_marks;
}

void
saper_session_set_first_click (SaperSession *self, SaperFirstClick first_click)
{
  self->first_click = first_click;
  if (get_record (self)->layout == NULL && self->job == NULL)
    get_record (self)->rules.first_click = first_click;
}

gint64
saper_session_get_clock (SaperSession *self)
{
  return self->running ? (g_get_monotonic_time () - self->origin) / G_TIME_SPAN_MILLISECOND
                       : get_record (self)->clock;
}

gboolean
saper_session_is_clock_running (SaperSession *self)
{
  return self->running;
}
