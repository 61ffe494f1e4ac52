#include "play/saper-guide.h"

#define WIDTH 20
#define HEIGHT 4
#define AT(x, y) ((y) *WIDTH + (x))

/* clang-format off */
static const char picture[] = "........*.......*..."
                              "............*...*..."
                              "......*............."
                              "..........*.........";
/* clang-format on */

static const struct
{
  SaperMoveKind kind;
  int cell;
  int number;
} script[] = {
  [SAPER_GUIDE_OPEN] = { SAPER_MOVE_OPEN, AT (2, 1), SAPER_NO_CELL },
  [SAPER_GUIDE_FLAG] = { SAPER_MOVE_MARK, AT (6, 2), AT (5, 1) },
  [SAPER_GUIDE_READ] = { SAPER_MOVE_OPEN, AT (7, 2), AT (6, 1) },
  [SAPER_GUIDE_CHORD] = { SAPER_MOVE_CHORD, AT (7, 2), AT (7, 2) },
};

static gboolean
has_mine (int cell)
{
  return picture[cell] == '*';
}

SaperRecord *
saper_guide_new_record (void)
{
  SaperRecord *record = saper_record_new (&(SaperRules){ .width = WIDTH, .height = HEIGHT }, 0);
  g_autoptr (SaperLayout) layout = NULL;
  guint8 mines[WIDTH * HEIGHT];

  for (int cell = 0; cell < WIDTH * HEIGHT; cell++)
    mines[cell] = has_mine (cell);

  layout = saper_layout_new (WIDTH, HEIGHT, mines);
  saper_record_set_layout (record, layout);
  record->aids = SAPER_AID_SEEN;
  return record;
}

/* Lists the neighbours of @cell that are neither open nor flagged. */
static int
list_hidden (const SaperPosition *position, int cell, int hidden[8])
{
  int neighbours[8];
  int n_neighbours = saper_list_neighbours (WIDTH, HEIGHT, cell, neighbours);
  int n = 0;

  for (int i = 0; i < n_neighbours; i++)
    if (saper_cell_can_open (position->cells[neighbours[i]]))
      hidden[n++] = neighbours[i];

  return n;
}

/* A safe cell comes before a mine, as only opening brings the win nearer. */
static SaperGuideStep
find_nudge (const SaperPosition *position)
{
  SaperGuideStep step = { SAPER_GUIDE_WON, .number = SAPER_NO_CELL };

  for (int cell = 0; cell < WIDTH * HEIGHT; cell++)
    {
      int hidden[8];
      int n_hidden =
          saper_cell_is_open (position->cells[cell]) ? list_hidden (position, cell, hidden) : 0;
      int n_missing =
          position->cells[cell] - saper_position_count_around (position, cell, SAPER_CELL_FLAG);

      if (n_hidden == 0 || (n_missing != 0 && (n_missing != n_hidden || step.n_cells > 0)))
        continue;

      step = (SaperGuideStep){ .stage = SAPER_GUIDE_FINISH,
                               .move = { .kind = n_missing == 0 ? SAPER_MOVE_OPEN : SAPER_MOVE_MARK,
                                         .cell = hidden[0] },
                               .number = cell,
                               .cells = { hidden[0] },
                               .n_cells = 1 };
      if (n_missing == 0)
        break;
    }

  return step;
}

static SaperGuideStep
get_set_step (const SaperPosition *position, SaperGuideStage stage)
{
  SaperGuideStep step = { .stage = stage,
                          .move = { .kind = script[stage].kind, .cell = script[stage].cell },
                          .number = script[stage].number,
                          .cells = { script[stage].cell },
                          .n_cells = 1 };

  if (step.move.kind == SAPER_MOVE_CHORD)
    step.n_cells = list_hidden (position, step.number, step.cells);
  return step;
}

SaperGuideStep
saper_guide_find_step (const SaperPosition *position)
{
  SaperGuideStep chord = get_set_step (position, SAPER_GUIDE_CHORD);

  if (!saper_cell_is_open (position->cells[script[SAPER_GUIDE_OPEN].cell]))
    return get_set_step (position, SAPER_GUIDE_OPEN);

  if (!saper_cell_is_open (position->cells[script[SAPER_GUIDE_READ].cell]))
    return get_set_step (position, position->cells[script[SAPER_GUIDE_FLAG].cell] == SAPER_CELL_FLAG
                                       ? SAPER_GUIDE_READ
                                       : SAPER_GUIDE_FLAG);

  /* The player who finishes may take the flag away again. */
  for (int i = 0; i < chord.n_cells; i++)
    if (!has_mine (chord.cells[i]))
      return chord;

  return find_nudge (position);
}

static gboolean
follows_step (const SaperGuideStep *step, const SaperMove *move, const SaperControls *controls)
{
  if (step->stage == SAPER_GUIDE_CHORD && !saper_controls_can_chord (controls))
    for (int i = 0; i < step->n_cells; i++)
      if (move->kind == SAPER_MOVE_OPEN && move->cell == step->cells[i])
        return TRUE;

  return move->kind == step->move.kind && move->cell == step->move.cell;
}

SaperGuideVerdict
saper_guide_judge (const SaperPosition *position, const SaperMove *move,
                   const SaperControls *controls)
{
  SaperGuideStep step = saper_guide_find_step (position);
  SaperCell shown = position->cells[move->cell];

  if (step.stage == SAPER_GUIDE_WON)
    return SAPER_GUIDE_ALLOWED;
  if (move->kind == SAPER_MOVE_OPEN && saper_cell_can_open (shown) && has_mine (move->cell))
    return SAPER_GUIDE_ON_MINE;

  /* The second half of a double click falls on an empty cell, and is no mistake. */
  if (step.stage != SAPER_GUIDE_FINISH)
    return follows_step (&step, move, controls) || shown == SAPER_CELL_EMPTY ? SAPER_GUIDE_ALLOWED
                                                                             : SAPER_GUIDE_OFF_STEP;

  if (move->kind == SAPER_MOVE_MARK && saper_cell_can_open (shown) && !has_mine (move->cell))
    return SAPER_GUIDE_WRONG_FLAG;
  if (move->kind == SAPER_MOVE_CHORD && saper_cell_is_open (shown)
      && saper_position_count_around (position, move->cell, SAPER_CELL_FLAG) < (int) shown)
    return SAPER_GUIDE_EARLY_CHORD;

  return SAPER_GUIDE_ALLOWED;
}
