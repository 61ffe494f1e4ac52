#include "ui/position/saper-draft-input.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/base/saper-settings.h"
#include "ui/board/saper-announcer.h"
#include "ui/board/saper-board-zoom.h"
#include "ui/board/saper-cell-button.h"
#include "ui/position/saper-typist.h"

struct _SaperDraftInput
{
  GObject parent_instance;

  SaperBoardView *view;
  SaperDraft *draft;
  SaperBrushPalette *palette;

  SaperTypist typist;
  int typist_cell; /* where the typist left the cursor, or SAPER_NO_CELL after another edit */
  int stroke_cell; /* the last that a held button set, or SAPER_NO_CELL */
  int touched_cell;
  gboolean pointing; /* the pointer is in the view, and has moved since the cursor did */
  double pointer_x;
  double pointer_y;
  double scrolled; /* the part of a step that smooth scrolling has made */
};

G_DEFINE_FINAL_TYPE (SaperDraftInput, saper_draft_input, G_TYPE_OBJECT)

static const SaperPosition *
get_position (SaperDraftInput *self)
{
  return saper_draft_get_position (self->draft);
}

static void
use_brush (SaperDraftInput *self, int cell)
{
  SaperCell brush = saper_brush_palette_get_brush (self->palette);

  /* Until the next frame, the buttons may still stand for a larger board. */
  if (cell >= get_position (self)->width * get_position (self)->height)
    return;

  if (brush == SAPER_BRUSH_NEXT)
    saper_draft_turn_cell (self->draft, cell, 1);
  else
    saper_draft_set_cell (self->draft, cell, brush, FALSE);
}

static void
press (SaperDraftInput *self, guint button, int cell)
{
  gboolean flags = button == GDK_BUTTON_SECONDARY
                   && (get_position (self)->cells[cell] != SAPER_CELL_FLAG
                       || saper_draft_is_doubtful (self->draft, cell));

  saper_board_view_set_cursor (self->view, cell, FALSE);
  if (button == GDK_BUTTON_PRIMARY)
    use_brush (self, cell);
  else
    saper_draft_set_cell (self->draft, cell, flags ? SAPER_CELL_FLAG : SAPER_CELL_HIDDEN, FALSE);
  self->typist_cell = SAPER_NO_CELL;
}

/* A touch may turn into scrolling, so it sets its cell only when it ends there. */
static gboolean
on_button (SaperDraftInput *self, GdkEventButton *event)
{
  int cell = saper_board_view_get_cell_at (self->view, event->x, event->y);
  GdkDevice *device = gdk_event_get_source_device ((GdkEvent *) event);
  gboolean is_touch = device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHSCREEN;

  if (event->button > GDK_BUTTON_SECONDARY)
    return GDK_EVENT_PROPAGATE;

  if (event->type == GDK_BUTTON_RELEASE)
    {
      if (cell != SAPER_NO_CELL && cell == self->touched_cell)
        press (self, event->button, cell);
      self->stroke_cell = self->touched_cell = SAPER_NO_CELL;
    }
  else if (event->type == GDK_BUTTON_PRESS && is_touch)
    {
      self->touched_cell = cell;
    }
  else if (event->type == GDK_BUTTON_PRESS && cell != SAPER_NO_CELL)
    {
      press (self, event->button, cell);
      self->stroke_cell = cell;
    }

  return GDK_EVENT_STOP;
}

/* Spreads the value of the stroke along a line, since a quick pointer skips cells. */
static void
stroke_to (SaperDraftInput *self, int cell)
{
  int width = get_position (self)->width;
  int from = self->stroke_cell;
  int across = cell % width - from % width;
  int down = cell / width - from / width;
  int n_steps = MAX (ABS (across), ABS (down));
  SaperCell value = get_position (self)->cells[from];

  saper_board_freeze (saper_draft_get_board (self->draft));
  for (int i = 1; i <= n_steps; i++)
    saper_draft_set_cell (self->draft,
                          from + (int) lround ((double) down * i / n_steps) * width
                              + (int) lround ((double) across * i / n_steps),
                          value, TRUE);
  saper_board_thaw (saper_draft_get_board (self->draft));

  saper_board_view_set_cursor (self->view, cell, FALSE);
  self->stroke_cell = cell;
}

static gboolean
on_motion (SaperDraftInput *self, GdkEventMotion *event)
{
  int cell = saper_board_view_get_cell_at (self->view, event->x, event->y);

  self->pointing = TRUE;
  self->pointer_x = event->x;
  self->pointer_y = event->y;

  /* A menu or a dialog may have taken the release. */
  if (!(event->state & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)))
    self->stroke_cell = SAPER_NO_CELL;
  if (self->stroke_cell != SAPER_NO_CELL && cell != SAPER_NO_CELL && cell != self->stroke_cell)
    stroke_to (self, cell);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_leave (SaperDraftInput *self, GdkEventCrossing *event)
{
  if (event->detail != GDK_NOTIFY_INFERIOR)
    self->pointing = FALSE;
  return GDK_EVENT_PROPAGATE;
}

static gboolean
can_scroll (SaperDraftInput *self)
{
  GtkWidget *view = GTK_WIDGET (self->view);
  int size = saper_board_view_get_cell_size (self->view);

  return get_position (self)->width * size > gtk_widget_get_allocated_width (view)
         || get_position (self)->height * size > gtk_widget_get_allocated_height (view);
}

/* On a board that does not fit, the bare wheel is needed to get around. */
static gboolean
on_scroll (SaperDraftInput *self, GdkEventScroll *event)
{
  int cell = saper_board_view_get_cell_at (self->view, event->x, event->y);
  gboolean zooms = (event->state & GDK_CONTROL_MASK) != 0;
  int n_steps;

  if (!zooms && (cell == SAPER_NO_CELL || (can_scroll (self) && !(event->state & GDK_MOD1_MASK))))
    return GDK_EVENT_PROPAGATE;

  n_steps = saper_count_wheel_steps (event, &self->scrolled);
  if (n_steps != 0 && zooms)
    {
      saper_board_zoom_by (self->view, n_steps);
    }
  else if (n_steps != 0)
    {
      saper_board_view_set_cursor (self->view, cell, FALSE);
      saper_draft_turn_cell (self->draft, cell, n_steps);
    }

  return GDK_EVENT_STOP;
}

static gunichar
read_character (guint key)
{
  switch (key)
    {
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      return '\n';
    case GDK_KEY_BackSpace:
      return '\b';
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
      return '\x7f';
    default:
      return gdk_keyval_to_unicode (key);
    }
}

/* Returns the cell under the pointer if keys are to act there, and else the cursor. */
static int
choose_cell (SaperDraftInput *self)
{
  int cell = SAPER_NO_CELL;

  if (self->pointing && g_settings_get_boolean (saper_settings_get (), "keys-at-pointer"))
    cell = saper_board_view_get_cell_at (self->view, self->pointer_x, self->pointer_y);
  return cell != SAPER_NO_CELL ? cell : saper_board_view_get_cursor (self->view);
}

static void
announce_cell (SaperDraftInput *self, int cell)
{
  const SaperPosition *position = get_position (self);

  if (saper_cell_is_open (position->cells[cell])
      || saper_draft_get_total (self->draft) == SAPER_TOTAL_UNKNOWN)
    saper_announce (GTK_WIDGET (self->view), saper_cell_describe (position->cells[cell]));
  else
    saper_announce_mark (saper_draft_get_board (self->draft), cell % position->width,
                         cell / position->width, GTK_WIDGET (self->view));
}

static gboolean
type (SaperDraftInput *self, gunichar character)
{
  int cell = choose_cell (self);
  int next = cell;

  if (cell != self->typist_cell)
    self->typist = (SaperTypist){ 0 };

  if (character == ' ')
    {
      /* Spaces between typed cells mean nothing, as in a pasted board. */
      if (self->typist.typing)
        return TRUE;
      use_brush (self, cell);
    }
  else if (!saper_typist_type (&self->typist, self->draft, character, &next))
    {
      if (!g_unichar_isgraph (character))
        return FALSE;

      gtk_widget_error_bell (GTK_WIDGET (self->view));
      saper_announce (GTK_WIDGET (self->view),
                      self->typist.at_end ? _ ("end of the board") : _ ("nothing changed"));
      return TRUE;
    }

  saper_board_view_set_cursor (self->view, next, TRUE);
  self->typist_cell = next;
  self->pointing = self->pointing && next == cell;
  if (self->typist.at_end)
    saper_announce (GTK_WIDGET (self->view), _ ("end of the board"));
  else if (next == cell && character != '\n')
    announce_cell (self, cell);
  return TRUE;
}

static gboolean
on_key (SaperDraftInput *self, GdkEventKey *event)
{
  int cell = saper_board_view_follow_key (self->view, event->keyval);

  if (event->state & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK)
    return GDK_EVENT_PROPAGATE;
  if (cell == SAPER_NO_CELL)
    return type (self, read_character (event->keyval));

  self->pointing = FALSE;
  self->typist_cell = SAPER_NO_CELL;
  saper_board_view_set_cursor (self->view, cell, TRUE);
  return GDK_EVENT_STOP;
}

/* Whoever made the edit takes up typing or the stroke again afterwards. */
static void
on_changed (SaperDraftInput *self)
{
  self->typist_cell = self->stroke_cell = self->touched_cell = SAPER_NO_CELL;
}

static void
saper_draft_input_class_init (SaperDraftInputClass *klass)
{
}

static void
saper_draft_input_init (SaperDraftInput *self)
{
  on_changed (self);
}

SaperDraftInput *
saper_draft_input_new (SaperBoardView *view, SaperDraft *draft, SaperBrushPalette *palette)
{
  static const struct
  {
    const char *signal;
    GCallback callback;
  } handlers[] = {
    { "button-press-event", G_CALLBACK (on_button) },
    { "button-release-event", G_CALLBACK (on_button) },
    { "motion-notify-event", G_CALLBACK (on_motion) },
    { "leave-notify-event", G_CALLBACK (on_leave) },
    { "scroll-event", G_CALLBACK (on_scroll) },
    { "key-press-event", G_CALLBACK (on_key) },
    { "cell-activated", G_CALLBACK (use_brush) },
  };
  SaperDraftInput *self = g_object_new (SAPER_TYPE_DRAFT_INPUT, NULL);

  self->view = view;
  self->draft = draft;
  self->palette = palette;

  saper_board_view_keep_cursor_shown (view);
  gtk_widget_add_events (GTK_WIDGET (view), GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK
                                                | GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK);
  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_object (view, handlers[i].signal, handlers[i].callback, self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);

  return self;
}
