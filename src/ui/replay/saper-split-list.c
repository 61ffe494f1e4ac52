#include "ui/replay/saper-split-list.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/base/saper-plot-pen.h"
#include "ui/replay/saper-heat-map.h"

#define BAR_HEIGHT 3
#define INDENT 12
#define SHORT_GAME_MS 20000 /* is told in hundredths of a second, and a longer one in tenths */

typedef struct
{
  gint64 from; /* milliseconds; a part that won time ends before it starts */
  gint64 to;
  gboolean is_lost;
  const char *signal; /* (nullable): what activating it emits */
  int argument;
} Part;

struct _SaperSplitList
{
  GtkListBox parent_instance;

  gint64 time;
  gint64 extent; /* where the furthest bar ends */
  GArray *parts; /* Part, by row */
};

G_DEFINE_FINAL_TYPE (SaperSplitList, saper_split_list, GTK_TYPE_LIST_BOX)

static const Part *
get_part (SaperSplitList *self, GtkListBoxRow *row)
{
  return &g_array_index (self->parts, Part, gtk_list_box_row_get_index (row));
}

static gboolean
draw_bar (GtkWidget *bar, cairo_t *cr, SaperSplitList *self)
{
  const Part *part =
      get_part (self, GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (bar, GTK_TYPE_LIST_BOX_ROW)));
  SaperPlotPen pen = saper_plot_pen_for_widget (bar, cr);
  double scale = gtk_widget_get_allocated_width (bar) / (double) self->extent;

  cairo_set_source_rgba (cr, pen.ink.red, pen.ink.green, pen.ink.blue, 0.07);
  cairo_paint (cr);
  if (part->is_lost && part->to > part->from)
    saper_heat_set_source (cr, 1);
  else
    cairo_set_source_rgba (cr, pen.ink.red, pen.ink.green, pen.ink.blue, 0.45);
  cairo_rectangle (cr, scale * (double) part->from, 0, scale * (double) (part->to - part->from),
                   BAR_HEIGHT);
  cairo_fill (cr);
  return GDK_EVENT_PROPAGATE;
}

/* The ends are rounded, and not the length, so that the numbers on screen add up too. */
static char *
format_part (SaperSplitList *self, const Part *part)
{
  int digits = self->time < SHORT_GAME_MS ? 2 : 1;
  double unit = pow (10, 3 - digits);
  gint64 units = llround ((double) part->to / unit) - llround ((double) part->from / unit);
  g_autofree char *number =
      g_strdup_printf ("%s%.*f", units < 0 ? "−" : "", digits, (double) ABS (units) * unit / 1000);

  /* Translators: a number of seconds. */
  return g_strdup_printf (_ ("%s s"), number);
}

/* A @detail is a part of the last row that is none. */
static void
add_row (SaperSplitList *self, const char *title, gint64 count, const char *meaning,
         gboolean is_detail, Part part)
{
  g_autofree char *seconds = format_part (self, &part);
  g_autofree char *counted =
      count > 0 ? g_strdup_printf ("%s (%d)", title, (int) count) : g_strdup (title);
  g_autofree char *name = g_strjoin (" ", counted, seconds, NULL);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 1,
                                "margin-start", 4, "margin-end", 4, NULL);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", counted, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                    PANGO_ELLIPSIZE_MIDDLE, "margin-start", is_detail ? INDENT : 0, NULL);
  GtkWidget *value = gtk_label_new (seconds);
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "height-request", BAR_HEIGHT, NULL);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", part.signal != NULL,
                    "focus-on-click", FALSE, "tooltip-text", meaning, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (is_detail ? row : value),
                               is_detail ? "caption" : "counter");
  gtk_grid_attach (grid, label, 0, 0, 1, 1);
  gtk_grid_attach (grid, value, 1, 0, 1, 1);
  gtk_grid_attach (grid, bar, 0, 1, 2, 1);
  g_signal_connect (bar, "draw", G_CALLBACK (draw_bar), self);
  atk_object_set_name (gtk_widget_get_accessible (row), name);

  self->extent = MAX (self->extent, part.to);
  g_array_append_val (self->parts, part);
  gtk_widget_show_all (row);
  gtk_container_add (GTK_CONTAINER (self), row);
}

static void
add_ideas (SaperSplitList *self, const SaperSplit *split, gint64 from)
{
  for (SaperIdea idea = 0; idea < SAPER_N_IDEAS; idea++)
    {
      gint64 n = split->moves[idea];

      if (n > 0 || split->lost[idea] != 0)
        add_row (
            self, saper_idea_get_title (idea), n,
            _ ("The thinking on these moves, negative if they were quicker than usual. "
               "Choose the row to visit them, the slowest first."),
            TRUE,
            (Part){ from, from + split->lost[idea], TRUE, n > 0 ? "idea-activated" : NULL, idea });
      from += split->lost[idea];
    }
}

void
saper_split_list_fill (SaperSplitList *self, const SaperSplit *split)
{
  gint64 thinking_from = split->travel + split->wasted;

  self->time = split->time;
  add_row (self, _ ("Pointer travel"), 0,
           _ ("What the moves take at the usual pace, by their distances"), FALSE,
           (Part){ 0, split->travel });
  if (split->n_needless_flags > 0)
    add_row (self, _ ("Needless flags"), split->n_needless_flags,
             _ ("The part of the travel that went to flags which no chord used. Choose the row to "
                "visit them."),
             TRUE,
             (Part){ split->travel - split->needless_flags, split->travel, TRUE, "use-activated",
                     SAPER_USE_NEEDLESS_FLAG });
  add_row (self, _ ("Wasted clicks"), split->n_wasted,
           _ ("The cost of clicks that did nothing useful. Choose the row to visit them."), FALSE,
           (Part){ split->travel, thinking_from, TRUE, split->n_wasted > 0 ? "use-activated" : NULL,
                   SAPER_USE_WASTED });
  add_row (self, C_ ("part of the time", "Thinking"), 0,
           _ ("The time beyond the usual, by the easiest idea that proved each move"), FALSE,
           (Part){ thinking_from, split->time, TRUE });
  add_ideas (self, split, thinking_from);
  add_row (self, _ ("Total"), 0, _ ("Travel, wasted clicks and thinking together"), FALSE,
           (Part){ 0, split->time });
}

static void
saper_split_list_row_activated (GtkListBox *list, GtkListBoxRow *row)
{
  const Part *part = get_part (SAPER_SPLIT_LIST (list), row);

  g_signal_emit_by_name (list, part->signal, part->argument);
}

static void
saper_split_list_finalize (GObject *object)
{
  g_array_unref (SAPER_SPLIT_LIST (object)->parts);

  G_OBJECT_CLASS (saper_split_list_parent_class)->finalize (object);
}

static void
saper_split_list_class_init (SaperSplitListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_split_list_finalize;
  GTK_LIST_BOX_CLASS (klass)->row_activated = saper_split_list_row_activated;

  g_signal_new ("idea-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_INT);
  g_signal_new ("use-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
saper_split_list_init (SaperSplitList *self)
{
  self->extent = 1;
  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  gtk_list_box_set_selection_mode (GTK_LIST_BOX (self), GTK_SELECTION_NONE);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self)), "figure-column");
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self)), _ ("Where the time went"));
}
