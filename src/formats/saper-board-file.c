#include "formats/saper-board-file.h"

#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-file.h"
#include "formats/saper-tatham.h"

static SaperRecord *
read_id (GBytes *id, GError **error)
{
  g_autoptr (GError) fault = NULL;
  SaperRecord *record = saper_tatham_read (id, &fault);

  if (record == NULL)
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION, "--board: %s", fault->message);
  return record;
}

SaperRecord *
saper_board_file_load (const char *source, GError **error)
{
  g_autoptr (GBytes) id = g_bytes_new (source, strlen (source));
  g_autoptr (GFile) file = g_file_new_for_path (source);
  g_autoptr (SaperFile) content = NULL;
  g_autofree char *name = NULL;

  if (saper_tatham_recognise (id) && !g_file_test (source, G_FILE_TEST_EXISTS))
    return read_id (id, error);

  content = saper_file_load (file, NULL, error);
  if (content == NULL)
    return NULL;
  if (saper_file_check_layout (content, error))
    return g_steal_pointer (&content->record);

  name = g_file_get_parse_name (file);
  g_prefix_error (error, "%s: ", name);
  return NULL;
}
