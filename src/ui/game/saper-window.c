#include "ui/game/saper-window-private.h"

#include <glib/gi18n.h>

#include "play/saper-options.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-settings.h"
#include "ui/base/saper-wording.h"
#include "ui/board/saper-announcer.h"
#include "ui/game/saper-session-overlay.h"

G_DEFINE_FINAL_TYPE (SaperWindow, saper_window, GTK_TYPE_APPLICATION_WINDOW)

/* A tall notice raises the window's least size, and the window manager's answer to that can
 * overtake the size that was asked for with it. */
static void
fit_again (GtkWidget *bar, GdkRectangle *area, SaperWindow *self)
{
  g_signal_handlers_disconnect_by_func (bar, fit_again, self);
  saper_window_fit (self);
}

void
saper_window_show_notice (SaperWindow *self, const char *text)
{
  GtkWidget *label, *bar;

  if (self->session == NULL)
    return;
  if (self->notice != NULL)
    gtk_widget_destroy (self->notice);

  label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "xalign", 0.0, "max-width-chars", 1, "hexpand", TRUE, NULL);
  bar = g_object_new (GTK_TYPE_INFO_BAR, "message-type", GTK_MESSAGE_WARNING, "show-close-button",
                      TRUE, NULL);
  gtk_container_add (GTK_CONTAINER (gtk_info_bar_get_content_area (GTK_INFO_BAR (bar))), label);
  g_signal_connect (bar, "response", G_CALLBACK (gtk_widget_destroy), NULL);
  g_signal_connect_object (bar, "response", G_CALLBACK (saper_window_fit), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (bar, "size-allocate", G_CALLBACK (fit_again), self);
  g_set_weak_pointer (&self->notice, bar);
  self->refusing = FALSE;

  /* Orca would read an info bar as well as the announcement, and at times without its text. */
  atk_object_set_role (gtk_widget_get_accessible (bar), ATK_ROLE_PANEL);
  gtk_container_add (GTK_CONTAINER (self->content), bar);
  gtk_widget_show_all (bar);
  saper_window_fit (self);
  saper_announce (bar, text);
}

void
saper_window_show_refusal (SaperWindow *self, const char *text)
{
  saper_window_show_notice (self, text);
  self->refusing = TRUE;
}

void
saper_window_withdraw_refusal (SaperWindow *self)
{
  if (self->notice != NULL && self->refusing)
    gtk_info_bar_response (GTK_INFO_BAR (self->notice), GTK_RESPONSE_CLOSE);
}

/* The click that ends a pause does nothing else. */
static void
on_move (SaperWindow *self, SaperMoveKind kind, int cell)
{
  if (saper_session_get_paused (self->session))
    saper_session_set_paused (self->session, FALSE);
  else if (self->guide == NULL || saper_guide_panel_admit (self->guide, kind, cell))
    saper_session_move (self->session, kind, cell);
}

static void
apply_question_marks (SaperWindow *self)
{
  saper_session_set_question_marks (self->session, saper_settings_get_rules ().question_marks);
}

static void
apply_first_click (SaperWindow *self)
{
  saper_session_set_first_click (self->session, saper_settings_get_rules ().first_click);
}

static gboolean
saper_window_window_state_event (GtkWidget *widget, GdkEventWindowState *event)
{
  if (event->changed_mask & event->new_window_state & GDK_WINDOW_STATE_ICONIFIED)
    saper_session_set_paused (SAPER_WINDOW (widget)->session, TRUE);

  return GTK_WIDGET_CLASS (saper_window_parent_class)->window_state_event (widget, event);
}

static void
show_rules (SaperWindow *self)
{
  const SaperRules *rules = &saper_session_get_record (self->session)->rules;
  const SaperRules *shown = &self->shown_rules;
  const char *mode = saper_mode_get_title (rules->mode, rules->grade);
  gboolean resized = rules->width != shown->width || rules->height != shown->height;
  g_autofree char *title =
      saper_session_is_practising (self->session)
          ? g_strdup (_ ("Guided Game"))
          : saper_format_category (&(SaperCategory){ rules->width, rules->height, rules->n_mines });

  if (!resized && g_str_equal (title, gtk_label_get_text (self->level_label))
      && rules->mode == shown->mode && rules->grade == shown->grade)
    return;

  self->shown_rules = *rules;
  gtk_label_set_text (self->level_label, title);
  gtk_label_set_text (self->mode_label, mode != NULL ? mode : "");
  gtk_widget_set_visible (GTK_WIDGET (self->mode_label), mode != NULL);
  atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (self->level_button)),
                              mode != NULL ? mode : _ ("Choose a Board"));

  if (resized)
    saper_window_fit (self);
}

static void
clear_aside (SaperWindow *self)
{
  saper_panel_say (self->panel, SAPER_TOPIC_CODE, NULL, NULL, NULL);
}

static void
on_moved (SaperWindow *self, const SaperMove *move)
{
  clear_aside (self);
  if (!move->changed)
    saper_announce (GTK_WIDGET (self), _ ("nothing changed"));
}

static void
on_resumed (SaperWindow *self)
{
  clear_aside (self);
  show_rules (self);
  saper_announce_board (GTK_WIDGET (self), &saper_session_get_record (self->session)->rules);
}

/* Where to start matters more than what was left, and keeps the button. */
static void
on_started (SaperWindow *self, gboolean abandoned)
{
  g_autofree char *start = saper_format_start (saper_session_get_record (self->session));

  on_resumed (self);
  if (abandoned)
    saper_panel_say (self->panel, SAPER_TOPIC_CODE,
                     start != NULL ? start : _ ("You left a running game."), _ ("Undo"),
                     "win.undo");
}

void
saper_window_follow (SaperWindow *self, const char *signal, GCallback callback)
{
  g_signal_connect_object (self->session, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
saper_window_dispose (GObject *object)
{
  SaperWindow *self = SAPER_WINDOW (object);

  saper_window_close_race (self);
  if (self->session != NULL)
    {
      saper_session_stop_threads (self->session);
      saper_window_close_guide (self);
    }
  g_clear_handle_id (&self->dealing_tick, g_source_remove);
  if (self->saver != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->saver, self);
      saper_game_saver_close (self->saver);
    }
  g_clear_object (&self->saver);
  g_clear_weak_pointer (&self->notice);
  g_clear_object (&self->solver_demo);
  g_clear_pointer (&self->reviewer, saper_game_reviewer_close);
  g_clear_object (&self->help);
  g_clear_object (&self->input);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (saper_window_parent_class)->dispose (object);
}

static void
saper_window_class_init (SaperWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_window_dispose;
  widget_class->window_state_event = saper_window_window_state_event;

  g_signal_new ("replay-requested", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
  g_signal_new ("edit-requested", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (SAPER_TYPE_BOARD_VIEW);
  g_type_ensure (SAPER_TYPE_CLOCK);
  g_type_ensure (SAPER_TYPE_PANEL);
  g_type_ensure (SAPER_TYPE_STATUS_LABEL);

  gtk_widget_class_set_template_from_resource (widget_class, SAPER_RESOURCE ("ui/window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, level_button);
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, level_label);
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, mode_label);
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, clock);
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, status);
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, view);
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, panel);
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, content);
}

static void
saper_window_init (SaperWindow *self)
{
  self->saver = saper_game_saver_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  saper_window_add_menus (self);
}

static void
start_session (SaperWindow *self, SaperRecord *record)
{
  SaperRules rules = saper_settings_get_rules ();
  gboolean plain = record == NULL;

  if (plain)
    record = saper_game_saver_resume (self->saver);
  self->session =
      saper_session_new (record != NULL ? record : saper_record_new (&rules, saper_make_seed ()));

  g_signal_connect_object (saper_settings_get (), "changed::question-marks",
                           G_CALLBACK (apply_question_marks), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (saper_settings_get (), "changed::first-click",
                           G_CALLBACK (apply_first_click), self, G_CONNECT_SWAPPED);
  if (plain)
    {
      apply_question_marks (self);
      apply_first_click (self);
    }

  g_signal_connect_swapped (self->saver, "failed", G_CALLBACK (saper_window_show_notice), self);
  saper_game_saver_watch (self->saver, self->session);
}

SaperWindow *
saper_window_new (GtkApplication *application, SaperRecord *record)
{
  SaperWindow *self = g_object_new (SAPER_TYPE_WINDOW, "application", application, NULL);
  gboolean plain = record == NULL;

  start_session (self, record);
  saper_board_view_set_board (self->view, saper_session_get_board (self->session));
  saper_status_label_set_board (self->status, saper_session_get_board (self->session));
  saper_clock_set_session (self->clock, self->session);
  saper_session_overlay_attach (self->session, self->view, self->panel);
  saper_announce_moves (self->view);
  saper_window_add_actions (self);
  saper_window_watch_results (self);
  saper_window_watch_endings (self);
  saper_window_watch_dealing (self);
  saper_window_watch_figures (self);
  saper_window_watch_races (self);
  self->help = saper_help_actions_new (GTK_APPLICATION_WINDOW (self), self->session, self->view,
                                       self->panel);
  self->solver_demo =
      saper_solver_demo_new (GTK_APPLICATION_WINDOW (self), self->session, self->view, self->panel);

  self->input = saper_board_input_new (self->view);
  g_signal_connect_object (self->input, "move", G_CALLBACK (on_move), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "pointed", G_CALLBACK (saper_session_trace), self->session,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "zoomed", G_CALLBACK (saper_window_fit), self,
                           G_CONNECT_SWAPPED);
  saper_window_watch_guide (self, plain);
  saper_window_follow (self, "moved", G_CALLBACK (on_moved));
  saper_window_follow (self, "undone", G_CALLBACK (clear_aside));
  saper_window_follow (self, "notify::paused", G_CALLBACK (clear_aside));
  saper_window_follow (self, "started", G_CALLBACK (on_started));
  saper_window_follow (self, "resumed", G_CALLBACK (on_resumed));

  on_resumed (self);
  saper_window_restore_size (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));

  return self;
}

SaperSession *
saper_window_get_session (SaperWindow *self)
{
  return self->session;
}
