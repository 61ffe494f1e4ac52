#include "ui/saper-window-private.h"

#include <glib/gi18n.h>

#include "ui/saper-resources.h"

G_DEFINE_FINAL_TYPE (SaperWindow, saper_window, GTK_TYPE_APPLICATION_WINDOW)

static GdkRectangle
get_work_area (SaperWindow *self)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (self));
  GdkWindow *window = gtk_widget_get_window (GTK_WIDGET (self));
  GdkMonitor *monitor = window != NULL ? gdk_display_get_monitor_at_window (display, window)
                                       : gdk_display_get_primary_monitor (display);
  GdkRectangle area = { 0, 0, 1366, 768 };

  if (monitor == NULL)
    monitor = gdk_display_get_monitor (display, 0);
  if (monitor != NULL)
    gdk_monitor_get_workarea (monitor, &area);

  return area;
}

void
saper_window_fit (SaperWindow *self)
{
  GtkWindow *window = GTK_WINDOW (self);
  GdkRectangle screen = get_work_area (self);
  GtkRequisition size;
  int header_height;

  gtk_widget_get_preferred_size (gtk_bin_get_child (GTK_BIN (self)), NULL, &size);
  gtk_widget_get_preferred_height (gtk_window_get_titlebar (window), &header_height, NULL);
  size.width = MIN (size.width, screen.width * 19 / 20);
  size.height = MIN (size.height, screen.height * 19 / 20 - header_height);

  gtk_window_resize (window, size.width, size.height);
}

static void
show_rules (SaperWindow *self)
{
  const SaperRules *rules = &saper_session_get_record (self->session)->rules;
  const SaperLevel *level = saper_level_for_rules (rules);
  gboolean resized =
      rules->width != self->shown_rules.width || rules->height != self->shown_rules.height;
  g_autofree char *title = NULL;

  if (!resized && rules->n_mines == self->shown_rules.n_mines)
    return;

  self->shown_rules = *rules;
  title = level != NULL ? g_strdup (_ (level->title))
                        : g_strdup_printf ("%d×%d/%d", rules->width, rules->height, rules->n_mines);
  gtk_label_set_text (self->level_label, title);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "level")),
      g_variant_new_string (level != NULL ? level->name : ""));

  if (resized)
    saper_window_fit (self);
}

static void
fill_menu (GtkMenuShell *menu, const char *id)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SAPER_RESOURCE ("ui/menus.ui"));

  g_signal_handlers_disconnect_by_func (menu, fill_menu, (gpointer) id);
  gtk_menu_shell_bind_model (menu, G_MENU_MODEL (gtk_builder_get_object (builder, id)), NULL, TRUE);
}

/* A menu is filled when it is first opened, to keep that out of the start-up. It is no popover,
 * since X11 clips a popover to the window, and the first window is only four rows high. */
static void
add_menu (GtkMenuButton *button, const char *id, GtkAlign align)
{
  GtkWidget *menu = g_object_new (GTK_TYPE_MENU, "halign", align, NULL);

  g_signal_connect (menu, "show", G_CALLBACK (fill_menu), (gpointer) id);
  gtk_menu_button_set_popup (button, menu);
}

static void
saper_window_dispose (GObject *object)
{
  SaperWindow *self = SAPER_WINDOW (object);

  g_clear_object (&self->input);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (saper_window_parent_class)->dispose (object);
}

static void
saper_window_class_init (SaperWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_window_dispose;

  g_type_ensure (SAPER_TYPE_BOARD_VIEW);
  g_type_ensure (SAPER_TYPE_CLOCK);
  g_type_ensure (SAPER_TYPE_STATUS_LABEL);

  gtk_widget_class_set_template_from_resource (widget_class, SAPER_RESOURCE ("ui/window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, level_button);
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, level_label);
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, clock);
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, status);
  gtk_widget_class_bind_template_child (widget_class, SaperWindow, view);
}

static void
saper_window_init (SaperWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_menu (self->level_button, "levels", GTK_ALIGN_START);
  add_menu (self->menu_button, "main", GTK_ALIGN_END);
}

SaperWindow *
saper_window_new (GtkApplication *application, SaperRecord *record)
{
  SaperWindow *self = g_object_new (SAPER_TYPE_WINDOW, "application", application, NULL);

  self->session = saper_session_new (record);
  saper_board_view_set_board (self->view, saper_session_get_board (self->session));
  saper_status_label_set_board (self->status, saper_session_get_board (self->session));
  saper_clock_set_session (self->clock, self->session);
  saper_window_add_actions (self, application);

  self->input = saper_board_input_new (self->view);
  g_signal_connect_object (self->input, "move", G_CALLBACK (saper_session_move), self->session,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (show_rules), self,
                           G_CONNECT_SWAPPED);

  show_rules (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));

  return self;
}
