#include "ui/assist/saper-hint-overlay.h"

#include <glib/gi18n.h>

#include "ui/assist/saper-solver-job.h"
#include "ui/board/saper-badge.h"

struct _SaperHintOverlay
{
  GObject parent_instance;

  SaperBoardView *view;
  SaperPanel *panel;
  char *action;
  SaperSolverJob *job;
  SaperHint *hint;
  SaperHintStep step; /* while the job is busy, the step that the player has asked for */
};

G_DEFINE_FINAL_TYPE (SaperHintOverlay, saper_hint_overlay, G_TYPE_OBJECT)

/* A bright line on a dark one, so that it shows on any tile. */
static void
stroke_bright (cairo_t *cr, int size)
{
  cairo_set_source_rgb (cr, 0.25, 0.15, 0);
  cairo_set_line_width (cr, size / 7.5);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 0.8, 0.1);
  cairo_set_line_width (cr, size / 12.0);
  cairo_stroke (cr);
}

static void
draw_number (cairo_t *cr, const GdkRectangle *area)
{
  cairo_new_path (cr);
  cairo_arc (cr, area->x + area->width / 2.0, area->y + area->height / 2.0, area->width * 0.44, 0,
             2 * G_PI);
  cairo_set_source_rgba (cr, 1, 0.8, 0.1, 0.2);
  cairo_fill_preserve (cr);
  stroke_bright (cr, area->width);
}

static void
draw_answer (SaperHintOverlay *self, cairo_t *cr)
{
  const SaperHint *hint = self->hint;
  const SaperPosition *position =
      saper_board_get_position (saper_board_view_get_board (self->view));
  GdkRectangle area = saper_board_view_get_cell_area (self->view, hint->cell);
  int percent = hint->kind == SAPER_HINT_MINE ? 100 : 0;

  if (hint->kind == SAPER_HINT_GUESS)
    percent = CLAMP (saper_badge_round (hint->odds), 1, 99);

  cairo_translate (cr, area.x, area.y);
  saper_badge_draw (cr, area.width, percent, !hint->exact,
                    position->cells[hint->cell] == SAPER_CELL_FLAG);
  cairo_rectangle (cr, 0, 0, area.width, area.height);
  stroke_bright (cr, area.width);
}

static gboolean
on_draw (SaperHintOverlay *self, cairo_t *cr)
{
  GdkRectangle clip;

  if (self->hint == NULL || !gdk_cairo_get_clip_rectangle (cr, &clip))
    return GDK_EVENT_PROPAGATE;

  cairo_save (cr);
  for (guint i = 0; i < self->hint->because->len; i++)
    {
      GdkRectangle area =
          saper_board_view_get_cell_area (self->view, g_array_index (self->hint->because, int, i));

      if (gdk_rectangle_intersect (&area, &clip, NULL))
        draw_number (cr, &area);
    }
  if (self->step == SAPER_HINT_STEP_ANSWER)
    draw_answer (self, cr);
  cairo_restore (cr);

  return GDK_EVENT_PROPAGATE;
}

static void
present (SaperHintOverlay *self)
{
  const SaperHint *hint = self->hint;

  /* Backwards, so that the first number is in view even if not all fit. */
  for (guint i = hint->because->len; i > 0; i--)
    saper_board_view_scroll_to (self->view, g_array_index (hint->because, int, i - 1));

  /* So that a hint which is asked for again is also spoken again. */
  saper_panel_say (self->panel, SAPER_TOPIC_HINT, NULL, NULL, NULL);

  if (self->step == SAPER_HINT_STEP_ANSWER)
    {
      saper_board_view_set_cursor (self->view, hint->cell, FALSE);
      saper_board_view_scroll_to (self->view, hint->cell);
      saper_panel_say (self->panel, SAPER_TOPIC_HINT, hint->text, NULL, NULL);
    }
  else
    {
      saper_panel_say (self->panel, SAPER_TOPIC_HINT, hint->where,
                       self->action != NULL ? _ ("Show Me") : NULL, self->action);
    }

  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
take_hint (gpointer owner, gpointer hint)
{
  SaperHintOverlay *self = owner;

  self->hint = hint;
  if (hint != NULL)
    present (self);
}

static void
ask_for_hint (SaperPosition *position, const SaperRules *rules, GCancellable *cancellable,
              GAsyncReadyCallback callback, gpointer data)
{
  saper_hint_new_async (position, SAPER_FLAGS_PROVEN, cancellable, callback, data);
}

static gpointer
finish_hint (GAsyncResult *result, GError **error)
{
  return saper_hint_new_finish (result, error);
}

static void
saper_hint_overlay_finalize (GObject *object)
{
  SaperHintOverlay *self = SAPER_HINT_OVERLAY (object);

  saper_solver_job_free (self->job);
  g_clear_pointer (&self->hint, saper_hint_free);
  g_free (self->action);

  G_OBJECT_CLASS (saper_hint_overlay_parent_class)->finalize (object);
}

static void
saper_hint_overlay_class_init (SaperHintOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_hint_overlay_finalize;
}

static void
saper_hint_overlay_init (SaperHintOverlay *self)
{
}

SaperHintOverlay *
saper_hint_overlay_new (SaperBoardView *view, SaperPanel *panel, const char *action)
{
  static const SaperQuestion question = { ask_for_hint, finish_hint, take_hint, SAPER_TOPIC_HINT };
  static const char *const changes[] = { "revealed", "flagged", "reset" };
  SaperHintOverlay *self = g_object_new (SAPER_TYPE_HINT_OVERLAY, NULL);
  SaperBoard *board = saper_board_view_get_board (view);

  self->view = view;
  self->panel = panel;
  self->action = g_strdup (action);
  self->job = saper_solver_job_new (&question, board, panel, self);

  g_signal_connect_object (view, "draw", G_CALLBACK (on_draw), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (board, changes[i], G_CALLBACK (saper_hint_overlay_clear), self,
                             G_CONNECT_SWAPPED);

  return self;
}

void
saper_hint_overlay_advance (SaperHintOverlay *self)
{
  gboolean asked = self->hint != NULL || saper_solver_job_is_busy (self->job);

  self->step = asked ? SAPER_HINT_STEP_ANSWER : SAPER_HINT_STEP_WHERE;
  if (self->hint != NULL)
    present (self);
  else if (!asked)
    saper_solver_job_start (self->job, NULL);
}

void
saper_hint_overlay_show (SaperHintOverlay *self, SaperHint *hint, SaperHintStep step)
{
  saper_hint_overlay_clear (self);
  self->step = step;
  take_hint (self, hint);
}

void
saper_hint_overlay_clear (SaperHintOverlay *self)
{
  if (self->hint != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self->view));

  g_clear_pointer (&self->hint, saper_hint_free);
  saper_solver_job_cancel (self->job);
}
