#include <errno.h>
#include <glib/gi18n.h>
#include <stdlib.h>

#include "cli/saper-arguments.h"
#include "cli/saper-commands.h"
#include "cli/saper-output.h"
#include "cli/saper-progress-bar.h"
#include "core/saper-error.h"
#include "formats/saper-file.h"
#include "play/saper-tournament.h"

#define MAX_GAMES 1000000000

typedef struct
{
  gint64 n_games;
  char *folder;
} Run;

static gboolean
keep_game (const SaperRecord *record, gpointer data, GError **error)
{
  const Run *run = data;
  g_autofree char *name =
      g_strdup_printf ("%" G_GUINT64_FORMAT "-%s.saper", record->seed,
                       record->first_ending == SAPER_STATE_WON ? "won" : "lost");
  g_autoptr (GFile) file = g_file_new_build_filename (run->folder, name, NULL);

  return saper_file_save (file, record, NULL, error);
}

static void
draw_bar (const SaperScore *score, gpointer data)
{
  const Run *run = data;

  saper_progress_bar_draw (score->n_games, run->n_games);
}

static gboolean
write_score (const SaperScore *score, guint64 seed, gboolean json, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *seed_text = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);
  g_autofree char *text = NULL;
  double rate = (double) score->n_wins / (double) score->n_games;
  double low, high;

  saper_score_get_interval (score, &low, &high);
  if (!json)
    {
      text = g_strdup_printf (
          _ ("Won %lld of %lld: %.2f%% (95%% confidence interval: %.2f%% to %.2f%%)\n"),
          (long long) score->n_wins, (long long) score->n_games, 100 * rate, 100 * low, 100 * high);
      return saper_output_write (text, error);
    }

  json_object_set_int_member (object, "games", score->n_games);
  json_object_set_int_member (object, "wins", score->n_wins);
  json_object_set_double_member (object, "win_rate", rate);
  json_object_set_double_member (object, "win_rate_low", low);
  json_object_set_double_member (object, "win_rate_high", high);
  json_object_set_string_member (object, "seed", seed_text);
  return saper_output_write_json (object, error);
}

static gboolean
make_folder (const char *folder, GError **error)
{
  g_autofree char *name = g_filename_display_name (folder);
  int cause = g_mkdir_with_parents (folder, 0777) == 0 ? 0 : errno;

  if (cause != 0)
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), "%s: %s", name,
                 g_strerror (cause));
  return cause == 0;
}

int
saper_command_autoplay (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *games = NULL;
  g_autofree char *folder = NULL;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_FILENAME, &games, N_ ("How many games; each has the next seed"),
      "N" },
    { "keep", 0, 0, G_OPTION_ARG_FILENAME, &folder, N_ ("Save every game in this folder"),
      N_ ("DIR") },
    G_OPTION_ENTRY_NULL,
  };
  gboolean json, done;
  g_autoptr (SaperRecord) model =
      saper_arguments_parse_board (context, arguments, entries, &json, error);
  Run run = { 1000, folder };
  SaperScore score;

  if (model == NULL
      || (games != NULL
          && !saper_parse_number (g_strstrip (games), "--games", 1, MAX_GAMES, &run.n_games,
                                  SAPER_ERROR_OPTION, error))
      || (folder != NULL && !make_folder (folder, error)))
    return EXIT_FAILURE;

  done = saper_tournament_run (model, run.n_games, folder != NULL ? keep_game : NULL, draw_bar,
                               &run, &score, error);
  saper_progress_bar_erase ();

  return done && write_score (&score, model->seed, json, error) ? EXIT_SUCCESS : EXIT_FAILURE;
}
