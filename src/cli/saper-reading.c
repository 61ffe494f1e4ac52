#include "cli/saper-reading.h"

#include <glib/gi18n.h>

#include "cli/saper-inputs.h"
#include "cli/saper-output.h"
#include "core/saper-error.h"

#define MAX_LISTED 20

GOptionEntry
saper_reading_get_option (char **mines)
{
  return (GOptionEntry){
    "mines", 0,
    0,       G_OPTION_ARG_FILENAME,
    mines,   N_ ("The total of mines, for a position or a picture that gives none"),
    "N"
  };
}

static gboolean
apply_option (SaperFile *content, const char *mines, GError **error)
{
  const SaperPosition *position = content->position;
  int given = position != NULL ? position->n_mines : content->record->rules.n_mines;
  int area = position != NULL ? position->width * position->height
                              : content->record->rules.width * content->record->rules.height;
  gint64 n;

  if (!saper_parse_number (mines, "--mines", 0, area - 1, &n, SAPER_ERROR_OPTION, error))
    return FALSE;

  if (content->total != SAPER_TOTAL_GIVEN)
    saper_file_set_total (content, (int) n);
  else if (n != given)
    {
      g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION,
                   _ ("--mines %d contradicts the board’s own total of %d"), (int) n, given);
      return FALSE;
    }

  return TRUE;
}

static JsonArray *
list_doubtful (const SaperFile *content)
{
  const SaperPosition *position = content->position;
  JsonArray *cells = json_array_new ();

  for (int cell = 0; cell < position->width * position->height; cell++)
    if (content->doubtful[cell])
      json_array_add_array_element (cells, saper_json_new_cell (cell, position->width));
  return cells;
}

/* Returns (transfer full) (nullable) a sentence that names the doubtful cells. */
static char *
describe_doubtful (const SaperFile *content)
{
  int n = saper_file_count_doubtful (content);
  g_autoptr (GString) cells = g_string_new (NULL);

  if (n == 0)
    return NULL;

  for (int cell = 0, listed = 0; listed < MIN (n, MAX_LISTED); cell++)
    if (content->doubtful[cell])
      {
        g_string_append (cells, listed++ > 0 ? "; " : "");
        g_string_append_printf (cells, C_ ("place", "row %d, column %d"),
                                cell / content->position->width + 1,
                                cell % content->position->width + 1);
      }

  g_string_append (cells, n > MAX_LISTED ? "; …" : "");
  /* Translators: %s is a list of cells. */
  return g_strdup_printf (ngettext ("%d cell may be misread, so check it in the picture: %s",
                                    "%d cells may be misread, so check them in the picture: %s", n),
                          n, cells->str);
}

gboolean
saper_reading_settle (SaperFile *content, const char *path, const char *mines, JsonObject *object,
                      GError **error)
{
  const SaperPosition *position = content->position;
  g_autofree char *doubts = describe_doubtful (content);

  if (mines != NULL && !apply_option (content, mines, error))
    return FALSE;

  if (content->total == SAPER_TOTAL_UNKNOWN)
    {
      g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                   _ ("the total of mines is not given, and %d×%d is no standard level; give it "
                      "with --mines N, flagged mines included"),
                   position->width, position->height);
      return FALSE;
    }

  if (content->total == SAPER_TOTAL_ASSUMED)
    {
      g_autofree char *notice = g_strdup_printf (
          _ ("The total of mines is not given, so it is assumed to be %d, as in the standard level "
             "of %d×%d. Give another with --mines N."),
          position->n_mines, position->width, position->height);

      saper_inputs_warn (path, notice);
      if (object != NULL)
        json_object_set_int_member (object, "assumed_mines", position->n_mines);
    }

  if (content->note != NULL)
    saper_inputs_warn (path, content->note);
  if (doubts != NULL)
    saper_inputs_warn (path, doubts);
  if (object != NULL && content->doubtful != NULL)
    json_object_set_array_member (object, "doubtful", list_doubtful (content));
  return TRUE;
}

void
saper_reading_describe (const SaperFile *content, JsonObject *object, GString *text)
{
  const SaperPosition *position = content->position;
  g_autofree char *rows = saper_position_to_text (position);
  g_autofree char *doubts = describe_doubtful (content);

  if (object != NULL)
    {
      json_object_set_string_member (object, "format", content->format);
      json_object_set_int_member (object, "width", position->width);
      json_object_set_int_member (object, "height", position->height);
      saper_json_set_rows (object, "rows", rows);
      json_object_set_array_member (object, "doubtful", list_doubtful (content));
      return;
    }

  saper_append_line (text, _ ("Format: %s"), content->format);
  if (doubts != NULL)
    saper_append_line (text, "%s", doubts);
  g_string_append (text, rows);
}
