#include <glib/gi18n.h>
#include <stdlib.h>

#include "cli/saper-arguments.h"
#include "cli/saper-coach-files.h"
#include "cli/saper-commands.h"
#include "cli/saper-progress-bar.h"
#include "cli/saper-recovery.h"
#include "play/saper-options.h"
#include "store/saper-coaching.h"
#include "store/saper-statistics.h"

/* The history keeps each batch as it is done, so Ctrl+C loses only a fraction of a second. */
static gboolean
work_out_history (const SaperCategory *category, GError **error)
{
  SaperCoachProgress progress;
  gboolean worked;

  while ((worked = saper_coaching_work_some (category, SAPER_COACH_ADVICE, &progress, NULL, error))
         && progress.n_done < progress.n_games)
    saper_progress_bar_draw (progress.n_done, progress.n_games);

  saper_progress_bar_erase ();
  return worked;
}

static gboolean
ask_history (const SaperCategory *category, SaperCoachReport *report, GError **error)
{
  g_autofree SaperCoaching *coaching =
      work_out_history (category, error) ? saper_coaching_advise (category, NULL, error) : NULL;
  g_autoptr (SaperSurvey) survey = coaching != NULL ? saper_statistics_survey (NULL, error) : NULL;

  if (survey == NULL)
    return FALSE;

  *report = (SaperCoachReport){ coaching->advice, coaching->n_left_out,
                                .mixed_boards = category == NULL && survey->categories->len > 1 };
  return TRUE;
}

static gboolean
coach_history (const SaperCategory *category, SaperCoachReport *report, GError **error)
{
  GError *failure = NULL;

  return ask_history (category, report, &failure)
         || (saper_recovery_try (&failure, error) && ask_history (category, report, error));
}

int
saper_command_coach (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (GStrv) paths = NULL;
  const GOptionEntry entries[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, N_ ("[FILE...]") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (SaperOptions) options = saper_options_new_for_category (context);
  g_autoptr (SaperRecord) model = NULL;
  SaperRules defaults = saper_rules_default ();
  SaperCategory chosen;
  const SaperCategory *category = NULL;
  SaperCoachReport report;
  int status = EXIT_SUCCESS;
  gboolean json;

  if (!saper_arguments_parse (context, arguments, entries, &json, error))
    return EXIT_FAILURE;

  if (saper_options_any_given (options))
    {
      model = saper_options_dup_record (options, &defaults, error);
      if (model == NULL)
        return EXIT_FAILURE;
      chosen = saper_category_for_rules (&model->rules);
      category = &chosen;
    }

  if (paths != NULL)
    status = saper_coach_files (paths, category, &report);
  else if (!coach_history (category, &report, error))
    return EXIT_FAILURE;

  /* Where every file was bad, the messages have said all. */
  if (status != EXIT_SUCCESS && report.advice.games == 0)
    return status;

  return saper_coach_report_write (&report, json, error) ? status : EXIT_FAILURE;
}
