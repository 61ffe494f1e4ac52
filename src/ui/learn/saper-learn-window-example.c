/* The worked example that opens a lesson: scene after scene, and each proof step by step. */

#include <glib/gi18n.h>

#include "ui/learn/saper-learn-window-private.h"

static void
show_scene (SaperLearnWindow *self, const SaperScene *scene)
{
  int ring = saper_scene_get_ring (scene);

  self->scene = scene;
  self->goal = saper_scene_get_goal (scene);
  saper_learn_stage_clear (self->stage, _ ("Worked example"));
  saper_scene_set_up (scene, self->board);
  saper_learn_stage_set_odds_shown (self->stage, self->lesson == SAPER_LESSON_GUESSING);

  if (ring != SAPER_NO_CELL)
    saper_learn_stage_point (self->stage, ring, _ (scene->text));
  else
    saper_learn_stage_say (self->stage, _ (scene->text), NULL);
}

/* Proofs and rings take the focus to the board, where an example has nothing to answer. */
static void
keep_focus (SaperLearnWindow *self, GtkWidget *focus)
{
  if (focus != NULL && !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->stage)))
    gtk_widget_grab_focus (focus);
}

void
saper_learn_window_start_example (SaperLearnWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  saper_learn_window_drop_drill (self);
  show_scene (self, saper_scene_first (self->lesson));
  keep_focus (self, focus);
  saper_learn_window_update_buttons (self);
  saper_learn_window_update_plot (self);
}

void
saper_learn_window_continue_example (SaperLearnWindow *self)
{
  const SaperScene *next = saper_scene_next (self->scene);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  /* The bare position has come first, so that the player could try it. */
  if (self->goal != SAPER_NO_CELL)
    {
      saper_learn_stage_say (self->stage, NULL, NULL);
      saper_learn_stage_prove (self->stage, self->goal, NULL);
      self->goal = SAPER_NO_CELL;
    }
  else if (!saper_learn_stage_step (self->stage))
    {
      if (next == NULL)
        {
          saper_learn_window_start_drill (self);
          return;
        }
      show_scene (self, next);
    }

  keep_focus (self, focus);
}
