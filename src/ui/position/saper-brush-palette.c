#include "ui/position/saper-brush-palette.h"

#include <glib/gi18n.h>

#include "ui/base/saper-settings.h"
#include "ui/board/saper-badge.h"
#include "ui/board/saper-cell-button.h"
#include "ui/board/saper-tiles.h"

#define TILE_SIZE 26

struct _SaperBrushPalette
{
  GtkBox parent_instance;

  SaperTiles *tiles;
  SaperCell brush;
};

G_DEFINE_FINAL_TYPE (SaperBrushPalette, saper_brush_palette, GTK_TYPE_BOX)

static SaperCell
get_brush_of (gpointer button)
{
  return GPOINTER_TO_INT (g_object_get_data (button, "brush"));
}

static gboolean
draw_tile (GtkWidget *area, cairo_t *cr, SaperBrushPalette *self)
{
  SaperCell brush = get_brush_of (gtk_widget_get_parent (area));

  if (brush == SAPER_BRUSH_NEXT)
    {
      GtkStyleContext *style = gtk_widget_get_style_context (area);
      g_autoptr (PangoLayout) layout = saper_badge_lay_out (cr, "+1", 0.6 * TILE_SIZE);
      GdkRGBA colour;

      gtk_style_context_get_color (style, gtk_style_context_get_state (style), &colour);
      gdk_cairo_set_source_rgba (cr, &colour);
      saper_badge_show_text (cr, layout, TILE_SIZE / 2.0, TILE_SIZE / 2.0);
      return GDK_EVENT_PROPAGATE;
    }

  if (self->tiles == NULL || !saper_tiles_suit (self->tiles, GTK_WIDGET (self), TILE_SIZE))
    {
      g_clear_pointer (&self->tiles, saper_tiles_free);
      self->tiles = saper_tiles_new (GTK_WIDGET (self), TILE_SIZE);
    }

  cairo_set_source_surface (cr, saper_tiles_get (self->tiles, brush, FALSE), 0, 0);
  cairo_paint (cr);
  return GDK_EVENT_PROPAGATE;
}

static void
on_toggled (GtkToggleButton *button, SaperBrushPalette *self)
{
  if (gtk_toggle_button_get_active (button))
    self->brush = get_brush_of (button);
}

/* GTK does this only for radio buttons with a dot: Tab stops once, and arrows choose. */
static gboolean
saper_brush_palette_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkContainer *box = GTK_CONTAINER (widget);
  g_autoptr (GList) children = gtk_container_get_children (box);

  if (gtk_container_get_focus_child (box) == NULL)
    {
      for (GList *child = children->next; child != NULL; child = child->next)
        if (gtk_toggle_button_get_active (child->data))
          gtk_widget_grab_focus (child->data);
      return TRUE;
    }

  if (direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT)
    return FALSE;

  GTK_WIDGET_CLASS (saper_brush_palette_parent_class)->focus (widget, direction);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (gtk_container_get_focus_child (box)), TRUE);
  return TRUE;
}

static GtkWidget *
add_brush (SaperBrushPalette *self, SaperCell brush, GtkWidget *group)
{
  const char *name = brush == SAPER_BRUSH_NEXT ? _ ("the next value") : saper_cell_describe (brush);
  GtkWidget *button = g_object_new (GTK_TYPE_RADIO_BUTTON, "group", group, "draw-indicator", FALSE,
                                    "relief", GTK_RELIEF_NONE, "focus-on-click", FALSE,
                                    "tooltip-text", name, "parent", self, NULL);
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "width-request", TILE_SIZE, "height-request", TILE_SIZE,
                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "parent", button, NULL);

  g_object_set_data (G_OBJECT (button), "brush", GINT_TO_POINTER (brush));
  atk_object_set_name (gtk_widget_get_accessible (button), name);
  atk_object_set_description (gtk_widget_get_accessible (button), "");
  gtk_widget_set_has_window (area, FALSE);
  g_signal_connect (area, "draw", G_CALLBACK (draw_tile), self);
  g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), self);
  gtk_widget_show_all (button);
  return button;
}

static void
saper_brush_palette_finalize (GObject *object)
{
  g_clear_pointer (&SAPER_BRUSH_PALETTE (object)->tiles, saper_tiles_free);

  G_OBJECT_CLASS (saper_brush_palette_parent_class)->finalize (object);
}

static void
saper_brush_palette_class_init (SaperBrushPaletteClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_brush_palette_finalize;
  GTK_WIDGET_CLASS (klass)->focus = saper_brush_palette_focus;
}

static void
saper_brush_palette_init (SaperBrushPalette *self)
{
  /* Translators: it stands before a row of tiles, one of which is chosen. */
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "label", _ ("A click sets"), "visible", TRUE,
                                  "parent", self, NULL);
  GtkWidget *first = add_brush (self, SAPER_BRUSH_NEXT, NULL);
  AtkObject *accessible = gtk_widget_get_accessible (GTK_WIDGET (self));

  self->brush = SAPER_BRUSH_NEXT;
  add_brush (self, SAPER_CELL_HIDDEN, first);
  add_brush (self, SAPER_CELL_FLAG, first);
  for (int number = 0; number <= 8; number++)
    add_brush (self, number, first);

  atk_object_set_role (accessible, ATK_ROLE_PANEL);
  atk_object_set_name (accessible, gtk_label_get_text (label));
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self)), "brushes");
  g_signal_connect_object (saper_settings_get (), "changed::tile-theme",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

SaperCell
saper_brush_palette_get_brush (SaperBrushPalette *self)
{
  return self->brush;
}
