#include "ui/assist/saper-hint-overlay.h"

#include <glib/gi18n.h>

#include "ui/assist/saper-proof-art.h"
#include "ui/assist/saper-solver-job.h"
#include "ui/assist/saper-step-picture.h"
#include "ui/board/saper-badge.h"

/* The page before the first step, which only says where to look. */
#define WHERE (-1)

struct _SaperHintOverlay
{
  GObject parent_instance;

  SaperBoardView *view;
  SaperPanel *panel;
  char *action;
  SaperSolverJob *job;
  GSimpleActionGroup *actions;
  GtkAccelGroup *keys;
  GtkWindow *window; /* weak; it has the keys while a hint shows */

  SaperHint *hint;
  int page; /* WHERE or a step; while the job is busy, the one that the player has asked for */
  gboolean unasked; /* then WHERE gives the whole hint in short, and does not scroll */
  char *lead;
  char *spoken_lead;
  char *onward_label;
  char *onward_action;
  char *guess_note; /* it outlasts the hint */
};

static guint finished_signal;

G_DEFINE_FINAL_TYPE (SaperHintOverlay, saper_hint_overlay, G_TYPE_OBJECT)

static int
count_steps (SaperHintOverlay *self)
{
  return self->hint->steps != NULL ? (int) self->hint->steps->len : 1;
}

static gboolean
is_at_end (SaperHintOverlay *self)
{
  return self->page == count_steps (self) - 1;
}

/* Returns NULL where the hint is shown as a whole. */
static const SaperStep *
get_step (SaperHintOverlay *self)
{
  return self->page != WHERE && self->hint->steps != NULL ? self->hint->steps->pdata[self->page]
                                                          : NULL;
}

static gboolean
shows_noted_guess (SaperHintOverlay *self)
{
  return self->guess_note != NULL && self->hint != NULL && self->hint->kind == SAPER_HINT_GUESS
         && (self->page != WHERE || self->unasked);
}

static void
draw_answer (SaperHintOverlay *self, const SaperCanvas *canvas, cairo_t *cr)
{
  const SaperHint *hint = self->hint;
  GdkRectangle area = saper_canvas_get_cell_area (canvas, hint->cell);
  int percent = hint->kind == SAPER_HINT_MINE ? 100 : 0;

  if (hint->kind == SAPER_HINT_GUESS)
    percent = CLAMP (saper_badge_round (hint->odds), 1, 99);

  cairo_save (cr);
  cairo_translate (cr, area.x, area.y);
  saper_badge_draw (cr, area.width, percent, !hint->exact,
                    canvas->position->cells[hint->cell] != SAPER_CELL_HIDDEN);
  cairo_restore (cr);

  if (hint->kind == SAPER_HINT_GUESS)
    saper_badge_draw_star (cr, &area, GTK_WIDGET (self->view));
  else
    saper_proof_art_draw_frame (cr, &area);
}

void
saper_hint_overlay_draw (SaperHintOverlay *self, const SaperCanvas *canvas, cairo_t *cr)
{
  if (self->hint == NULL)
    return;

  cairo_save (cr);
  if (saper_hint_overlay_has_picture (self))
    {
      saper_step_picture_draw (get_step (self), canvas, cr);
    }
  else
    {
      saper_proof_art_circle_numbers (cr, canvas, self->hint->because, FALSE);
      if ((self->page != WHERE || self->unasked) && !shows_noted_guess (self))
        draw_answer (self, canvas, cr);
    }
  cairo_restore (cr);
}

static gboolean
on_draw (SaperHintOverlay *self, cairo_t *cr)
{
  SaperCanvas canvas = saper_canvas_for_view (self->view);

  saper_hint_overlay_draw (self, &canvas, cr);
  return GDK_EVENT_PROPAGATE;
}

/* Returns @sentence with its place in the proof, and on the first page after @lead (nullable). */
static char *
compose (SaperHintOverlay *self, const char *lead, const char *sentence)
{
  g_autofree char *numbered = NULL;

  if (self->page != WHERE && count_steps (self) > 1)
    /* Translators: one step of a proof, such as "Step 2 of 5: This 1 has its mine." */
    numbered =
        g_strdup_printf (_ ("Step %d of %d: %s"), self->page + 1, count_steps (self), sentence);
  if (numbered != NULL)
    sentence = numbered;

  if (lead == NULL || self->page > 0)
    return g_strdup (sentence);

  /* Translators: two whole sentences, one after the other. */
  return g_strdup_printf (C_ ("lead and proof", "%s %s"), lead, sentence);
}

static void
enable (SaperHintOverlay *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->actions), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

/* Back and Next keep their places from step to step, so that one can click on. */
static int
list_buttons (SaperHintOverlay *self, SaperPanelButton *buttons)
{
  int n = 0;

  if (self->page == WHERE)
    {
      buttons[n++] =
          (SaperPanelButton){ _ ("Show Me"), self->action != NULL ? self->action : "proof.next" };
      return n;
    }

  if (count_steps (self) > 1)
    buttons[n++] = (SaperPanelButton){ C_ ("proof", "Back"), "proof.back" };
  if (is_at_end (self) && self->onward_label != NULL)
    buttons[n++] = (SaperPanelButton){ self->onward_label, self->onward_action };
  else if (count_steps (self) > 1)
    buttons[n++] = (SaperPanelButton){ C_ ("proof", "Next"), "proof.next" };

  return n;
}

static const char *
get_sentence (SaperHintOverlay *self, gboolean spoken)
{
  const SaperHint *hint = self->hint;
  const SaperStep *step = get_step (self);

  if (step != NULL)
    return spoken ? step->spoken : step->text;
  if (self->page != WHERE || self->unasked)
    return hint->text;

  return spoken || hint->where_drawn == NULL ? hint->where : hint->where_drawn;
}

static void
say_page (SaperHintOverlay *self)
{
  g_autofree char *text = saper_hint_overlay_dup_caption (self);
  g_autofree char *spoken = compose (self, self->spoken_lead, get_sentence (self, TRUE));
  SaperPanelButton buttons[SAPER_PANEL_MAX_BUTTONS];
  int n_buttons = list_buttons (self, buttons);

  /* Speech that nobody asked for would follow every cell that is typed. */
  saper_panel_offer (self->panel, SAPER_TOPIC_HINT, text,
                     self->unasked && self->page == WHERE ? "" : spoken, buttons, n_buttons);
}

/* Whoever walks by pressing a button keeps a button, or one press too many would open the cell. */
static void
keep_focus_in_panel (SaperHintOverlay *self, GtkWidget *button)
{
  if (gtk_widget_is_sensitive (button) && gtk_widget_is_visible (button))
    gtk_widget_grab_focus (button);
  else
    gtk_widget_child_focus (GTK_WIDGET (self->panel), GTK_DIR_TAB_FORWARD);
}

static void
turn_to (SaperHintOverlay *self, int page)
{
  const SaperHint *hint = self->hint;
  GtkWidget *focus = self->window != NULL ? gtk_window_get_focus (self->window) : NULL;
  g_autoptr (GtkWidget) button = NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->panel)))
    button = g_object_ref (focus);

  self->page = page;
  if (saper_hint_overlay_has_picture (self))
    saper_step_picture_reveal (get_step (self), self->view);
  else if (page != WHERE || !self->unasked)
    /* Backwards, so that the first number is in view even if not all fit. */
    for (guint i = hint->because->len; i > 0; i--)
      saper_board_view_scroll_to (self->view, g_array_index (hint->because, int, i - 1));

  if (is_at_end (self))
    {
      saper_board_view_set_cursor (self->view, hint->cell, FALSE);
      saper_board_view_scroll_to (self->view, hint->cell);
    }

  enable (self, "back", page > 0);
  enable (self, "next", !is_at_end (self));
  say_page (self);
  if (button != NULL)
    keep_focus_in_panel (self, button);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));

  if (is_at_end (self))
    g_signal_emit (self, finished_signal, 0);
}

/* So that a page which is asked for again is also spoken again. */
static void
repeat_page (SaperHintOverlay *self)
{
  saper_panel_say (self->panel, SAPER_TOPIC_HINT, NULL, NULL, NULL);
  turn_to (self, self->page);
}

static void
go_back (SaperHintOverlay *self)
{
  if (self->hint != NULL && self->page > 0)
    turn_to (self, self->page - 1);
  else if (self->hint != NULL)
    repeat_page (self);
}

static void
go_onward (SaperHintOverlay *self)
{
  g_autofree char *prefix = NULL;
  g_autoptr (GVariant) target = NULL;
  char *dot;

  g_action_parse_detailed_name (self->onward_action, &prefix, &target, NULL);
  dot = strchr (prefix, '.');
  *dot = '\0';
  g_action_group_activate_action (gtk_widget_get_action_group (GTK_WIDGET (self->panel), prefix),
                                  dot + 1, target);
}

static gboolean
on_next_key (SaperHintOverlay *self)
{
  if (is_at_end (self) && self->onward_action != NULL)
    go_onward (self);
  else
    saper_hint_overlay_advance (self);

  return GDK_EVENT_STOP;
}

static gboolean
on_back_key (SaperHintOverlay *self)
{
  go_back (self);
  return GDK_EVENT_STOP;
}

static void
release_keys (SaperHintOverlay *self)
{
  if (self->window != NULL)
    gtk_window_remove_accel_group (self->window, self->keys);
  g_clear_weak_pointer (&self->window);
}

/* A window may have several overlays, so the keys and the buttons go to the one that shows. */
static void
take_hint (gpointer owner, gpointer hint)
{
  SaperHintOverlay *self = owner;
  GtkWidget *window = gtk_widget_get_toplevel (GTK_WIDGET (self->view));

  self->hint = hint;
  if (hint == NULL)
    return;

  if (GTK_IS_WINDOW (window) && g_set_weak_pointer (&self->window, GTK_WINDOW (window)))
    gtk_window_add_accel_group (self->window, self->keys);
  gtk_widget_insert_action_group (GTK_WIDGET (self->panel), "proof",
                                  G_ACTION_GROUP (self->actions));
  turn_to (self, self->page);
}

static void
forget_hint (SaperHintOverlay *self)
{
  release_keys (self);
  self->unasked = FALSE;
  g_clear_pointer (&self->hint, saper_hint_free);
  g_clear_pointer (&self->lead, g_free);
  g_clear_pointer (&self->spoken_lead, g_free);
  g_clear_pointer (&self->onward_label, g_free);
  g_clear_pointer (&self->onward_action, g_free);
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
  forget_hint (self);
  g_object_unref (self->actions);
  g_object_unref (self->keys);
  g_free (self->action);
  g_free (self->guess_note);

  G_OBJECT_CLASS (saper_hint_overlay_parent_class)->finalize (object);
}

static void
saper_hint_overlay_class_init (SaperHintOverlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_hint_overlay_finalize;

  finished_signal = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
add_command (SaperHintOverlay *self, const char *name, GCallback on_action,
             GdkModifierType modifiers, GCallback on_key)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_object (action, "activate", on_action, self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
  gtk_accel_group_connect (self->keys, GDK_KEY_h, modifiers, 0,
                           g_cclosure_new_object_swap (on_key, G_OBJECT (self)));
}

static void
saper_hint_overlay_init (SaperHintOverlay *self)
{
  self->actions = g_simple_action_group_new ();
  self->keys = gtk_accel_group_new ();
  add_command (self, "next", G_CALLBACK (saper_hint_overlay_advance), 0, G_CALLBACK (on_next_key));
  add_command (self, "back", G_CALLBACK (go_back), GDK_SHIFT_MASK, G_CALLBACK (on_back_key));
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
saper_hint_overlay_set_guess_note (SaperHintOverlay *self, const char *note)
{
  if (g_strcmp0 (self->guess_note, note) == 0)
    return;

  g_free (self->guess_note);
  self->guess_note = g_strdup (note);
  if (self->hint != NULL && self->hint->kind == SAPER_HINT_GUESS)
    say_page (self);
}

void
saper_hint_overlay_advance (SaperHintOverlay *self)
{
  if (self->hint == NULL && saper_solver_job_is_busy (self->job))
    {
      self->page = 0;
    }
  else if (self->hint == NULL)
    {
      self->page = WHERE;
      self->unasked = FALSE;
      saper_solver_job_start (self->job, NULL);
    }
  else if (is_at_end (self))
    {
      repeat_page (self);
    }
  else
    {
      turn_to (self, self->page + 1);
    }
}

void
saper_hint_overlay_volunteer (SaperHintOverlay *self)
{
  if (self->hint != NULL || saper_solver_job_is_busy (self->job))
    return;

  self->page = WHERE;
  self->unasked = TRUE;
  saper_solver_job_start (self->job, NULL);
}

char *
saper_hint_overlay_dup_caption (SaperHintOverlay *self)
{
  if (shows_noted_guess (self))
    return g_strdup (self->guess_note);

  return self->hint != NULL ? compose (self, self->lead, get_sentence (self, FALSE)) : NULL;
}

int
saper_hint_overlay_get_cell (SaperHintOverlay *self)
{
  return self->hint != NULL ? self->hint->cell : SAPER_NO_CELL;
}

void
saper_hint_overlay_show (SaperHintOverlay *self, SaperHint *hint, SaperHintStep step)
{
  saper_hint_overlay_clear (self);
  self->page = step == SAPER_HINT_STEP_WHERE ? WHERE : 0;
  take_hint (self, hint);
}

void
saper_hint_overlay_tell (SaperHintOverlay *self, SaperHint *hint, const char *lead,
                         const char *spoken_lead, const SaperPanelButton *onward)
{
  saper_hint_overlay_clear (self);
  self->page = 0;
  self->lead = g_strdup (lead);
  self->spoken_lead = g_strdup (spoken_lead != NULL ? spoken_lead : lead);
  if (onward != NULL)
    {
      self->onward_label = g_strdup (onward->label);
      self->onward_action = g_strdup (onward->action);
    }
  take_hint (self, hint);
}

gboolean
saper_hint_overlay_has_picture (SaperHintOverlay *self)
{
  const SaperStep *step = self->hint != NULL ? get_step (self) : NULL;

  return step != NULL && step->kind != SAPER_STEP_PLAIN;
}

void
saper_hint_overlay_clear (SaperHintOverlay *self)
{
  if (self->hint != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self->view));

  forget_hint (self);
  saper_solver_job_cancel (self->job);
}

gboolean
saper_hint_overlay_is_at_end (SaperHintOverlay *self)
{
  return self->hint == NULL || is_at_end (self);
}
