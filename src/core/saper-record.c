#include "core/saper-record.h"

const char *const saper_result_names[] = { "unfinished", "won", "lost", NULL };
const char *const saper_move_names[] = { "open", "mark", "chord", NULL };

int
saper_move_list_cells (const SaperMove *move, const SaperPosition *position, int cells[8])
{
  if (move->kind == SAPER_MOVE_CHORD)
    return saper_position_list_chord (position, move->cell, cells);

  cells[0] = move->cell;
  return move->kind == SAPER_MOVE_OPEN && saper_cell_can_open (position->cells[move->cell]);
}

SaperRecord *
saper_record_new (const SaperRules *rules, guint64 seed)
{
  SaperRecord *self = g_new0 (SaperRecord, 1);

  g_autofree char *id = g_uuid_string_random ();

  g_strlcpy (self->id, id, sizeof self->id);
  self->start = SAPER_NO_CELL;
  self->rules = *rules;
  self->seed = seed;
  self->moves = g_array_new (FALSE, FALSE, sizeof (SaperMove));
  self->path = g_array_new (FALSE, FALSE, sizeof (SaperPathPoint));

  return self;
}

SaperRecord *
saper_record_new_like (const SaperRecord *model)
{
  SaperRecord *self = saper_record_new (&model->rules, model->seed);

  if (model->layout != NULL)
    saper_record_set_layout (self, model->layout);
  if (model->given != NULL)
    self->given = saper_position_copy (model->given);
  self->start = model->start;

  return self;
}

/* Appends the elements of @source from @first on, and returns @array. */
static GArray *
append_from (GArray *array, GArray *source, guint first)
{
  gsize size = g_array_get_element_size (source);

  return first < source->len
             ? g_array_append_vals (array, &source->data[first * size], source->len - first)
             : array;
}

SaperRecord *
saper_record_dup_tail (const SaperRecord *self, SaperRecordMark from)
{
  SaperRecord *tail = g_memdup2 (self, sizeof *self);

  if (self->layout != NULL)
    saper_layout_ref (self->layout);
  if (self->given != NULL)
    tail->given = saper_position_copy (self->given);
  tail->moves =
      append_from (g_array_new (FALSE, FALSE, sizeof (SaperMove)), self->moves, from.n_moves);
  tail->path =
      append_from (g_array_new (FALSE, FALSE, sizeof (SaperPathPoint)), self->path, from.n_points);
  tail->player = g_strdup (self->player);

  return tail;
}

SaperRecord *
saper_record_copy (const SaperRecord *self)
{
  return saper_record_dup_tail (self, (SaperRecordMark){ 0, 0 });
}

SaperRecordMark
saper_record_get_end (const SaperRecord *self)
{
  return (SaperRecordMark){ self->moves->len, self->path->len };
}

void
saper_record_splice (SaperRecord *self, SaperRecordMark at, SaperRecord *tail)
{
  SaperRecord before = *self;

  g_return_if_fail (at.n_moves <= self->moves->len && at.n_points <= self->path->len);

  *self = *tail;
  self->moves = append_from (g_array_set_size (before.moves, at.n_moves), tail->moves, 0);
  self->path = append_from (g_array_set_size (before.path, at.n_points), tail->path, 0);

  tail->layout = before.layout;
  tail->given = before.given;
  tail->player = before.player;
  saper_record_free (tail);
}

SaperRecord *
saper_record_dup_own (const SaperRecord *self)
{
  guint n = self->moves->len;
  SaperRecord *own;

  if (self->given != NULL)
    return NULL;

  while (n > 0 && g_array_index (self->moves, SaperMove, n - 1).by_solver)
    n--;
  /* To undo the solver's ending and repeat it is no win. */
  if (n == self->moves->len)
    return self->aids & SAPER_AID_SOLVER ? NULL : saper_record_copy (self);
  if (n == 0)
    return NULL;

  own = saper_record_copy (self);
  own->clock = g_array_index (self->moves, SaperMove, n).time;
  g_array_set_size (own->moves, n);
  if (own->aids & SAPER_AID_SOLVER)
    own->first_ending = SAPER_STATE_PLAYING;
  own->aids &= ~SAPER_AID_SOLVER;
  return own;
}

void
saper_record_free (SaperRecord *self)
{
  g_clear_pointer (&self->layout, saper_layout_unref);
  g_clear_pointer (&self->given, saper_position_free);
  g_array_unref (self->moves);
  g_array_unref (self->path);
  g_free (self->player);
  g_free (self);
}

void
saper_record_set_layout (SaperRecord *self, SaperLayout *layout)
{
  saper_layout_ref (layout);
  g_clear_pointer (&self->layout, saper_layout_unref);
  self->layout = layout;
  self->rules.width = layout->width;
  self->rules.height = layout->height;
  self->rules.n_mines = layout->n_mines;
}

void
saper_record_add_point (SaperRecord *self, gint64 time, int x, int y)
{
  SaperPathPoint point = { time, (gint16) CLAMP (x, G_MININT16, G_MAXINT16),
                           (gint16) CLAMP (y, G_MININT16, G_MAXINT16) };
  SaperPathPoint *points = (SaperPathPoint *) (gpointer) self->path->data;
  guint n = self->path->len;

  if (n > 0 && points[n - 1].x == point.x && points[n - 1].y == point.y)
    return;

  if (n >= SAPER_MAX_PATH_POINTS)
    {
      for (gsize i = 0; i < n / 2; i++)
        points[i] = points[2 * i];
      g_array_set_size (self->path, n / 2);
      self->n_thinnings++;
    }
  g_array_append_val (self->path, point);
}
