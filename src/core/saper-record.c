#include "core/saper-record.h"

const char *const saper_move_names[] = { "open", "mark", "chord", NULL };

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

  return self;
}

SaperRecord *
saper_record_copy (const SaperRecord *self)
{
  SaperRecord *copy = g_memdup2 (self, sizeof *self);

  if (self->layout != NULL)
    saper_layout_ref (self->layout);
  copy->moves = g_array_copy (self->moves);

  return copy;
}

void
saper_record_free (SaperRecord *self)
{
  g_clear_pointer (&self->layout, saper_layout_unref);
  g_array_unref (self->moves);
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
