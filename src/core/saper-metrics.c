#include "core/saper-metrics.h"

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
  SaperLayout *layout; /* that the units are of, or NULL */
  guint n_counted;     /* moves */

  SaperMetrics metrics;
  int *unit_of;  /* for each cell, from 1; 0 for none */
  int *n_closed; /* for each unit */
};

static guint8 *
classify (const SaperLayout *layout)
{
  int area = layout->width * layout->height;
  guint8 *kinds = g_new0 (guint8, area);

  for (int cell = 0; cell < area; cell++)
    kinds[cell] = layout->cells[cell] == 0               ? ZERO
                  : saper_layout_has_mine (layout, cell) ? OTHER
                                                         : LONE;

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
forget_layout (SaperTally *self)
{
  g_clear_pointer (&self->layout, saper_layout_unref);
  g_clear_pointer (&self->unit_of, g_free);
  g_clear_pointer (&self->n_closed, g_free);
  self->metrics.openings = self->metrics.islands = 0;
  self->metrics.bbbv = self->metrics.solved_bbbv = 0;
}

static void
find_units (SaperTally *self, SaperLayout *layout)
{
  const SaperPosition *position = saper_board_get_position (self->board);
  int area = layout->width * layout->height;
  g_autofree guint8 *kinds = classify (layout);
  g_autofree int *queue = g_new (int, area);

  self->layout = saper_layout_ref (layout);
  self->unit_of = g_new0 (int, area);
  self->n_closed = g_new0 (int, area + 1);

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
  for (guint i = 0; self->layout != NULL && i < runs->len; i++)
    {
      const SaperRun *run = &g_array_index (runs, SaperRun, i);

      for (int cell = run->first; cell < run->first + run->length; cell++)
        count_open (self, cell);
    }
}

static void
start_over (SaperTally *self)
{
  forget_layout (self);
  self->metrics = (SaperMetrics){ 0 };
  self->n_counted = 0;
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
  forget_layout (self);
  g_free (self);
}

SaperMetrics
saper_tally_get_metrics (SaperTally *self)
{
  const SaperRecord *record = saper_game_get_record (self->game);
  SaperMetrics *metrics = &self->metrics;

  if (record->layout != self->layout)
    {
      forget_layout (self);
      if (record->layout != NULL)
        find_units (self, record->layout);
    }

  for (; self->n_counted < record->moves->len; self->n_counted++)
    {
      const SaperMove *move = &g_array_index (record->moves, SaperMove, self->n_counted);

      metrics->time = move->time;
      metrics->left += move->kind == SAPER_MOVE_OPEN;
      metrics->right += move->kind == SAPER_MOVE_MARK;
      metrics->chords += move->kind == SAPER_MOVE_CHORD;
    }

  metrics->state = saper_board_get_state (self->board);
  return *metrics;
}

static SaperMetrics
measure (const SaperRecord *record, GArray *course)
{
  g_autoptr (SaperGame) game = saper_game_new (saper_record_new (&record->rules, record->seed));
  g_autoptr (SaperTally) tally = saper_tally_new (game);

  if (record->layout != NULL)
    saper_game_set_layout (game, record->layout);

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
