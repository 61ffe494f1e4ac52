#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "core/saper-metrics.h"
#include "formats/saper-evf.h"
#include "formats/saper-export.h"
#include "formats/saper-mouse.h"
#include "formats/saper-replay-mode.h"

#define FORMAT_VERSION 4
#define PROGRAM "Saper " SAPER_VERSION
#define NO_COUNTRY "XX"
#define NO_QUESTION_MARKS 0x80
#define CODE_END 0
#define CODE_PAUSE 255
#define MAX_SIDE G_MAXUINT8
#define MAX_DAYS 49 /* of milliseconds in 32 bits */

enum
{
  SUMMARY_WON = 0x80,
  SUMMARY_OFFICIAL = 0x40,
  SUMMARY_FAIR = 0x20,
  SUMMARY_NO_FLAG = 0x10,
  SUMMARY_CONVERTED = 0x08,
};

typedef struct
{
  GByteArray *data;
  const SaperRules *rules;
  SaperMouseEvent last; /* each event is stored as the step from this one */
} Writer;

static void
put_number (Writer *self, guint64 number, guint size)
{
  guint64 big = GUINT64_TO_BE (number);

  g_byte_array_append (self->data, (const guint8 *) &big + sizeof big - size, size);
}

static void
put_string (Writer *self, const char *text)
{
  g_byte_array_append (self->data, (const guint8 *) text, strlen (text) + 1);
}

/* Saper vouches only for a win that it saw played without aid. */
static int
summarise (const SaperRecord *record, const SaperMetrics *metrics, SaperReplayMode mode)
{
  gboolean won = metrics->state == SAPER_STATE_WON;
  gboolean converted = saper_export_is_converted (record);
  gboolean fair = won && !converted && saper_export_get_aids (record) == 0;

  return (won ? SUMMARY_WON : 0) | (fair ? SUMMARY_FAIR : 0)
         | (fair && mode == SAPER_REPLAY_MODE_STANDARD ? SUMMARY_OFFICIAL : 0)
         | (metrics->flagged_mines == 0 ? SUMMARY_NO_FLAG : 0)
         | (converted ? SUMMARY_CONVERTED : 0);
}

static void
put_header (Writer *self, const SaperRecord *record, const SaperMetrics *metrics)
{
  SaperReplayMode mode = saper_replay_mode_for_record (record);
  int summary = summarise (record, metrics, mode);
  guint64 started = record->started;

  put_number (self, FORMAT_VERSION, 1);
  put_number (self, summary, 1);
  put_number (self, NO_QUESTION_MARKS, 1);
  put_number (self, self->rules->height, 1);
  put_number (self, self->rules->width, 1);
  put_number (self, self->rules->n_mines, 2);
  put_number (self, SAPER_PATH_STEPS, 1);
  put_number (self, mode, 2);
  put_number (self, metrics->bbbv, 2);
  put_number (self, metrics->time, 4);
  g_byte_array_append (self->data, (const guint8 *) NO_COUNTRY, 2);
  put_number (self, 1000 * started, 8);
  put_number (self, started > 0 ? 1000 * (started + metrics->time) : 0, 8);
  put_string (self, PROGRAM);
  if (summary & SUMMARY_CONVERTED)
    {
      put_string (self, PROGRAM);
      put_string (self, "utf-8");
    }
  put_string (self, record->player != NULL ? record->player : "");

  /* No contest, no id of the player and none of the device. */
  put_string (self, "");
  put_string (self, "");
  put_number (self, 0, 2);
}

static void
put_mines (Writer *self, const SaperLayout *layout)
{
  for (int cell = 0; cell < layout->width * layout->height; cell++)
    {
      if (cell % 8 == 0)
        put_number (self, 0, 1);
      if (saper_layout_has_mine (layout, cell))
        self->data->data[self->data->len - 1] |= 0x80 >> cell % 8;
    }
}

static void
put_event (Writer *self, SaperMouseEvent event)
{
  gint64 wait = event.time - self->last.time;

  while (wait > G_MAXUINT8)
    {
      put_number (self, CODE_PAUSE, 1);
      put_number (self, MIN (wait, G_MAXUINT16), 2);
      wait -= MIN (wait, G_MAXUINT16);
    }

  if (!event.on_board)
    {
      event.x = self->rules->width * SAPER_PATH_STEPS;
      event.y = self->rules->height * SAPER_PATH_STEPS;
    }

  put_number (self, event.action, 1);
  put_number (self, wait, 1);
  put_number (self, (guint16) (event.x - self->last.x), 2);
  put_number (self, (guint16) (event.y - self->last.y), 2);
  self->last = event;
}

/* After a click on a flag before the game begins, Metasweeper takes the left button to be still
 * down, and would make a chord of the next right click. A chord off the board frees it. */
static void
free_left_button (Writer *self)
{
  const SaperMouseAction actions[] = { SAPER_MOUSE_RIGHT_DOWN, SAPER_MOUSE_RIGHT_UP,
                                       SAPER_MOUSE_LEFT_UP };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    put_event (self, (SaperMouseEvent){ SAPER_MOUSE_EARLY, actions[i] });
}

static void
put_events (Writer *self, const SaperRecord *record)
{
  g_autoptr (GArray) events = saper_mouse_list_events (record);
  SaperMouseEvent first = { 0 };

  /* Metasweeper needs a first event, which may be no pause and no chord. */
  if (events->len > 0)
    first = g_array_index (events, SaperMouseEvent, 0);
  first.time = SAPER_MOUSE_EARLY;
  first.action = SAPER_MOUSE_MOVE;
  put_event (self, first);

  for (guint i = 0; i < events->len; i++)
    {
      put_event (self, g_array_index (events, SaperMouseEvent, i));
      if (self->last.action == SAPER_MOUSE_LEFT_UP && self->last.time == SAPER_MOUSE_EARLY)
        free_left_button (self);
    }
  put_number (self, CODE_END, 1);
}

/* EVF's readers know no question marks. To them such a cell is a hidden one, which the click that
 * clears the mark would flag. So that it still counts, that click is wasted on the cell that was
 * opened last. */
static SaperRecord *
dup_without_question_marks (const SaperRecord *record)
{
  g_autoptr (SaperGame) game = NULL;
  SaperRecord *plain = saper_record_copy (record);
  int opened = SAPER_NO_CELL;

  g_array_set_size (plain->moves, 0);
  game = saper_game_new (saper_record_copy (plain));
  plain->rules.question_marks = FALSE;

  for (guint i = 0; i < record->moves->len; i++)
    {
      SaperMove move = g_array_index (record->moves, SaperMove, i);
      int before = saper_board_get_position (saper_game_get_board (game))->cells[move.cell];

      if (saper_game_play (game, &move) && move.kind == SAPER_MOVE_OPEN)
        opened = move.cell;
      if (move.kind == SAPER_MOVE_MARK && before == SAPER_CELL_QUESTION)
        move.cell = opened;
      if (move.kind != SAPER_MOVE_QUESTIONS && move.cell != SAPER_NO_CELL)
        g_array_append_val (plain->moves, move);
    }

  return plain;
}

gboolean
saper_evf_check_limits (const SaperRecord *record, GError **error)
{
  if (record->rules.width > MAX_SIDE || record->rules.height > MAX_SIDE)
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                 _ ("EVF holds boards of up to %d×%d cells; use .rawvf or .saper"), MAX_SIDE,
                 MAX_SIDE);
  else if (record->clock > MAX_DAYS * G_TIME_SPAN_DAY / 1000)
    g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                         _ ("EVF holds games of up to 49 days; use .rawvf or .saper"));
  else
    return TRUE;

  return FALSE;
}

GBytes *
saper_evf_write (const SaperRecord *record, GError **error)
{
  Writer self = { .rules = &record->rules, .last.time = SAPER_MOUSE_EARLY };
  g_autoptr (SaperRecord) plain = NULL;
  SaperMetrics metrics;

  if (!saper_evf_check_limits (record, error))
    return NULL;

  plain = dup_without_question_marks (record);
  metrics = saper_metrics_measure (record);
  self.data = g_byte_array_new ();
  put_header (&self, record, &metrics);
  put_mines (&self, record->layout);
  put_number (&self, 0, 2); /* no metrics of our own */
  put_events (&self, plain);
  put_number (&self, 0, 2); /* no signature */

  return g_byte_array_free_to_bytes (self.data);
}
