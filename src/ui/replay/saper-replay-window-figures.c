/* Beside the board are two pages: where the time went, and the figures that the counters lack. */

#include "ui/replay/saper-replay-window-private.h"

#include <glib/gi18n.h>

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

void
saper_replay_window_show_time_page (SaperReplayWindow *self)
{
  GtkWidget *child = self->side != NULL ? gtk_bin_get_child (GTK_BIN (self->time_page)) : NULL;

  if (child == NULL)
    return;

  gtk_widget_set_sensitive (self->time_page, self->playback == self->game);
  if (self->heat_map != NULL && GTK_IS_SPINNER (child))
    {
      gtk_widget_destroy (child);
      gtk_container_add (GTK_CONTAINER (self->time_page),
                         saper_replay_window_build_time_page (self));
    }
}

/* Returns the viewport of the new page. */
static GtkWidget *
add_page (GtkStack *stack, const char *name, const char *title, GtkWidget *child)
{
  GtkWidget *page = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "visible", TRUE, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "child", child, NULL);

  gtk_stack_add_titled (stack, page, name, title);
  return gtk_widget_get_parent (child);
}

static GtkWidget *
build_side (SaperReplayWindow *self)
{
  GtkStack *stack =
      g_object_new (GTK_TYPE_STACK, "visible", TRUE, "vexpand", TRUE, "hexpand", FALSE, NULL);
  GtkWidget *side =
      g_object_new (GTK_TYPE_BOX, "visible", TRUE, "orientation", GTK_ORIENTATION_VERTICAL,
                    "spacing", 6, "margin", 8, "margin-start", 0, NULL);

  self->column = g_object_new (SAPER_TYPE_FIGURE_COLUMN, "visible", TRUE, NULL);

  /* The counter of 3BV has the solved 3BV too. */
  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    saper_figure_column_set_shown (self->column, figure,
                                   !(saper_figures[figure].uses & SAPER_IN_REPLAY)
                                       && figure != SAPER_FIGURE_SOLVED_BBBV);

  self->time_page =
      add_page (stack, "time", _ ("Time Spent"),
                g_object_new (GTK_TYPE_SPINNER, "visible", TRUE, "active", TRUE, NULL));
  add_page (stack, "figures", _ ("Figures"), GTK_WIDGET (self->column));
  g_object_new (GTK_TYPE_STACK_SWITCHER, "visible", TRUE, "homogeneous", TRUE, "stack", stack,
                "parent", side, NULL);
  gtk_container_add (GTK_CONTAINER (side), GTK_WIDGET (stack));
  g_settings_bind (saper_settings_get (), "replay-page", stack, "visible-child-name",
                   G_SETTINGS_BIND_DEFAULT);

  return side;
}

static void
show_figures (SaperReplayWindow *self)
{
  gboolean shown = g_settings_get_boolean (saper_settings_get (), "replay-figures");

  if (shown != (self->side != NULL))
    saper_set_beside_content (self->content, &self->side, shown ? build_side (self) : NULL,
                              self->play_button);
  saper_replay_window_show_time_page (self);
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
