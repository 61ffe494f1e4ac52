#include "ui/board/saper-tiles.h"

#include "ui/base/saper-settings.h"
#include "ui/board/saper-tile-art.h"

struct _SaperTiles
{
  SaperTileTheme theme;
  GdkWindow *window;
  int size;
  int scale;
  cairo_surface_t *pictures[2][SAPER_N_CELL_KINDS];
  cairo_surface_t *defused;
};

static SaperTileTheme
choose_theme (GtkWidget *widget)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  GdkRGBA colour;
  gboolean dark = gtk_style_context_lookup_color (style, "theme_bg_color", &colour)
                  && colour.red + colour.green + colour.blue < 1.5;
  g_autofree char *theme = g_settings_get_string (saper_settings_get (), "tile-theme");

  if (g_str_equal (theme, "classic"))
    return SAPER_TILE_THEME_CLASSIC;
  if (g_str_equal (theme, "high-contrast"))
    return dark ? SAPER_TILE_THEME_HIGH_CONTRAST_DARK : SAPER_TILE_THEME_HIGH_CONTRAST;
  return dark ? SAPER_TILE_THEME_MODERN_DARK : SAPER_TILE_THEME_MODERN;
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
  g_clear_pointer (&self->defused, cairo_surface_destroy);
  g_clear_object (&self->window);
  g_free (self);
}

gboolean
saper_tiles_suit (const SaperTiles *self, GtkWidget *widget, int size)
{
  return self->size == size && self->scale == gtk_widget_get_scale_factor (widget)
         && self->window == gtk_widget_get_window (widget) && self->theme == choose_theme (widget);
}

static cairo_t *
begin_picture (SaperTiles *self)
{
  int pixels = self->size * self->scale;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr;

  cairo_surface_set_device_scale (image, self->scale, self->scale);
  cr = cairo_create (image);
  cairo_surface_destroy (image);
  return cr;
}

/* Takes @cr, and returns (transfer full) what it drew. */
static cairo_surface_t *
end_picture (SaperTiles *self, cairo_t *cr)
{
  cairo_surface_t *image = cairo_surface_reference (cairo_get_target (cr));
  cairo_surface_t *picture;

  cairo_destroy (cr);
  if (self->window == NULL)
    return image;

  /* A surface like the window's stays in the display server, so painting it sends no pixels. */
  picture = gdk_window_create_similar_surface (self->window, CAIRO_CONTENT_COLOR_ALPHA, self->size,
                                               self->size);
  cr = cairo_create (picture);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);

  return picture;
}

cairo_surface_t *
saper_tiles_get (SaperTiles *self, SaperCell cell, gboolean too_many_flags)
{
  cairo_surface_t **picture = &self->pictures[too_many_flags ? 1 : 0][cell];

  if (*picture == NULL)
    {
      cairo_t *cr = begin_picture (self);

      saper_tile_art_draw (cr, self->theme, self->size, cell, too_many_flags);
      *picture = end_picture (self, cr);
    }

  return *picture;
}

cairo_surface_t *
saper_tiles_get_defused (SaperTiles *self)
{
  if (self->defused == NULL)
    {
      cairo_t *cr = begin_picture (self);

      saper_tile_art_draw_defused (cr, self->theme, self->size);
      self->defused = end_picture (self, cr);
    }

  return self->defused;
}
