#include <glib/gi18n.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/saper-arguments.h"
#include "cli/saper-commands.h"
#include "cli/saper-interrupt.h"
#include "cli/saper-line-reader.h"
#include "cli/saper-move-line.h"
#include "cli/saper-output.h"
#include "cli/saper-picture.h"
#include "core/saper-error.h"
#include "formats/saper-file.h"
#include "play/saper-program.h"
#include "play/saper-session.h"

typedef struct
{
  SaperSession *session;
  GFile *save_file; /* or NULL */
  SaperLineReader reader;
  SaperPictureFlags flags;
  gboolean json;
  gboolean prompts; /* a person types the moves */
  gboolean had_bad_line;
  int start;       /* of a given board, or SAPER_NO_CELL */
  GError *failure; /* why no board was dealt */
} Play;

/* Returns the cell to begin with, until the game has begun. */
static int
get_start (const Play *self)
{
  return saper_session_is_over (self->session)
                 || saper_board_get_n_open (saper_session_get_board (self->session)) > 0
             ? SAPER_NO_CELL
             : self->start;
}

static void
on_failed (SaperSession *session, const GError *error, int n_mines, Play *self)
{
  self->failure = g_error_copy (error);
}

static gboolean
write_json (const Play *self, GError **error)
{
  SaperBoard *board = saper_session_get_board (self->session);
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *rows = saper_position_to_text (saper_board_get_position (board));

  json_object_set_string_member (object, "state",
                                 saper_picture_get_state_name (saper_board_get_state (board)));
  json_object_set_int_member (object, "mines_left", saper_board_get_mines_left (board));
  saper_json_set_rows (object, "rows", rows);
  if (get_start (self) != SAPER_NO_CELL)
    {
      int width = saper_board_get_position (board)->width;
      JsonArray *cell = json_array_new ();

      json_array_add_int_element (cell, self->start % width);
      json_array_add_int_element (cell, self->start / width);
      json_object_set_array_member (object, "start", cell);
    }
  if (saper_session_is_over (self->session))
    saper_json_set_layout (object, saper_session_get_record (self->session)->layout);

  return saper_output_write_json (object, error);
}

static gboolean
write_picture (const Play *self, GError **error)
{
  g_autofree char *picture =
      saper_picture_draw (saper_session_get_board (self->session), get_start (self), self->flags);

  return saper_output_write (picture, error);
}

static gboolean
show_board (const Play *self, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if ((self->json ? write_json (self, &fault) : write_picture (self, &fault))
      && saper_output_flush (&fault))
    return TRUE;

  /* The reader has left, as head does, but the rest of a script's moves belong in the file. */
  if (g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE) && self->save_file != NULL
      && !isatty (STDIN_FILENO) && freopen ("/dev/null", "w", stdout) != NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&fault));
  return FALSE;
}

static gboolean
prompt (const Play *self, const char *text, GError **error)
{
  return !self->prompts || (saper_output_write (text, error) && saper_output_flush (error));
}

static gboolean
save (const Play *self, GError **error)
{
  g_autoptr (SaperRecord) record = NULL;

  if (self->save_file == NULL)
    return TRUE;

  record = saper_session_dup_record (self->session);
  return saper_file_save (self->save_file, record, NULL, error);
}

/* A deal may take long, so until then a signal ends the program at once and each move is saved.
 * Later a signal waits for the last save, which also reports a failure that lasts. */
static void
protect_moves (const Play *self)
{
  gboolean dealt = saper_session_get_record (self->session)->layout != NULL;

  if (dealt && self->save_file != NULL)
    saper_interrupt_defer ();
  if (!dealt || self->prompts)
    save (self, NULL);
}

static gboolean
obey (Play *self, const char *line, GError **error)
{
  SaperMove move;

  if (g_ascii_strcasecmp (line, "undo") == 0)
    saper_session_undo (self->session);
  else if (saper_move_line_parse (line, &saper_session_get_record (self->session)->rules, &move,
                                  error))
    saper_session_move (self->session, move.kind, move.cell);
  else
    return FALSE;

  return TRUE;
}

/* Reports bad lines and reads on. Returns FALSE at the end of the input, or with an error. */
static gboolean
play_next_line (Play *self, GError **error)
{
  while (prompt (self, "> ", error))
    {
      g_autoptr (GError) fault = NULL;
      g_autofree char *line = saper_line_reader_next (&self->reader, &fault);

      if (saper_interrupt_is_pending ())
        break;
      if (line == NULL && fault == NULL)
        {
          prompt (self, "\n", error);
          break;
        }
      if (line != NULL && g_strstrip (line)[0] == '\0')
        continue;
      if (line != NULL && obey (self, line, &fault))
        return TRUE;

      g_prefix_error (&fault, _ ("standard input, line %lld: "), (long long) self->reader.number);
      if (!g_error_matches (fault, SAPER_ERROR, SAPER_ERROR_INVALID))
        {
          g_propagate_error (error, g_steal_pointer (&fault));
          break;
        }
      saper_program_report (fault);
      self->had_bad_line = TRUE;
    }

  return FALSE;
}

/* A script gets a board for each move, even after the end, so it never waits in vain. */
static void
play (Play *self, GError **error)
{
  /* Translators: leave open, mark, chord and undo in English. */
  const char *advice =
      _ ("Type open X Y, mark X Y or chord X Y, with the column first, or undo. Ctrl+D quits.\n");

  if (!prompt (self, advice, error))
    return;

  while (show_board (self, error) && !(self->prompts && saper_session_is_over (self->session))
         && play_next_line (self, error))
    {
      if (self->failure != NULL)
        {
          g_propagate_error (error, g_steal_pointer (&self->failure));
          return;
        }

      protect_moves (self);
    }
}

/* Returns whether the last save worked. It reports that itself, as play may have failed too. */
static gboolean
play_and_save (Play *self, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (self->save_file != NULL)
    (void) signal (SIGPIPE, SIG_IGN);

  play (self, error);
  if (!save (self, &fault))
    saper_program_report (fault);
  saper_interrupt_deliver ();

  return fault == NULL;
}

int
saper_command_play (GOptionContext *context, char **arguments, GError **error)
{
  gboolean ascii = FALSE;
  g_autofree char *save_path = NULL;
  const GOptionEntry entries[] = {
    { "ascii", 0, 0, G_OPTION_ARG_NONE, &ascii, N_ ("Draw the board in ASCII instead of emoji"),
      NULL },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &save_path, N_ ("Save the game in this file"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  Play self = { .reader.file = stdin };
  SaperRecord *record =
      saper_arguments_parse_board (context, arguments, entries, &self.json, error);
  gboolean on_terminal;
  gboolean saved;

  if (record == NULL)
    return EXIT_FAILURE;

  on_terminal = !self.json && isatty (STDOUT_FILENO);
  self.prompts = on_terminal && isatty (STDIN_FILENO);
  self.flags = (ascii ? SAPER_PICTURE_ASCII : 0) | (on_terminal ? SAPER_PICTURE_COORDINATES : 0);
  self.start = record->start;
  self.session = saper_session_new (record);
  g_signal_connect (self.session, "failed", G_CALLBACK (on_failed), &self);
  self.save_file = save_path != NULL ? g_file_new_for_commandline_arg (save_path) : NULL;

  /* The first save finds a bad path before anyone has played. */
  saved = save (&self, error) && play_and_save (&self, error);
  saper_line_reader_clear (&self.reader);
  g_clear_object (&self.save_file);
  g_object_unref (self.session);

  return self.had_bad_line || !saved ? EXIT_FAILURE : EXIT_SUCCESS;
}
