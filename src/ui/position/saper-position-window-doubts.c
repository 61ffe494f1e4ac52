/* Checking what was read from a screenshot: its doubtful cells, and the picture itself. */

#include "ui/position/saper-position-window-private.h"

#include <glib/gi18n.h>

#include "ui/base/saper-actions.h"
#include "ui/board/saper-announcer.h"
#include "ui/board/saper-badge.h"

/* A frame, and a question mark on a corner that leaves the cell's own number in sight. */
static void
draw_doubt (cairo_t *cr, const GdkRectangle *area, PangoLayout *mark)
{
  double line = MAX (area->width / 12.0, 2);
  double radius = MAX (area->width * 0.21, 5);
  double x = area->x + area->width - radius;
  double y = area->y + radius;

  cairo_set_source_rgb (cr, 0xbf / 255.0, 0x1a / 255.0, 0xb3 / 255.0);
  cairo_set_line_width (cr, line);
  cairo_rectangle (cr, area->x + line / 2, area->y + line / 2, area->width - line,
                   area->height - line);
  cairo_stroke (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  saper_badge_show_text (cr, mark, x, y);
  cairo_new_path (cr);
}

static void
on_draw_cells (SaperPositionWindow *self, cairo_t *cr)
{
  GdkRectangle range = saper_board_view_get_range (self->view);
  int width = saper_draft_get_position (self->draft)->width;
  g_autoptr (PangoLayout) mark = NULL;

  if (self->n_doubtful == 0)
    return;

  mark = saper_badge_lay_out (cr, "?", MAX (saper_board_view_get_cell_size (self->view) * 0.36, 9));
  cairo_save (cr);
  for (int y = range.y; y < range.y + range.height; y++)
    for (int x = range.x; x < range.x + range.width; x++)
      if (saper_draft_is_doubtful (self->draft, y * width + x))
        {
          GdkRectangle area = saper_board_view_get_cell_area (self->view, y * width + x);

          draw_doubt (cr, &area, mark);
        }
  cairo_restore (cr);
}

static void
remark_on_cursor (SaperPositionWindow *self)
{
  gboolean is_doubtful =
      saper_draft_is_doubtful (self->draft, saper_board_view_get_cursor (self->view));

  /* Translators: spoken after the name of a cell that may have been misread from a picture. */
  saper_board_view_remark_on_cursor (self->view, is_doubtful ? _ ("doubtful") : NULL);
}

static void
explain_doubts (SaperPositionWindow *self)
{
  int n = self->n_doubtful;
  g_autofree char *text = g_strdup_printf (
      ngettext ("%d cell may be misread. Enter confirms it, typing corrects it, and D leads to it.",
                "%d cells may be misread. Enter confirms one, typing corrects it, and D leads to "
                "the next.",
                n),
      n);

  saper_panel_say (self->panel, SAPER_TOPIC_CODE, text, NULL, NULL);
}

static void
go_to_doubtful (SaperPositionWindow *self, int direction)
{
  int cursor = saper_board_view_get_cursor (self->view);
  int cell = saper_draft_find_doubtful (self->draft, cursor, direction);

  if (cell != SAPER_NO_CELL)
    saper_board_view_set_cursor (self->view, cell, TRUE);
  if (cell == SAPER_NO_CELL || cell == cursor)
    saper_announce (GTK_WIDGET (self), gtk_button_get_label (self->doubts_button));
}

static void
go_to_next (SaperPositionWindow *self)
{
  go_to_doubtful (self, 1);
}

static void
go_to_previous (SaperPositionWindow *self)
{
  go_to_doubtful (self, -1);
}

static GSimpleAction *
get_picture_action (SaperPositionWindow *self)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "show-picture"));
}

/* A flat board has its picture under it. */
static void
show_picture (SaperPositionWindow *self)
{
  const SaperSource *source = saper_draft_get_source (self->draft);
  g_autoptr (GVariant) wanted = g_action_get_state (G_ACTION (get_picture_action (self)));
  GtkOrientation orientation =
      source->columns >= 3 * source->rows ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;

  g_simple_action_set_enabled (get_picture_action (self), source->picture != NULL);
  gtk_widget_set_visible (self->picture_button, source->picture != NULL);
  gtk_orientable_set_orientation (self->boards, orientation);
  gtk_widget_set_visible (GTK_WIDGET (self->picture),
                          source->picture != NULL && g_variant_get_boolean (wanted));
}

static void
set_picture_wanted (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  show_picture (self);
  saper_position_window_fit (self, TRUE);
}

static void
update (SaperPositionWindow *self)
{
  int n = saper_draft_count_doubtful (self->draft);
  g_autofree char *text =
      n > 0 ? g_strdup_printf (ngettext ("%d doubtful cell", "%d doubtful cells", n), n)
            : g_strdup (_ ("No doubtful cells"));

  show_picture (self);
  remark_on_cursor (self);
  if (n > 0 || self->n_doubtful > 0)
    gtk_widget_queue_draw (GTK_WIDGET (self->view));
  if (g_strcmp0 (text, gtk_button_get_label (self->doubts_button)) != 0)
    gtk_button_set_label (self->doubts_button, text);
  gtk_widget_set_visible (GTK_WIDGET (self->doubts_button), n > 0);
  if (n < self->n_doubtful)
    saper_announce (GTK_WIDGET (self), text);
  self->n_doubtful = n;
}

void
saper_position_window_start_checking (SaperPositionWindow *self)
{
  int first = saper_draft_find_doubtful (self->draft, SAPER_NO_CELL, 1);

  saper_board_view_set_cursor (self->view, MAX (first, 0), FALSE);
  if (first == SAPER_NO_CELL)
    return;

  g_simple_action_set_state (get_picture_action (self), g_variant_new_boolean (TRUE));
  show_picture (self);
  explain_doubts (self);
}

void
saper_position_window_init_doubts (SaperPositionWindow *self)
{
  static const GActionEntry entry = { "show-picture", NULL, NULL, "false", set_picture_wanted };
  static const SaperAction actions[] = {
    { "next-doubtful", G_CALLBACK (go_to_next), { "d" } },
    { "previous-doubtful", G_CALLBACK (go_to_previous), { "<Shift>d" } },
    { "show-picture", NULL, { "p" } },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), &entry, 1, self);
  saper_actions_add (GTK_APPLICATION_WINDOW (self), actions, G_N_ELEMENTS (actions));
  saper_picture_view_follow (self->picture, self->view, self->draft);

  g_signal_connect_swapped (self->view, "draw-cells", G_CALLBACK (on_draw_cells), self);
  g_signal_connect_swapped (self->view, "cursor-moved", G_CALLBACK (remark_on_cursor), self);
  g_signal_connect_object (saper_draft_get_board (self->draft), "reset", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}
