#include "cli/saper-coach-files.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "cli/saper-inputs.h"
#include "cli/saper-progress-bar.h"
#include "core/saper-error.h"
#include "core/saper-parallel.h"
#include "play/saper-program.h"

#define FILES_PER_CORE 64

/* All that is kept of a file, so that thousands fit in memory. */
typedef struct
{
  SaperTiming *timing; /* NULL if the file is bad or of another category */
  SaperCategory category;
  gint64 started;
  char *player;
  gboolean timed;
  GError *error;
} Game;

typedef struct
{
  char **paths;
  guint n_paths;
  guint n_taken;
  const SaperCategory *category;
  GPtrArray *games; /* those that have a timing */
  int n_left_out;
  int status;
} Run;

static void
game_free (gpointer data)
{
  Game *self = data;

  g_clear_pointer (&self->timing, saper_timing_free);
  g_clear_error (&self->error);
  g_free (self->player);
  g_free (self);
}

static gboolean
check_played (const SaperFile *content, GError **error)
{
  if (saper_file_has_game (content) && content->record->moves->len > 0)
    return saper_file_check_layout (content, error);

  g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                       _ ("the file holds no moves to coach"));
  return FALSE;
}

/* "autoplay" and "play" from a script make their moves in no time. */
static gboolean
has_own_time (const SaperRecord *record)
{
  for (guint i = 0; i < record->moves->len; i++)
    {
      const SaperMove *move = &g_array_index (record->moves, SaperMove, i);

      if (move->time > 0 && !move->by_solver)
        return TRUE;
    }

  return FALSE;
}

static gpointer
work_out (gint64 index, gpointer data, GCancellable *cancellable, gboolean *is_last)
{
  const Run *run = data;
  Game *game = g_new0 (Game, 1);
  g_autoptr (SaperFile) content = saper_inputs_load (run->paths[index], &game->error);

  if (content == NULL)
    return game;

  if (check_played (content, &game->error))
    {
      game->category = saper_category_for_rules (&content->record->rules);
      game->started = content->record->started;
      game->timed = has_own_time (content->record);
      game->player = g_strdup (content->record->player);
      if (run->category == NULL || saper_category_equal (run->category, &game->category))
        game->timing = saper_timing_new (content->record, cancellable, &game->error);
    }

  saper_inputs_name_file (run->paths[index], &game->error);
  return game;
}

static gboolean
take_game (gpointer result, gpointer data)
{
  Run *run = data;
  Game *game = result;

  run->n_taken++;
  if (game->error != NULL)
    {
      saper_progress_bar_erase ();
      run->status = saper_program_report (game->error);
    }
  else if (game->timing == NULL)
    run->n_left_out++;
  else
    {
      g_ptr_array_add (run->games, g_memdup2 (game, sizeof *game));
      *game = (Game){ 0 };
    }

  return TRUE;
}

static void
draw_bar (gpointer data)
{
  const Run *run = data;

  saper_progress_bar_draw (run->n_taken, run->n_paths);
}

static int
compare_dates (gconstpointer a, gconstpointer b)
{
  gint64 one = (*(Game *const *) a)->started;
  gint64 other = (*(Game *const *) b)->started;

  return (one > other) - (one < other);
}

int
saper_coach_files (char **paths, const SaperCategory *category, SaperCoachReport *report)
{
  static const SaperLoop loop = { work_out, take_game, game_free, FILES_PER_CORE,
                                  .tick = draw_bar };
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (game_free);
  g_autoptr (GPtrArray) timings = g_ptr_array_new ();
  Run run = { paths, g_strv_length (paths), 0, category, games, 0, EXIT_SUCCESS };

  saper_parallel_run (&loop, run.n_paths, &run, NULL);
  *report = (SaperCoachReport){ .n_left_out = run.n_left_out };

  /* The sort is stable, so games without a date stay as they were given. */
  g_ptr_array_sort (games, compare_dates);
  for (guint i = 0; i < games->len; i++)
    {
      const Game *first = games->pdata[0];
      const Game *game = games->pdata[i];

      g_ptr_array_add (timings, game->timing);
      report->n_untimed += !game->timed;
      report->mixed_boards |= !saper_category_equal (&game->category, &first->category);
      report->mixed_players |= g_strcmp0 (game->player, first->player) != 0;
    }

  report->advice = saper_advice_weigh ((const SaperTiming *const *) timings->pdata, timings->len);
  saper_progress_bar_erase ();
  return run.status;
}
