/* Icon themes are SVG, and loading librsvg for them would cost the game's window a seventh of its
 * memory. So the icons of that window are drawn here. GTK makes the images of the title buttons
 * itself, and anew at each change of state, so images are caught as they get their parent. */

#include "config.h"

#include "ui/base/saper-icons.h"

#include "ui/base/saper-outline.h"
#include "ui/base/saper-resources.h"

#define ICON_SIZE 16

/* In a square of ICON_SIZE. Either outline may be NULL. */
typedef struct
{
  const char *name;
  const char *filled;
  const char *stroked; /* with a round pen 2 wide */
} Icon;

static const Icon icons[] = {
  { "saper-flag-symbolic", "M4 1h2l8 4l-8 4v4h3v2H1v-2h3z" },
  { "saper-hint-symbolic",
    "M8 .5C5.24 .5 3 2.74 3 5.5C3 7.05 3.7 8.43 4.8 9.35c.5 .5 .7 1 .7 1.65v.5h5v-.5"
    "c0-.65 .2-1.15 .7-1.65C12.3 8.43 13 7.05 13 5.5C13 2.74 10.76 .5 8 .5z"
    "M5.5 13h5v1L9 15.5H7L5.5 14z" },
  { "saper-new-game-symbolic", "M1 1h6v6H1zM1 9h6v6H1zM9 9h6v6H9zM11 0h2v3h3v2h-3v3h-2V5H8V3h3z" },
  { "open-menu-symbolic", "M1 2h14v2H1zM1 7h14v2H1zM1 12h14v2H1z" },
  { "pan-down-symbolic", "M3 6h10l-5 5z" },
  { "view-refresh-symbolic", NULL,
    "M13.2 11C12.16 12.8 10.22 14 8 14C4.69 14 2 11.31 2 8C2 4.69 4.69 2 8 2"
    "C10.5 2 12.2 3.5 14 6M14 2v4h-4" },
  { "window-close-symbolic", NULL, "M5 5l6 6M11 5l-6 6" },
  { "window-maximize-symbolic", "M4 4h8v8H4zM6 6v4h4V6z" },
  { "window-minimize-symbolic", "M4 10h8v2H4z" },
  { "window-restore-symbolic", "M5 5h6v6H5zM7 7v2h2V7z" },
};

static int
get_size (GtkWidget *image)
{
  return MAX (gtk_image_get_pixel_size (GTK_IMAGE (image)), ICON_SIZE);
}

static gboolean
draw_icon (GtkWidget *image, cairo_t *cr, const Icon *icon)
{
  GtkStyleContext *style = gtk_widget_get_style_context (image);
  int size = get_size (image);
  int left = (gtk_widget_get_allocated_width (image) - size) / 2;
  int top = (gtk_widget_get_allocated_height (image) - size) / 2;
  GdkRGBA colour;

  /* Its owner has given it another picture since. */
  if (gtk_image_get_storage_type (GTK_IMAGE (image)) != GTK_IMAGE_EMPTY)
    return GDK_EVENT_PROPAGATE;

  gtk_style_context_get_color (style, gtk_style_context_get_state (style), &colour);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_translate (cr, left, top);
  cairo_scale (cr, (double) size / ICON_SIZE, (double) size / ICON_SIZE);

  if (icon->filled != NULL)
    {
      saper_outline_append (cr, icon->filled);
      cairo_fill (cr);
    }
  if (icon->stroked != NULL)
    {
      cairo_set_line_width (cr, 2);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      saper_outline_append (cr, icon->stroked);
      cairo_stroke (cr);
    }

  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_parent_set (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  const char *name;

  if (!GTK_IS_IMAGE (widget)
      || gtk_image_get_storage_type (GTK_IMAGE (widget)) != GTK_IMAGE_ICON_NAME)
    return TRUE;

  gtk_image_get_icon_name (GTK_IMAGE (widget), &name, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (icons); i++)
    if (g_strcmp0 (name, icons[i].name) == 0)
      {
        int size = get_size (widget), width, height;

        gtk_widget_get_size_request (widget, &width, &height);
        gtk_widget_set_size_request (widget, MAX (width, size), MAX (height, size));
        gtk_image_clear (GTK_IMAGE (widget));
        g_signal_connect_after (widget, "draw", G_CALLBACK (draw_icon), (gpointer) &icons[i]);
        break;
      }

  return TRUE;
}

void
saper_icons_install (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);
  g_autoptr (GBytes) png =
      g_resources_lookup_data (SAPER_RESOURCE ("icons/128x128/apps/" SAPER_APP_ID ".png"), 0, NULL);
  /* Naming the type spares reading the database of file types. */
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type ("png", NULL);

  gdk_pixbuf_loader_write_bytes (loader, png, NULL);
  gdk_pixbuf_loader_close (loader, NULL);
  gtk_window_set_default_icon (gdk_pixbuf_loader_get_pixbuf (loader));

  g_signal_add_emission_hook (g_signal_lookup ("parent-set", G_TYPE_FROM_CLASS (widget_class)), 0,
                              on_parent_set, NULL, NULL);
}
