#include <glib/gi18n.h>
#include <stdlib.h>

#include "cli/saper-arguments.h"
#include "cli/saper-commands.h"
#include "cli/saper-output.h"
#include "core/saper-error.h"
#include "deal/saper-classic.h"
#include "play/saper-options.h"

#define MAX_COUNT 1000000000

static gboolean
parse_first (const char *at, const SaperRecord *record, int *first, GError **error)
{
  if (at != NULL)
    return saper_options_parse_cell (at, "--at", &record->rules, first, error);
  if (record->layout != NULL || record->rules.first_click == SAPER_FIRST_CLICK_ANY)
    return TRUE;

  g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION,
               _ ("new needs the first click: --at X,Y, from 0,0 to %d,%d"),
               record->rules.width - 1, record->rules.height - 1);
  return FALSE;
}

static gboolean
write_text (const SaperLayout *layout, gboolean after_another, GError **error)
{
  g_autofree char *text = saper_layout_to_text (layout);

  return (!after_another || saper_output_write ("\n", error)) && saper_output_write (text, error);
}

static gboolean
write_json (const SaperLayout *layout, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();

  saper_json_set_layout (object, layout);
  return saper_output_write_json (object, error);
}

int
saper_command_new (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *at = NULL;
  g_autofree char *count_text = NULL;
  const GOptionEntry entries[] = {
    { "at", 0, 0, G_OPTION_ARG_FILENAME, &at, N_ ("The first click, counted from 0"), "X,Y" },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &count_text,
      N_ ("How many boards; each has the next seed"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  gboolean json;
  g_autoptr (SaperRecord) record =
      saper_arguments_parse_board (context, arguments, entries, &json, error);
  gint64 count = 1;
  int first = 0;

  if (record == NULL)
    return EXIT_FAILURE;
  if (count_text != NULL
      && !saper_parse_number (g_strstrip (count_text), "--count", 1, MAX_COUNT, &count,
                              SAPER_ERROR_OPTION, error))
    return EXIT_FAILURE;
  if (!parse_first (at, record, &first, error))
    return EXIT_FAILURE;

  for (gint64 i = 0; i < count; i++)
    {
      g_autoptr (SaperLayout) layout =
          record->layout != NULL ? saper_layout_ref (record->layout)
                                 : saper_deal_classic (&record->rules, record->seed + i, first);

      if (!(json ? write_json (layout, error) : write_text (layout, i > 0, error)))
        return EXIT_FAILURE;
    }

  return EXIT_SUCCESS;
}
