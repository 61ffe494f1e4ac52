#include "learn/saper-quiz-search.h"

#include "core/saper-random.h"
#include "core/saper-task.h"
#include "learn/saper-drill-fit.h"
#include "learn/saper-drill-search.h"

#define AREA SAPER_DRILL_AREA

/* Mines that are not flagged are of use only for the safe cells that they lead to. Flags @mines in
 * @known, and returns the cells that a single number then proves safe. */
static SaperCellSet
follow_mines (SaperPosition *known, SaperCellSet mines)
{
  SaperCellSet safe = 0;

  for (int cell = 0; cell < AREA; cell++)
    if (mines & SAPER_CELL_BIT (cell))
      known->cells[cell] = SAPER_CELL_FLAG;

  for (int number = 0; number < AREA; number++)
    {
      int cells[8];

      for (int n = saper_position_list_chord (known, number, cells); n > 0; n--)
        safe |= SAPER_CELL_BIT (cells[n - 1]);
    }

  return safe;
}

/* Takes the flags off @drill, and returns which cells to ask for in place of @proven. */
static SaperCellSet
remove_flags (SaperDrill *drill, SaperPosition *known, SaperCellSet proven)
{
  if (drill->lesson == SAPER_LESSON_ALL_MINES)
    proven = follow_mines (known, proven);

  for (int cell = 0; cell < AREA; cell++)
    if (saper_layout_has_mine (drill->layout, cell))
      {
        proven &= ~SAPER_CELL_BIT (cell);
        drill->position->cells[cell] = SAPER_CELL_HIDDEN;
      }

  return proven;
}

SaperQuiz *
saper_quiz_new_for_lesson (SaperLessonIndex lesson, gboolean flags, guint64 seed,
                           GCancellable *cancellable, GError **error)
{
  SaperRandom random = saper_random_start (seed, lesson);
  g_autoptr (SaperDrill) drill = NULL;
  g_autoptr (SaperPosition) known = NULL;
  SaperCellSet asked;
  SaperQuiz *self;

  flags |= lesson == SAPER_LESSON_CHORDING;

  /* In every lesson a good share of the drills has a safe cell, so this soon ends. */
  do
    {
      g_clear_pointer (&drill, saper_drill_free);
      g_clear_pointer (&known, saper_position_free);
      drill = saper_drill_new (lesson, saper_random_next (&random), cancellable, error);
      if (drill == NULL)
        return NULL;

      known = saper_position_copy (drill->position);
      asked = saper_drill_find_all (drill);
      if (!flags)
        asked = remove_flags (drill, known, asked);
    }
  while (asked == 0 && lesson != SAPER_LESSON_CHORDING && lesson != SAPER_LESSON_GUESSING);

  self = saper_quiz_new (g_steal_pointer (&drill), g_steal_pointer (&known), flags, NULL,
                         cancellable, error);
  for (int cell = 0; self != NULL && cell < AREA; cell++)
    if (asked & SAPER_CELL_BIT (cell))
      {
        g_array_append_val (self->asked, cell);
        if (!(asked & SAPER_CELL_BIT (self->drill->key)))
          self->drill->key = cell;
      }

  return self;
}

typedef struct
{
  SaperLessonIndex lesson;
  gboolean flags;
  guint64 seed;
} Order;

static gpointer
fill_order (gpointer data, GCancellable *cancellable, GError **error)
{
  const Order *order = data;

  return saper_quiz_new_for_lesson (order->lesson, order->flags, order->seed, cancellable, error);
}

static const SaperWork work = { fill_order, g_free, (GDestroyNotify) saper_quiz_free };

void
saper_quiz_new_for_lesson_async (SaperLessonIndex lesson, gboolean flags, guint64 seed,
                                 GCancellable *cancellable, GAsyncReadyCallback callback,
                                 gpointer data)
{
  Order order = { lesson, flags, seed };

  saper_task_run (&work, g_memdup2 (&order, sizeof order), cancellable, callback, data);
}

SaperQuiz *
saper_quiz_new_for_lesson_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&work, result, error);
}
