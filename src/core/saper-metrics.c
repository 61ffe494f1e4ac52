#include "core/saper-metrics.h"

#include "core/saper-game.h"

typedef enum
{
  OTHER,
  ZERO,
  LONE
} Kind;

static guint8 *
classify (const SaperLayout *layout)
{
  int area = layout->width * layout->height;
  guint8 *kinds = g_malloc (area);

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

/* Takes the group of @first out of @kinds. Returns its size, and in @n_open how much is open. */
static int
take_group (const SaperPosition *position, guint8 *kinds, int first, int *queue, int *n_open)
{
  Kind kind = kinds[first];
  int size = 0;

  queue[size++] = first;
  kinds[first] = OTHER;
  *n_open = 0;

  for (int next = 0; next < size; next++)
    {
      int around[8];
      int n = saper_list_neighbours (position->width, position->height, queue[next], around);

      *n_open += saper_cell_is_open (position->cells[queue[next]]);
      for (int i = 0; i < n; i++)
        if (kinds[around[i]] == kind)
          {
            kinds[around[i]] = OTHER;
            queue[size++] = around[i];
          }
    }

  return size;
}

static void
measure_board (SaperMetrics *self, const SaperLayout *layout, const SaperPosition *position)
{
  int area = layout->width * layout->height;
  g_autofree guint8 *kinds = classify (layout);
  g_autofree int *queue = g_new (int, area);

  for (int cell = 0; cell < area; cell++)
    {
      Kind kind = kinds[cell];
      int size, n_open;

      if (kind == OTHER)
        continue;

      size = take_group (position, kinds, cell, queue, &n_open);
      self->openings += kind == ZERO;
      self->islands += kind == LONE;
      self->bbbv += kind == ZERO ? 1 : size;
      self->solved_bbbv += kind == ZERO ? n_open == size : n_open;
    }
}

SaperMetrics
saper_metrics_measure (const SaperRecord *record)
{
  g_autoptr (SaperGame) game = saper_game_new (saper_record_copy (record));
  SaperBoard *board = saper_game_get_board (game);
  GArray *moves = saper_game_get_record (game)->moves;
  SaperMetrics self = { .state = saper_board_get_state (board), .time = record->clock };

  for (guint i = 0; i < moves->len; i++)
    {
      const SaperMove *move = &g_array_index (moves, SaperMove, i);

      self.left += move->kind == SAPER_MOVE_OPEN;
      self.right += move->kind == SAPER_MOVE_MARK;
      self.chords += move->kind == SAPER_MOVE_CHORD;
      if (self.state != SAPER_STATE_PLAYING)
        self.time = move->time;
    }

  if (record->layout != NULL)
    measure_board (&self, record->layout, saper_board_get_position (board));

  return self;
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
