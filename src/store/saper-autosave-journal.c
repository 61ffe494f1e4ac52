#include "store/saper-autosave-journal.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-native.h"
#include "formats/saper-text.h"

/* It guards against accidents only, so a short and quick sum will do. */
#define SUM G_CHECKSUM_MD5

/* The moves come first, by SaperMoveKind. */
enum
{
  KEEP = SAPER_MOVE_QUESTIONS + 1,
  STATE,
  FLIP,
  NEW_PATH,
  POINT,
};

static const char *const words[] = { "open",  "mark", "chord",    "questions", "keep",
                                     "state", "flip", "new-path", "point",     NULL };

char *
saper_journal_dup_key (GBytes *save)
{
  return g_compute_checksum_for_bytes (SUM, save);
}

static char *
sign (const char *key, const char *text)
{
  return g_compute_hmac_for_string (SUM, (const guchar *) key, strlen (key), text, -1);
}

static gboolean
is_same_deal (const SaperRecord *a, const SaperRecord *b)
{
  return strcmp (a->id, b->id) == 0 && memcmp (&a->rules, &b->rules, sizeof a->rules) == 0
         && a->seed == b->seed && a->start == b->start && !a->layout == !b->layout
         && g_strcmp0 (a->player, b->player) == 0;
}

char *
saper_journal_dup_line (const char *key, const SaperRecord *before, const SaperRecord *record,
                        SaperRecordMark kept)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *signature = NULL;

  if (!is_same_deal (before, record))
    return NULL;

  g_string_printf (text, "%s %u %s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %u %u", words[KEEP],
                   kept.n_moves, words[STATE], record->started, record->clock, record->aids,
                   record->first_ending);

  if (record->layout != before->layout)
    for (int i = 0; i < record->rules.width * record->rules.height; i++)
      if (saper_layout_has_mine (record->layout, i) != saper_layout_has_mine (before->layout, i))
        g_string_append_printf (text, " %s %d", words[FLIP], i);

  for (guint i = kept.n_moves; i < record->moves->len; i++)
    {
      const SaperMove *move = &g_array_index (record->moves, SaperMove, i);

      g_string_append_printf (text, " %s %" G_GINT64_FORMAT " %d %d", words[move->kind], move->time,
                              move->cell, !!move->by_solver);
    }

  if (kept.n_points == 0)
    g_string_append_printf (text, " %s", words[NEW_PATH]);
  for (guint i = kept.n_points; i < record->path->len; i++)
    {
      const SaperPathPoint *point = &g_array_index (record->path, SaperPathPoint, i);

      g_string_append_printf (text, " %s %" G_GINT64_FORMAT " %d %d", words[POINT], point->time,
                              point->x, point->y);
    }

  signature = sign (key, text->str);
  return g_strconcat (signature, " ", text->str, "\n", NULL);
}

typedef struct
{
  SaperRecord *record;
  guint8 *mines;
  char *rest; /* what is left of the line */
  GError *error;
} Reader;

/* After a fault it returns @min. */
static gint64
take (Reader *self, gint64 min, gint64 max)
{
  const char *word = saper_text_take_word (&self->rest);
  gint64 number;

  if (self->error == NULL
      && saper_parse_number (word, "journal", min, max, &number, SAPER_ERROR_INVALID, &self->error))
    return number;
  return min;
}

static void
read_change (Reader *self)
{
  SaperRecord *record = self->record;
  int last_cell = record->rules.width * record->rules.height - 1;
  int word = saper_find_name (words, saper_text_take_word (&self->rest));
  SaperPathPoint point;
  SaperMove move = { 0 };

  switch (word)
    {
    case SAPER_MOVE_OPEN:
    case SAPER_MOVE_MARK:
    case SAPER_MOVE_CHORD:
    case SAPER_MOVE_QUESTIONS:
      move.kind = (SaperMoveKind) word;
      move.time = take (self, 0, G_MAXINT64);
      move.cell = (int) take (self, 0, last_cell);
      move.by_solver = (gboolean) take (self, FALSE, TRUE);
      g_array_append_val (record->moves, move);
      break;
    case KEEP:
      g_array_set_size (record->moves, (guint) take (self, 0, record->moves->len));
      break;
    case STATE:
      record->started = take (self, 0, G_MAXINT64);
      record->clock = take (self, 0, G_MAXINT64);
      record->aids = (SaperAids) take (self, 0, G_MAXINT);
      record->first_ending = (SaperState) take (self, SAPER_STATE_PLAYING, SAPER_STATE_LOST);
      break;
    case FLIP:
      self->mines[take (self, 0, last_cell)] ^= 1;
      break;
    case NEW_PATH:
      g_array_set_size (record->path, 0);
      break;
    case POINT:
      point.time = take (self, 0, G_MAXINT64);
      point.x = (gint16) take (self, G_MININT16, G_MAXINT16);
      point.y = (gint16) take (self, G_MININT16, G_MAXINT16);
      g_array_append_val (record->path, point);
      break;
    default:
      g_set_error_literal (&self->error, SAPER_ERROR, SAPER_ERROR_TOO_NEW,
                           _ ("this game was saved by a later version of Saper"));
    }
}

/* Goes to the next line of *@journal, if that is whole and signed. */
static gboolean
next_line (Reader *self, const char *key, char **journal)
{
  char *end = strchr (*journal, '\n');
  g_autofree char *expected = NULL;
  const char *signature;

  if (end == NULL)
    return FALSE;

  *end = '\0';
  self->rest = *journal;
  *journal = end + 1;
  signature = saper_text_take_word (&self->rest);
  expected = sign (key, self->rest);
  return strcmp (signature, expected) == 0;
}

SaperRecord *
saper_journal_replay (const char *key, const SaperRecord *saved, char *journal, GError **error)
{
  const SaperRules *rules = &saved->rules;
  g_autoptr (SaperRecord) record = saper_record_copy (saved);
  g_autofree guint8 *mines = g_malloc0_n (rules->width, rules->height);
  g_autoptr (GBytes) text = NULL;
  Reader self = { record, mines };

  for (int i = 0; saved->layout != NULL && i < rules->width * rules->height; i++)
    mines[i] = (guint8) saper_layout_has_mine (saved->layout, i);

  while (self.error == NULL && next_line (&self, key, &journal))
    while (self.error == NULL && *self.rest != '\0')
      read_change (&self);
  if (self.error != NULL)
    {
      g_propagate_error (error, self.error);
      return NULL;
    }

  if (saved->layout != NULL)
    {
      g_autoptr (SaperLayout) layout = saper_layout_new (rules->width, rules->height, mines);

      saper_record_set_layout (record, layout);
    }

  /* The reader of saves alone decides what is safe to play. */
  text = saper_native_write (record);
  return saper_native_read (text, error);
}
