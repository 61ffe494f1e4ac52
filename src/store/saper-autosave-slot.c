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
#include "store/saper-autosave-journal.h"

/* A lock file holds the game's id, a space and the clock, always in as many digits. */
#define CLOCK_DIGITS 14
#define CLOCK_LINE_SIZE (SAPER_ID_SIZE + CLOCK_DIGITS)

/* A journal gives way to a new save once it is longer than this and than the save. A save thus
 * costs about as much as the lines before it did. */
#define SHORT_JOURNAL 65536

struct _SaperSlot
{
  char *folder;
  char *game_path;
  char *lock_path;
  char *next_path;
  char *journal_path;
  int lock;

  /* What this holder has written. */
  SaperRecord *head;     /* the game without its moves and path, or NULL */
  SaperRecordMark saved; /* how much of the present game that was */
  char *key;
  gsize game_size;
  gsize journal_size;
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

static gboolean
is_empty (SaperSlot *self)
{
  return g_access (self->game_path, F_OK) != 0 && errno == ENOENT;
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
  g_free (self->journal_path);
  g_clear_pointer (&self->head, saper_record_free);
  g_free (self->key);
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
  self->journal_path = build_path (folder, name, ".journal");
  self->lock = open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (self->lock < 0 || flock (self->lock, LOCK_EX | LOCK_NB) != 0)
    {
      if (errno != EWOULDBLOCK)
        fail_with_errno (folder, error);
    }
  else if (!saper_slot_is_lost (self))
    {
      g_unlink (self->next_path);
      if (is_empty (self))
        g_unlink (self->journal_path);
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

/* Returns when the file last changed, or -1 if there is none. */
static gint64
read_time (const char *folder, const char *name, const char *suffix)
{
  g_autofree char *path = build_path (folder, name, suffix);
  struct stat info;

  if (stat (path, &info) != 0)
    return -1;
  return MAX ((gint64) info.st_mtim.tv_sec * G_USEC_PER_SEC + info.st_mtim.tv_nsec / 1000, 0);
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
      gint64 saved = read_time (folder, name, ".saper");

      if (saved >= 0 && g_strcmp0 (suffix, ".saper") == 0)
        {
          gint64 added = read_time (folder, name, ".journal");
          Entry entry = { g_steal_pointer (&name), MAX (saved, added) };

          g_array_append_val (entries, entry);
        }
      else if (saved < 0
               && (g_strcmp0 (suffix, ".lock") == 0 || g_strcmp0 (suffix, ".journal") == 0))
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
  g_autofree char *journal_path = build_path (self->folder, name, ".journal.damaged");

  if (g_rename (self->game_path, path) != 0)
    return NULL;

  g_rename (self->journal_path, journal_path);
  return g_filename_display_name (path);
}

gboolean
saper_slot_has_journal (SaperSlot *self)
{
  return g_access (self->journal_path, F_OK) == 0;
}

/* Returns (transfer full) (nullable) the save with the changes in its journal. */
static SaperRecord *
load (SaperSlot *self, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->game_path);
  g_autoptr (SaperFile) content = saper_file_load (file, NULL, error);
  g_autoptr (GBytes) save = NULL;
  g_autofree char *journal = NULL;
  g_autofree char *key = NULL;

  if (content != NULL && content->record == NULL)
    g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                         _ ("the file holds a position, not a game"));
  if (content == NULL || content->record == NULL)
    return NULL;
  if (!saper_slot_has_journal (self))
    return g_steal_pointer (&content->record);

  save = g_file_load_bytes (file, NULL, NULL, error);
  if (save == NULL || !g_file_get_contents (self->journal_path, &journal, NULL, error))
    return NULL;

  key = saper_journal_dup_key (save);
  return saper_journal_replay (key, content->record, journal, error);
}

SaperRecord *
saper_slot_read (SaperSlot *self, GError **error)
{
  g_autoptr (GError) fault = NULL;
  SaperRecord *record = load (self, &fault);
  g_autofree char *place = NULL;

  if (record != NULL)
    {
      read_clock (self, record);
      return record;
    }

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
write_all (int fd, const char *data, gsize size, gsize offset)
{
  for (gsize done = 0; done < size;)
    {
      gssize n_written = pwrite (fd, &data[done], size - done, (off_t) (offset + done));

      if (n_written < 0 && errno != EINTR)
        return FALSE;
      done += MAX (n_written, 0);
    }

  return TRUE;
}

static void
note_saved (SaperSlot *self, const SaperRecord *record)
{
  g_clear_pointer (&self->head, saper_record_free);
  self->saved = saper_record_get_end (record);
  self->head = saper_record_dup_tail (record, self->saved);
}

/* Unlike g_file_set_contents(), this gives the unfinished file a name that the next holder of the
 * slot knows, so a kill leaves nothing behind for good. */
gboolean
saper_slot_write (SaperSlot *self, const SaperRecord *record, GError **error)
{
  g_autoptr (GBytes) bytes = saper_native_write (record);
  int fd = open (self->next_path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  gboolean written = fd >= 0
                     && write_all (fd, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), 0)
                     && fsync (fd) == 0 && g_rename (self->next_path, self->game_path) == 0;

  if (!written)
    {
      fail_with_errno (self->folder, error);
      g_unlink (self->next_path);
    }
  if (fd >= 0)
    close (fd);
  if (!written)
    return FALSE;

  g_unlink (self->journal_path);
  g_free (self->key);
  self->key = saper_journal_dup_key (bytes);
  self->game_size = g_bytes_get_size (bytes);
  self->journal_size = 0;
  note_saved (self, record);
  return saper_slot_write_clock (self, record, error);
}

/* It writes over a line that was torn, and fails if someone has deleted what went before. */
static gboolean
append (SaperSlot *self, const SaperRecord *record)
{
  g_autofree char *line = saper_journal_dup_line (self->key, self->head, record, self->saved);
  gboolean written;
  int fd;

  if (line == NULL || is_empty (self))
    return FALSE;

  fd = open (self->journal_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  written = fd >= 0 && lseek (fd, 0, SEEK_END) >= (off_t) self->journal_size
            && ftruncate (fd, (off_t) self->journal_size) == 0
            && write_all (fd, line, strlen (line), self->journal_size) && fsync (fd) == 0;
  if (fd >= 0)
    close (fd);
  if (!written)
    return FALSE;

  self->journal_size += strlen (line);
  note_saved (self, record);
  return TRUE;
}

gboolean
saper_slot_update (SaperSlot *self, const SaperRecord *record, SaperRecordMark kept, GError **error)
{
  self->saved = saper_record_mark_min (self->saved, kept);
  if (self->head == NULL || !append (self, record))
    return saper_slot_write (self, record, error);

  /* The game is safe already, even if there is no room for a second copy. */
  if (self->journal_size > MAX (self->game_size, SHORT_JOURNAL))
    saper_slot_write (self, record, NULL);
  return saper_slot_write_clock (self, record, error);
}

gboolean
saper_slot_write_clock (SaperSlot *self, const SaperRecord *record, GError **error)
{
  g_autofree char *line =
      g_strdup_printf ("%s %0*" G_GINT64_FORMAT "\n", record->id, CLOCK_DIGITS, record->clock);

  return write_all (self->lock, line, strlen (line), 0) || fail_with_errno (self->folder, error);
}

gboolean
saper_slot_clear (SaperSlot *self, GError **error)
{
  g_clear_pointer (&self->head, saper_record_free);
  if (g_unlink (self->game_path) != 0 && errno != ENOENT)
    return fail_with_errno (self->folder, error);

  g_unlink (self->journal_path);
  return TRUE;
}
