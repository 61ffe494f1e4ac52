/* The game is played once, and leaves tables in order of time. A frame of a race then costs a few
 * binary searches, and an undo or a pause has nothing to keep in step. */

#include "play/saper-ghost.h"

#include <glib/gi18n.h>

#include "core/saper-task.h"

/* The pointer rests on a point of its path, and leaves for the next at most this long before. */
#define GLIDE_MS 250

/* The cells that one move opened. */
typedef struct
{
  gint64 time;
  SaperGhostArea area;
} Reveal;

G_STATIC_ASSERT (G_STRUCT_OFFSET (SaperPathPoint, time) == 0);

/* Returns how many of @events, each of which begins with its time, have happened by @time. */
static guint
count_by (GArray *events, gint64 time)
{
  gsize size = g_array_get_element_size (events);
  guint low = 0;
  guint high = events->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (*(const gint64 *) (gconstpointer) (events->data + middle * size) <= time)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

static const SaperGhostArea nowhere = { G_MAXINT, G_MAXINT, -1, -1 };

static void
widen (SaperGhostArea *area, SaperGhostArea by)
{
  *area = (SaperGhostArea){ MIN (area->left, by.left), MIN (area->top, by.top),
                            MAX (area->right, by.right), MAX (area->bottom, by.bottom) };
}

static void
on_revealed (SaperBoard *board, GArray *runs, int n_cells, SaperGhost *self)
{
  const SaperLayout *layout = self->record->layout;
  Reveal reveal = { self->end.time, nowhere };

  for (guint i = 0; i < runs->len; i++)
    {
      const SaperRun *run = &g_array_index (runs, SaperRun, i);

      for (int cell = run->first; cell < run->first + run->length; cell++)
        if (!saper_layout_has_mine (layout, cell))
          {
            int x = cell % layout->width;
            int y = cell / layout->width;

            self->opened_at[cell] = reveal.time;
            widen (&reveal.area, (SaperGhostArea){ x, y, x, y });
          }
    }

  if (reveal.area.right >= 0)
    g_array_append_val (self->reveals, reveal);
}

static void
add_point_at (SaperGhost *self, const SaperMove *move)
{
  int width = self->record->rules.width;
  SaperPathPoint point = {
    move->time, (gint16) (move->cell % width * SAPER_PATH_STEPS + SAPER_PATH_STEPS / 2),
    (gint16) (move->cell / width * SAPER_PATH_STEPS + SAPER_PATH_STEPS / 2)
  };

  g_array_append_val (self->path, point);
}

static void
play_through (SaperGhost *self)
{
  const SaperRecord *record = self->record;
  int area = record->rules.width * record->rules.height;
  g_autoptr (SaperGame) game = saper_game_new (saper_record_new_like (record));
  g_autoptr (SaperTally) tally = saper_tally_new (game);

  self->opened_at = g_new (gint64, area);
  for (int cell = 0; cell < area; cell++)
    self->opened_at[cell] = SAPER_NEVER;

  g_signal_connect (saper_game_get_board (game), "revealed", G_CALLBACK (on_revealed), self);
  for (guint i = 0; i < record->moves->len && self->end.state == SAPER_STATE_PLAYING; i++)
    {
      const SaperMove *move = &g_array_index (record->moves, SaperMove, i);

      self->end.time = move->time;
      saper_game_play (game, move);
      self->end = saper_tally_get_metrics (tally);

      if (self->start == SAPER_NO_CELL && self->reveals->len > 0)
        self->start = move->cell;
      while ((int) self->reached_at->len <= saper_progress_of (&self->end))
        g_array_append_vals (self->reached_at, &move->time, 1);
      if (record->path->len == 0 && move->kind != SAPER_MOVE_QUESTIONS)
        add_point_at (self, move);
    }

  if (self->end.state == SAPER_STATE_PLAYING)
    self->end.time = MAX (self->end.time, record->clock);
}

SaperGhost *
saper_ghost_new (const SaperRecord *record, GError **error)
{
  g_autoptr (SaperGhost) self = g_new0 (SaperGhost, 1);

  self->record = saper_record_copy (record);
  self->start = SAPER_NO_CELL;
  self->reached_at = g_array_new (FALSE, TRUE, sizeof (gint64));
  g_array_set_size (self->reached_at, 1);
  self->reveals = g_array_new (FALSE, FALSE, sizeof (Reveal));
  self->path = g_array_copy (record->path);

  if (record->layout != NULL)
    play_through (self);
  if (self->start != SAPER_NO_CELL)
    return g_steal_pointer (&self);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("This game opened no safe cell, so there is nothing to race."));
  return NULL;
}

void
saper_ghost_free (SaperGhost *self)
{
  saper_record_free (self->record);
  g_free (self->opened_at);
  g_array_unref (self->reached_at);
  g_array_unref (self->reveals);
  g_array_unref (self->path);
  g_free (self);
}

static gpointer
make_ghost (gpointer record, GCancellable *cancellable, GError **error)
{
  return saper_ghost_new (record, error);
}

static const SaperWork ghost_work = { make_ghost, (GDestroyNotify) saper_record_free,
                                      (GDestroyNotify) saper_ghost_free };

void
saper_ghost_new_async (const SaperRecord *record, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&ghost_work, saper_record_copy (record), cancellable, callback, data);
}

SaperGhost *
saper_ghost_new_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&ghost_work, result, error);
}

SaperRecord *
saper_ghost_new_game (const SaperGhost *self)
{
  SaperRecord *game = saper_record_new_like (self->record);

  /* A fair guess would move the mines from under the ghost, and a board needs no guess only from
   * the cell that it was dealt for. */
  if (game->rules.mode == SAPER_MODE_FAIR || self->start != self->record->start)
    game->rules.mode = SAPER_MODE_CLASSIC;
  if (game->rules.mode != SAPER_MODE_NO_GUESS)
    game->rules.grade = SAPER_GRADE_ANY;

  game->start = self->start;
  game->aids = SAPER_AID_SEEN;
  return game;
}

int
saper_progress_of (const SaperMetrics *metrics)
{
  return MIN (metrics->solved_bbbv, metrics->bbbv - (metrics->state != SAPER_STATE_WON));
}

int
saper_ghost_get_progress (const SaperGhost *self, gint64 time)
{
  return MAX ((int) count_by (self->reached_at, time) - 1, 0);
}

gint64
saper_ghost_get_time (const SaperGhost *self, int progress)
{
  return (guint) progress < self->reached_at->len
             ? g_array_index (self->reached_at, gint64, progress)
             : SAPER_NEVER;
}

void
saper_ghost_get_pointer (const SaperGhost *self, gint64 time, double *x, double *y)
{
  gint64 now = MIN (time, self->end.time);
  guint n = count_by (self->path, now);
  const SaperPathPoint *from = &g_array_index (self->path, SaperPathPoint, MAX (n, 1) - 1);
  const SaperPathPoint *to =
      &g_array_index (self->path, SaperPathPoint, MIN (n, self->path->len - 1));
  gint64 glide = MIN (to->time - from->time, GLIDE_MS);
  double left = glide > 0 ? MIN ((double) (to->time - now) / (double) glide, 1) : 0;

  *x = (to->x + left * (from->x - to->x)) / SAPER_PATH_STEPS;
  *y = (to->y + left * (from->y - to->y)) / SAPER_PATH_STEPS;
}

gboolean
saper_ghost_find_opened (const SaperGhost *self, gint64 from, gint64 to, SaperGhostArea *area)
{
  guint end = count_by (self->reveals, to);

  *area = nowhere;
  for (guint i = count_by (self->reveals, from); i < end; i++)
    widen (area, g_array_index (self->reveals, Reveal, i).area);
  return area->right >= 0;
}

gint64
saper_ghost_get_next_change (const SaperGhost *self, gint64 time)
{
  guint n_points = count_by (self->path, time);
  guint n_reveals = count_by (self->reveals, time);
  gint64 next = self->end.time;

  if (time >= self->end.time)
    return SAPER_NEVER;

  if (n_points < self->path->len)
    next = MIN (next, g_array_index (self->path, SaperPathPoint, n_points).time - GLIDE_MS);
  if (n_reveals < self->reveals->len)
    next = MIN (next, g_array_index (self->reveals, Reveal, n_reveals).time);
  return MAX (next, time);
}
