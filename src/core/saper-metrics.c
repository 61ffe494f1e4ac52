#include "core/saper-metrics.h"

#include <math.h>

typedef enum
{
  OTHER,
  ZERO,
  LONE
} Kind;

/* Each opening and each lone number is a unit of 3BV, solved when all its cells are open. */
struct _SaperTally
{
  SaperGame *game;
  SaperBoard *board;
  SaperLayout *layout;     /* that the units are of, or NULL */
  guint n_counted;         /* moves */
  guint n_traced;          /* points of the path */
  gboolean hit_only_mines; /* the losing move opened nothing safe */
  guint8 *was_flagged;     /* for each cell */

  SaperMetrics metrics;
  int *unit_of;  /* for each cell, from 1; 0 for none */
  int *n_closed; /* for each unit */
};

/* The cells that were @given (nullable) open took no click, so they are in no unit. */
static guint8 *
classify (const SaperLayout *layout, const SaperPosition *given)
{
  int area = layout->width * layout->height;
  guint8 *kinds = g_new0 (guint8, area);

  for (int cell = 0; cell < area; cell++)
    kinds[cell] = layout->cells[cell] == 0               ? ZERO
                  : saper_layout_has_mine (layout, cell) ? OTHER
                                                         : LONE;
  for (int cell = 0; given != NULL && cell < area; cell++)
    if (saper_cell_is_open (given->cells[cell]))
      kinds[cell] = OTHER;

  for (int cell = 0; cell < area; cell++)
    {
      int around[8];
      int n = kinds[cell] == LONE
                  ? saper_list_neighbours (layout->width, layout->height, cell, around)
                  : 0;

      for (int i = 0; i < n; i++)
        if (kinds[around[i]] == ZERO)
          kinds[cell] = OTHER;
    }

  return kinds;
}

/* Takes the group of @first out of @kinds, and makes its units. */
static void
take_group (SaperTally *self, const SaperLayout *layout, guint8 *kinds, int first, int *queue)
{
  Kind kind = kinds[first];
  int size = 0;

  self->metrics.openings += kind == ZERO;
  self->metrics.islands += kind == LONE;
  queue[size++] = first;
  kinds[first] = OTHER;

  for (int next = 0; next < size; next++)
    {
      int around[8];
      int n = saper_list_neighbours (layout->width, layout->height, queue[next], around);

      self->metrics.bbbv += kind == LONE || next == 0;
      self->unit_of[queue[next]] = self->metrics.bbbv;
      self->n_closed[self->metrics.bbbv]++;

      for (int i = 0; i < n; i++)
        if (kinds[around[i]] == kind)
          {
            kinds[around[i]] = OTHER;
            queue[size++] = around[i];
          }
    }
}

static void
count_open (SaperTally *self, int cell)
{
  if (self->unit_of[cell] != 0 && --self->n_closed[self->unit_of[cell]] == 0)
    self->metrics.solved_bbbv++;
}

static void
start_over (SaperTally *self)
{
  g_clear_pointer (&self->layout, saper_layout_unref);
  g_clear_pointer (&self->unit_of, g_free);
  g_clear_pointer (&self->n_closed, g_free);
  g_clear_pointer (&self->was_flagged, g_free);
  self->metrics = (SaperMetrics){ 0 };
  self->n_counted = self->n_traced = 0;
}

/* These are the constants of ms-toollib. Ranking sites use others. */
static int
find_stnb_constant (const SaperLayout *layout)
{
  static const int levels[][4] = { { 8, 8, 10, 36 }, { 16, 16, 40, 162 }, { 30, 16, 99, 435 } };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    if (layout->width == levels[i][0] && layout->height == levels[i][1]
        && layout->n_mines == levels[i][2])
      return levels[i][3];
  return 0;
}

static void
find_units (SaperTally *self, SaperLayout *layout, const SaperPosition *given)
{
  const SaperPosition *position = saper_board_get_position (self->board);
  int area = layout->width * layout->height;
  g_autofree guint8 *kinds = classify (layout, given);
  g_autofree int *queue = g_new (int, area);

  self->layout = saper_layout_ref (layout);
  self->unit_of = g_new0 (int, area);
  self->n_closed = g_new0 (int, area + 1);
  self->was_flagged = g_new0 (guint8, area);
  self->metrics.stnb_constant = given == NULL ? find_stnb_constant (layout) : 0;

  for (int cell = 0; cell < area; cell++)
    if (kinds[cell] != OTHER)
      take_group (self, layout, kinds, cell, queue);

  for (int cell = 0; cell < area; cell++)
    if (saper_cell_is_open (position->cells[cell]))
      count_open (self, cell);
}

static void
on_revealed (SaperBoard *board, GArray *runs, int n_cells, SaperTally *self)
{
  const SaperPosition *position = saper_board_get_position (board);

  self->hit_only_mines = TRUE;
  for (guint i = 0; i < runs->len; i++)
    {
      const SaperRun *run = &g_array_index (runs, SaperRun, i);

      self->hit_only_mines &= position->cells[run->first] == SAPER_CELL_EXPLODED;
      for (int cell = run->first; self->layout != NULL && cell < run->first + run->length; cell++)
        count_open (self, cell);
    }
}

static void
count_move (SaperTally *self, const SaperMove *move, gboolean lost)
{
  SaperMetrics *metrics = &self->metrics;

  metrics->time = move->time;
  metrics->left += move->kind == SAPER_MOVE_OPEN;
  metrics->right += move->kind == SAPER_MOVE_MARK;
  metrics->chords += move->kind == SAPER_MOVE_CHORD;
  if (!move->changed || self->layout == NULL)
    return;

  if (move->kind != SAPER_MOVE_MARK)
    metrics->effective += !lost || (move->kind == SAPER_MOVE_CHORD && !self->hit_only_mines);
  else if (saper_layout_has_mine (self->layout, move->cell) && !self->was_flagged[move->cell])
    {
      self->was_flagged[move->cell] = TRUE;
      metrics->flagged_mines++;
      metrics->effective++;
    }
}

/* Travel off the board counts as travel along its edge. */
static void
trace (SaperTally *self, const SaperRecord *record)
{
  const SaperPathPoint *points = (const SaperPathPoint *) (gpointer) record->path->data;
  int right = record->rules.width * SAPER_PATH_STEPS;
  int bottom = record->rules.height * SAPER_PATH_STEPS;

  /* At first, and after the path was thinned. */
  if (self->n_traced == 0 || self->n_traced > record->path->len)
    {
      self->metrics.path = record->path->len > 0 ? 0 : NAN;
      self->n_traced = MIN (record->path->len, 1);
    }

  for (guint i = self->n_traced; i < record->path->len && points[i].time <= self->metrics.time;
       self->n_traced = ++i)
    self->metrics.path +=
        hypot (CLAMP (points[i].x, 0, right) - CLAMP (points[i - 1].x, 0, right),
               CLAMP (points[i].y, 0, bottom) - CLAMP (points[i - 1].y, 0, bottom));
}

SaperTally *
saper_tally_new (SaperGame *game)
{
  SaperTally *self = g_new0 (SaperTally, 1);

  self->game = game;
  self->board = g_object_ref (saper_game_get_board (game));
  g_signal_connect (self->board, "revealed", G_CALLBACK (on_revealed), self);
  g_signal_connect_swapped (self->board, "reset", G_CALLBACK (start_over), self);
  return self;
}

void
saper_tally_free (SaperTally *self)
{
  g_signal_handlers_disconnect_by_data (self->board, self);
  g_object_unref (self->board);
  start_over (self);
  g_free (self);
}

SaperMetrics
saper_tally_get_metrics (SaperTally *self)
{
  const SaperRecord *record = saper_game_get_record (self->game);
  SaperMetrics *metrics = &self->metrics;

  if (record->layout != self->layout)
    {
      start_over (self);
      if (record->layout != NULL)
        find_units (self, record->layout, record->given);
    }

  metrics->state = saper_board_get_state (self->board);
  for (; self->n_counted < record->moves->len; self->n_counted++)
    count_move (self, &g_array_index (record->moves, SaperMove, self->n_counted),
                metrics->state == SAPER_STATE_LOST && self->n_counted + 1 == record->moves->len);
  trace (self, record);

  return *metrics;
}

static SaperMetrics
measure (const SaperRecord *record, GArray *course)
{
  g_autoptr (SaperGame) game = saper_game_new (saper_record_new_like (record));
  g_autoptr (SaperTally) tally = saper_tally_new (game);

  g_array_append_vals (saper_game_get_record (game)->path, record->path->data, record->path->len);

  for (guint i = 0;; i++)
    {
      SaperMetrics metrics = saper_tally_get_metrics (tally);

      if (course != NULL)
        g_array_append_val (course, metrics);
      if (i == record->moves->len || metrics.state != SAPER_STATE_PLAYING)
        return metrics;

      saper_game_play (game, &g_array_index (record->moves, SaperMove, i));
    }
}

SaperMetrics
saper_metrics_measure (const SaperRecord *record)
{
  SaperMetrics self = measure (record, NULL);

  if (self.state == SAPER_STATE_PLAYING)
    self.time = record->clock;
  return self;
}

GArray *
saper_metrics_measure_course (const SaperRecord *record)
{
  GArray *course = g_array_new (FALSE, FALSE, sizeof (SaperMetrics));

  measure (record, course);
  return course;
}

int
saper_metrics_get_clicks (const SaperMetrics *self)
{
  return self->left + self->right + self->chords;
}

double
saper_metrics_get_speed (const SaperMetrics *self)
{
  return self->time > 0 ? 1000.0 * self->solved_bbbv / (double) self->time : 0;
}

double
saper_metrics_get_efficiency (const SaperMetrics *self)
{
  int clicks = saper_metrics_get_clicks (self);

  return clicks > 0 ? (double) self->solved_bbbv / clicks : 0;
}
