#include "ui/assist/saper-fault-overlay.h"

#include "ui/assist/saper-proof-art.h"
#include "ui/assist/saper-solver-job.h"

/* Above the odds and the hint, which a fault leaves with nothing to say. */
#define TOPIC SAPER_TOPIC_RESULT

#define NO_TOTAL (-1)

struct _SaperFaultOverlay
{
  GObject parent_instance;

  SaperBoardView *view;
  SaperPanel *panel;
  SaperSolverJob *job;
  SaperFault *fault;
  SaperRules rules; /* only to tell the job that the total is unknown */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SaperFaultOverlay, saper_fault_overlay, G_TYPE_OBJECT)

/* Where the total is at fault the numbers may all be right, so they get no cross. */
void
saper_fault_overlay_draw (SaperFaultOverlay *self, const SaperCanvas *canvas, cairo_t *cr)
{
  if (self->fault != NULL)
    saper_proof_art_circle_numbers (cr, canvas, self->fault->cells, !self->fault->uses_total);
}

static gboolean
on_draw (SaperFaultOverlay *self, cairo_t *cr)
{
  SaperCanvas canvas = saper_canvas_for_view (self->view);

  saper_fault_overlay_draw (self, &canvas, cr);
  return GDK_EVENT_PROPAGATE;
}

static void
set_fault (SaperFaultOverlay *self, SaperFault *fault)
{
  if (self->fault != NULL || fault != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self->view));

  g_clear_pointer (&self->fault, saper_fault_free);
  self->fault = fault;
  g_signal_emit (self, changed_signal, 0);
}

static void
take_fault (gpointer owner, gpointer answer)
{
  SaperFaultOverlay *self = owner;
  SaperFault *fault = answer;

  saper_panel_offer (self->panel, TOPIC, fault != NULL ? fault->text : NULL,
                     fault != NULL ? fault->spoken : NULL, NULL, 0);
  set_fault (self, fault);
}

/* The words stay until the answer comes, so that the panel does not flicker between edits. */
static void
check (SaperFaultOverlay *self)
{
  saper_solver_job_start (self->job, &self->rules);
  set_fault (self, NULL);
}

static void
ask_for_fault (SaperPosition *position, const SaperRules *rules, GCancellable *cancellable,
               GAsyncReadyCallback callback, gpointer data)
{
  saper_fault_find_async (position, rules->n_mines != NO_TOTAL, cancellable, callback, data);
}

static gpointer
finish_fault (GAsyncResult *result, GError **error)
{
  return saper_fault_find_finish (result, error);
}

static void
saper_fault_overlay_finalize (GObject *object)
{
  SaperFaultOverlay *self = SAPER_FAULT_OVERLAY (object);

  saper_solver_job_free (self->job);
  g_clear_pointer (&self->fault, saper_fault_free);

  G_OBJECT_CLASS (saper_fault_overlay_parent_class)->finalize (object);
}

static void
saper_fault_overlay_class_init (SaperFaultOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_fault_overlay_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
saper_fault_overlay_init (SaperFaultOverlay *self)
{
}

SaperFaultOverlay *
saper_fault_overlay_new (SaperBoardView *view, SaperPanel *panel)
{
  static const SaperQuestion question = { ask_for_fault, finish_fault, take_fault, TOPIC };
  SaperFaultOverlay *self = g_object_new (SAPER_TYPE_FAULT_OVERLAY, NULL);
  SaperBoard *board = saper_board_view_get_board (view);

  self->view = view;
  self->panel = panel;
  self->job = saper_solver_job_new (&question, board, panel, self);

  g_signal_connect_object (view, "draw", G_CALLBACK (on_draw), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (board, "reset", G_CALLBACK (check), self, G_CONNECT_SWAPPED);
  check (self);

  return self;
}

void
saper_fault_overlay_set_has_total (SaperFaultOverlay *self, gboolean has_total)
{
  self->rules.n_mines = has_total ? 0 : NO_TOTAL;
  check (self);
}

gboolean
saper_fault_overlay_fits (SaperFaultOverlay *self)
{
  return self->fault == NULL && !saper_solver_job_is_busy (self->job);
}

const SaperFault *
saper_fault_overlay_get_fault (SaperFaultOverlay *self)
{
  return self->fault;
}
