/* The line above the board that says whether there is a safe move. Without a total there are no
 * odds, so the cells that the numbers alone prove are marked from here. */

#include "ui/position/saper-position-window-private.h"

#include <glib/gi18n.h>

#include "ui/board/saper-announcer.h"
#include "ui/board/saper-badge.h"

/* For so long the last line stays, so that typing does not make it flicker. */
#define PATIENCE_MS 150

static gboolean
has_total (SaperPositionWindow *self)
{
  return saper_draft_get_total (self->draft) != SAPER_TOTAL_UNKNOWN;
}

static void
show_line (SaperPositionWindow *self, const char *text, SaperVerdictKind kind)
{
  GtkWidget *button = self->verdict_button;

  if (!g_str_equal (text, gtk_label_get_text (self->verdict_label)))
    gtk_label_set_text (self->verdict_label, text);
  saper_position_window_set_class (button, "safe", kind == SAPER_VERDICT_SAFE);
  saper_position_window_set_class (button, "guess", kind == SAPER_VERDICT_GUESS);
  saper_position_window_set_class (button, "impossible", kind == SAPER_VERDICT_IMPOSSIBLE);
}

static void
say_thinking (gpointer data)
{
  SaperPositionWindow *self = data;

  self->verdict_patience = 0;
  show_line (self, _ ("Thinking…"), SAPER_VERDICT_BLANK);
}

static void
describe_cursor (SaperPositionWindow *self)
{
  int percent;

  if (has_total (self))
    return;

  percent = self->verdict != NULL
                ? self->verdict->percents[saper_board_view_get_cursor (self->view)]
                : SAPER_UNPROVEN;
  saper_board_view_describe_cursor (self->view, percent == SAPER_UNPROVEN ? NULL
                                                : percent == 0            ? _ ("proven safe")
                                                                          : _ ("proven mine"));
}

static void
on_draw_cells (SaperPositionWindow *self, cairo_t *cr)
{
  const SaperPosition *position = saper_draft_get_position (self->draft);
  GdkRectangle range = saper_board_view_get_range (self->view);

  if (self->verdict == NULL || has_total (self))
    return;

  for (int y = range.y; y < range.y + range.height; y++)
    for (int x = range.x; x < range.x + range.width; x++)
      {
        int cell = y * position->width + x;
        int percent = self->verdict->percents[cell];
        GdkRectangle area = saper_board_view_get_cell_area (self->view, cell);

        if (percent == SAPER_UNPROVEN
            || (percent == 100 && position->cells[cell] == SAPER_CELL_FLAG))
          continue;

        cairo_save (cr);
        cairo_translate (cr, area.x, area.y);
        saper_badge_draw (cr, area.width, percent, FALSE,
                          position->cells[cell] != SAPER_CELL_HIDDEN);
        cairo_restore (cr);
      }
}

/* Returns (transfer full) the line. A verdict on doubtful cells says so, and has no colour. */
static char *
show_verdict (SaperPositionWindow *self)
{
  SaperVerdictKind kind = self->verdict->kind;
  g_autofree char *text = saper_verdict_dup_text (self->verdict);
  gboolean is_sure = saper_draft_count_doubtful (self->draft) == 0 || kind == SAPER_VERDICT_BLANK;
  /* Translators: %s is a line such as "3 cells are safe", about a board read from a picture. */
  char *line = is_sure ? g_strdup (text) : g_strdup_printf (_ ("%s, if read right"), text);

  show_line (self, line, is_sure ? kind : SAPER_VERDICT_BLANK);
  return line;
}

static void
take_verdict (gpointer owner, gpointer verdict)
{
  SaperPositionWindow *self = owner;
  g_autofree char *text = NULL;

  self->verdict = verdict;
  g_clear_handle_id (&self->verdict_patience, g_source_remove);
  saper_panel_say (self->panel, SAPER_TOPIC_GUIDE, NULL, NULL, NULL);
  text = show_verdict (self);
  describe_cursor (self);
  if (!has_total (self))
    gtk_widget_queue_draw (GTK_WIDGET (self->view));

  /* The panel speaks of a fault, and names it. */
  if (g_strcmp0 (text, self->spoken_verdict) != 0
      && self->verdict->kind != SAPER_VERDICT_IMPOSSIBLE)
    saper_announce (GTK_WIDGET (self), text);
  g_free (self->spoken_verdict);
  self->spoken_verdict = g_steal_pointer (&text);
}

static void
ask_for_verdict (SaperPosition *position, const SaperRules *rules, GCancellable *cancellable,
                 GAsyncReadyCallback callback, gpointer data)
{
  position->n_mines = rules->n_mines;
  saper_verdict_new_async (position, cancellable, callback, data);
}

static gpointer
finish_verdict (GAsyncResult *result, GError **error)
{
  return saper_verdict_new_finish (result, error);
}

static void
forget_verdict (SaperPositionWindow *self)
{
  g_clear_pointer (&self->verdict, g_free);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
update (SaperPositionWindow *self)
{
  SaperRules rules = { .n_mines = has_total (self) ? saper_draft_get_position (self->draft)->n_mines
                                                   : SAPER_NO_TOTAL };

  if (self->verdict_patience == 0)
    self->verdict_patience = g_timeout_add_once (PATIENCE_MS, say_thinking, self);
  saper_solver_job_start (self->verdict_job, &rules);
}

/* A click leads to what the line is about. */
static void
on_clicked (SaperPositionWindow *self)
{
  SaperVerdictKind kind = self->verdict != NULL ? self->verdict->kind : SAPER_VERDICT_BLANK;

  if (kind == SAPER_VERDICT_SAFE)
    saper_board_view_set_cursor (self->view, self->verdict->first_safe, TRUE);
  else if (kind == SAPER_VERDICT_NEEDS_TOTAL)
    saper_position_window_require_total (self);
  else if (kind != SAPER_VERDICT_BLANK && kind != SAPER_VERDICT_CLEARED)
    g_action_group_activate_action (G_ACTION_GROUP (self), "hint", NULL);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

void
saper_position_window_init_verdict (SaperPositionWindow *self)
{
  static const SaperQuestion question = { ask_for_verdict, finish_verdict, take_verdict,
                                          SAPER_TOPIC_GUIDE };
  SaperBoard *board = saper_draft_get_board (self->draft);

  self->verdict_job = saper_solver_job_new (&question, board, self->panel, self);
  g_signal_connect_swapped (self->view, "draw-cells", G_CALLBACK (on_draw_cells), self);
  g_signal_connect_swapped (self->view, "cursor-moved", G_CALLBACK (describe_cursor), self);
  g_signal_connect_swapped (self->verdict_button, "clicked", G_CALLBACK (on_clicked), self);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (forget_verdict), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "reset", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

void
saper_position_window_dispose_verdict (SaperPositionWindow *self)
{
  g_clear_handle_id (&self->verdict_patience, g_source_remove);
  g_clear_pointer (&self->verdict_job, saper_solver_job_free);
  g_clear_pointer (&self->verdict, g_free);
  g_clear_pointer (&self->spoken_verdict, g_free);
}
