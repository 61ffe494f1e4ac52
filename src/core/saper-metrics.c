#include "core/saper-metrics.h"

#include "core/saper-game.h"

typedef enum
{
  OTHER,
  ZERO,
  LONE
} Kind;

/* Each opening and each lone number is a unit of 3BV, solved when all its cells are open. */
typedef struct
{
  SaperMetrics metrics;
  int *unit_of;  /* for each cell, from 1; 0 for none */
  int *n_closed; /* for each unit */
} Tally;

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
take_group (Tally *self, const SaperLayout *layout, guint8 *kinds, int first, int *queue)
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
find_units (Tally *self, const SaperLayout *layout)
{
  int area = layout->width * layout->height;
  g_autofree guint8 *kinds = classify (layout);
  g_autofree int *queue = g_new (int, area);

  for (int cell = 0; cell < area; cell++)
    if (kinds[cell] != OTHER)
      take_group (self, layout, kinds, cell, queue);
}

static void
on_revealed (SaperBoard *board, GArray *runs, int n_cells, Tally *self)
{
  for (guint i = 0; i < runs->len; i++)
    {
      const SaperRun *run = &g_array_index (runs, SaperRun, i);

      for (int cell = run->first; cell < run->first + run->length; cell++)
        if (self->unit_of[cell] != 0 && --self->n_closed[self->unit_of[cell]] == 0)
          self->metrics.solved_bbbv++;
    }
}

static SaperMetrics
measure (const SaperRecord *record, GArray *course)
{
  int area = record->rules.width * record->rules.height;
  g_autoptr (SaperGame) game = saper_game_new (saper_record_new (&record->rules, record->seed));
  g_autofree int *unit_of = g_new0 (int, area);
  g_autofree int *n_closed = g_new0 (int, area + 1);
  Tally self = { .unit_of = unit_of, .n_closed = n_closed };
  SaperMetrics *metrics = &self.metrics;

  if (record->layout != NULL)
    {
      saper_game_set_layout (game, record->layout);
      find_units (&self, record->layout);
    }
  g_signal_connect (saper_game_get_board (game), "revealed", G_CALLBACK (on_revealed), &self);

  for (guint i = 0;; i++)
    {
      const SaperMove *move;

      if (course != NULL)
        g_array_append_vals (course, metrics, 1);
      if (i == record->moves->len || metrics->state != SAPER_STATE_PLAYING)
        return *metrics;

      move = &g_array_index (record->moves, SaperMove, i);
      saper_game_play (game, move);
      metrics->state = saper_board_get_state (saper_game_get_board (game));
      metrics->time = move->time;
      metrics->left += move->kind == SAPER_MOVE_OPEN;
      metrics->right += move->kind == SAPER_MOVE_MARK;
      metrics->chords += move->kind == SAPER_MOVE_CHORD;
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
