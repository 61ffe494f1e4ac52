#include "formats/saper-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "core/saper-error.h"
#include "core/saper-game.h"
#include "formats/saper-avf.h"
#include "formats/saper-evf.h"
#include "formats/saper-link.h"
#include "formats/saper-mbf.h"
#include "formats/saper-mine.h"
#include "formats/saper-mvf.h"
#include "formats/saper-native.h"
#include "formats/saper-plain-layout.h"
#include "formats/saper-rawvf.h"
#include "formats/saper-rmv.h"
#include "formats/saper-screenshot.h"
#include "formats/saper-share-code.h"
#include "formats/saper-tatham-save.h"
#include "formats/saper-tatham.h"

#define CHUNK_SIZE 65536

static gboolean
read_layout (GBytes *bytes, SaperFile *content, GCancellable *cancellable, GError **error)
{
  content->note = _ ("Rows of only “.” and “*” were read as a layout of mines. For a position, "
                     "write 0 for an empty cell and F for a flag.");
  content->record = saper_plain_layout_read (bytes, error);
  return content->record != NULL;
}

/* The first format that recognises a file reads it, with the one reader that it has. */
static const struct
{
  const char *name;
  gboolean (*recognise) (GBytes *bytes);
  SaperRecord *(*read_record) (GBytes *bytes, GError **error);
  gboolean (*read) (GBytes *bytes, SaperFile *content, GCancellable *cancellable, GError **error);
} formats[] = {
  { "picture", saper_screenshot_recognise, NULL, saper_screenshot_read },
  { "rmv", saper_rmv_recognise, saper_rmv_read, NULL },
  { "mbf", saper_mbf_recognise, saper_mbf_read, NULL },
  { "saper", saper_native_recognise, saper_native_read, NULL },
  { "rawvf", saper_rawvf_recognise, saper_rawvf_read, NULL },
  { "tatham", saper_tatham_save_recognise, saper_tatham_save_read, NULL },
  { "layout", saper_plain_layout_recognise, NULL, read_layout },
  { "tatham", saper_tatham_recognise, saper_tatham_read, NULL },
  { "code", saper_share_code_recognise, saper_share_code_read_bytes, NULL },
  { "mine", saper_mine_recognise, NULL, saper_mine_read },
  { "link", saper_link_recognise, saper_link_read, NULL },
  { "code", saper_share_code_recognise_damaged, saper_share_code_read_bytes, NULL },
  /* These have no signature, so the surest guess comes first. */
  { "avf", saper_avf_recognise, saper_avf_read, NULL },
  { "evf", saper_evf_recognise, saper_evf_read, NULL },
  { "mvf", saper_mvf_recognise, saper_mvf_read, NULL },
  { "mbf", saper_mbf_recognise_damaged, saper_mbf_read, NULL },
};

typedef enum
{
  ENDING_SAPER,
  ENDING_RAWVF,
  ENDING_EVF,
  ENDING_MBF,
  ENDING_MINE,
} Ending;

/* The formats that Saper writes, in that order. */
static const char *const endings[] = { ".saper", ".rawvf", ".evf", ".mbf", ".mine", NULL };
static const char *const read_only_endings[] = { ".avf", ".rmv", ".mvf", ".abf", NULL };

static gboolean
check_size (guint64 size, GError **error)
{
  g_autofree char *limit = NULL;

  if (size <= SAPER_MAX_FILE_SIZE)
    return TRUE;

  limit = g_format_size_full (SAPER_MAX_FILE_SIZE, G_FORMAT_SIZE_IEC_UNITS);
  /* Translators: %s is a size, such as "64.0 MiB". */
  g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
               _ ("the file is larger than the limit of %s"), limit);
  return FALSE;
}

static void
name_file (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  g_prefix_error (error, "%s: ", name);
}

/* A pipe has no size to ask for, so the limit is checked while reading too. */
static GBytes *
read_all (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info =
      G_IS_FILE_INPUT_STREAM (stream) ? g_file_input_stream_query_info (
          G_FILE_INPUT_STREAM (stream), G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL)
                                      : NULL;
  g_autoptr (GByteArray) data = g_byte_array_new ();
  gssize n_read;

  if (info != NULL
      && !check_size (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                      error))
    return NULL;

  do
    {
      guint size = data->len;

      g_byte_array_set_size (data, size + CHUNK_SIZE);
      n_read = g_input_stream_read (stream, &data->data[size], CHUNK_SIZE, cancellable, error);
      if (n_read < 0 || !check_size (size + n_read, error))
        return NULL;
      g_byte_array_set_size (data, size + n_read);
    }
  while (n_read > 0);

  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

SaperFile *
saper_file_read_bytes (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  if (!check_size (g_bytes_get_size (bytes), error))
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].recognise (bytes))
      {
        g_autoptr (SaperFile) content = g_new0 (SaperFile, 1);

        content->format = formats[i].name;
        if (formats[i].read_record != NULL)
          content->record = formats[i].read_record (bytes, error);
        else if (!formats[i].read (bytes, content, cancellable, error))
          return NULL;

        return content->record != NULL || content->position != NULL ? g_steal_pointer (&content)
                                                                    : NULL;
      }

  g_set_error_literal (
      error, SAPER_ERROR, SAPER_ERROR_INVALID,
      g_bytes_get_size (bytes) == 0
          ? _ ("the file is empty")
          : _ ("this is in no format that Saper reads; it takes a position in rows such as “01F#” "
               "(# is hidden, F a flag), a layout of “.” and “*”, a PNG or JPEG screenshot, a "
               "share code, a board link, a game ID or save of Simon Tatham’s Mines, a saved game "
               "or a replay"));
  return NULL;
}

SaperFile *
saper_file_read (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = read_all (stream, cancellable, error);

  return bytes != NULL ? saper_file_read_bytes (bytes, cancellable, error) : NULL;
}

gboolean
saper_file_argument_is_text (const char *argument)
{
  g_autoptr (GBytes) bytes = g_bytes_new (argument, strlen (argument));

  return !g_file_test (argument, G_FILE_TEST_EXISTS)
         && (strchr (argument, '\n') != NULL || saper_link_recognise (bytes)
             || saper_tatham_recognise (bytes) || saper_share_code_recognise (bytes)
             || saper_share_code_recognise_damaged (bytes));
}

/* Returns the index in @names of the ending of @file, or -1. */
static int
find_ending (GFile *file, const char *const *names)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  return dot != NULL ? saper_find_name (names, dot) : -1;
}

/* Nothing else tells ABF from MBF. */
static gboolean
is_named_abf (GFile *file)
{
  return find_ending (file, (const char *const[]){ ".abf", NULL }) >= 0;
}

SaperFile *
saper_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = NULL;
  SaperFile *self;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  /* GIO could fetch these, but a link is only ever read as text. */
  if (g_file_has_uri_scheme (file, "http") || g_file_has_uri_scheme (file, "https"))
    {
      char *uri = g_file_get_uri (file);
      g_autoptr (GBytes) link = g_bytes_new_take (uri, strlen (uri));

      return saper_file_read_bytes (link, cancellable, error);
    }

  /* GIO names the file in this error itself. */
  stream = g_file_read (file, cancellable, error);
  if (stream == NULL)
    return NULL;

  self = saper_file_read (G_INPUT_STREAM (stream), cancellable, error);
  if (self == NULL)
    name_file (file, error);
  else if (g_str_equal (self->format, "mbf") && is_named_abf (file))
    self->format = "abf";

  return self;
}

gboolean
saper_file_check_ending (GFile *file, GError **error)
{
  g_autofree char *known = NULL;

  if (find_ending (file, endings) >= 0)
    return TRUE;

  known = g_strjoinv (", ", (char **) endings);
  g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION, _ ("the name must end in one of %s"), known);
  name_file (file, error);
  return FALSE;
}

gboolean
saper_file_check_name (GFile *file, GError **error)
{
  int ending = find_ending (file, read_only_endings);
  g_autofree char *known = NULL;

  if (ending < 0)
    return TRUE;

  known = g_strjoinv (", ", (char **) endings);
  /* Translators: the first %s is an ending such as ".avf", and the second is a list of endings. */
  g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION,
               _ ("Saper cannot write %s files; end the name in one of %s"),
               read_only_endings[ending], known);
  name_file (file, error);
  return FALSE;
}

gboolean
saper_file_names_position (GFile *file)
{
  return find_ending (file, endings) == ENDING_MINE;
}

char *
saper_file_change_ending (const char *name, const char *ending)
{
  const char *dot = strrchr (name, '.');
  gboolean known =
      dot != NULL
      && (saper_find_name (endings, dot) >= 0 || saper_find_name (read_only_endings, dot) >= 0);
  g_autofree char *stem = known ? g_strndup (name, dot - name) : g_strdup (name);

  return g_strconcat (stem, ending, NULL);
}

static GBytes *
write_last_position (const SaperRecord *record)
{
  g_autoptr (SaperGame) game = saper_game_new (saper_record_copy (record));
  SaperMove fatal;

  if (saper_board_get_state (saper_game_get_board (game)) == SAPER_STATE_LOST)
    saper_game_undo (game, &fatal);
  return saper_mine_write (saper_board_get_position (saper_game_get_board (game)));
}

static GBytes *
encode (const SaperFile *content, int ending, GError **error)
{
  const SaperRecord *record = content->record;

  if (ending == ENDING_MINE || (record == NULL && ending < 0))
    return record != NULL ? write_last_position (record) : saper_mine_write (content->position);
  if (record != NULL && (ending == ENDING_SAPER || ending < 0))
    return saper_native_write (record);

  if (record == NULL || record->layout == NULL)
    {
      g_set_error_literal (
          error, SAPER_ERROR, SAPER_ERROR_INVALID,
          record == NULL
              ? _ (
                  "a position does not say where the mines are, so it can only be written as .mine")
              : _ ("this format needs the mines, which are not dealt until a cell opens"));
      return NULL;
    }

  if (record->given != NULL && (ending == ENDING_EVF || ending == ENDING_RAWVF))
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                           _ ("this format cannot hold a game that began from a position; "
                              "write it as .saper"));
      return NULL;
    }

  if (ending == ENDING_EVF)
    return saper_evf_write (record, error);
  return ending == ENDING_RAWVF ? saper_rawvf_write (record) : saper_mbf_write (record, error);
}

/* Unlike realpath(), this follows a link to a file that does not exist yet. */
static char *
follow_links (const char *path)
{
  g_autofree char *link = g_file_read_link (path, NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *next = NULL;

  if (link == NULL)
    return g_strdup (path);

  next = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
  return follow_links (next);
}

/* g_file_replace_contents() leaves half a file when the disk fills, so it gets only what a rename
 * must not replace: remote files, and the devices, read-only files and loops that it refuses. */
gboolean
saper_file_replace (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_is_native (file) ? g_file_peek_path (file) : NULL;
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autofree char *target = NULL;
  GStatBuf old;
  gboolean exists = path != NULL && g_stat (path, &old) == 0;
  int mode = exists ? (int) old.st_mode & 0777 : 0666;

  if (path == NULL
      || (exists ? !S_ISREG (old.st_mode) || g_access (path, W_OK) != 0 : errno != ENOENT))
    return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                    cancellable, error);

  target = follow_links (path);
  if (g_cancellable_set_error_if_cancelled (cancellable, error)
      || !g_file_set_contents_full (target, data, (gssize) size, G_FILE_SET_CONTENTS_CONSISTENT,
                                    mode, error))
    return FALSE;

  /* Give back what the umask took. A file system that has no modes may refuse. */
  if (exists)
    g_chmod (target, mode);
  return TRUE;
}

gboolean
saper_file_save_content (GFile *file, const SaperFile *content, GCancellable *cancellable,
                         GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  if (!saper_file_check_name (file, error))
    return FALSE;

  bytes = encode (content, find_ending (file, endings), error);
  if (bytes != NULL && check_size (g_bytes_get_size (bytes), error)
      && saper_file_replace (file, bytes, cancellable, error))
    return TRUE;

  name_file (file, error);
  return FALSE;
}

gboolean
saper_file_save (GFile *file, const SaperRecord *record, GCancellable *cancellable, GError **error)
{
  return saper_file_save_content (file, &(SaperFile){ .record = (SaperRecord *) record },
                                  cancellable, error);
}
