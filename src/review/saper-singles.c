/* The solver follows single numbers in any order. Here they go in rounds, each using only what the
 * rounds before it settled, so a cell's round tells how far a player had to look for it. */

#include "review/saper-singles.h"

#include "solver/saper-proof.h"

typedef struct
{
  const SaperPosition *position;
  SaperSingle *singles;
  GArray *next; /* the numbers beside the cells that this round settled */
  int round;
} Rounds;

static void
settle (Rounds *self, int cell, gboolean mine, int number)
{
  int around[8];
  int n = saper_list_neighbours (self->position->width, self->position->height, cell, around);

  self->singles[cell] = (SaperSingle){ self->round, mine, number };
  for (int i = 0; i < n; i++)
    if (saper_cell_is_open (self->position->cells[around[i]]))
      g_array_append_val (self->next, around[i]);
}

static void
read_number (Rounds *self, int number)
{
  int around[8];
  int n = saper_list_neighbours (self->position->width, self->position->height, number, around);
  int need = self->position->cells[number];
  int n_unknown = 0;

  for (int i = 0; i < n; i++)
    {
      const SaperSingle *single = &self->singles[around[i]];

      if (single->round > 0 && single->round < self->round)
        need -= single->mine;
      else if (!saper_cell_is_open (self->position->cells[around[i]]))
        around[n_unknown++] = around[i];
    }

  for (int i = 0; i < n_unknown && (need == 0 || need == n_unknown); i++)
    if (self->singles[around[i]].round == 0)
      settle (self, around[i], need > 0, number);
}

SaperSingle *
saper_singles_new (const SaperPosition *position, gboolean trust_flags)
{
  int n_cells = position->width * position->height;
  g_autoptr (GArray) next = g_array_new (FALSE, FALSE, sizeof (int));
  Rounds self = { position, g_new0 (SaperSingle, n_cells), next, trust_flags ? 1 : 0 };

  for (int cell = 0; cell < n_cells; cell++)
    if (saper_cell_is_open (position->cells[cell]))
      g_array_append_val (next, cell);
    else if (trust_flags && position->cells[cell] == SAPER_CELL_FLAG)
      self.singles[cell] = (SaperSingle){ 1, TRUE, SAPER_NO_CELL };

  while (next->len > 0)
    {
      gsize n;
      g_autofree int *numbers = g_array_steal (next, &n);

      self.round++;
      for (gsize i = 0; i < n; i++)
        read_number (&self, numbers[i]);
    }

  return self.singles;
}

static gboolean
contains (const GArray *cells, int cell)
{
  for (guint i = 0; i < cells->len; i++)
    if (g_array_index (cells, int, i) == cell)
      return TRUE;

  return FALSE;
}

/* A number finds mines once its safe neighbours are known, and safe cells once its mines are. */
GArray *
saper_singles_list_numbers (const SaperSingle *singles, const SaperPosition *position, int cell,
                            guint most)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) needed = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_val (needed, cell);
  for (guint i = 0; i < needed->len && numbers->len <= most; i++)
    {
      const SaperSingle *single = &singles[g_array_index (needed, int, i)];
      int around[8];
      int n;

      if (single->number == SAPER_NO_CELL || contains (numbers, single->number))
        continue;

      g_array_append_val (numbers, single->number);
      n = saper_list_neighbours (position->width, position->height, single->number, around);
      for (int k = 0; k < n; k++)
        if (singles[around[k]].round > 0 && singles[around[k]].mine != single->mine)
          g_array_append_val (needed, around[k]);
    }

  saper_proof_sort (numbers);
  return numbers->len <= most ? g_steal_pointer (&numbers) : NULL;
}

static void
on_revealed (SaperBoard *board, GArray *runs, int n_cells, SaperKnowledge *knowledge)
{
  if (saper_board_get_state (board) != SAPER_STATE_PLAYING)
    return;

  for (guint i = 0; i < runs->len; i++)
    {
      const SaperRun *run = &g_array_index (runs, SaperRun, i);

      for (int cell = run->first; cell < run->first + run->length; cell++)
        saper_knowledge_add_number (knowledge, saper_knowledge_get_spot (knowledge, cell),
                                    saper_board_get_position (board)->cells[cell]);
    }
  saper_knowledge_propagate (knowledge);
}

gulong
saper_singles_follow (SaperKnowledge *knowledge, SaperBoard *board)
{
  saper_knowledge_propagate (knowledge);
  return g_signal_connect (board, "revealed", G_CALLBACK (on_revealed), knowledge);
}
