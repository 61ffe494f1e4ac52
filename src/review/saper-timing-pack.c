/* A packed timing is a row of numbers, each in groups of seven bits, the lowest first, with the top
 * bit set on all but the last. They are the version, the fields of the game, and those of each
 * move. */

#include "review/saper-timing.h"

#define N_KINDS (SAPER_MOVE_QUESTIONS + 1)
#define LEAST_MOVE_SIZE 3

typedef struct
{
  const guint8 *at;
  gsize left;
  gboolean damaged;
} Reader;

static void
put (GByteArray *bytes, guint64 number)
{
  do
    {
      guint8 byte = (number & 0x7f) | (number > 0x7f ? 0x80 : 0);

      g_byte_array_append (bytes, &byte, 1);
      number >>= 7;
    }
  while (number > 0);
}

/* Returns the next number, or 0 if there is none up to @most. */
static gint64
take (Reader *self, gint64 most)
{
  guint64 number = 0;

  for (int shift = 0; shift < 63 && self->left > 0; shift += 7)
    {
      guint8 byte = *self->at++;

      self->left--;
      number |= (guint64) (byte & 0x7f) << shift;
      if (byte < 0x80 && (gint64) number <= most)
        return (gint64) number;
      if (byte < 0x80)
        break;
    }

  self->damaged = TRUE;
  return 0;
}

GBytes *
saper_timing_pack (const SaperTiming *self)
{
  GByteArray *bytes = g_byte_array_new ();
  const gint64 head[] = { SAPER_TIMING_VERSION, self->n_moves,   self->width, self->height,
                          self->tail,           self->tail_idea, self->exact };

  for (gsize i = 0; i < G_N_ELEMENTS (head); i++)
    put (bytes, head[i]);

  for (const SaperTimedMove *move = self->moves; move < self->moves + self->n_moves; move++)
    {
      put (bytes, (move->idea * SAPER_N_USES + move->use) * N_KINDS + move->kind);
      put (bytes, move->length);
      put (bytes, move->cell);
      if (move->kind == SAPER_MOVE_CHORD)
        put (bytes, move->target);
    }

  return g_byte_array_free_to_bytes (bytes);
}

SaperTiming *
saper_timing_unpack (GBytes *bytes)
{
  Reader reader = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
  g_autoptr (SaperTiming) self = NULL;
  int n_moves, last_cell;

  if (take (&reader, G_MAXINT) != SAPER_TIMING_VERSION)
    return NULL;

  n_moves = (int) take (&reader, (gint64) MIN (reader.left / LEAST_MOVE_SIZE, G_MAXINT));
  self = g_malloc0 (sizeof (SaperTiming) + n_moves * sizeof (SaperTimedMove));
  self->n_moves = n_moves;
  self->width = (int) take (&reader, SAPER_MAX_SIDE);
  self->height = (int) take (&reader, SAPER_MAX_SIDE);
  self->time = self->tail = take (&reader, G_MAXINT64);
  self->tail_idea = take (&reader, SAPER_N_IDEAS - 1);
  self->exact = (gboolean) take (&reader, TRUE);
  last_cell = self->width * self->height - 1;

  for (SaperTimedMove *move = self->moves; move < self->moves + n_moves; move++)
    {
      gint64 sort = take (&reader, SAPER_N_IDEAS * SAPER_N_USES * N_KINDS - 1);

      move->kind = sort % N_KINDS;
      move->use = sort / N_KINDS % SAPER_N_USES;
      move->idea = sort / N_KINDS / SAPER_N_USES;
      move->length = take (&reader, G_MAXINT64 - self->time);
      move->cell = (int) take (&reader, last_cell);
      move->target = move->kind == SAPER_MOVE_CHORD ? (int) take (&reader, last_cell) : move->cell;
      self->time += move->length;
    }

  return reader.damaged || reader.left > 0 || last_cell < 0 ? NULL : g_steal_pointer (&self);
}
