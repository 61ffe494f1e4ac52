#include "play/saper-session-private.h"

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

void
saper_session_stop_clock (SaperSession *self)
{
  if (!saper_session_is_over (self))
    get_record (self)->clock = saper_session_get_clock (self);
  self->running = FALSE;
}

/* Runs or stops the clock as the game now demands, and tells the listeners. */
void
saper_session_settle (SaperSession *self)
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
      saper_session_stop_clock (self);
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

  self->same_mines = record->layout != NULL && record->moves->len == 0 && record->given == NULL;
  self->chosen_seed = record->layout == NULL && (record->aids & SAPER_AID_SEEN);
  self->first_click = record->rules.first_click;
  self->game = saper_game_new (record);
  self->question_marks = saper_board_get_question_marks (saper_session_get_board (self));
  saper_session_settle (self);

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

void
saper_session_play (SaperSession *self, const SaperMove *move, gboolean is_redo)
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

  saper_session_settle (self);
  g_signal_emit (self, signals[MOVED], 0, &played);
  if (saper_session_is_over (self) && self->aside == NULL)
    g_signal_emit (self, signals[FINISHED], 0, get_record (self));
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
saper_session_set_paused (SaperSession *self, gboolean paused)
{
  if (!can_pause (self) || !paused == !self->paused)
    return;

  self->paused = paused;
  get_record (self)->aids |= SAPER_AID_PAUSE;
  saper_session_settle (self);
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
  saper_session_settle (self);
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
