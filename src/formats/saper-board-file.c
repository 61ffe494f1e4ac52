#include "formats/saper-board-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-file.h"
#include "formats/saper-share-code.h"

static SaperRecord *
read_text (const char *source, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (source, strlen (source));
  g_autoptr (GError) fault = NULL;
  g_autoptr (SaperFile) content = saper_file_read_bytes (bytes, NULL, &fault);

  if (content != NULL && saper_file_check_layout (content, &fault))
    return g_steal_pointer (&content->record);

  g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION, "--board: %s", fault->message);
  return NULL;
}

static SaperRecord *
read_code (const char *source, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autofree char *excerpt = saper_error_dup_excerpt (source);
  SaperRecord *board = saper_share_code_read (source, &fault);

  if (board == NULL)
    /* Translators: the second %s says why it is no share code either. */
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION,
                 _ ("--board: there is no file “%s”, and %s"), excerpt, fault->message);
  return board;
}

SaperRecord *
saper_board_file_load (const char *source, GError **error)
{
  const char *path = g_str_equal (source, "-") ? "/dev/stdin" : source;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (SaperFile) content = NULL;
  g_autofree char *name = NULL;

  /* A bare code has none of these signs, so a missing file is not called a mistyped code. */
  if (strpbrk (path, "./:#*?`>") == NULL && !g_file_test (path, G_FILE_TEST_EXISTS))
    return read_code (source, error);
  if (saper_file_argument_is_text (path))
    return read_text (source, error);

  content = saper_file_load (file, NULL, error);
  if (content == NULL)
    return NULL;
  if (saper_file_check_layout (content, error))
    return g_steal_pointer (&content->record);

  name = g_file_get_parse_name (file);
  g_prefix_error (error, "%s: ", name);
  return NULL;
}
