#include "formats/saper-mouse.h"

#include "core/saper-game.h"

typedef struct
{
  const SaperRecord *record;
  GArray *events;
  guint n_points;    /* how many of the path's are listed */
  SaperPathPoint at; /* the last event */
} Mouse;

static int
find_cell (const Mouse *self, const SaperPathPoint *point)
{
  if (point->x < 0 || point->y < 0)
    return SAPER_NO_CELL;
  return saper_cell_at (self->record->rules.width, self->record->rules.height,
                        point->x / SAPER_PATH_STEPS, point->y / SAPER_PATH_STEPS);
}

static int
get_cell (const Mouse *self)
{
  return find_cell (self, &self->at);
}

static void
emit (Mouse *self, gint64 time, SaperMouseAction action)
{
  SaperMouseEvent event = { MAX (self->at.time, time), action, self->at.x, self->at.y,
                            get_cell (self) != SAPER_NO_CELL };

  self->at.time = event.time;
  g_array_append_val (self->events, event);
}

static gboolean
has_point_by (const Mouse *self, gint64 time)
{
  const GArray *path = self->record->path;

  return self->n_points < path->len
         && g_array_index (path, SaperPathPoint, self->n_points).time <= time;
}

static void
emit_point (Mouse *self)
{
  const SaperPathPoint *point =
      &g_array_index (self->record->path, SaperPathPoint, self->n_points++);

  self->at.x = point->x;
  self->at.y = point->y;
  emit (self, point->time, SAPER_MOUSE_MOVE);
}

static void
aim (Mouse *self, int cell)
{
  int width = self->record->rules.width;

  if (get_cell (self) == cell)
    return;

  self->at.x = (gint16) (cell % width * SAPER_PATH_STEPS + SAPER_PATH_STEPS / 2);
  self->at.y = (gint16) (cell / width * SAPER_PATH_STEPS + SAPER_PATH_STEPS / 2);
}

static const SaperMouseAction presses[] = { [SAPER_MOVE_OPEN] = SAPER_MOUSE_LEFT_DOWN,
                                            [SAPER_MOVE_MARK] = SAPER_MOUSE_RIGHT_DOWN,
                                            [SAPER_MOVE_CHORD] = SAPER_MOUSE_MIDDLE_DOWN };
static const SaperMouseAction releases[] = { [SAPER_MOVE_OPEN] = SAPER_MOUSE_LEFT_UP,
                                             [SAPER_MOVE_MARK] = SAPER_MOUSE_RIGHT_UP,
                                             [SAPER_MOVE_CHORD] = SAPER_MOUSE_MIDDLE_UP };

static void
emit_click (Mouse *self, const SaperMove *move, gint64 pressed, gint64 released)
{
  if (move->kind == SAPER_MOVE_QUESTIONS)
    {
      emit (self, pressed, SAPER_MOUSE_QUESTIONS);
      return;
    }

  aim (self, move->cell);
  emit (self, pressed, presses[move->kind]);
  emit (self, released, releases[move->kind]);
}

/* Follows the path to @move. Of the points that share its time, those after the one in its cell
 * are left for later moves. A right click on an open cell belongs to the cell of its press and
 * the time of its release, so the button goes down early if the pointer is about to leave. */
static void
emit_move (Mouse *self, const SaperMove *move, gboolean ends_game)
{
  gboolean idle = move->kind == SAPER_MOVE_MARK && !move->changed;
  gboolean held = FALSE;

  for (;;)
    {
      gboolean in_place =
          move->kind == SAPER_MOVE_QUESTIONS
          || (held ? get_cell (self) != SAPER_NO_CELL : get_cell (self) == move->cell);

      if (!has_point_by (self, in_place && !ends_game ? move->time - 1 : move->time))
        break;
      if (idle && in_place && !held)
        {
          emit (self, self->at.time, presses[move->kind]);
          held = TRUE;
        }
      emit_point (self);
    }

  if (!held)
    {
      emit_click (self, move, move->time, move->time);
      return;
    }

  if (get_cell (self) == SAPER_NO_CELL)
    aim (self, move->cell);
  emit (self, move->time, releases[move->kind]);
}

GArray *
saper_mouse_list_events (const SaperRecord *record)
{
  g_autoptr (SaperGame) game = saper_game_new (saper_record_copy (record));
  const GArray *moves = saper_game_get_record (game)->moves;
  gboolean over = saper_board_get_state (saper_game_get_board (game)) != SAPER_STATE_PLAYING;
  Mouse self = {
    record, g_array_new (FALSE, FALSE, sizeof (SaperMouseEvent)), 0, { SAPER_MOUSE_EARLY, -1, -1 }
  };
  gboolean begun = FALSE;

  for (guint i = 0; i < moves->len; i++)
    {
      const SaperMove *move = &g_array_index (moves, SaperMove, i);

      if (begun)
        {
          emit_move (&self, move, over && i + 1 == moves->len);
          continue;
        }

      /* A reader starts the clock when the first cell opens, so that is always at time 0. */
      begun = move->kind == SAPER_MOVE_OPEN && move->changed;
      if (begun && has_point_by (&self, 0)
          && find_cell (&self, &g_array_index (record->path, SaperPathPoint, 0)) == move->cell)
        emit_point (&self);
      emit_click (&self, move, SAPER_MOUSE_EARLY, begun ? 0 : SAPER_MOUSE_EARLY);
    }

  while (!over && has_point_by (&self, record->clock))
    emit_point (&self);
  if (!over && begun && self.at.time < record->clock)
    emit (&self, record->clock, SAPER_MOUSE_MOVE);

  return self.events;
}
