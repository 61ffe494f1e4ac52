/* Every sentence is written twice: once for the picture, by looks and roles, and once in rows and
 * columns. They are whole sentences, so that each language can bend its words as it must. */

#include "solver/saper-step-text.h"

#include <glib/gi18n.h>

#include "solver/saper-step-places.h"

typedef enum
{
  AT_LEAST,
  AT_MOST,
  EXACTLY,
} Side;

typedef struct
{
  Side side;
  int n;
} Amount;

/* A macro, so that the compiler checks each of the formats. */
#define BY_SIDE(side, least, most, exactly)                                                        \
  ((side) == AT_LEAST ? (least) : (side) == AT_MOST ? (most) : (exactly))

typedef struct
{
  int shown;
  int row; /* both from 1 */
  int column;
} Number;

typedef struct
{
  const SaperStep *step;
  const SaperPosition *position;
  char **text; /* these two are the step's own */
  char **spoken;
} Words;

/* Adds a sentence to @text (inout) (nullable). */
static void G_GNUC_PRINTF (2, 3) say (char **text, const char *format, ...)
{
  g_autofree char *before = *text;
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (before == NULL)
    *text = g_steal_pointer (&sentence);
  else
    /* Translators: this joins two sentences. */
    *text = g_strdup_printf (C_ ("sentences", "%s %s"), before, sentence);
}

static Amount
measure (int least, int most, gboolean from_below)
{
  if (least == most)
    return (Amount){ EXACTLY, least };

  return from_below ? (Amount){ AT_LEAST, least } : (Amount){ AT_MOST, most };
}

static Number
read_number (const Words *self, int role)
{
  int cell = self->step->numbers[role];
  int width = self->position->width;

  return (Number){ self->position->cells[cell], cell / width + 1, cell % width + 1 };
}

static const SaperStepGroup *
find_group (const Words *self, SaperLook look)
{
  for (int i = 0; i < self->step->n_groups; i++)
    if (self->step->groups[i].look == look)
      return &self->step->groups[i];

  return NULL;
}

static char *
list_places (const Words *self, SaperLook look, SaperLook other)
{
  return saper_step_dup_places (self->step, look, other, self->position->width);
}

static void
speak_of_group (Words *self, SaperLook look, SaperLook other, Amount amount)
{
  g_autofree char *places = list_places (self, look, other);

  /* Translators: %s lists places, such as "row 2, columns 1 to 3; row 3, column 1". */
  say (self->spoken,
       BY_SIDE (amount.side,
                ngettext ("The cells at %s hold at least %d mine.",
                          "The cells at %s hold at least %d mines.", amount.n),
                ngettext ("The cells at %s hold at most %d mine.",
                          "The cells at %s hold at most %d mines.", amount.n),
                ngettext ("The cells at %s hold exactly %d mine.",
                          "The cells at %s hold exactly %d mines.", amount.n)),
       places, amount.n);
}

/* Says what follows for the dotted or the striped cells. */
static void
say_bound (Words *self, SaperLook look, Amount amount)
{
  g_autofree char *places = list_places (self, look, look);

  if (look == SAPER_LOOK_DOTTED)
    say (self->text,
         BY_SIDE (amount.side,
                  ngettext ("So the dotted cells hold at least %d mine.",
                            "So the dotted cells hold at least %d mines.", amount.n),
                  ngettext ("So the dotted cells hold at most %d mine.",
                            "So the dotted cells hold at most %d mines.", amount.n),
                  ngettext ("So the dotted cells hold exactly %d mine.",
                            "So the dotted cells hold exactly %d mines.", amount.n)),
         amount.n);
  else
    say (self->text,
         ngettext ("So at least %d is in the striped cells.",
                   "So at least %d are in the striped cells.", amount.n),
         amount.n);

  say (self->spoken,
       BY_SIDE (amount.side,
                ngettext ("So the cells at %s hold at least %d mine.",
                          "So the cells at %s hold at least %d mines.", amount.n),
                ngettext ("So the cells at %s hold at most %d mine.",
                          "So the cells at %s hold at most %d mines.", amount.n),
                ngettext ("So the cells at %s hold exactly %d mine.",
                          "So the cells at %s hold exactly %d mines.", amount.n)),
       places, amount.n);
}

static void
say_both (Words *self, const char *sentence)
{
  say (self->text, "%s", sentence);
  say (self->spoken, "%s", sentence);
}

static void
say_conclusion (Words *self, gboolean mines)
{
  guint n = self->step->concluded->len;
  g_autofree char *places = list_places (self, SAPER_LOOK_DOTTED, SAPER_LOOK_DOTTED);

  if (self->step->impossible)
    say_both (self, _ ("That cannot be."));
  else if (mines)
    {
      say (self->text, "%s",
           ngettext ("So the dotted cell is a mine.", "So the dotted cells are mines.", n));
      say (self->spoken,
           ngettext ("So the cell at %s is a mine.", "So the cells at %s are mines.", n), places);
    }
  else
    {
      say (self->text, "%s",
           ngettext ("So the dotted cell is safe.", "So the dotted cells are safe.", n));
      say (self->spoken, ngettext ("So the cell at %s is safe.", "So the cells at %s are safe.", n),
           places);
    }
}

/* Says what the first number needs. */
static void
say_need (Words *self, int need)
{
  Number number = read_number (self, SAPER_ROLE_CIRCLED);

  if (self->step->n_numbers == 1)
    say (self->text,
         ngettext ("This %d still needs %d mine.", "This %d still needs %d mines.", need),
         number.shown, need);
  else
    say (self->text,
         ngettext ("The circled %d still needs %d mine.", "The circled %d still needs %d mines.",
                   need),
         number.shown, need);

  say (self->spoken,
       ngettext ("The %d at row %d, column %d still needs %d mine.",
                 "The %d at row %d, column %d still needs %d mines.", need),
       number.shown, number.row, number.column, need);
}

/* Says what the last number, or else an earlier step, puts in the striped cells. */
static void
say_striped (Words *self, gboolean by_number, Amount amount)
{
  g_autofree char *places = NULL;
  Number number;

  if (!by_number)
    {
      say (self->text,
           BY_SIDE (amount.side,
                    ngettext ("The striped cells hold at least %d mine.",
                              "The striped cells hold at least %d mines.", amount.n),
                    ngettext ("The striped cells hold at most %d mine.",
                              "The striped cells hold at most %d mines.", amount.n),
                    ngettext ("The striped cells hold exactly %d mine.",
                              "The striped cells hold exactly %d mines.", amount.n)),
           amount.n);
      speak_of_group (self, SAPER_LOOK_STRIPED, SAPER_LOOK_STRIPED, amount);
      return;
    }

  number = read_number (self, self->step->n_numbers - 1);
  if (self->step->n_numbers == 1)
    say (self->text,
         BY_SIDE (amount.side,
                  ngettext ("This %d has at least %d mine in the striped cells.",
                            "This %d has at least %d mines in the striped cells.", amount.n),
                  ngettext ("This %d has at most %d mine in the striped cells.",
                            "This %d has at most %d mines in the striped cells.", amount.n),
                  ngettext ("This %d has exactly %d mine in the striped cells.",
                            "This %d has exactly %d mines in the striped cells.", amount.n)),
         number.shown, amount.n);
  else
    say (self->text,
         BY_SIDE (amount.side,
                  ngettext ("The boxed %d has at least %d mine in the striped cells.",
                            "The boxed %d has at least %d mines in the striped cells.", amount.n),
                  ngettext ("The boxed %d has at most %d mine in the striped cells.",
                            "The boxed %d has at most %d mines in the striped cells.", amount.n),
                  ngettext ("The boxed %d has exactly %d mine in the striped cells.",
                            "The boxed %d has exactly %d mines in the striped cells.", amount.n)),
         number.shown, amount.n);

  places = list_places (self, SAPER_LOOK_STRIPED, SAPER_LOOK_STRIPED);
  say (self->spoken,
       BY_SIDE (amount.side,
                ngettext ("The %d at row %d, column %d has at least %d mine in the cells at %s.",
                          "The %d at row %d, column %d has at least %d mines in the cells at %s.",
                          amount.n),
                ngettext ("The %d at row %d, column %d has at most %d mine in the cells at %s.",
                          "The %d at row %d, column %d has at most %d mines in the cells at %s.",
                          amount.n),
                ngettext ("The %d at row %d, column %d has exactly %d mine in the cells at %s.",
                          "The %d at row %d, column %d has exactly %d mines in the cells at %s.",
                          amount.n)),
       number.shown, number.row, number.column, amount.n, places);
}

static void
word_single (Words *self, const SaperFinding *finding)
{
  Number number = read_number (self, SAPER_ROLE_CIRCLED);
  int need = finding->bound.least, n = finding->bound.n;

  if (need > 0)
    {
      say_need (self, need);
      if (n == 0)
        say_both (self, _ ("It has no cell left."));
      else
        {
          g_autofree char *room = g_strdup_printf (
              ngettext ("It has only %d cell left.", "It has only %d cells left.", n), n);

          say_both (self, room);
        }
    }
  else if (need < 0)
    {
      say (self->text, _ ("This %d now touches too many mines."), number.shown);
      say (self->spoken, _ ("The %d at row %d, column %d now touches too many mines."),
           number.shown, number.row, number.column);
    }
  else if (number.shown == 0)
    {
      say (self->text, "%s", _ ("This empty cell touches no mine."));
      say (self->spoken, _ ("The empty cell at row %d, column %d touches no mine."), number.row,
           number.column);
    }
  else
    {
      say (self->text, _ ("This %d already touches all of its mines."), number.shown);
      say (self->spoken, _ ("The %d at row %d, column %d already touches all of its mines."),
           number.shown, number.row, number.column);
    }

  say_conclusion (self, finding->mines);
}

static void
word_source (Words *self, const SaperFinding *finding)
{
  const SaperFinding *source = finding->source;
  SaperBound shared = saper_bound_narrow (&source->bound, &finding->whole->bound, TRUE);
  Amount amount = measure (source->bound.least, source->bound.most, !finding->mines);

  if (source->number != 0 || shared.n == source->bound.n)
    {
      say_striped (self, source->number != 0, measure (shared.least, shared.most, !finding->mines));
      return;
    }

  say (self->text,
       BY_SIDE (amount.side,
                ngettext ("The shaded and striped cells hold at least %d mine.",
                          "The shaded and striped cells hold at least %d mines.", amount.n),
                ngettext ("The shaded and striped cells hold at most %d mine.",
                          "The shaded and striped cells hold at most %d mines.", amount.n),
                ngettext ("The shaded and striped cells hold exactly %d mine.",
                          "The shaded and striped cells hold exactly %d mines.", amount.n)),
       amount.n);
  speak_of_group (self, SAPER_LOOK_SHADED, SAPER_LOOK_STRIPED, amount);
  if (!finding->mines)
    say_bound (self, SAPER_LOOK_STRIPED, (Amount){ AT_LEAST, shared.least });
}

static void
word_comparison (Words *self, const SaperFinding *finding)
{
  const SaperBound *whole = &finding->whole->bound;
  Amount amount = measure (whole->least, whole->most, finding->mines);

  word_source (self, finding);
  if (finding->whole->number != 0)
    say_need (self, whole->least);
  else if (finding->bound.n == 0)
    say_striped (self, FALSE, amount);
  else
    {
      say (self->text,
           BY_SIDE (amount.side,
                    ngettext ("The striped and dotted cells hold at least %d mine.",
                              "The striped and dotted cells hold at least %d mines.", amount.n),
                    ngettext ("The striped and dotted cells hold at most %d mine.",
                              "The striped and dotted cells hold at most %d mines.", amount.n),
                    ngettext ("The striped and dotted cells hold exactly %d mine.",
                              "The striped and dotted cells hold exactly %d mines.", amount.n)),
           amount.n);
      speak_of_group (self, SAPER_LOOK_STRIPED, SAPER_LOOK_DOTTED, amount);
    }

  if (saper_finding_is_move (finding))
    say_conclusion (self, finding->mines);
  else
    say_bound (self, SAPER_LOOK_DOTTED,
               measure (finding->bound.least, finding->bound.most, finding->mines));
}

static void
word_tally (Words *self, const SaperFinding *count)
{
  const SaperStepGroup *before = find_group (self, SAPER_LOOK_SHADED);
  const SaperStepGroup *added = find_group (self, SAPER_LOOK_STRIPED);
  Amount amount;

  if (before == NULL)
    say_both (self, _ ("Count the mines, group by group."));
  say_striped (self, self->step->n_numbers > 0, measure (added->least, added->most, !count->mines));
  if (before == NULL)
    return;

  amount = measure (before->least + added->least, before->most + added->most, !count->mines);
  say (self->text,
       BY_SIDE (amount.side,
                ngettext ("With the shaded cells, that makes at least %d mine.",
                          "With the shaded cells, that makes at least %d mines.", amount.n),
                ngettext ("With the shaded cells, that makes at most %d mine.",
                          "With the shaded cells, that makes at most %d mines.", amount.n),
                ngettext ("With the shaded cells, that makes exactly %d mine.",
                          "With the shaded cells, that makes exactly %d mines.", amount.n)),
       amount.n);
  say (self->spoken,
       BY_SIDE (amount.side,
                ngettext ("That makes at least %d mine so far.",
                          "That makes at least %d mines so far.", amount.n),
                ngettext ("That makes at most %d mine so far.",
                          "That makes at most %d mines so far.", amount.n),
                ngettext ("That makes exactly %d mine so far.",
                          "That makes exactly %d mines so far.", amount.n)),
       amount.n);
}

static void
word_count (Words *self, const SaperFinding *count, int left)
{
  const SaperStepGroup *counted = find_group (self, SAPER_LOOK_SHADED);
  guint n = self->step->concluded->len;
  g_autofree char *total = g_strdup_printf (
      ngettext ("%d mine is left to place.", "%d mines are left to place.", MAX (left, 0)), left);
  g_autofree char *room =
      g_strdup_printf (ngettext ("That leaves %u mine for just one cell.",
                                 "That leaves %u mines for just as many cells.", n),
                       n);

  say_both (self, left < 0 ? _ ("That is more mines than the board has.") : total);
  if (counted != NULL)
    {
      Amount amount = measure (counted->least, counted->most, !count->mines);

      say (self->text,
           BY_SIDE (amount.side,
                    ngettext ("The shaded cells hold at least %d mine.",
                              "The shaded cells hold at least %d mines.", amount.n),
                    ngettext ("The shaded cells hold at most %d mine.",
                              "The shaded cells hold at most %d mines.", amount.n),
                    ngettext ("The shaded cells hold exactly %d mine.",
                              "The shaded cells hold exactly %d mines.", amount.n)),
           amount.n);
      say (self->spoken,
           BY_SIDE (amount.side,
                    ngettext ("The counted cells hold at least %d mine.",
                              "The counted cells hold at least %d mines.", amount.n),
                    ngettext ("The counted cells hold at most %d mine.",
                              "The counted cells hold at most %d mines.", amount.n),
                    ngettext ("The counted cells hold exactly %d mine.",
                              "The counted cells hold exactly %d mines.", amount.n)),
           amount.n);
    }

  if (count->mines)
    say_both (self, count->impossible ? _ ("Too few cells are left for the rest.") : room);
  say_conclusion (self, count->mines);
}

static void
word_supposition (Words *self, gboolean mine)
{
  g_autofree char *place = list_places (self, SAPER_LOOK_DOTTED, SAPER_LOOK_DOTTED);

  say (self->text, "%s",
       mine ? _ ("Suppose that the dotted cell is a mine.")
            : _ ("Suppose that the dotted cell is safe."));
  say (self->spoken,
       mine ? _ ("Suppose that the cell at %s is a mine.")
            : _ ("Suppose that the cell at %s is safe."),
       place);
}

void
saper_step_word (SaperStep *self, const SaperPosition *position, const SaperFinding *finding,
                 int mines_left)
{
  Words words = { self, position, &self->text, &self->spoken };

  if (self->kind == SAPER_STEP_SINGLE)
    word_single (&words, finding);
  else if (self->kind == SAPER_STEP_COMPARE)
    word_comparison (&words, finding);
  else if (self->kind == SAPER_STEP_TALLY)
    word_tally (&words, finding);
  else if (self->kind == SAPER_STEP_COUNT)
    word_count (&words, finding, mines_left);
  else if (self->kind == SAPER_STEP_SUPPOSE)
    word_supposition (&words, finding->mines);
  else
    {
      say_both (&words, _ ("What we supposed has failed."));
      say_conclusion (&words, finding->mines);
    }
}

void
saper_step_word_plain (SaperStep *self, const SaperHint *hint)
{
  self->spoken = g_strdup (hint->text);

  if (hint->kind == SAPER_HINT_GUESS)
    {
      say (&self->text, "%s", hint->where);
      /* Rounding must not make a guess look certain. */
      say (&self->text, _ ("The star marks the best guess, with a %.1f%% chance of a mine."),
           CLAMP (100 * hint->odds, 0.1, 99.9));
    }
  else
    say (&self->text, "%s",
         hint->kind == SAPER_HINT_MINE
             ? _ ("The dotted cell is a mine, but the proof is too long to walk through.")
             : _ ("The dotted cell is safe, but the proof is too long to walk through."));
}

void
saper_step_word_ending (SaperStep *self, const SaperHint *hint, int width)
{
  int row = hint->cell / width + 1;
  int column = hint->cell % width + 1;

  if (hint->wrong_flag)
    {
      say (&self->text, "%s", _ ("A flag there is wrong."));
      say (&self->spoken, _ ("The flag at row %d, column %d is wrong."), row, column);
    }
  else if (self->kind == SAPER_STEP_COUNT && self->concluded->len > 1)
    /* The list of places may have been cut short before it. */
    say (&self->spoken, _ ("Row %d, column %d is one of them."), row, column);
}
