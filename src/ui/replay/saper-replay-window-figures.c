/* The column beside the board has the figures that the counters above it lack. */

#include "ui/replay/saper-replay-window-private.h"

#include "ui/base/saper-settings.h"
#include "ui/base/saper-wording.h"
#include "ui/board/saper-window-geometry.h"

/* Nobody reads faster, and most frames then leave the column alone. */
#define READING_TIME (G_TIME_SPAN_SECOND / 5)

void
saper_replay_window_update_figures (SaperReplayWindow *self)
{
  gboolean running = self->tick != 0;
  double values[SAPER_N_FIGURES];

  if (self->side == NULL || (running && self->last_frame - self->column_frame < READING_TIME))
    return;

  self->column_frame = self->last_frame;
  saper_figure_measure_all (saper_playback_get_metrics (self->playback), values);
  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    {
      g_autofree char *text = saper_format_figure (figure, values, SAPER_STATE_PLAYING);

      saper_figure_column_set_text (self->column, figure, text, running);
    }
}

static GtkWidget *
build_side (SaperReplayWindow *self)
{
  self->column = g_object_new (SAPER_TYPE_FIGURE_COLUMN, "visible", TRUE, "valign",
                               GTK_ALIGN_CENTER, "margin-end", 8, NULL);

  /* The counter of 3BV has the solved 3BV too. */
  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    saper_figure_column_set_shown (self->column, figure,
                                   !(saper_figures[figure].uses & SAPER_IN_REPLAY)
                                       && figure != SAPER_FIGURE_SOLVED_BBBV);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "visible", TRUE, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "child", self->column, NULL);
}

static void
show_figures (SaperReplayWindow *self)
{
  gboolean shown = g_settings_get_boolean (saper_settings_get (), "replay-figures");

  if (shown != (self->side != NULL))
    saper_set_beside_content (self->content, &self->side, shown ? build_side (self) : NULL,
                              self->play_button);
  self->column_frame = 0;
  saper_replay_window_update_figures (self);
}

void
saper_replay_window_watch_figures (SaperReplayWindow *self)
{
  g_autoptr (GAction) action = g_settings_create_action (saper_settings_get (), "replay-figures");

  g_action_map_add_action (G_ACTION_MAP (self), action);
  g_signal_connect_object (saper_settings_get (), "changed::replay-figures",
                           G_CALLBACK (show_figures), self, G_CONNECT_SWAPPED);
  show_figures (self);
}
