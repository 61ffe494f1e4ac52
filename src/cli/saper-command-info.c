#include <glib/gi18n.h>
#include <math.h>

#include "cli/saper-commands.h"
#include "cli/saper-inputs.h"
#include "cli/saper-output.h"
#include "cli/saper-reading.h"

static void
set_board (JsonObject *object, const SaperFile *content, const double *figures)
{
  const SaperLayout *layout = content->record->layout;

  json_object_set_string_member (object, "format", content->format);
  json_object_set_int_member (object, "width", layout->width);
  json_object_set_int_member (object, "height", layout->height);
  json_object_set_int_member (object, "mines", layout->n_mines);
  saper_json_set_layout (object, layout);
  saper_json_set_figures (object, SAPER_IN_BOARD_JSON, figures);
  if (content->record->start != SAPER_NO_CELL)
    json_object_set_array_member (object, "start",
                                  saper_json_new_cell (content->record->start, layout->width));
}

static void
set_game (JsonObject *object, const SaperRecord *record, SaperState state, const double *figures)
{
  json_object_set_string_member (object, "result", saper_result_names[state]);
  saper_json_set_figures (object, SAPER_IN_GAME_JSON, figures);
  if (record->player != NULL)
    json_object_set_string_member (object, "player", record->player);
}

static void
append_board (GString *text, const SaperFile *content, const SaperMetrics *metrics)
{
  const SaperLayout *layout = content->record->layout;

  saper_append_line (text, _ ("Format: %s"), content->format);
  saper_append_line (
      text, ngettext ("Board: %d×%d with %d mine", "Board: %d×%d with %d mines", layout->n_mines),
      layout->width, layout->height, layout->n_mines);
  saper_append_line (text, _ ("3BV: %d (openings: %d, islands: %d)"), metrics->bbbv,
                     metrics->openings, metrics->islands);
}

static char *
format_figure (SaperFigure figure, double value)
{
  SaperWording wording = saper_figures[figure].wording;

  if (isnan (value))
    return g_strdup ("–");
  if (wording == SAPER_WORDING_TRUTH)
    return g_strdup (value != 0 ? _ ("Yes") : _ ("No"));
  if (wording == SAPER_WORDING_TIME)
    /* Translators: seconds. */
    return g_strdup_printf (_ ("%.3f s"), value / 1000);
  if (wording == SAPER_WORDING_SHARE)
    return g_strdup_printf (_ ("%.0f%%"), 100 * value);
  return g_strdup_printf ("%.*f", saper_figure_is_whole (figure) ? 0 : 2, value);
}

static void
append_figure (GString *text, SaperFigure figure, const SaperMetrics *metrics)
{
  const char *label = _ (saper_figures[figure].label);
  g_autofree char *value = format_figure (figure, saper_figures[figure].measure (metrics));

  if (figure == SAPER_FIGURE_STNB)
    saper_append_line (text, _ ("STNB, with the constants of ms-toollib: %s"), value);
  else
    /* Translators: a figure and its value, as in "Path: 120". */
    saper_append_line (text, C_ ("figure", "%s: %s"), label, value);
}

static void
append_game (GString *text, const SaperRecord *record, const SaperMetrics *metrics)
{
  double seconds = (double) metrics->time / 1000;

  if (record->player != NULL && record->player[0] != '\0')
    saper_append_line (text, _ ("Player: %s"), record->player);
  saper_append_line (text,
                     metrics->state == SAPER_STATE_WON    ? _ ("Result: won in %.3f s")
                     : metrics->state == SAPER_STATE_LOST ? _ ("Result: lost after %.3f s")
                                                          : _ ("Result: unfinished after %.3f s"),
                     seconds);
  saper_append_line (text, _ ("Solved 3BV: %d (%.2f a second)"), metrics->solved_bbbv,
                     saper_metrics_get_speed (metrics));
  saper_append_line (text, _ ("Clicks: %d (left: %d, right: %d, chords: %d)"),
                     saper_metrics_get_clicks (metrics), metrics->left, metrics->right,
                     metrics->chords);

  append_figure (text, SAPER_FIGURE_EFFICIENCY, metrics);
  for (SaperFigure figure = SAPER_FIGURE_EFFECTIVE; figure < SAPER_N_FIGURES; figure++)
    append_figure (text, figure, metrics);
}

static gboolean
report (SaperFile *content, const char *path, gconstpointer data, JsonObject *object, GString *text,
        GError **error)
{
  g_autofree char *rows = NULL;
  SaperMetrics metrics;

  if (content->picture != NULL)
    {
      saper_reading_describe (content, object, text);
      return TRUE;
    }

  if (!saper_file_check_layout (content, error))
    return FALSE;

  metrics = saper_metrics_measure (content->record);
  if (object != NULL)
    {
      double figures[SAPER_N_FIGURES];

      saper_figure_measure_all (&metrics, figures);
      set_board (object, content, figures);
      if (saper_file_has_game (content))
        set_game (object, content->record, metrics.state, figures);
      return TRUE;
    }

  append_board (text, content, &metrics);
  if (saper_file_has_game (content))
    append_game (text, content->record, &metrics);
  rows = saper_layout_to_text (content->record->layout);
  g_string_append (text, rows);
  return TRUE;
}

int
saper_command_info (GOptionContext *context, char **arguments, GError **error)
{
  return saper_inputs_run (context, arguments, NULL, report, NULL, error);
}
