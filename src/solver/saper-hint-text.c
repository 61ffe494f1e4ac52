#include "solver/saper-hint-text.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "solver/saper-pattern.h"

typedef struct
{
  int spot;
  int row; /* both from 1 */
  int column;
  int shown;
  int need; /* what it shows, less the known mines around */
} Number;

static Number
read_number (const SaperProver *prover, int spot)
{
  const SaperKnowledge *knowledge = prover->knowledge;
  int shown = saper_prover_get_number (prover, spot);

  return (Number){ spot, spot / knowledge->stride, spot % knowledge->stride, shown,
                   shown + knowledge->need[spot] };
}

static Number
read_reason (const SaperHint *self, const SaperProver *prover, guint index)
{
  return read_number (prover, saper_knowledge_get_spot (prover->knowledge,
                                                        g_array_index (self->because, int, index)));
}

static gboolean
touches_cell (const SaperHint *self, const SaperProver *prover, Number number)
{
  int width = prover->position->width;

  return abs (self->cell / width + 1 - number.row) <= 1
         && abs (self->cell % width + 1 - number.column) <= 1;
}

/* Returns (transfer full) (nullable) a sentence that names the pattern of a pair. */
static char *
name_pattern (SaperHint *self, const SaperProver *prover, Number light, Number heavy)
{
  gboolean reduced;
  SaperPattern pattern =
      saper_pattern_find (prover->knowledge, prover->position, light.spot, heavy.spot, &reduced);

  if (pattern == SAPER_PATTERN_NONE)
    return NULL;

  self->pattern = pattern;
  if (reduced)
    /* Translators: %s is a pattern such as 1-2-1: the numbers, less their known mines. */
    return g_strdup_printf (_ ("Known mines reduce it to %s."), saper_pattern_get_name (pattern));
  /* Translators: %s is a row of numbers such as 1-2-1. */
  return g_strdup_printf (_ ("This is the %s pattern."), saper_pattern_get_name (pattern));
}

static char *
explain_single (SaperHint *self, Number number)
{
  self->pattern = SAPER_PATTERN_SINGLE;
  self->where = g_strdup_printf (_ ("Look at the %d at row %d, column %d."), number.shown,
                                 number.row, number.column);

  if (self->kind == SAPER_HINT_MINE)
    return g_strdup_printf (
        ngettext (
            "The %d at row %d, column %d still needs %d mine, and has only one cell left for it.",
            "The %d at row %d, column %d still needs %d mines, and has only that many cells left "
            "for them.",
            number.need),
        number.shown, number.row, number.column, number.need);
  if (number.shown == 0)
    return g_strdup_printf (_ ("The empty cell at row %d, column %d touches no mine."), number.row,
                            number.column);

  return g_strdup_printf (_ ("The %d at row %d, column %d already touches all of its mines."),
                          number.shown, number.row, number.column);
}

/* Two numbers prove something in one way only: the heavy one needs all of its own cells and all the
 * mines of the light one, whose own cells are then safe. */
static char *
explain_pair (SaperHint *self, const SaperProver *prover, char **remark)
{
  Number first = read_reason (self, prover, 0);
  Number second = read_reason (self, prover, 1);
  gboolean first_is_heavy = touches_cell (self, prover, first) == (self->kind == SAPER_HINT_MINE);
  Number heavy = first_is_heavy ? first : second;
  Number light = first_is_heavy ? second : first;

  self->where = g_strdup_printf (
      _ ("Compare the %d at row %d, column %d with the %d at row %d, column %d."), first.shown,
      first.row, first.column, second.shown, second.row, second.column);
  *remark = name_pattern (self, prover, light, heavy);

  if (self->kind == SAPER_HINT_MINE)
    /* Translators: "the nearby %d" is the number that another cell shows. */
    return g_strdup_printf (ngettext ("The %d at row %d, column %d still needs %d mine, but the "
                                      "cells it shares with the nearby %d hold at most %d.",
                                      "The %d at row %d, column %d still needs %d mines, but the "
                                      "cells it shares with the nearby %d hold at most %d.",
                                      heavy.need),
                            heavy.shown, heavy.row, heavy.column, heavy.need, light.shown,
                            light.need);

  /* Translators: "the nearby %d" is the number that another cell shows. */
  return g_strdup_printf (ngettext ("The %d at row %d, column %d forces %d mine into the cells it "
                                    "shares with the nearby %d, which needs no more.",
                                    "The %d at row %d, column %d forces %d mines into the cells it "
                                    "shares with the nearby %d, which needs no more.",
                                    light.need),
                          heavy.shown, heavy.row, heavy.column, light.need, light.shown);
}

static char *
explain_many (SaperHint *self, const SaperProver *prover)
{
  guint n = self->because->len;
  Number middle = read_reason (self, prover, n / 2);

  self->where = g_strdup_printf (ngettext ("Look at %u number around row %d, column %d.",
                                           "Look at %u numbers around row %d, column %d.", n),
                                 n, middle.row, middle.column);

  return g_strdup_printf ("%s %s", self->where,
                          _ ("Each one limits where the next can have its mines."));
}

static const char *
describe_count (const SaperHint *self, const SaperProver *prover)
{
  gboolean mine = self->kind == SAPER_HINT_MINE;

  if (self->because->len == 0)
    return mine ? _ ("There are only that many cells left.") : _ ("Every mine is already known.");

  for (guint i = 0; i < self->because->len; i++)
    if (touches_cell (self, prover, read_reason (self, prover, i)))
      return _ ("Add up what the numbers need, and compare.");

  return mine ? _ ("The numbers take so few that the rest fill every other cell.")
              : _ ("The numbers take that many, which leaves none for other cells.");
}

static char *
explain_count (SaperHint *self, const SaperProver *prover)
{
  int left = prover->knowledge->mines_left;
  g_autofree char *count =
      g_strdup_printf (ngettext ("Count the mines: %d is left to place.",
                                 "Count the mines: %d are left to place.", left),
                       left);

  self->pattern = SAPER_PATTERN_COUNT;
  self->where = g_strdup (_ ("Count the mines that are left, and see where they can go."));

  return g_strjoin (" ", count, describe_count (self, prover), NULL);
}

static char *
conclude (const SaperHint *self, int width)
{
  int row = self->cell / width + 1;
  int column = self->cell % width + 1;

  if (self->wrong_flag)
    return g_strdup_printf (_ ("So the flag at row %d, column %d is wrong."), row, column);
  if (self->kind == SAPER_HINT_MINE)
    return g_strdup_printf (_ ("So row %d, column %d is a mine."), row, column);

  return g_strdup_printf (_ ("So row %d, column %d is safe."), row, column);
}

void
saper_hint_explain_proof (SaperHint *self, const SaperProver *prover)
{
  g_autofree char *conclusion = conclude (self, prover->position->width);
  g_autofree char *reason = NULL;
  g_autofree char *remark = NULL;

  if (self->uses_mine_count)
    reason = explain_count (self, prover);
  else if (self->because->len == 1)
    reason = explain_single (self, read_reason (self, prover, 0));
  else if (self->because->len == 2 && self->exact)
    reason = explain_pair (self, prover, &remark);
  else
    reason = explain_many (self, prover);

  if (!self->exact)
    remark = g_strdup (_ ("It was too hard to shorten this proof."));

  self->text = g_strjoin (" ", reason, conclusion, remark, NULL);
}

void
saper_hint_explain_guess (SaperHint *self, int width)
{
  /* Rounding must not make a guess look certain. */
  double percent = CLAMP (100 * self->odds, 0.1, 99.9);
  g_autofree char *advice =
      g_strdup_printf (_ ("The best guess is row %d, column %d, with a %.1f%% chance of a mine."),
                       self->cell / width + 1, self->cell % width + 1, percent);

  self->where = g_strdup (self->exact ? _ ("No cell can be proven safe, so you have to guess.")
                                      : _ ("This position is too hard to solve exactly: a safe "
                                           "cell may exist, and the odds are estimates."));
  self->text = g_strjoin (" ", self->where, advice, NULL);
}

char *
saper_hint_dup_where_drawn (const SaperHint *self, const SaperPosition *position)
{
  guint n = self->because->len;
  int shown = n > 0 ? position->cells[g_array_index (self->because, int, 0)] : 0;

  if (self->kind == SAPER_HINT_GUESS || self->uses_mine_count)
    return g_strdup (self->where);
  if (n == 1)
    return shown == 0 ? g_strdup (_ ("Look at this empty cell."))
                      : g_strdup_printf (_ ("Look at this %d."), shown);
  if (n == 2)
    return g_strdup (_ ("Compare these two numbers. Which cells do they share?"));

  return g_strdup_printf (
      ngettext ("Look at this %u number.", "Look at these %u numbers together.", n), n);
}
