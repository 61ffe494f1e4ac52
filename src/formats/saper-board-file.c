#include "formats/saper-board-file.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "formats/saper-file.h"

SaperRecord *
saper_board_file_load (GFile *file, GError **error)
{
  g_autoptr (SaperFile) content = saper_file_load (file, NULL, error);
  g_autofree char *name = NULL;

  if (content == NULL)
    return NULL;
  if (content->record != NULL && content->record->layout != NULL)
    return g_steal_pointer (&content->record);

  name = g_file_get_parse_name (file);
  g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
               _ ("%s: the file does not say where the mines are"), name);
  return NULL;
}
