#include "config.h"

#include "core/saper-metrics.h"
#include "formats/saper-export.h"
#include "formats/saper-mouse.h"
#include "formats/saper-rawvf.h"

static const char *const action_names[] = {
  [SAPER_MOUSE_MOVE] = "mv",       [SAPER_MOUSE_LEFT_DOWN] = "lc", [SAPER_MOUSE_LEFT_UP] = "lr",
  [SAPER_MOUSE_RIGHT_DOWN] = "rc", [SAPER_MOUSE_RIGHT_UP] = "rr",  [SAPER_MOUSE_MIDDLE_DOWN] = "mc",
  [SAPER_MOUSE_MIDDLE_UP] = "mr",  [SAPER_MOUSE_QUESTIONS] = "mt",
};

static void
append_seconds (GString *text, gint64 time)
{
  g_string_append_printf (text, "%s%" G_GINT64_FORMAT ".%03d", time < 0 ? "-" : "",
                          ABS (time) / 1000, (int) (ABS (time) % 1000));
}

/* Other programs' Beginner is 8×8, and they have no Quick. */
static const char *
name_level (const SaperRules *rules)
{
  const SaperLevel *level = saper_level_for_rules (rules);

  if (rules->width == 8 && rules->height == 8 && rules->n_mines == 10)
    return "Beginner";
  return level != NULL && level->height == 16 ? level->title : "Custom";
}

static void
append_header (GString *text, const SaperRecord *record)
{
  const SaperRules *rules = &record->rules;
  SaperMetrics metrics = saper_metrics_measure (record);
  g_autofree char *rows = g_strdelimit (saper_layout_to_text (record->layout), ".", '0');
  g_autoptr (GDateTime) date =
      record->started > 0 ? g_date_time_new_from_unix_utc (record->started / 1000) : NULL;

  g_string_append_printf (text, "RawVF_Version: Rev5\nProgram: Saper\nVersion: %s\nPlayer: %s\n",
                          SAPER_VERSION, record->player != NULL ? record->player : "");
  if (date != NULL)
    {
      g_autofree char *stamp = g_date_time_format (date, "%FT%T");

      g_string_append_printf (text, "Timestamp: %s.%03dZ\n", stamp, (int) (record->started % 1000));
    }
  g_string_append_printf (text, "Level: %s\nWidth: %d\nHeight: %d\nMines: %d\n", name_level (rules),
                          rules->width, rules->height, rules->n_mines);
  g_string_append_printf (text, "Mode: %s\nFirstClick: %s\n",
                          saper_export_get_aids (record) != 0 ? "UPK"
                                                              : saper_mode_names[rules->mode],
                          saper_first_click_names[rules->first_click]);
  g_string_append_printf (text, "Marks: %s\nSquareSize: %d\nBBBV: %d\nTime: ",
                          rules->question_marks ? "On" : "Off", SAPER_PATH_STEPS, metrics.bbbv);
  append_seconds (text, metrics.time);
  g_string_append_printf (text, "\nBoard:\n%sEvents:\n", rows);
}

GBytes *
saper_rawvf_write (const SaperRecord *record)
{
  g_autoptr (GArray) events = saper_mouse_list_events (record);
  GString *text = g_string_new (NULL);

  append_header (text, record);
  for (guint i = 0; i < events->len; i++)
    {
      const SaperMouseEvent *event = &g_array_index (events, SaperMouseEvent, i);

      append_seconds (text, event->time);
      g_string_append_printf (text, " %s ", action_names[event->action]);
      if (event->on_board)
        g_string_append_printf (text, "%d %d ", event->x / SAPER_PATH_STEPS + 1,
                                event->y / SAPER_PATH_STEPS + 1);
      g_string_append_printf (text, "(%d %d)\n", event->x, event->y);
    }

  return g_string_free_to_bytes (text);
}
