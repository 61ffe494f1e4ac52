#include <glib/gi18n.h>
#include <stdlib.h>

#include "cli/saper-arguments.h"
#include "cli/saper-batch.h"
#include "cli/saper-commands.h"
#include "cli/saper-output.h"
#include "core/saper-error.h"
#include "deal/saper-dealer.h"
#include "formats/saper-share-code.h"
#include "play/saper-options.h"

#define MAX_COUNT 1000000000
#define CHUNK_CELLS 100000
#define NO_GUESS_CHUNK_CELLS 2000

typedef struct
{
  const SaperRecord *model;
  gboolean json;
  gboolean code;
} Order;

/* A given board keeps its own start, the only one from which it is known to need no guess. */
static gboolean
parse_first (const char *at, SaperRecord *record, GError **error)
{
  int first = 0;

  if (at != NULL && !saper_options_parse_cell (at, "--at", &record->rules, &first, error))
    return FALSE;
  if (record->start == SAPER_NO_CELL && (at != NULL || record->layout == NULL))
    record->start = first;
  if (at != NULL || record->layout != NULL
      || (record->rules.first_click == SAPER_FIRST_CLICK_ANY
          && record->rules.mode != SAPER_MODE_NO_GUESS))
    return TRUE;

  g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION,
               _ ("new needs the first click: --at X,Y, from 0,0 to %d,%d"),
               record->rules.width - 1, record->rules.height - 1);
  return FALSE;
}

static void
append_json (GString *text, const SaperLayout *layout, const char *code)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *line = NULL;

  saper_json_set_layout (object, layout);
  json_object_set_string_member (object, "code", code);
  line = saper_json_to_text (object);
  g_string_append (text, line);
}

static gboolean
append_board (gint64 index, GString *text, gconstpointer data, GCancellable *cancellable,
              GError **error)
{
  const Order *order = data;
  g_autoptr (SaperRecord) record = saper_record_copy (order->model);
  g_autofree char *board = NULL;

  if (record->layout == NULL)
    {
      record->seed += index;
      record->layout = saper_deal (&record->rules, record->seed, record->start,
                                   &(SaperDealing){ cancellable }, error);
    }
  if (record->layout == NULL)
    return FALSE;

  if (!order->json && !order->code)
    {
      board = saper_layout_to_text (record->layout);
      g_string_append (text, index > 0 ? "\n" : "");
      g_string_append (text, board);
      return TRUE;
    }

  board = saper_share_code_write (record);
  if (order->json)
    append_json (text, record->layout, board);
  else
    g_string_append (text, board);
  g_string_append_c (text, '\n');

  return TRUE;
}

static int
count_per_chunk (const SaperRules *rules)
{
  int cells = rules->mode == SAPER_MODE_NO_GUESS ? NO_GUESS_CHUNK_CELLS : CHUNK_CELLS;

  return MAX (cells / (rules->width * rules->height), 1);
}

int
saper_command_new (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *at = NULL;
  g_autofree char *count_text = NULL;
  Order order = { 0 };
  const GOptionEntry entries[] = {
    { "at", 0, 0, G_OPTION_ARG_FILENAME, &at, N_ ("The first click, counted from 0"), "X,Y" },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &count_text,
      N_ ("How many boards; each has the next seed"), "N" },
    { "code", 0, 0, G_OPTION_ARG_NONE, &order.code, N_ ("Print share codes instead of mines"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (SaperRecord) record =
      saper_arguments_parse_board (context, arguments, entries, &order.json, error);
  gint64 count = 1;

  if (record == NULL)
    return EXIT_FAILURE;
  if (count_text != NULL
      && !saper_parse_number (g_strstrip (count_text), "--count", 1, MAX_COUNT, &count,
                              SAPER_ERROR_OPTION, error))
    return EXIT_FAILURE;
  if (!parse_first (at, record, error))
    return EXIT_FAILURE;

  order.model = record;
  return saper_batch_write (count, count_per_chunk (&record->rules), append_board, &order, error)
             ? EXIT_SUCCESS
             : EXIT_FAILURE;
}
