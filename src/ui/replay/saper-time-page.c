#include "ui/replay/saper-time-page.h"

#include <glib/gi18n.h>

#include "ui/base/saper-settings.h"

#define SIGN_SIZE 16
#define FEW_MOVES 10 /* by single numbers, which are what a pace is taken from */

static GtkWidget *
make_caption (const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (label), "caption");
  return label;
}

static gboolean
draw_sign (GtkWidget *widget, cairo_t *cr, gpointer sign)
{
  saper_sign_draw (GPOINTER_TO_INT (sign), cr, &(GdkRectangle){ 0, 0, SIGN_SIZE, SIGN_SIZE });
  return GDK_EVENT_PROPAGATE;
}

static void
add_sign (GtkWidget *line, SaperSign sign, const char *text)
{
  GtkWidget *picture = g_object_new (GTK_TYPE_BOX, "width-request", SIGN_SIZE, "height-request",
                                     SIGN_SIZE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *caption = make_caption (text);

  g_signal_connect (picture, "draw", G_CALLBACK (draw_sign), GINT_TO_POINTER (sign));
  gtk_widget_set_margin_end (caption, 4);
  gtk_container_add (GTK_CONTAINER (line), picture);
  gtk_container_add (GTK_CONTAINER (line), caption);
}

static GtkWidget *
add_line (GtkWidget *legend)
{
  return g_object_new (GTK_TYPE_BOX, "spacing", 4, "parent", legend, NULL);
}

static GtkWidget *
make_legend (const SaperHeatMap *map)
{
  GtkWidget *legend = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *heats = add_line (legend);

  for (SaperSign heat = 0; heat <= SAPER_SIGN_HOTTEST; heat++)
    {
      g_autofree char *least =
          g_strdup_printf ("≥%g", (double) saper_heat_map_get_threshold (map, heat) / 1000);
      g_autofree char *text = g_strdup_printf (_ ("%s s"), least);

      add_sign (heats, heat, text);
    }
  add_sign (add_line (legend), SAPER_SIGN_WASTED_CLICK, _ ("Wasted click"));
  add_sign (add_line (legend), SAPER_SIGN_NEEDLESS_FLAG, _ ("Needless flag"));

  return legend;
}

static char *
describe_measure (const SaperSplit *split, int n_games)
{
  if (n_games == 0 && split->moves[SAPER_IDEA_SINGLE] < FEW_MOVES)
    return g_strdup (_ ("A rough split: this game has too few moves to show a usual pace"));
  if (n_games == 0)
    return g_strdup (_ ("Measured against this game’s own pace"));

  return g_strdup_printf (
      ngettext ("Measured against your usual pace in %d game, scaled to this one",
                "Measured against your usual pace in %d games, scaled to this one", n_games),
      n_games);
}

GtkWidget *
saper_time_page_new (SaperSplitList *list, const SaperSplit *split, const SaperHeatMap *map,
                     int n_usual_games)
{
  g_autofree char *text = describe_measure (split, n_usual_games);
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *notes = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   4, "margin-start", 4, "margin-end", 4, NULL);
  GtkWidget *measure = make_caption (text);
  GtkWidget *legend = make_legend (map);
  GtkWidget *check = g_object_new (
      GTK_TYPE_CHECK_BUTTON, "label", _ ("Heat map"), "focus-on-click", FALSE, "tooltip-text",
      _ ("Frames each cell by the thinking that it took. Click a marked cell to go to its move."),
      NULL);

  saper_split_list_fill (list, split);
  g_object_set (measure, "wrap", TRUE, "max-width-chars", 1, NULL);
  g_settings_bind (saper_settings_get (), "heat-map", check, "active", G_SETTINGS_BIND_DEFAULT);
  gtk_container_add (GTK_CONTAINER (notes), measure);
  gtk_container_add (GTK_CONTAINER (notes), check);
  gtk_container_add (GTK_CONTAINER (notes), legend);
  gtk_container_add (GTK_CONTAINER (page), GTK_WIDGET (list));
  gtk_container_add (GTK_CONTAINER (page), notes);
  gtk_widget_show_all (page);
  g_object_bind_property (check, "active", legend, "visible", G_BINDING_SYNC_CREATE);

  return page;
}
