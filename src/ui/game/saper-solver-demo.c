#include "ui/game/saper-solver-demo.h"

#include <glib/gi18n.h>

#include "play/saper-autoplayer.h"
#include "ui/assist/saper-solver-job.h"

/* A game takes about a minute, until the moves of one beat would hold up the window. */
#define GAME_MS 60000
#define SLOWEST_BEAT_MS 300
#define FASTEST_BEAT_MS 30
#define LONGEST_BURST (10 * G_TIME_SPAN_MILLISECOND)

struct _SaperSolverDemo
{
  GObject parent_instance;

  SaperSession *session;
  SaperBoardView *view;
  SaperPanel *panel;
  GSimpleAction *action;
  SaperSolverJob *job;
  GArray *plan; /* SaperMove */
  guint next;
  guint beat;
};

G_DEFINE_FINAL_TYPE (SaperSolverDemo, saper_solver_demo, G_TYPE_OBJECT)

static void
stop (SaperSolverDemo *self)
{
  g_clear_handle_id (&self->beat, g_source_remove);
  g_clear_pointer (&self->plan, g_array_unref);
  saper_solver_job_cancel (self->job);
  g_simple_action_set_state (self->action, g_variant_new_boolean (FALSE));
}

static void
say_playing (SaperSolverDemo *self)
{
  saper_panel_say (self->panel, SAPER_TOPIC_SOLVER_DEMO, _ ("The solver is playing."), _ ("Stop"),
                   "win.auto-play");
}

static gboolean
can_play (SaperSolverDemo *self)
{
  return !saper_session_get_paused (self->session) && !saper_session_is_over (self->session);
}

/* Takes one step towards @move, past any mark of the player's. Returns FALSE if none is left. */
static gboolean
approach (SaperSolverDemo *self, const SaperMove *move)
{
  SaperCell shown =
      saper_board_get_position (saper_session_get_board (self->session))->cells[move->cell];
  gboolean flagged = shown == SAPER_CELL_FLAG;

  if (saper_cell_is_open (shown) || (flagged && move->kind == SAPER_MOVE_MARK))
    return FALSE;

  saper_session_move_for_solver (self->session, flagged ? SAPER_MOVE_MARK : move->kind, move->cell);
  return TRUE;
}

static int
get_area (SaperSolverDemo *self)
{
  const SaperRules *rules = &saper_session_get_record (self->session)->rules;

  return rules->width * rules->height;
}

static gboolean
on_beat (gpointer data)
{
  SaperSolverDemo *self = data;
  gint64 deadline = g_get_monotonic_time () + LONGEST_BURST;
  int n_left = 1 + get_area (self) * FASTEST_BEAT_MS / GAME_MS;
  int last = SAPER_NO_CELL;

  while (self->plan != NULL && !saper_session_is_dealing (self->session) && n_left > 0
         && g_get_monotonic_time () < deadline)
    {
      SaperMove move = g_array_index (self->plan, SaperMove, self->next);

      if (approach (self, &move))
        {
          last = move.cell;
          n_left--;
        }
      else if (++self->next == self->plan->len)
        {
          g_clear_pointer (&self->plan, g_array_unref);
          saper_solver_job_start (self->job, &saper_session_get_record (self->session)->rules);
        }
    }

  if (last != SAPER_NO_CELL)
    saper_board_view_set_cursor (self->view, last, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
take_plan (gpointer owner, gpointer plan)
{
  SaperSolverDemo *self = owner;

  self->plan = plan;
  self->next = 0;
  if (self->plan != NULL && self->plan->len > 0)
    say_playing (self);
  else
    stop (self);
}

static gpointer
finish_plan (GAsyncResult *result, GError **error)
{
  return saper_autoplayer_plan_finish (result, error);
}

static void
start (SaperSolverDemo *self)
{
  const SaperRecord *record = saper_session_get_record (self->session);

  saper_session_add_aid (self->session, SAPER_AID_HELP);
  g_simple_action_set_state (self->action, g_variant_new_boolean (TRUE));
  say_playing (self);

  /* Below drawing and input, so that a quick pace starves neither. */
  self->beat = g_timeout_add_full (
      G_PRIORITY_DEFAULT_IDLE, CLAMP (GAME_MS / get_area (self), FASTEST_BEAT_MS, SLOWEST_BEAT_MS),
      on_beat, self, NULL);

  if (record->start != SAPER_NO_CELL
      && saper_board_get_n_open (saper_session_get_board (self->session)) == 0)
    {
      SaperMove first = { .kind = SAPER_MOVE_OPEN, .cell = record->start };

      take_plan (self, g_array_append_val (g_array_new (FALSE, FALSE, sizeof first), first));
    }
  else
    {
      saper_solver_job_start (self->job, &record->rules);
    }
}

static void
change_state (SaperSolverDemo *self, GVariant *state)
{
  stop (self);
  if (g_variant_get_boolean (state) && can_play (self) && !saper_session_is_dealing (self->session))
    start (self);
}

static void
on_moved (SaperSolverDemo *self, const SaperMove *move)
{
  if (!move->by_solver)
    stop (self);
}

static void
follow_state (SaperSolverDemo *self)
{
  if (!can_play (self))
    stop (self);
  g_simple_action_set_enabled (self->action, can_play (self));
}

static void
saper_solver_demo_finalize (GObject *object)
{
  SaperSolverDemo *self = SAPER_SOLVER_DEMO (object);

  g_clear_handle_id (&self->beat, g_source_remove);
  g_clear_pointer (&self->plan, g_array_unref);
  saper_solver_job_free (self->job);
  g_object_unref (self->action);

  G_OBJECT_CLASS (saper_solver_demo_parent_class)->finalize (object);
}

static void
saper_solver_demo_class_init (SaperSolverDemoClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_solver_demo_finalize;
}

static void
saper_solver_demo_init (SaperSolverDemo *self)
{
  self->action = g_simple_action_new_stateful ("auto-play", NULL, g_variant_new_boolean (FALSE));
  g_signal_connect_object (self->action, "change-state", G_CALLBACK (change_state), self,
                           G_CONNECT_SWAPPED);
}

SaperSolverDemo *
saper_solver_demo_new (GtkApplicationWindow *window, SaperSession *session, SaperBoardView *view,
                       SaperPanel *panel)
{
  static const SaperQuestion question = { saper_autoplayer_plan_async, finish_plan, take_plan,
                                          SAPER_TOPIC_SOLVER_DEMO };
  static const char *const interruptions[] = { "undone", "started", "resumed", "cancelled" };
  SaperSolverDemo *self = g_object_new (SAPER_TYPE_SOLVER_DEMO, NULL);

  self->session = session;
  self->view = view;
  self->panel = panel;
  self->job = saper_solver_job_new (&question, saper_session_get_board (session), panel, self);

  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (self->action));
  for (gsize i = 0; i < G_N_ELEMENTS (interruptions); i++)
    g_signal_connect_object (session, interruptions[i], G_CALLBACK (stop), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::over", G_CALLBACK (follow_state), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::paused", G_CALLBACK (follow_state), self,
                           G_CONNECT_SWAPPED);
  follow_state (self);

  return self;
}
