#include "learn/saper-quiz.h"

#include <glib/gi18n.h>

gboolean
saper_cells_contain (const GArray *cells, int cell)
{
  for (guint i = 0; i < cells->len; i++)
    if (g_array_index (cells, int, i) == cell)
      return TRUE;

  return FALSE;
}

/* A mine that others' proofs take for granted is itself proven in the position as shown. */
static SaperPosition *
get_premises (const SaperQuiz *self, int cell)
{
  return self->known->cells[cell] == SAPER_CELL_FLAG ? self->drill->position : self->known;
}

SaperQuiz *
saper_quiz_new (SaperDrill *drill, SaperPosition *known, gboolean flags, GArray *frame,
                GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperQuiz) self = g_new0 (SaperQuiz, 1);
  int n = frame != NULL ? (int) frame->len : known->width * known->height;

  self->drill = drill;
  self->known = known;
  self->flags = flags;
  self->frame = frame;
  self->asked = g_array_new (FALSE, FALSE, sizeof (int));
  self->found = g_array_new (FALSE, FALSE, sizeof (int));
  self->proofs = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) saper_hint_free);
  self->reaction_ms = self->total_ms = -1;

  for (int i = 0; i < n; i++)
    {
      int cell = frame != NULL ? g_array_index (frame, int, i) : i;
      const SaperPosition *premises = get_premises (self, cell);
      g_autoptr (SaperHint) proof = NULL;

      if (saper_drill_is_proven (drill, cell))
        proof = saper_hint_new_for_cell (premises, SAPER_FLAGS_TRUSTED, cell, cancellable, NULL);
      if (proof != NULL && saper_hint_add_steps (proof, premises, cancellable, NULL))
        g_hash_table_insert (self->proofs, GINT_TO_POINTER (cell), g_steal_pointer (&proof));
    }

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  return g_steal_pointer (&self);
}

void
saper_quiz_free (SaperQuiz *self)
{
  saper_drill_free (self->drill);
  saper_position_free (self->known);
  g_clear_pointer (&self->frame, g_array_unref);
  g_array_unref (self->asked);
  g_array_unref (self->found);
  g_hash_table_unref (self->proofs);
  g_free (self);
}

void
saper_quiz_set_up (const SaperQuiz *self, SaperBoard *board)
{
  int width = self->known->width;

  saper_drill_set_up (self->drill, board);
  for (guint i = 0; i < self->found->len; i++)
    {
      int cell = g_array_index (self->found, int, i);

      if (saper_layout_has_mine (self->drill->layout, cell))
        saper_board_cycle_mark (board, cell % width, cell / width);
    }
}

const SaperHint *
saper_quiz_get_proof (const SaperQuiz *self, int cell)
{
  return g_hash_table_lookup (self->proofs, GINT_TO_POINTER (cell));
}

void
saper_quiz_set_up_proof (const SaperQuiz *self, int cell, SaperBoard *board)
{
  SaperDrill drill = { .layout = self->drill->layout, .position = get_premises (self, cell) };

  saper_drill_set_up (&drill, board);
}

static int
count_left (const SaperQuiz *self)
{
  int n = 0;

  for (guint i = 0; i < self->asked->len; i++)
    n += !saper_cells_contain (self->found, g_array_index (self->asked, int, i));

  return n;
}

int
saper_quiz_get_next (const SaperQuiz *self)
{
  for (guint i = 0; i < self->asked->len; i++)
    if (!saper_cells_contain (self->found, g_array_index (self->asked, int, i)))
      return g_array_index (self->asked, int, i);

  return self->drill->key;
}

/* Returns (transfer full) @text (nullable), and how many cells are still to be found. */
static char *
add_count (const SaperQuiz *self, const char *text)
{
  int n = count_left (self);
  g_autofree char *count = g_strdup_printf (ngettext ("%d cell to go.", "%d cells to go.", n), n);

  return text != NULL ? g_strdup_printf (C_ ("lead and proof", "%s %s"), text, count)
                      : g_steal_pointer (&count);
}

char *
saper_quiz_describe_task (const SaperQuiz *self)
{
  if (self->asked->len == 0 && !self->flags)
    return g_strdup (_ ("No cell is surely safe. Open the one that is least likely to be a mine."));
  if (self->asked->len == 0)
    return g_strdup (saper_drill_get_task (self->drill));
  if (self->frame != NULL)
    return add_count (self, saper_layout_has_mine (self->drill->layout, self->drill->key)
                                ? _ ("Inside the frame, open what must be safe and flag what must "
                                     "be a mine.")
                                : _ ("Inside the frame, open what must be safe."));

  return add_count (self, self->flags ? _ ("Open or flag every cell that this idea proves.")
                                      : _ ("Open every cell that this idea proves safe."));
}

char *
saper_quiz_speak_task (const SaperQuiz *self)
{
  g_autofree char *task = NULL;
  int width = self->known->width;
  int first, last;

  if (self->frame == NULL)
    return NULL;

  task = saper_quiz_describe_task (self);
  first = g_array_index (self->frame, int, 0);
  last = g_array_index (self->frame, int, self->frame->len - 1);
  /* Translators: spoken. %s is a few sentences that say what to do. */
  return g_strdup_printf (_ ("The frame has rows %d to %d and columns %d to %d. %s"),
                          first / width + 1, last / width + 1, first % width + 1, last % width + 1,
                          task);
}

static gboolean
takes_answer (const SaperQuiz *self, int cell)
{
  return (self->frame == NULL || saper_cells_contain (self->frame, cell))
         && !saper_cells_contain (self->found, cell);
}

static SaperAnswer *
new_remark (int cell, char *text)
{
  SaperAnswer *answer = g_new0 (SaperAnswer, 1);

  answer->cell = cell;
  answer->proof = SAPER_NO_CELL;
  answer->text = text;
  return answer;
}

/* Returns (transfer full) what it comes to that the @n proven @cells are rightly named. */
static SaperAnswer *
take_cells (SaperQuiz *self, const int *cells, int n, int elapsed_ms)
{
  int before = count_left (self);
  SaperAnswer *answer;

  g_array_append_vals (self->found, cells, n);
  if (count_left (self) == before)
    return new_remark (cells[0],
                       add_count (self, _ ("That is proven too, but it is not asked for.")));

  if (self->reaction_ms < 0)
    self->reaction_ms = elapsed_ms;
  if (count_left (self) > 0)
    return new_remark (cells[0], add_count (self, NULL));

  self->total_ms = elapsed_ms;
  answer = new_remark (
      cells[0], self->total_ms == self->reaction_ms
                    ? g_strdup_printf (_ ("That took %.1f s."), elapsed_ms / 1000.0)
                    : g_strdup_printf (_ ("The first cell took %.1f s, and all of them %.1f s."),
                                       self->reaction_ms / 1000.0, elapsed_ms / 1000.0));
  answer->kind = SAPER_ANSWER_RIGHT;
  return answer;
}

/* Every flag on the board is proven, so all that a chord would open is proven too. */
static SaperAnswer *
take_chord (SaperQuiz *self, const SaperPosition *position, int number, int elapsed_ms)
{
  int cells[8];
  int n_opened = saper_position_list_chord (position, number, cells);
  int n = 0;

  for (int i = 0; i < n_opened; i++)
    if (takes_answer (self, cells[i]))
      cells[n++] = cells[i];

  return n > 0 ? take_cells (self, cells, n, elapsed_ms)
               : new_remark (number, saper_quiz_describe_task (self));
}

static SaperAnswer *
judge_as_drill (SaperQuiz *self, const SaperPosition *position, SaperMoveKind kind, int cell,
                int elapsed_ms)
{
  SaperAnswer *answer = saper_answer_new (self->drill, position, kind, cell);
  g_autofree char *time = g_strdup_printf (_ ("That took %.1f s."), elapsed_ms / 1000.0);
  g_autofree char *text = NULL;

  if (answer->kind == SAPER_ANSWER_RIGHT)
    {
      self->reaction_ms = self->total_ms = elapsed_ms;
      text = answer->text;
      answer->text = g_strdup_printf (C_ ("lead and proof", "%s %s"), text, time);
    }

  return answer;
}

SaperAnswer *
saper_quiz_answer (SaperQuiz *self, const SaperPosition *position, SaperMoveKind kind, int cell,
                   int elapsed_ms)
{
  SaperAnswer *answer;

  if (kind == SAPER_MOVE_CHORD && self->asked->len > 0)
    return take_chord (self, position, cell, elapsed_ms);
  if (kind == SAPER_MOVE_MARK && !self->flags)
    return new_remark (cell, g_strdup (_ ("This position is played without flags.")));
  if (self->drill->lesson != SAPER_LESSON_CHORDING
      && (kind == SAPER_MOVE_CHORD || position->cells[cell] != SAPER_CELL_HIDDEN
          || !takes_answer (self, cell)))
    return new_remark (cell, saper_quiz_describe_task (self));
  if (self->asked->len == 0)
    return judge_as_drill (self, position, kind, cell, elapsed_ms);

  answer = saper_answer_new (self->drill, position, kind, cell);
  if (answer->kind == SAPER_ANSWER_RIGHT)
    {
      saper_answer_free (answer);
      answer = take_cells (self, &cell, 1, elapsed_ms);
      answer->played = kind == SAPER_MOVE_MARK;
    }
  else if (saper_quiz_get_proof (self, cell) == NULL)
    {
      answer->proof = saper_quiz_get_next (self);
    }

  return answer;
}
