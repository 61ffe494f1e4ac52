#include "ui/learn/saper-learn-stage.h"

#include <glib/gi18n.h>

#include "learn/saper-drill.h"
#include "ui/assist/saper-hint-overlay.h"
#include "ui/assist/saper-odds-overlay.h"
#include "ui/assist/saper-proof-art.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-settings.h"
#include "ui/board/saper-announcer.h"
#include "ui/board/saper-board-input.h"
#include "ui/learn/saper-quiz-art.h"
#include "ui/learn/saper-reaction-plot.h"

#define LEAST_CELL_SIZE 25
#define FRAMED_CELL_SIZE 28
#define EMBLEM_SCALE 0.5

struct _SaperLearnStage
{
  GtkBox parent_instance;

  SaperBoard *board;
  SaperBoardInput *input;
  SaperHintOverlay *proof;
  SaperOddsOverlay *odds;
  gboolean walking; /* a proof is shown, and its end has not been seen */
  int ring;
  int judged;
  SaperEmblemKind kind;
  const SaperQuiz *quiz;
  gboolean off_centre; /* its frame is to be centred once the view has its size */

  SaperBoardView *view;
  GtkStack *aside;
  GtkContainer *help;
  SaperReactionPlot *plot;
  GtkLabel *chord_help;
  SaperEmblem *emblem;
  GtkLabel *verdict;
  SaperPanel *panel;
};

static guint move_signal;

G_DEFINE_FINAL_TYPE (SaperLearnStage, saper_learn_stage, GTK_TYPE_BOX)

/* Whether the judged cell has a tick of the quiz already. */
static gboolean
is_ticked (SaperLearnStage *self)
{
  return self->quiz != NULL && saper_cells_contain (self->quiz->found, self->judged);
}

static gboolean
draw_marks (SaperLearnStage *self, cairo_t *cr)
{
  if (self->quiz != NULL && !saper_hint_overlay_has_picture (self->proof))
    saper_quiz_art_draw (cr, self->view, self->quiz);

  if (self->ring != SAPER_NO_CELL)
    {
      GdkRectangle area = saper_board_view_get_cell_area (self->view, self->ring);

      saper_proof_art_draw_number (cr, &area, SAPER_ROLE_CIRCLED, FALSE);
    }

  /* On a corner, so that the cell's own sign and the best guess's star stay in sight. */
  if (self->judged != SAPER_NO_CELL && !is_ticked (self))
    {
      GdkRectangle area = saper_board_view_get_cell_area (self->view, self->judged);
      double size = EMBLEM_SCALE * area.width;

      saper_emblem_paint (cr, self->kind, MAX (area.x - 0.25 * size, 0),
                          MAX (area.y - 0.25 * size, 0), size);
    }

  return GDK_EVENT_PROPAGATE;
}

/* The whole of a drill stays in view at any resolution. */
static void
keep_room_for_board (SaperLearnStage *self)
{
  GtkScrolledWindow *scroller =
      GTK_SCROLLED_WINDOW (gtk_widget_get_parent (GTK_WIDGET (self->view)));
  int size = saper_board_view_scale (self->view, LEAST_CELL_SIZE);

  gtk_scrolled_window_set_min_content_width (scroller, SAPER_DRILL_WIDTH * size);
  gtk_scrolled_window_set_min_content_height (scroller, SAPER_DRILL_HEIGHT * size);
}

static void
centre (GtkAdjustment *adjustment, int start, int length)
{
  gtk_adjustment_set_value (adjustment,
                            gtk_adjustment_get_value (adjustment) + start
                                + (length - gtk_adjustment_get_page_size (adjustment)) / 2);
}

static void
centre_frame (SaperLearnStage *self)
{
  GdkRectangle area;

  if (!self->off_centre)
    return;

  self->off_centre = FALSE;
  area = saper_quiz_art_get_frame (self->view, self->quiz);
  centre (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (self->view)), area.x, area.width);
  centre (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), area.y, area.height);
}

static void
show_chord_help (SaperLearnStage *self)
{
  gtk_label_set_text (self->chord_help,
                      g_settings_get_boolean (saper_settings_get (), "left-click-chords")
                          ? _ ("Chord: click or tap a number, or press Space on it.")
                          : _ ("Chord: middle-click a number, or press Space on it."));
}

static void
on_move (SaperLearnStage *self, SaperMoveKind kind, int cell)
{
  g_signal_emit (self, move_signal, 0, kind, cell);
}

static void
on_proof_finished (SaperLearnStage *self)
{
  self->walking = FALSE;
}

static void
saper_learn_stage_grab_focus (GtkWidget *widget)
{
  gtk_widget_grab_focus (GTK_WIDGET (SAPER_LEARN_STAGE (widget)->view));
}

static void
saper_learn_stage_dispose (GObject *object)
{
  SaperLearnStage *self = SAPER_LEARN_STAGE (object);

  g_clear_object (&self->proof);
  g_clear_object (&self->odds);
  g_clear_object (&self->input);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (saper_learn_stage_parent_class)->dispose (object);
}

static void
saper_learn_stage_class_init (SaperLearnStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_learn_stage_dispose;
  widget_class->grab_focus = saper_learn_stage_grab_focus;

  move_signal = g_signal_new ("move", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

  g_type_ensure (SAPER_TYPE_BOARD_VIEW);
  g_type_ensure (SAPER_TYPE_EMBLEM);
  g_type_ensure (SAPER_TYPE_PANEL);
  g_type_ensure (SAPER_TYPE_REACTION_PLOT);

  gtk_widget_class_set_template_from_resource (widget_class, SAPER_RESOURCE ("ui/learn-stage.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperLearnStage, view);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnStage, aside);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnStage, help);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnStage, plot);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnStage, chord_help);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnStage, emblem);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnStage, verdict);
  gtk_widget_class_bind_template_child (widget_class, SaperLearnStage, panel);
}

static void
saper_learn_stage_init (SaperLearnStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->ring = self->judged = SAPER_NO_CELL;
  self->board = saper_board_new (SAPER_DRILL_WIDTH, SAPER_DRILL_HEIGHT, 0);
  saper_board_set_question_marks (self->board, FALSE);
  saper_board_view_set_board (self->view, self->board);
  self->input = saper_board_input_new (self->view);
  self->odds = saper_odds_overlay_new (self->view, self->panel);
  self->proof = saper_hint_overlay_new (self->view, self->panel, NULL);

  keep_room_for_board (self);
  show_chord_help (self);
  g_signal_connect_object (gtk_widget_get_screen (GTK_WIDGET (self)), "notify::resolution",
                           G_CALLBACK (keep_room_for_board), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (saper_settings_get (), "changed::left-click-chords",
                           G_CALLBACK (show_chord_help), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "draw", G_CALLBACK (draw_marks), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->view, "size-allocate", G_CALLBACK (centre_frame), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->input, "move", G_CALLBACK (on_move), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->proof, "finished", G_CALLBACK (on_proof_finished), self,
                           G_CONNECT_SWAPPED);
}

SaperBoard *
saper_learn_stage_get_board (SaperLearnStage *self)
{
  return self->board;
}

int
saper_learn_stage_get_cursor (SaperLearnStage *self)
{
  return saper_board_view_get_cursor (self->view);
}

static void
set_verdict (SaperLearnStage *self, SaperEmblemKind kind, int cell, const char *title)
{
  self->kind = kind;
  self->judged = cell;
  saper_emblem_set_kind (self->emblem, kind);
  gtk_widget_set_visible (GTK_WIDGET (self->emblem), kind != SAPER_EMBLEM_NONE);
  gtk_label_set_text (self->verdict, title != NULL ? title : "");
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

void
saper_learn_stage_clear (SaperLearnStage *self, const char *title)
{
  self->walking = FALSE;
  self->ring = SAPER_NO_CELL;
  saper_hint_overlay_clear (self->proof);
  saper_odds_overlay_set_shown (self->odds, FALSE);
  saper_learn_stage_say (self, NULL, NULL);
  set_verdict (self, SAPER_EMBLEM_NONE, SAPER_NO_CELL, title);
}

void
saper_learn_stage_say (SaperLearnStage *self, const char *text, const char *spoken)
{
  saper_panel_offer (self->panel, SAPER_TOPIC_RESULT, text, spoken, NULL, 0);
}

void
saper_learn_stage_set_ring (SaperLearnStage *self, int cell)
{
  self->ring = cell;
  saper_board_view_set_cursor (self->view, cell, FALSE);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

void
saper_learn_stage_point (SaperLearnStage *self, int cell, const char *text)
{
  int width = saper_board_get_position (self->board)->width;
  /* Translators: spoken. %s is a few sentences about the cell that has a ring. */
  g_autofree char *spoken = g_strdup_printf (_ ("The circle is at row %d, column %d. %s"),
                                             cell / width + 1, cell % width + 1, text);

  saper_learn_stage_set_ring (self, cell);
  saper_learn_stage_say (self, text, spoken);
}

/* A lesson's board is so small that its proofs need no thread. */
void
saper_learn_stage_prove (SaperLearnStage *self, int cell, const char *lead)
{
  const SaperPosition *position = saper_board_get_position (self->board);
  g_autoptr (SaperHint) hint =
      saper_hint_new_for_cell (position, SAPER_FLAGS_TRUSTED, cell, NULL, NULL);

  g_return_if_fail (hint != NULL);

  saper_hint_add_steps (hint, position, NULL, NULL);
  saper_learn_stage_tell (self, hint, lead);
}

void
saper_learn_stage_tell (SaperLearnStage *self, const SaperHint *proof, const char *lead)
{
  self->walking = TRUE;
  saper_hint_overlay_tell (self->proof, saper_hint_copy (proof), lead, NULL, NULL);
}

void
saper_learn_stage_set_quiz (SaperLearnStage *self, const SaperQuiz *quiz)
{
  gboolean framed = quiz != NULL && quiz->frame != NULL;

  self->quiz = quiz;
  self->off_centre = framed;
  saper_board_view_set_zoom (self->view,
                             framed ? saper_board_view_scale (self->view, FRAMED_CELL_SIZE) : 0);
  if (framed)
    saper_board_view_set_cursor (self->view, g_array_index (quiz->frame, int, quiz->frame->len / 2),
                                 FALSE);
}

void
saper_learn_stage_plot (SaperLearnStage *self, GArray *days)
{
  gboolean any = days != NULL && saper_reaction_plot_set_days (self->plot, days);

  gtk_stack_set_visible_child (self->aside,
                               any ? GTK_WIDGET (self->plot) : GTK_WIDGET (self->help));
}

gboolean
saper_learn_stage_step (SaperLearnStage *self)
{
  if (!self->walking)
    return FALSE;

  saper_hint_overlay_advance (self->proof);
  return TRUE;
}

void
saper_learn_stage_judge (SaperLearnStage *self, SaperEmblemKind verdict, int cell)
{
  static const char *const titles[] = {
    [SAPER_EMBLEM_RIGHT] = NC_ ("verdict", "Right"),
    [SAPER_EMBLEM_WRONG] = NC_ ("verdict", "Wrong"),
    [SAPER_EMBLEM_GUESS] = NC_ ("verdict", "Not proven"),
    [SAPER_EMBLEM_MASTERED] = NC_ ("verdict", "Mastered"),
  };

  g_return_if_fail (verdict != SAPER_EMBLEM_NONE);

  set_verdict (self, verdict, cell, g_dpgettext2 (NULL, "verdict", titles[verdict]));
}

void
saper_learn_stage_set_odds_shown (SaperLearnStage *self, gboolean shown)
{
  saper_odds_overlay_set_shown (self->odds, shown);
}

static void
announce_label (GtkWidget *label, gpointer data)
{
  saper_announce (label, gtk_label_get_text (GTK_LABEL (label)));
}

void
saper_learn_stage_announce_help (SaperLearnStage *self)
{
  gtk_container_foreach (self->help, announce_label, NULL);
}
