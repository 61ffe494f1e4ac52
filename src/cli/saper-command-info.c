#include <glib/gi18n.h>

#include "cli/saper-commands.h"
#include "cli/saper-inputs.h"
#include "cli/saper-output.h"
#include "core/saper-metrics.h"

static const char *const results[] = {
  [SAPER_STATE_PLAYING] = "unfinished", [SAPER_STATE_WON] = "won", [SAPER_STATE_LOST] = "lost"
};

static void
set_board (JsonObject *object, const SaperFile *content, const SaperMetrics *metrics)
{
  const SaperLayout *layout = content->record->layout;

  json_object_set_string_member (object, "format", content->format);
  json_object_set_int_member (object, "width", layout->width);
  json_object_set_int_member (object, "height", layout->height);
  json_object_set_int_member (object, "mines", layout->n_mines);
  saper_json_set_layout (object, layout);
  json_object_set_int_member (object, "3bv", metrics->bbbv);
  json_object_set_int_member (object, "openings", metrics->openings);
  json_object_set_int_member (object, "islands", metrics->islands);
  if (content->record->start != SAPER_NO_CELL)
    json_object_set_array_member (object, "start",
                                  saper_json_new_cell (content->record->start, layout->width));
}

static void
set_game (JsonObject *object, const SaperRecord *record, const SaperMetrics *metrics)
{
  json_object_set_string_member (object, "result", results[metrics->state]);
  json_object_set_int_member (object, "time_ms", metrics->time);
  json_object_set_int_member (object, "solved_3bv", metrics->solved_bbbv);
  json_object_set_int_member (object, "left", metrics->left);
  json_object_set_int_member (object, "right", metrics->right);
  json_object_set_int_member (object, "chords", metrics->chords);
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
}

static gboolean
report (SaperFile *content, gconstpointer data, JsonObject *object, GString *text, GError **error)
{
  g_autofree char *rows = NULL;
  SaperMetrics metrics;

  if (!saper_file_check_layout (content, error))
    return FALSE;

  metrics = saper_metrics_measure (content->record);
  if (object != NULL)
    {
      set_board (object, content, &metrics);
      if (saper_file_has_game (content))
        set_game (object, content->record, &metrics);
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
