/* The spin buttons for the size and the total. An unknown total is a question mark. */

#include "ui/position/saper-position-window-private.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "ui/base/saper-entry.h"
#include "ui/board/saper-announcer.h"

/* Returns (transfer full) what there is to say about the total, which may be nothing. */
static char *
describe_total (SaperPositionWindow *self)
{
  const SaperPosition *position = saper_draft_get_position (self->draft);
  const SaperLevel *level =
      saper_level_for_rules (&(SaperRules){ position->width, position->height, position->n_mines });

  if (saper_draft_get_total (self->draft) == SAPER_TOTAL_UNKNOWN)
    return g_strdup (_ ("How many mines in all? The odds need that."));
  if (saper_draft_get_total (self->draft) == SAPER_TOTAL_ASSUMED && level != NULL)
    /* Translators: about the number of mines; %s is a level, such as "Expert". */
    return g_strdup_printf (_ ("Assumed from the size (%s)"), _ (level->title));

  return g_strdup ("");
}

static void
show_size (SaperPositionWindow *self)
{
  const SaperPosition *position = saper_draft_get_position (self->draft);
  gboolean is_unknown = saper_draft_get_total (self->draft) == SAPER_TOTAL_UNKNOWN;
  g_autofree char *text = describe_total (self);

  self->showing_size = TRUE;
  gtk_spin_button_set_value (self->columns, position->width);
  gtk_spin_button_set_value (self->rows, position->height);
  gtk_spin_button_set_range (self->mines, SAPER_NO_TOTAL, position->width * position->height - 1);
  gtk_spin_button_set_value (self->mines, is_unknown ? SAPER_NO_TOTAL : position->n_mines);
  self->showing_size = FALSE;

  if (g_str_equal (text, gtk_label_get_text (self->total_label)))
    return;

  gtk_label_set_text (self->total_label, text);
  atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (self->mines)), text);
  saper_position_window_set_class (self->mines, "warning", is_unknown);
  saper_position_window_set_class (self->total_label, "heading", is_unknown);
}

static void
announce_total (SaperPositionWindow *self)
{
  if (saper_draft_get_total (self->draft) != SAPER_TOTAL_GIVEN)
    saper_announce (GTK_WIDGET (self), gtk_label_get_text (self->total_label));
}

void
saper_position_window_announce_size (SaperPositionWindow *self)
{
  const SaperPosition *position = saper_draft_get_position (self->draft);
  gboolean is_unknown = saper_draft_get_total (self->draft) == SAPER_TOTAL_UNKNOWN;

  saper_announce_board (GTK_WIDGET (self), &(SaperRules){ position->width, position->height,
                                                          is_unknown ? -1 : position->n_mines });
  announce_total (self);
}

static void
on_size_chosen (SaperPositionWindow *self)
{
  SaperTotal total;

  if (self->showing_size || self->draft == NULL)
    return;

  total = saper_draft_get_total (self->draft);
  saper_draft_resize (self->draft, gtk_spin_button_get_value_as_int (self->columns),
                      gtk_spin_button_get_value_as_int (self->rows));
  if (total != saper_draft_get_total (self->draft))
    announce_total (self);
}

static void
on_total_chosen (SaperPositionWindow *self)
{
  if (!self->showing_size && self->draft != NULL)
    saper_draft_set_total (self->draft, gtk_spin_button_get_value_as_int (self->mines));
}

/* GTK would take the nearest number that is allowed, and say nothing. */
static int
read_number (SaperPositionWindow *self, double *value, GtkSpinButton *spin)
{
  g_autofree char *text = g_strdup (gtk_entry_get_text (GTK_ENTRY (spin)));
  const char *what = spin == self->mines  ? _ ("the number of mines")
                     : spin == self->rows ? _ ("the height")
                                          : _ ("the width");
  g_autoptr (GError) error = NULL;
  gint64 number = SAPER_NO_TOTAL;
  double least, most;

  g_strstrip (g_strdelimit (text, "?", ' '));
  gtk_spin_button_get_range (spin, &least, &most);
  if ((spin != self->mines || text[0] != '\0')
      && !saper_parse_number (text, what, (gint64) MAX (least, 0), (gint64) most, &number,
                              SAPER_ERROR_INVALID, &error))
    {
      saper_position_window_show_notice (self, error->message);
      number = gtk_spin_button_get_value_as_int (spin);
    }
  else if (self->refused_number)
    {
      gtk_widget_hide (self->notice);
    }

  self->refused_number = error != NULL;
  *value = (double) number;
  return TRUE;
}

static gboolean
write_total (GtkSpinButton *spin)
{
  if (gtk_spin_button_get_value_as_int (spin) != SAPER_NO_TOTAL)
    return FALSE;

  /* With no text, Orca would read the value. */
  gtk_entry_set_text (GTK_ENTRY (spin), "?");
  return TRUE;
}

/* Enter leads to the board, and confirms a total that was assumed. */
static void
on_activate (SaperPositionWindow *self, GtkSpinButton *spin)
{
  if (self->refused_number)
    {
      gtk_editable_select_region (GTK_EDITABLE (spin), 0, -1);
      return;
    }

  if (spin == self->mines)
    on_total_chosen (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

void
saper_position_window_commit_size (SaperPositionWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (GTK_IS_SPIN_BUTTON (focus))
    gtk_spin_button_update (GTK_SPIN_BUTTON (focus));
}

gboolean
saper_position_window_require_total (SaperPositionWindow *self)
{
  saper_position_window_commit_size (self);
  if (saper_draft_get_total (self->draft) != SAPER_TOTAL_UNKNOWN)
    return TRUE;

  gtk_widget_grab_focus (GTK_WIDGET (self->mines));
  saper_panel_say (self->panel, SAPER_TOPIC_CODE,
                   _ ("First type how many mines the board has in all, flagged ones included."),
                   NULL, NULL);
  return FALSE;
}

/* Only after the board has changed does the view ask for its new size. */
static void
on_board_reset (SaperPositionWindow *self)
{
  const SaperPosition *position = saper_draft_get_position (self->draft);

  if (position->width != self->fitted_columns || position->height != self->fitted_rows)
    saper_position_window_fit (self, FALSE);
  self->fitted_columns = position->width;
  self->fitted_rows = position->height;
}

void
saper_position_window_init_size (SaperPositionWindow *self)
{
  GtkSpinButton *spins[] = { self->columns, self->rows, self->mines };

  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++)
    {
      saper_entry_make_audible (GTK_ENTRY (spins[i]));
      g_signal_connect_swapped (spins[i], "input", G_CALLBACK (read_number), self);
      g_signal_connect_swapped (
          spins[i], "value-changed",
          G_CALLBACK (spins[i] == self->mines ? on_total_chosen : on_size_chosen), self);
      g_signal_connect_object (spins[i], "activate", G_CALLBACK (on_activate), self,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    }
  g_signal_connect (self->mines, "output", G_CALLBACK (write_total), NULL);

  g_signal_connect_object (self->draft, "changed", G_CALLBACK (show_size), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (saper_draft_get_board (self->draft), "reset",
                           G_CALLBACK (on_board_reset), self, G_CONNECT_SWAPPED);
  self->fitted_columns = saper_draft_get_position (self->draft)->width;
  self->fitted_rows = saper_draft_get_position (self->draft)->height;
  show_size (self);
}
