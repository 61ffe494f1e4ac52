/* Going forward plays the moves between; going back takes them back. Either costs what it
 * crosses, however long the game is. */

#include "review/saper-playback.h"

#include "core/saper-game.h"

/* Past this many moves, the board's listeners hear of one change and not of each. */
#define MOST_MOVES_HEARD 8

/* The solver makes thousands of moves in the time that a trail lasts. */
#define MOST_TRAIL_POINTS 128

struct _SaperPlayback
{
  SaperRecord *record;
  GArray *path;
  gint64 duration;
  SaperGame *game; /* has the moves played so far, and no path */
  GArray *course;  /* SaperMetrics, by the number of moves played */
  SaperMetrics metrics;
};

static const SaperMove *
get_move (SaperPlayback *self, int index)
{
  return &g_array_index (self->record->moves, SaperMove, index);
}

static int
count_moves (SaperPlayback *self)
{
  return (int) self->record->moves->len;
}

static SaperRecord *
dup_beginning (SaperPlayback *self, int n_moves)
{
  SaperRecord *record = saper_record_new_like (self->record);

  g_array_append_vals (record->moves, self->record->moves->data, n_moves);
  return record;
}

/* Returns (transfer full) a point for each move, from the first that is on a cell. */
static GArray *
trace_moves (const SaperRecord *record)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (SaperPathPoint));
  int width = record->rules.width;
  int cell = SAPER_NO_CELL;

  for (guint i = 0; i < record->moves->len; i++)
    {
      const SaperMove *move = &g_array_index (record->moves, SaperMove, i);
      SaperPathPoint point = { move->time };

      if (move->kind != SAPER_MOVE_QUESTIONS)
        cell = move->cell;
      if (cell == SAPER_NO_CELL)
        continue;

      point.x = (gint16) (cell % width * SAPER_PATH_STEPS + SAPER_PATH_STEPS / 2);
      point.y = (gint16) (cell / width * SAPER_PATH_STEPS + SAPER_PATH_STEPS / 2);
      g_array_append_val (path, point);
    }

  return path;
}

SaperPlayback *
saper_playback_new (SaperRecord *record)
{
  SaperPlayback *self = g_new0 (SaperPlayback, 1);

  /* Playing it once tells which moves changed a cell, and drops any after the end. */
  self->record = record;
  self->game = saper_game_new (record);
  self->duration = saper_board_get_state (saper_game_get_board (self->game)) == SAPER_STATE_PLAYING
                       ? record->clock
                       : get_move (self, count_moves (self) - 1)->time;
  saper_game_swap (self->game, dup_beginning (self, 0));

  self->path = record->path->len > 0 ? g_array_ref (record->path) : trace_moves (record);
  self->course = saper_metrics_measure_course (record);
  self->metrics = g_array_index (self->course, SaperMetrics, 0);

  return self;
}

void
saper_playback_free (SaperPlayback *self)
{
  saper_game_free (self->game);
  g_array_unref (self->path);
  g_array_unref (self->course);
  saper_record_free (self->record);
  g_free (self);
}

const SaperRecord *
saper_playback_get_record (SaperPlayback *self)
{
  return self->record;
}

SaperBoard *
saper_playback_get_board (SaperPlayback *self)
{
  return saper_game_get_board (self->game);
}

const SaperMetrics *
saper_playback_get_metrics (SaperPlayback *self)
{
  return &self->metrics;
}

int
saper_playback_get_n_played (SaperPlayback *self)
{
  return (int) saper_game_get_record (self->game)->moves->len;
}

gint64
saper_playback_get_duration (SaperPlayback *self)
{
  return self->duration;
}

gboolean
saper_playback_is_at_end (SaperPlayback *self)
{
  return saper_playback_get_n_played (self) == count_moves (self)
         && self->metrics.time == self->duration;
}

void
saper_playback_go_to (SaperPlayback *self, int n_moves, gint64 time)
{
  int n_played = saper_playback_get_n_played (self);

  g_return_if_fail (n_moves >= 0 && n_moves <= count_moves (self));

  if (n_moves < n_played)
    {
      saper_game_rewind (self->game, n_moves);
    }
  else
    {
      gboolean quiet = n_moves > n_played + MOST_MOVES_HEARD;

      if (quiet)
        saper_board_freeze (saper_playback_get_board (self));
      for (int i = n_played; i < n_moves; i++)
        saper_game_play (self->game, get_move (self, i));
      if (quiet)
        saper_board_thaw (saper_playback_get_board (self));
    }

  self->metrics = g_array_index (self->course, SaperMetrics, n_moves);
  self->metrics.time = CLAMP (time, 0, self->duration);
}

void
saper_playback_seek (SaperPlayback *self, gint64 time)
{
  int n = time >= self->duration ? count_moves (self) : saper_playback_get_n_played (self);

  while (time < self->duration && n > 0 && get_move (self, n - 1)->time > time)
    n--;
  while (n < count_moves (self) && get_move (self, n)->time <= time)
    n++;
  saper_playback_go_to (self, n, time);
}

void
saper_playback_step_forward (SaperPlayback *self)
{
  int next = saper_playback_get_n_played (self);

  while (next < count_moves (self) && !get_move (self, next)->changed)
    next++;

  if (next < count_moves (self))
    saper_playback_go_to (self, next + 1, get_move (self, next)->time);
  else
    saper_playback_seek (self, self->duration);
}

/* Returns how many of the first @n moves there are up to the last that changed a cell. */
static int
drop_idle_moves (SaperPlayback *self, int n)
{
  while (n > 0 && !get_move (self, n - 1)->changed)
    n--;
  return n;
}

void
saper_playback_step_back (SaperPlayback *self)
{
  int n = drop_idle_moves (self, saper_playback_get_n_played (self));

  n = drop_idle_moves (self, MAX (n - 1, 0));
  saper_playback_go_to (self, n, n > 0 ? get_move (self, n - 1)->time : 0);
}

static guint
count_points (GArray *path, gint64 time)
{
  guint low = 0;
  guint high = path->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (g_array_index (path, SaperPathPoint, middle).time <= time)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

/* Moves may share a time, so a path traced from them ends at the last move played, or at the next
 * once the clock has left that one. */
static int
count_points_passed (SaperPlayback *self)
{
  int n_points = (int) count_points (self->path, self->metrics.time);
  int n_moves = saper_playback_get_n_played (self);

  if (self->path == self->record->path)
    return n_points;

  if (n_moves == 0 || get_move (self, n_moves - 1)->time < self->metrics.time)
    n_moves++;
  return CLAMP (n_moves - (count_moves (self) - (int) self->path->len), 0, n_points);
}

const SaperPathPoint *
saper_playback_get_trail (SaperPlayback *self, gint64 span, int *n_points)
{
  int end = count_points_passed (self);
  int n_older = (int) count_points (self->path, self->metrics.time - span);
  int first = MAX (n_older - 1, MAX (end - MOST_TRAIL_POINTS, 0));

  *n_points = MAX (end - first, 0);
  return *n_points > 0 ? &g_array_index (self->path, SaperPathPoint, first) : NULL;
}

SaperRecord *
saper_playback_take_over (SaperPlayback *self)
{
  gboolean is_over = self->metrics.state != SAPER_STATE_PLAYING;
  SaperRecord *record = dup_beginning (self, saper_playback_get_n_played (self) - is_over);

  record->aids = SAPER_AID_SEEN;
  record->clock = self->metrics.time;
  g_array_append_vals (record->path, self->record->path->data,
                       count_points (self->record->path, record->clock));
  return record;
}
