#include "ui/board/saper-tiles.h"

#include "ui/base/saper-resources.h"
#include "ui/base/saper-settings.h"

struct _SaperTiles
{
  const char *theme;
  GdkWindow *window;
  int size;
  int scale;
  cairo_surface_t *pictures[2][SAPER_N_CELL_KINDS];
};

static const char *const names[SAPER_N_CELL_KINDS] = { "0",    "1",        "2",         "3",
                                                       "4",    "5",        "6",         "7",
                                                       "8",    "hidden",   "question",  "flag",
                                                       "mine", "exploded", "wrong-flag" };

static const char *
choose_theme (GtkWidget *widget)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  GdkRGBA colour;
  gboolean dark = gtk_style_context_lookup_color (style, "theme_bg_color", &colour)
                  && colour.red + colour.green + colour.blue < 1.5;
  g_autofree char *theme = g_settings_get_string (saper_settings_get (), "tile-theme");

  if (g_str_equal (theme, "classic"))
    return "classic";
  if (g_str_equal (theme, "high-contrast"))
    return dark ? "high-contrast-dark" : "high-contrast";
  return dark ? "modern-dark" : "modern";
}

SaperTiles *
saper_tiles_new (GtkWidget *widget, int size)
{
  SaperTiles *self = g_new0 (SaperTiles, 1);

  self->theme = choose_theme (widget);
  g_set_object (&self->window, gtk_widget_get_window (widget));
  self->size = size;
  self->scale = gtk_widget_get_scale_factor (widget);

  return self;
}

void
saper_tiles_free (SaperTiles *self)
{
  for (int i = 0; i < SAPER_N_CELL_KINDS; i++)
    {
      g_clear_pointer (&self->pictures[0][i], cairo_surface_destroy);
      g_clear_pointer (&self->pictures[1][i], cairo_surface_destroy);
    }
  g_clear_object (&self->window);
  g_free (self);
}

gboolean
saper_tiles_suit (const SaperTiles *self, GtkWidget *widget, int size)
{
  return self->size == size && self->scale == gtk_widget_get_scale_factor (widget)
         && self->window == gtk_widget_get_window (widget)
         && g_str_equal (self->theme, choose_theme (widget));
}

/* A theme is a style sheet, which goes inside the SVG just before its end. */
static GdkPixbuf *
render (const SaperTiles *self, SaperCell cell, gboolean too_many_flags, GError **error)
{
  g_autofree char *svg_path = g_strdup_printf (SAPER_RESOURCE ("tiles/%s.svg"), names[cell]);
  g_autofree char *css_path = g_strdup_printf (SAPER_RESOURCE ("themes/%s.css"), self->theme);
  g_autoptr (GBytes) tile = g_resources_lookup_data (svg_path, 0, NULL);
  g_autoptr (GBytes) css = g_resources_lookup_data (css_path, 0, NULL);
  g_autoptr (GBytes) red =
      g_resources_lookup_data (SAPER_RESOURCE ("themes/too-many-flags.css"), 0, NULL);
  g_autofree char *end =
      g_strconcat ("<style>", g_bytes_get_data (css, NULL),
                   too_many_flags ? g_bytes_get_data (red, NULL) : "", "</style></svg>", NULL);
  g_autoptr (GString) svg = g_string_new (g_bytes_get_data (tile, NULL));
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type ("svg", error);

  if (loader == NULL)
    return NULL;

  g_string_replace (svg, "</svg>", end, 1);
  gdk_pixbuf_loader_set_size (loader, self->size * self->scale, self->size * self->scale);
  if (!gdk_pixbuf_loader_write (loader, (const guchar *) svg->str, svg->len, error)
      || !gdk_pixbuf_loader_close (loader, error))
    return NULL;

  return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
}

cairo_surface_t *
saper_tiles_get (SaperTiles *self, SaperCell cell, gboolean too_many_flags)
{
  cairo_surface_t **picture = &self->pictures[too_many_flags ? 1 : 0][cell];
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  cairo_surface_t *image;
  cairo_t *cr;

  if (*picture != NULL)
    return *picture;

  pixbuf = render (self, cell, too_many_flags, &error);
  if (pixbuf == NULL)
    g_error ("Cannot draw the tiles without gdk-pixbuf's SVG loader: %s", error->message);

  image = gdk_cairo_surface_create_from_pixbuf (pixbuf, self->scale, NULL);
  if (self->window == NULL)
    return *picture = image;

  /* A surface like the window's stays in the display server, so painting it sends no pixels. */
  *picture = gdk_window_create_similar_surface (self->window, CAIRO_CONTENT_COLOR_ALPHA, self->size,
                                                self->size);
  cr = cairo_create (*picture);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);

  return *picture;
}
