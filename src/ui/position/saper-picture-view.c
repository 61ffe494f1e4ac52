#include "ui/position/saper-picture-view.h"

#include <glib/gi18n.h>

#include "core/saper-task.h"
#include "formats/saper-screenshot.h"

struct _SaperPictureView
{
  GtkDrawingArea parent_instance;

  SaperBoardView *view;
  SaperDraft *draft;
  GBytes *picture; /* the one that is shown, or being decoded */
  GCancellable *decoding;
  cairo_surface_t *cropped;
};

G_DEFINE_FINAL_TYPE (SaperPictureView, saper_picture_view, GTK_TYPE_DRAWING_AREA)

typedef struct
{
  GBytes *picture;
  GdkRectangle area;
} Crop;

static void
crop_free (gpointer crop)
{
  g_bytes_unref (((Crop *) crop)->picture);
  g_free (crop);
}

static gpointer
decode (gpointer data, GCancellable *cancellable, GError **error)
{
  const Crop *crop = data;
  g_autoptr (GdkPixbuf) whole = saper_screenshot_decode (crop->picture, cancellable, error);
  g_autoptr (GdkPixbuf) part = NULL;

  if (whole == NULL)
    return NULL;

  part = gdk_pixbuf_new_subpixbuf (whole, crop->area.x, crop->area.y, crop->area.width,
                                   crop->area.height);
  return gdk_cairo_surface_create_from_pixbuf (part, 1, NULL);
}

static const SaperWork decoding = { decode, crop_free, (GDestroyNotify) cairo_surface_destroy };

/* The picture has been read once already, so only cancelling fails. */
static void
on_decoded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperPictureView) self = data;
  cairo_surface_t *cropped = saper_task_finish (&decoding, result, NULL);

  if (cropped != NULL)
    {
      self->cropped = cropped;
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
}

static void
forget_picture (SaperPictureView *self)
{
  g_cancellable_cancel (self->decoding);
  g_clear_object (&self->decoding);
  g_clear_pointer (&self->cropped, cairo_surface_destroy);
  g_clear_pointer (&self->picture, g_bytes_unref);
}

static void
update (SaperPictureView *self)
{
  const SaperSource *source = saper_draft_get_source (self->draft);
  Crop crop = { source->picture, { source->x, source->y, source->width, source->height } };

  if (source->picture == self->picture)
    return;

  forget_picture (self);
  if (source->picture == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  self->picture = g_bytes_ref (source->picture);
  self->decoding = g_cancellable_new ();
  g_bytes_ref (crop.picture);
  saper_task_run (&decoding, g_memdup2 (&crop, sizeof crop), self->decoding, on_decoded,
                  g_object_ref (self));
}

static gboolean
saper_picture_view_draw (GtkWidget *widget, cairo_t *cr)
{
  SaperPictureView *self = SAPER_PICTURE_VIEW (widget);
  const SaperSource *source;
  GdkRectangle first;

  if (self->cropped == NULL)
    return GDK_EVENT_PROPAGATE;

  source = saper_draft_get_source (self->draft);
  first = saper_board_view_get_cell_area (self->view, 0);

  cairo_save (cr);
  cairo_translate (cr, first.x, first.y);
  cairo_scale (cr, (double) first.width * source->columns / source->width,
               (double) first.height * source->rows / source->height);
  cairo_set_source_surface (cr, self->cropped, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_rectangle (cr, 0, 0, source->width, source->height);
  cairo_fill (cr);
  cairo_restore (cr);

  saper_board_view_draw_ring (self->view, cr);
  return GDK_EVENT_PROPAGATE;
}

/* A click on the picture leads to that cell, and changes nothing. */
static gboolean
saper_picture_view_button_press_event (GtkWidget *widget, GdkEventButton *event)
{
  SaperPictureView *self = SAPER_PICTURE_VIEW (widget);
  int cell = saper_board_view_get_cell_at (self->view, event->x, event->y);

  if (cell != SAPER_NO_CELL)
    saper_board_view_set_cursor (self->view, cell, FALSE);
  return GDK_EVENT_STOP;
}

static void
saper_picture_view_dispose (GObject *object)
{
  SaperPictureView *self = SAPER_PICTURE_VIEW (object);

  forget_picture (self);
  g_clear_object (&self->view);
  g_clear_object (&self->draft);

  G_OBJECT_CLASS (saper_picture_view_parent_class)->dispose (object);
}

static void
saper_picture_view_class_init (SaperPictureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_picture_view_dispose;
  widget_class->draw = saper_picture_view_draw;
  widget_class->button_press_event = saper_picture_view_button_press_event;
}

static void
saper_picture_view_init (SaperPictureView *self)
{
  AtkObject *accessible = gtk_widget_get_accessible (GTK_WIDGET (self));

  gtk_widget_add_events (GTK_WIDGET (self), GDK_BUTTON_PRESS_MASK);
  atk_object_set_role (accessible, ATK_ROLE_IMAGE);
  atk_object_set_name (accessible, _ ("The picture that the board was read from"));
}

void
saper_picture_view_follow (SaperPictureView *self, SaperBoardView *view, SaperDraft *draft)
{
  self->view = g_object_ref (view);
  self->draft = g_object_ref (draft);

  g_signal_connect_object (view, "cursor-moved", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "size-allocate", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (view)), "value-changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)), "value-changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "show", G_CALLBACK (update), NULL);
}
