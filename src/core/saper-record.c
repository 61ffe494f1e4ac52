#include "core/saper-record.h"

const char *const saper_move_names[] = { "open", "mark", "chord", NULL };

SaperRecord *
saper_record_new (const SaperRules *rules, guint64 seed)
{
  SaperRecord *self = g_new0 (SaperRecord, 1);

  self->rules = *rules;
  self->seed = seed;
  self->moves = g_array_new (FALSE, FALSE, sizeof (SaperMove));

  return self;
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
