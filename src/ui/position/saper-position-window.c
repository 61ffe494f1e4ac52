#include "ui/position/saper-position-window-private.h"

#include <glib/gi18n.h>

#include "ui/base/saper-actions.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-settings.h"
#include "ui/board/saper-announcer.h"
#include "ui/board/saper-board-zoom.h"
#include "ui/board/saper-dialogs.h"
#include "ui/board/saper-window-geometry.h"

/* A small board gets up to this many pixels, as the window is wide in any case. */
#define AMPLE_HEIGHT 300

static guint play_on_signal;

G_DEFINE_FINAL_TYPE (SaperPositionWindow, saper_position_window, GTK_TYPE_APPLICATION_WINDOW)

void
saper_position_window_set_class (gpointer widget, const char *name, gboolean set)
{
  if (set)
    gtk_style_context_add_class (gtk_widget_get_style_context (widget), name);
  else
    gtk_style_context_remove_class (gtk_widget_get_style_context (widget), name);
}

void
saper_position_window_fit (SaperPositionWindow *self, gboolean shrink)
{
  GtkWidget *content = gtk_bin_get_child (GTK_BIN (self));
  int old_width = 0, old_height = 0;
  GtkWidget *scroller = gtk_widget_get_parent (GTK_WIDGET (self->view));
  int width, header_width, height, board_height;

  if (!shrink)
    gtk_window_get_size (GTK_WINDOW (self), &old_width, &old_height);
  gtk_widget_get_preferred_width (content, NULL, &width);
  gtk_widget_get_preferred_width (GTK_WIDGET (self->header), &header_width, NULL);
  width = MAX (MAX (width, header_width), old_width);
  gtk_widget_get_preferred_height_for_width (content, width, NULL, &height);
  gtk_widget_get_preferred_height (scroller, NULL, &board_height);
  if (shrink && gtk_orientable_get_orientation (self->boards) == GTK_ORIENTATION_HORIZONTAL)
    height += CLAMP (saper_board_view_scale (self->view, AMPLE_HEIGHT) - board_height, 0,
                     board_height / 3);
  if (width > old_width || height > old_height)
    saper_resize_within_screen (GTK_WINDOW (self), width, MAX (height, old_height));
}

void
saper_position_window_show_notice (SaperPositionWindow *self, const char *text)
{
  if (self->draft == NULL)
    return;

  gtk_label_set_text (self->notice_label, text);
  gtk_widget_show (self->notice);
  saper_position_window_fit (self, FALSE);
  saper_announce (GTK_WIDGET (self), text);
}

static void
close_notice (SaperPositionWindow *self)
{
  gtk_widget_hide (self->notice);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
show_title (SaperPositionWindow *self)
{
  GFile *file = saper_draft_get_source (self->draft)->file;
  g_autofree char *path = file != NULL ? g_file_get_parse_name (file) : NULL;
  g_autofree char *name = path != NULL ? g_path_get_basename (path) : g_strdup (_ ("Position"));
  g_autofree char *title =
      g_strconcat (saper_draft_is_modified (self->draft) ? "• " : "", name, NULL);
  g_autofree char *mines_left = g_strdup_printf (
      _ ("Mines left: %d"), saper_board_get_mines_left (saper_draft_get_board (self->draft)));

  if (g_strcmp0 (title, gtk_header_bar_get_title (self->header)) != 0)
    gtk_header_bar_set_title (self->header, title);
  gtk_header_bar_set_subtitle (
      self->header, saper_draft_get_total (self->draft) != SAPER_TOTAL_UNKNOWN ? mines_left : NULL);
}

static gboolean
is_blank (const SaperPosition *position)
{
  for (int cell = 0; cell < position->width * position->height; cell++)
    if (saper_cell_is_open (position->cells[cell]))
      return FALSE;

  return TRUE;
}

/* On a blank board, odds and a guess would only hide the cursor and the line on how to type. */
static void
on_changed (SaperPositionWindow *self)
{
  saper_help_actions_set_has_total (self->help,
                                    saper_draft_get_total (self->draft) != SAPER_TOTAL_UNKNOWN
                                        && !is_blank (saper_draft_get_position (self->draft)));
  saper_panel_say (self->panel, SAPER_TOPIC_CODE, NULL, NULL, NULL);
}

/* Shows where an undo or a redo has been, and says @text. */
static void
follow_step (SaperPositionWindow *self, int cell, const char *text)
{
  if (cell != SAPER_NO_CELL)
    saper_board_view_set_cursor (self->view, cell, TRUE);
  saper_announce (GTK_WIDGET (self), text);
}

static void
undo (SaperPositionWindow *self)
{
  follow_step (self, saper_draft_undo (self->draft), _ ("undone"));
}

static void
redo (SaperPositionWindow *self)
{
  follow_step (self, saper_draft_redo (self->draft), _ ("redone"));
}

static void
clear (SaperPositionWindow *self)
{
  saper_draft_clear (self->draft);
  saper_board_view_set_cursor (self->view, 0, TRUE);
}

static void
play_on (SaperPositionWindow *self)
{
  if (saper_position_window_require_total (self))
    g_signal_emit (self, play_on_signal, 0, saper_draft_get_position (self->draft));
}

static void
read_neighbours (SaperPositionWindow *self)
{
  saper_announce_neighbours (GTK_WIDGET (self), saper_draft_get_position (self->draft),
                             saper_board_view_get_cursor (self->view));
}

static void
zoom_in (SaperPositionWindow *self)
{
  saper_board_zoom_by (self->view, 1);
  saper_position_window_fit (self, TRUE);
}

static void
zoom_out (SaperPositionWindow *self)
{
  saper_board_zoom_by (self->view, -1);
  saper_position_window_fit (self, TRUE);
}

static void
zoom_reset (SaperPositionWindow *self)
{
  saper_board_view_set_zoom (self->view, 0);
  saper_position_window_fit (self, TRUE);
}

static void
toggle_menu (SaperPositionWindow *self)
{
  gtk_toggle_button_set_active (self->menu_button,
                                !gtk_toggle_button_get_active (self->menu_button));
}

static void
add_actions (SaperPositionWindow *self)
{
  static const SaperAction actions[] = {
    { "undo", G_CALLBACK (undo), { "<Primary>z" } },
    { "redo", G_CALLBACK (redo), { "<Primary><Shift>z", "<Primary>y" } },
    { "hide-all", G_CALLBACK (clear) },
    { "play-on", G_CALLBACK (play_on), { "<Primary>Return", "<Primary>KP_Enter" } },
    { "read-neighbours", G_CALLBACK (read_neighbours), { "r" } },
    { "zoom-in", G_CALLBACK (zoom_in), { "<Primary>plus", "<Primary>equal", "<Primary>KP_Add" } },
    { "zoom-out", G_CALLBACK (zoom_out), { "<Primary>minus", "<Primary>KP_Subtract" } },
    { "zoom-reset", G_CALLBACK (zoom_reset), { "<Primary>0", "<Primary>KP_0" } },
    { "menu", G_CALLBACK (toggle_menu), { "F10" } },
    { "shortcuts", G_CALLBACK (saper_dialogs_show_shortcuts), { "<Primary>question" } },
    { "close", G_CALLBACK (gtk_window_close) },
  };
  GtkApplicationWindow *window = GTK_APPLICATION_WINDOW (self);

  saper_actions_add (window, actions, G_N_ELEMENTS (actions));
  saper_actions_bind (window, "undo", self->draft, "can-undo", G_BINDING_DEFAULT);
  saper_actions_bind (window, "redo", self->draft, "can-redo", G_BINDING_DEFAULT);
}

static void
saper_position_window_dispose (GObject *object)
{
  SaperPositionWindow *self = SAPER_POSITION_WINDOW (object);
  g_autoptr (SaperDraft) draft = self->draft;

  if (draft != NULL)
    {
      saper_position_window_keep_unsaved (self);
      saper_position_window_dispose_verdict (self);
      g_signal_handlers_disconnect_by_data (self->view, self);
    }
  g_clear_object (&self->help);
  g_clear_object (&self->input);
  self->draft = NULL;

  G_OBJECT_CLASS (saper_position_window_parent_class)->dispose (object);
}

static void
saper_position_window_class_init (SaperPositionWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_position_window_dispose;

  play_on_signal = g_signal_new ("play-on", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (SAPER_TYPE_BOARD_VIEW);
  g_type_ensure (SAPER_TYPE_BRUSH_PALETTE);
  g_type_ensure (SAPER_TYPE_PANEL);
  g_type_ensure (SAPER_TYPE_PICTURE_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SAPER_RESOURCE ("ui/position-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, header);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, notice_label);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, columns);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, rows);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, mines);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, total_label);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, doubts_button);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, verdict_button);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, verdict_label);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, picture_button);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, boards);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, view);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, picture);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, palette);
  gtk_widget_class_bind_template_child (widget_class, SaperPositionWindow, panel);
}

static void
saper_position_window_init (SaperPositionWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Orca would read an info bar as well as the announcement. */
  atk_object_set_role (gtk_widget_get_accessible (self->notice), ATK_ROLE_PANEL);
  g_signal_connect_swapped (self->notice, "response", G_CALLBACK (close_notice), self);
  gtk_widget_set_halign (
      GTK_WIDGET (gtk_menu_button_get_popup (GTK_MENU_BUTTON (self->menu_button))), GTK_ALIGN_END);
}

/* Tells what is new about a source, which has just been loaded. */
static void
introduce (SaperPositionWindow *self, const SaperFile *content)
{
  gtk_widget_hide (self->notice);
  saper_position_window_announce_size (self);
  saper_position_window_start_checking (self);
  if (content->note != NULL)
    saper_position_window_show_notice (self, content->note);
  saper_position_window_fit (self, TRUE);
}

SaperPositionWindow *
saper_position_window_present_content (GtkApplication *application, const SaperFile *content,
                                       GFile *file)
{
  SaperPositionWindow *self =
      g_object_new (SAPER_TYPE_POSITION_WINDOW, "application", application, NULL);

  self->draft = saper_draft_new (content, file);
  saper_board_view_set_board (self->view, saper_draft_get_board (self->draft));
  self->input = saper_draft_input_new (self->view, self->draft, self->palette);
  self->help =
      saper_help_actions_new (GTK_APPLICATION_WINDOW (self), NULL, self->view, self->panel);
  saper_help_actions_follow_edits (self->help);
  on_changed (self);
  g_action_group_activate_action (G_ACTION_GROUP (self), "odds", NULL);

  add_actions (self);
  saper_position_window_init_size (self);
  saper_position_window_init_doubts (self);
  saper_position_window_init_verdict (self);
  saper_position_window_init_saving (self);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "notify::modified", G_CALLBACK (show_title), self,
                           G_CONNECT_SWAPPED);
  show_title (self);

  introduce (self, content);
  saper_panel_say (self->panel, SAPER_TOPIC_GAME,
                   _ ("Type row by row: 0 to 8, X for hidden, F for a flag. "
                      "Or click a cell, or turn the wheel over it."),
                   NULL, NULL);
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

SaperPositionWindow *
saper_position_window_present (GtkApplication *application, const SaperPosition *position,
                               GFile *file)
{
  g_autoptr (SaperFile) content = g_new0 (SaperFile, 1);
  SaperRules rules = saper_settings_get_rules ();
  SaperPositionWindow *self;

  if (position != NULL)
    content->position = saper_position_copy (position);
  else
    saper_file_take_uncounted (content, saper_position_new (rules.width, rules.height, 0));

  self = saper_position_window_present_content (application, content, file);
  if (position == NULL)
    saper_position_window_restore_unsaved (self);
  return self;
}

void
saper_position_window_load (SaperPositionWindow *self, const SaperFile *content, GFile *file)
{
  if (self->draft == NULL)
    return;

  saper_draft_load (self->draft, content, file);
  introduce (self, content);
}
