#include "learn/saper-answer.h"

#include <glib/gi18n.h>

#define WIDTH SAPER_DRILL_WIDTH

static int
get_percent (const SaperDrill *drill, int cell)
{
  return CLAMP ((int) (100 * drill->odds->cells[cell] + 0.5), 1, 99);
}

static void
judge_claim (SaperAnswer *self, const SaperDrill *drill, gboolean mine)
{
  if (!saper_drill_is_proven (drill, self->cell))
    {
      self->kind = SAPER_ANSWER_UNPROVEN;
      self->proof = drill->key;
      self->text = g_strdup_printf (_ ("That is a guess: the chance of a mine there is %d%%. "
                                       "Another cell can be proven."),
                                    get_percent (drill, self->cell));
      return;
    }

  self->proof = self->cell;
  if (mine == (drill->odds->cells[self->cell] == 1))
    {
      self->kind = SAPER_ANSWER_RIGHT;
      self->played = TRUE;
      self->text =
          g_strdup (mine ? _ ("That cell must be a mine.") : _ ("That cell must be safe."));
    }
  else
    {
      self->kind = SAPER_ANSWER_WRONG;
      self->text = g_strdup (mine ? _ ("No, that cell is safe.") : _ ("No, that cell is a mine."));
    }
}

/* The cell stays hidden, since what lies under it says nothing of the choice. */
static void
judge_guess (SaperAnswer *self, const SaperDrill *drill)
{
  int risk = get_percent (drill, self->cell);
  int least = get_percent (drill, drill->key);

  if (drill->odds->cells[self->cell] - drill->odds->cells[drill->key] < SAPER_DRILL_SAME_ODDS)
    {
      self->kind = SAPER_ANSWER_RIGHT;
      self->text = g_strdup_printf (_ ("The chance of a mine there is %d%%, and no cell is safer. "
                                       "It is the right choice even when it loses."),
                                    risk);
      return;
    }

  self->kind = SAPER_ANSWER_WRONG;
  self->text = g_strdup_printf (
      _ ("No, the chance of a mine there is %d%%. In the circled cell it is only %d%%."), risk,
      least);
  self->spoken = g_strdup_printf (
      _ ("No, the chance of a mine there is %d%%. At row %d, column %d it is only %d%%."), risk,
      drill->key / WIDTH + 1, drill->key % WIDTH + 1, least);
}

/* Returns the least likely mine among the player's flags around @number, those on safe cells first
 * if @by_layout; or SAPER_NO_CELL if all are proven. */
static int
find_worst_flag (const SaperDrill *drill, const SaperPosition *position, int number,
                 gboolean by_layout)
{
  int around[8];
  int n = saper_list_neighbours (WIDTH, SAPER_DRILL_HEIGHT, number, around);
  int worst = SAPER_NO_CELL;
  double least = 1;

  for (int i = 0; i < n; i++)
    if (position->cells[around[i]] == SAPER_CELL_FLAG && drill->odds->cells[around[i]] < least
        && !(by_layout && saper_layout_has_mine (drill->layout, around[i])))
      {
        worst = around[i];
        least = drill->odds->cells[worst];
      }

  return worst;
}

static void
judge_chord (SaperAnswer *self, const SaperDrill *drill, const SaperPosition *position)
{
  int number = self->cell;
  int opened[8];
  int n = saper_position_list_chord (position, number, opened);
  int flag = find_worst_flag (drill, position, number, FALSE);
  gboolean fatal = flag != SAPER_NO_CELL && drill->odds->cells[flag] == 0;

  for (int i = 0; i < n; i++)
    fatal |= drill->odds->cells[opened[i]] == 1;

  if (n == 0)
    {
      self->text = g_strdup (_ ("A chord needs a number that touches as many flags as it shows, "
                                "and a hidden cell to open."));
    }
  else if (flag == SAPER_NO_CELL)
    {
      self->kind = SAPER_ANSWER_RIGHT;
      self->played = TRUE;
      self->text = g_strdup (_ ("Every flag of that number is proven, so the chord was safe."));
    }
  else if (fatal)
    {
      self->kind = SAPER_ANSWER_WRONG;
      self->played = TRUE;
      self->cell = flag = find_worst_flag (drill, position, number, TRUE);
      self->text = g_strdup (_ ("The crossed flag was wrong. The number counted it as a mine, so "
                                "the chord opened the real one."));
      self->spoken = g_strdup_printf (_ ("The flag at row %d, column %d was wrong. The number "
                                         "counted it as a mine, so the chord opened the real one."),
                                      flag / WIDTH + 1, flag % WIDTH + 1);
    }
  else
    {
      self->kind = SAPER_ANSWER_UNPROVEN;
      self->cell = flag;
      self->text = g_strdup (_ ("That is a guess: nothing proves the marked flag. If it is wrong, "
                                "the chord opens a mine."));
      self->spoken = g_strdup_printf (_ ("That is a guess: nothing proves the flag at row %d, "
                                         "column %d. If it is wrong, the chord opens a mine."),
                                      flag / WIDTH + 1, flag % WIDTH + 1);
    }
}

/* Flags come and go unjudged, as in a game. It is the chord that puts them to the test. */
static void
judge_chording (SaperAnswer *self, const SaperDrill *drill, const SaperPosition *position,
                SaperMoveKind kind)
{
  int cell = self->cell;

  if (kind == SAPER_MOVE_CHORD)
    {
      judge_chord (self, drill, position);
    }
  else if (kind == SAPER_MOVE_MARK && drill->position->cells[cell] == SAPER_CELL_HIDDEN)
    {
      self->played = TRUE;
      if (position->cells[cell] == SAPER_CELL_HIDDEN)
        self->text =
            g_strdup (_ ("If you are sure of that flag, chord a number that has all its flags."));
    }
  else if (position->cells[cell] == SAPER_CELL_HIDDEN)
    {
      if (drill->odds->cells[cell] > 0)
        judge_claim (self, drill, FALSE);
      else
        self->text = g_strdup (_ ("That cell is safe, but this lesson asks for a chord. Flag a "
                                  "mine first, then chord a number beside it."));
    }
}

SaperAnswer *
saper_answer_new (const SaperDrill *drill, const SaperPosition *position, SaperMoveKind kind,
                  int cell)
{
  SaperAnswer *self = g_new0 (SaperAnswer, 1);

  self->cell = cell;
  self->proof = SAPER_NO_CELL;

  if (drill->lesson == SAPER_LESSON_CHORDING)
    judge_chording (self, drill, position, kind);
  else if (kind == SAPER_MOVE_CHORD || position->cells[cell] != SAPER_CELL_HIDDEN)
    self->text = g_strconcat (_ ("Choose a hidden cell."), " ", saper_drill_get_task (drill), NULL);
  else if (drill->lesson != SAPER_LESSON_GUESSING || saper_drill_is_proven (drill, cell))
    judge_claim (self, drill, kind == SAPER_MOVE_MARK);
  else if (kind == SAPER_MOVE_OPEN)
    judge_guess (self, drill);

  if (self->text == NULL)
    self->text = g_strdup (saper_drill_get_task (drill));

  return self;
}

void
saper_answer_free (SaperAnswer *self)
{
  g_free (self->text);
  g_free (self->spoken);
  g_free (self);
}
