#include "ui/board/saper-board-input.h"

#include <math.h>

#include "core/saper-pointer.h"
#include "ui/base/saper-settings.h"
#include "ui/board/saper-board-zoom.h"

#define TRACE_INTERVAL (16 * G_TIME_SPAN_MILLISECOND)

struct _SaperBoardInput
{
  GObject parent_instance;

  SaperBoardView *view; /* weak */
  SaperPointer pointer;
  GtkGesture *long_press;
  gboolean flag_mode;
  gboolean pointing; /* the pointer is in the view, and has moved since the cursor did */
  double pointer_x;
  double pointer_y;
  gint64 last_traced;
  double scrolled; /* the part of a step of zoom that smooth scrolling has made */
};

enum
{
  MOVE,
  POINTED,
  ZOOMED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SaperBoardInput, saper_board_input, G_TYPE_OBJECT)

static const SaperPosition *
get_position (SaperBoardInput *self)
{
  return saper_board_get_position (saper_board_view_get_board (self->view));
}

static void
emit_move (SaperBoardInput *self, SaperMoveKind kind, int cell)
{
  g_signal_emit (self, signals[MOVE], 0, kind, cell);
}

static void
open_or_chord (SaperBoardInput *self, int cell)
{
  /* Until the next frame, the buttons may still stand for a larger board. */
  if (cell >= get_position (self)->width * get_position (self)->height)
    return;

  emit_move (self,
             saper_cell_is_open (get_position (self)->cells[cell]) ? SAPER_MOVE_CHORD
                                                                   : SAPER_MOVE_OPEN,
             cell);
}

static void
trace (SaperBoardInput *self)
{
  GdkRectangle first = saper_board_view_get_cell_area (self->view, 0);

  self->last_traced = g_get_monotonic_time ();
  g_signal_emit (self, signals[POINTED], 0,
                 (int) floor ((self->pointer_x - first.x) * SAPER_PATH_STEPS / first.width),
                 (int) floor ((self->pointer_y - first.y) * SAPER_PATH_STEPS / first.height));
}

static void
feed (SaperBoardInput *self, SaperPointerEvent event, double x, double y)
{
  int cell = saper_board_view_get_cell_at (self->view, x, y);
  int pressed[9];
  int n_pressed = 0;
  SaperMove move;

  self->pointing = TRUE;
  self->pointer_x = x;
  self->pointer_y = y;
  if (event != SAPER_POINTER_MOVE || g_get_monotonic_time () - self->last_traced >= TRACE_INTERVAL)
    trace (self);

  if (saper_pointer_feed (&self->pointer, event, get_position (self), cell, &move))
    {
      if (self->flag_mode && move.kind == SAPER_MOVE_OPEN)
        move.kind = SAPER_MOVE_MARK;
      saper_board_view_set_cursor (self->view, move.cell, FALSE);
      emit_move (self, move.kind, move.cell);
      /* The move may have started the clock. */
      trace (self);
    }

  if (saper_board_get_state (saper_board_view_get_board (self->view)) == SAPER_STATE_PLAYING)
    n_pressed = saper_pointer_list_pressed (&self->pointer, get_position (self), cell, pressed);
  saper_board_view_set_pressed (self->view, pressed, n_pressed);
}

static gboolean
on_button (SaperBoardInput *self, GdkEventButton *event)
{
  gboolean down = event->type == GDK_BUTTON_PRESS;
  SaperPointerEvent kind;

  /* A double or triple click repeats a press that has already come. */
  if (!down && event->type != GDK_BUTTON_RELEASE)
    return GDK_EVENT_STOP;

  switch (event->button)
    {
    case GDK_BUTTON_PRIMARY:
      if (down)
        kind =
            event->state & GDK_SHIFT_MASK ? SAPER_POINTER_SHIFT_LEFT_DOWN : SAPER_POINTER_LEFT_DOWN;
      else
        kind = SAPER_POINTER_LEFT_UP;
      break;
    case GDK_BUTTON_MIDDLE:
      kind = down ? SAPER_POINTER_MIDDLE_DOWN : SAPER_POINTER_MIDDLE_UP;
      break;
    case GDK_BUTTON_SECONDARY:
      kind = down ? SAPER_POINTER_RIGHT_DOWN : SAPER_POINTER_RIGHT_UP;
      break;
    default:
      return GDK_EVENT_PROPAGATE;
    }

  feed (self, kind, event->x, event->y);
  return GDK_EVENT_STOP;
}

static gboolean
on_motion (SaperBoardInput *self, GdkEventMotion *event)
{
  feed (self, SAPER_POINTER_MOVE, event->x, event->y);
  return GDK_EVENT_PROPAGATE;
}

void
saper_board_input_zoom (SaperBoardInput *self, int n_steps)
{
  saper_board_zoom_by (self->view, n_steps);
  g_signal_emit (self, signals[ZOOMED], 0);
}

static gboolean
on_scroll (SaperBoardInput *self, GdkEventScroll *event)
{
  int n_steps;

  if (!saper_board_zoom_read_wheel (event, &self->scrolled, &n_steps))
    return GDK_EVENT_PROPAGATE;

  if (n_steps != 0)
    saper_board_input_zoom (self, n_steps);
  return GDK_EVENT_STOP;
}

static gboolean
cancel_buttons (SaperBoardInput *self)
{
  saper_pointer_cancel (&self->pointer);
  saper_board_view_set_pressed (self->view, NULL, 0);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_leave (SaperBoardInput *self, GdkEventCrossing *event)
{
  if (event->detail != GDK_NOTIFY_INFERIOR)
    self->pointing = FALSE;
  return GDK_EVENT_PROPAGATE;
}

/* A touch comes as the left button, whose release must then do nothing. */
static void
on_long_press (SaperBoardInput *self, double x, double y)
{
  int cell = saper_board_view_get_cell_at (self->view, x, y);

  if (cell == SAPER_NO_CELL || saper_cell_is_open (get_position (self)->cells[cell]))
    return;

  cancel_buttons (self);
  emit_move (self, self->flag_mode ? SAPER_MOVE_OPEN : SAPER_MOVE_MARK, cell);
}

static void
on_grab_notify (SaperBoardInput *self, gboolean was_grabbed)
{
  if (!was_grabbed)
    cancel_buttons (self);
}

static gboolean
on_key (SaperBoardInput *self, GdkEventKey *event)
{
  guint key = gdk_keyval_to_lower (event->keyval);
  int cell = saper_board_view_follow_key (self->view, key);

  if (event->state & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK)
    return GDK_EVENT_PROPAGATE;

  if (cell != SAPER_NO_CELL)
    {
      self->pointing = FALSE;
      saper_board_view_set_cursor (self->view, cell, TRUE);
      return GDK_EVENT_STOP;
    }

  if (key != GDK_KEY_f && key != GDK_KEY_space && key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;

  if (self->pointing && g_settings_get_boolean (saper_settings_get (), "keys-at-pointer"))
    cell = saper_board_view_get_cell_at (self->view, self->pointer_x, self->pointer_y);

  if (cell != SAPER_NO_CELL)
    {
      saper_board_view_set_cursor (self->view, cell, FALSE);
    }
  else
    {
      cell = saper_board_view_get_cursor (self->view);
      saper_board_view_set_cursor (self->view, cell, TRUE);
    }

  if (key == GDK_KEY_f)
    emit_move (self, SAPER_MOVE_MARK, cell);
  else
    open_or_chord (self, cell);

  return GDK_EVENT_STOP;
}

static void
saper_board_input_finalize (GObject *object)
{
  g_clear_weak_pointer (&SAPER_BOARD_INPUT (object)->view);
  g_clear_object (&SAPER_BOARD_INPUT (object)->long_press);

  G_OBJECT_CLASS (saper_board_input_parent_class)->finalize (object);
}

static void
saper_board_input_class_init (SaperBoardInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_board_input_finalize;

  signals[MOVE] = g_signal_new ("move", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[POINTED] = g_signal_new ("pointed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[ZOOMED] = g_signal_new ("zoomed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
read_preferences (SaperBoardInput *self)
{
  self->pointer.left_chords = g_settings_get_boolean (saper_settings_get (), "left-click-chords");
}

static void
saper_board_input_init (SaperBoardInput *self)
{
  g_signal_connect_object (saper_settings_get (), "changed::left-click-chords",
                           G_CALLBACK (read_preferences), self, G_CONNECT_SWAPPED);
  read_preferences (self);
}

void
saper_board_input_set_flag_mode (SaperBoardInput *self, gboolean flag_mode)
{
  self->flag_mode = flag_mode;
}

SaperBoardInput *
saper_board_input_new (SaperBoardView *view)
{
  SaperBoardInput *self = g_object_new (SAPER_TYPE_BOARD_INPUT, NULL);

  g_set_weak_pointer (&self->view, view);
  gtk_widget_add_events (GTK_WIDGET (view), GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK
                                                | GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK);

  self->long_press = gtk_gesture_long_press_new (GTK_WIDGET (view));
  g_object_set (self->long_press, "touch-only", TRUE, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  g_signal_connect_swapped (self->long_press, "pressed", G_CALLBACK (on_long_press), self);
  /* The touch has turned into scrolling. */
  g_signal_connect_swapped (self->long_press, "cancel", G_CALLBACK (cancel_buttons), self);

  g_signal_connect_object (view, "button-press-event", G_CALLBACK (on_button), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "button-release-event", G_CALLBACK (on_button), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "motion-notify-event", G_CALLBACK (on_motion), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "scroll-event", G_CALLBACK (on_scroll), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "leave-notify-event", G_CALLBACK (on_leave), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "grab-broken-event", G_CALLBACK (cancel_buttons), self,
                           G_CONNECT_SWAPPED);
  /* A button that is down belongs to the position in which it was pressed. */
  g_signal_connect_object (saper_board_view_get_board (view), "reset", G_CALLBACK (cancel_buttons),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "grab-notify", G_CALLBACK (on_grab_notify), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "key-press-event", G_CALLBACK (on_key), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "cell-activated", G_CALLBACK (open_or_chord), self,
                           G_CONNECT_SWAPPED);

  return self;
}
