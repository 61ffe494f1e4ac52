#include "ui/board/saper-axis.h"

#include <math.h>

void
saper_axis_set_adjustment (SaperAxis *self, GtkAdjustment *adjustment, GCallback scrolled,
                           gpointer data)
{
  GtkAdjustment *next =
      g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));

  saper_axis_clear (self);
  self->adjustment = next;
  self->handler = g_signal_connect_swapped (next, "value-changed", scrolled, data);
}

void
saper_axis_clear (SaperAxis *self)
{
  g_clear_signal_handler (&self->handler, self->adjustment);
  g_clear_object (&self->adjustment);
}

void
saper_axis_configure (SaperAxis *self, int n_cells, int size, int old_size, int room)
{
  double value = gtk_adjustment_get_value (self->adjustment);

  if (old_size != size && value > 0)
    value = (value + room / 2.0) * size / old_size - room / 2.0;

  g_signal_handler_block (self->adjustment, self->handler);
  gtk_adjustment_configure (self->adjustment, value, 0, MAX (n_cells * size, room), size,
                            room * 0.9, room);
  g_signal_handler_unblock (self->adjustment, self->handler);
}

int
saper_axis_place (SaperAxis *self, int n_cells, int size, int n_buttons)
{
  int spare = (int) gtk_adjustment_get_page_size (self->adjustment) - n_cells * size;

  self->origin = spare > 0 ? spare / 2 : -(int) round (gtk_adjustment_get_value (self->adjustment));
  return CLAMP (-self->origin / size, 0, n_cells - n_buttons);
}

void
saper_axis_scroll_to (SaperAxis *self, int place, int size)
{
  gtk_adjustment_clamp_page (self->adjustment, (place - 1) * size, (place + 2) * size);
}
