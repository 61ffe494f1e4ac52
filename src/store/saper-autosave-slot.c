#include "store/saper-autosave-slot.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/saper-error.h"
#include "formats/saper-file.h"
#include "formats/saper-native.h"

/* A lock file holds the game's id, a space and the clock, always in as many digits. */
#define CLOCK_DIGITS 14
#define CLOCK_LINE_SIZE (SAPER_ID_SIZE + CLOCK_DIGITS)

struct _SaperSlot
{
  char *folder;
  char *game_path;
  char *lock_path;
  char *next_path;
  int lock;
};

static gboolean
fail_with_errno (const char *folder, GError **error)
{
  int code = errno;
  g_autofree char *name = g_filename_display_name (folder);

  /* Translators: a folder, then a reason such as "No space left on device". */
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code),
               _ ("The game cannot be saved in %s: %s"), name, g_strerror (code));
  return FALSE;
}

static char *
build_path (const char *folder, const char *name, const char *suffix)
{
  return g_strconcat (folder, G_DIR_SEPARATOR_S, name, suffix, NULL);
}

gboolean
saper_slot_is_lost (SaperSlot *self)
{
  struct stat held, named;

  return fstat (self->lock, &held) != 0
         || (stat (self->lock_path, &named) == 0 ? named.st_ino != held.st_ino : errno == ENOENT);
}

static void
destroy (SaperSlot *self)
{
  if (self->lock >= 0)
    close (self->lock);
  g_free (self->folder);
  g_free (self->game_path);
  g_free (self->lock_path);
  g_free (self->next_path);
  g_free (self);
}

/* The kernel drops a lock when its process dies, so none goes stale. A holder may delete the lock
 * file between our opening and our locking it, and a lock on that file is worth nothing. */
SaperSlot *
saper_slot_take (const char *folder, const char *name, GError **error)
{
  SaperSlot *self = g_new0 (SaperSlot, 1);

  self->folder = g_strdup (folder);
  self->game_path = build_path (folder, name, ".saper");
  self->lock_path = build_path (folder, name, ".lock");
  self->next_path = build_path (folder, name, ".tmp");
  self->lock = open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (self->lock < 0 || flock (self->lock, LOCK_EX | LOCK_NB) != 0)
    {
      if (errno != EWOULDBLOCK)
        fail_with_errno (folder, error);
    }
  else if (!saper_slot_is_lost (self))
    {
      g_unlink (self->next_path);
      return self;
    }

  destroy (self);
  return NULL;
}

SaperSlot *
saper_slot_new (const char *folder, GError **error)
{
  GError *fault = NULL;
  SaperSlot *self = NULL;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    fail_with_errno (folder, &fault);

  /* A window that is just starting may take our new lock file for litter. */
  while (self == NULL && fault == NULL)
    {
      g_autofree char *name = g_uuid_string_random ();

      self = saper_slot_take (folder, name, &fault);
    }

  if (fault != NULL)
    g_propagate_error (error, fault);
  return self;
}

static gboolean
is_empty (SaperSlot *self)
{
  return g_access (self->game_path, F_OK) != 0 && errno == ENOENT;
}

void
saper_slot_free (SaperSlot *self)
{
  if (!saper_slot_is_lost (self) && (is_empty (self) || lseek (self->lock, 0, SEEK_END) == 0))
    g_unlink (self->lock_path);
  destroy (self);
}

typedef struct
{
  char *name;
  gint64 time;
} Entry;

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const Entry *first = a, *second = b;

  return (first->time < second->time) - (first->time > second->time);
}

GStrv
saper_slot_list (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  const char *file;
  GStrv names;

  while (dir != NULL && (file = g_dir_read_name (dir)) != NULL)
    {
      const char *suffix = strrchr (file, '.');
      g_autofree char *name = g_strndup (file, suffix != NULL ? suffix - file : 0);
      g_autofree char *path = build_path (folder, name, ".saper");
      struct stat info;
      gboolean has_game = stat (path, &info) == 0;

      if (has_game && g_strcmp0 (suffix, ".saper") == 0)
        {
          Entry entry = { g_steal_pointer (&name), (gint64) info.st_mtim.tv_sec * G_USEC_PER_SEC
                                                       + info.st_mtim.tv_nsec / 1000 };

          g_array_append_val (entries, entry);
        }
      else if (!has_game && g_strcmp0 (suffix, ".lock") == 0)
        {
          SaperSlot *litter = saper_slot_take (folder, name, NULL);

          g_clear_pointer (&litter, saper_slot_free);
        }
    }

  g_array_sort (entries, compare_newest_first);
  names = g_new0 (char *, entries->len + 1);
  for (guint i = 0; i < entries->len; i++)
    names[i] = g_array_index (entries, Entry, i).name;

  return names;
}

static void
read_clock (SaperSlot *self, SaperRecord *record)
{
  char line[CLOCK_LINE_SIZE + 1] = "";
  gint64 clock;

  if (pread (self->lock, line, CLOCK_LINE_SIZE, 0) == CLOCK_LINE_SIZE
      && g_str_has_prefix (line, record->id)
      && g_ascii_string_to_signed (&line[SAPER_ID_SIZE], 10, record->clock, G_MAXINT64, &clock,
                                   NULL))
    record->clock = clock;
}

/* Returns (transfer full) the name to show for the file's new place, or NULL if it cannot move. */
static char *
set_aside (SaperSlot *self)
{
  g_autofree char *name = g_uuid_string_random ();
  g_autofree char *path = build_path (self->folder, name, ".damaged");

  return g_rename (self->game_path, path) == 0 ? g_filename_display_name (path) : NULL;
}

SaperRecord *
saper_slot_read (SaperSlot *self, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->game_path);
  g_autoptr (GError) fault = NULL;
  g_autoptr (SaperFile) content = saper_file_load (file, NULL, &fault);
  g_autofree char *place = NULL;

  if (content != NULL && content->record != NULL)
    {
      read_clock (self, content->record);
      return g_steal_pointer (&content->record);
    }

  if (content != NULL)
    g_set_error_literal (&fault, SAPER_ERROR, SAPER_ERROR_INVALID,
                         _ ("the file holds a position, not a game"));

  if (g_error_matches (fault, SAPER_ERROR, SAPER_ERROR_INVALID)
      && (place = set_aside (self)) != NULL)
    g_set_error (error, fault->domain, fault->code,
                 _ ("A saved game is damaged and was set aside as %s"), place);
  else if (g_error_matches (fault, SAPER_ERROR, SAPER_ERROR_TOO_NEW))
    g_set_error_literal (error, fault->domain, fault->code,
                         _ ("A game saved by a later version of Saper was left untouched."));
  else if (!is_empty (self))
    g_set_error (error, fault->domain, fault->code, _ ("A saved game cannot be read: %s"),
                 fault->message);

  return NULL;
}

static gboolean
write_all (int fd, const char *data, gsize size)
{
  for (gsize done = 0; done < size;)
    {
      gssize n_written = pwrite (fd, &data[done], size - done, (off_t) done);

      if (n_written < 0 && errno != EINTR)
        return FALSE;
      done += MAX (n_written, 0);
    }

  return TRUE;
}

/* Unlike g_file_set_contents(), this gives the unfinished file a name that the next holder of the
 * slot knows, so a kill leaves nothing behind for good. */
gboolean
saper_slot_write (SaperSlot *self, const SaperRecord *record, GError **error)
{
  g_autoptr (GBytes) bytes = saper_native_write (record);
  int fd = open (self->next_path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  gboolean written = fd >= 0
                     && write_all (fd, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                     && fsync (fd) == 0 && g_rename (self->next_path, self->game_path) == 0;

  if (!written)
    {
      fail_with_errno (self->folder, error);
      g_unlink (self->next_path);
    }
  if (fd >= 0)
    close (fd);

  return written && saper_slot_write_clock (self, record, error);
}

gboolean
saper_slot_write_clock (SaperSlot *self, const SaperRecord *record, GError **error)
{
  g_autofree char *line =
      g_strdup_printf ("%s %0*" G_GINT64_FORMAT "\n", record->id, CLOCK_DIGITS, record->clock);

  return write_all (self->lock, line, strlen (line)) || fail_with_errno (self->folder, error);
}

gboolean
saper_slot_clear (SaperSlot *self, GError **error)
{
  return g_unlink (self->game_path) == 0 || errno == ENOENT
         || fail_with_errno (self->folder, error);
}
