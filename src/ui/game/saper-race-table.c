#include "ui/game/saper-race-table.h"

#include <glib/gi18n.h>

#include "ui/base/saper-steady-text.h"
#include "ui/game/saper-ghost-overlay.h"
#include "ui/game/saper-race-words.h"

#define LANE_HEIGHT 8

enum
{
  OWN,
  GHOST,
  GAP,
  N_COLUMNS
};

/* A line of plain text that the lead gives a colour. The colour is drawn, since a style class
 * would lay the window out again. */
typedef struct
{
  GtkWidget *text;
  SaperStanding standing;
} Figure;

struct _SaperRaceTable
{
  GtkBox parent_instance;

  Figure lead;
  GtkWidget *lanes[2]; /* OWN and GHOST */
  double shares[2];
  GtkWidget *names[SAPER_N_SPLITS];
  Figure splits[SAPER_N_SPLITS][N_COLUMNS];
};

G_DEFINE_FINAL_TYPE (SaperRaceTable, saper_race_table, GTK_TYPE_BOX)

static void
saper_race_table_class_init (SaperRaceTableClass *klass)
{
}

static gboolean
draw_standing (GtkWidget *text, cairo_t *cr, const Figure *figure)
{
  if (figure->standing == SAPER_STANDING_LEVEL)
    return GDK_EVENT_PROPAGATE;

  cairo_save (cr);
  if (figure->standing == SAPER_STANDING_BEHIND)
    cairo_set_source_rgba (cr, 0.93, 0.2, 0.23, 0.28);
  else
    cairo_set_source_rgba (cr, 0.18, 0.76, 0.4, 0.32);
  cairo_paint (cr);
  cairo_restore (cr);
  return GDK_EVENT_PROPAGATE;
}

static GtkWidget *
make_figure (Figure *figure, const char *sample, const char *style)
{
  figure->text = g_object_new (SAPER_TYPE_STEADY_TEXT, NULL);
  saper_steady_text_reserve (SAPER_STEADY_TEXT (figure->text), sample);
  gtk_style_context_add_class (gtk_widget_get_style_context (figure->text), style);
  g_signal_connect (figure->text, "draw", G_CALLBACK (draw_standing), figure);
  return figure->text;
}

/* Takes @text. */
static void
set_figure (Figure *figure, char *text, SaperStanding standing)
{
  if (saper_steady_text_set (SAPER_STEADY_TEXT (figure->text), text))
    atk_object_set_name (gtk_widget_get_accessible (figure->text), text);
  figure->standing = standing;
  g_free (text);
}

/* A lane has a stretch for each split. */
static gboolean
draw_lane (GtkWidget *lane, cairo_t *cr, SaperRaceTable *self)
{
  GtkStyleContext *style = gtk_widget_get_style_context (lane);
  int side = lane == self->lanes[OWN] ? OWN : GHOST;
  int stretch = (gtk_widget_get_allocated_width (lane) + 2) / SAPER_N_SPLITS;
  GdkRGBA ink;

  for (int x = 0; x < SAPER_N_SPLITS * stretch; x += stretch)
    cairo_rectangle (cr, x, 0, stretch - 2, LANE_HEIGHT);
  cairo_clip (cr);

  gtk_style_context_get_color (style, gtk_style_context_get_state (style), &ink);
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_paint_with_alpha (cr, 0.15);
  if (side == GHOST)
    cairo_set_source_rgb (cr, SAPER_GHOST_RGB);
  cairo_rectangle (cr, 0, 0, self->shares[side] * SAPER_N_SPLITS * stretch, LANE_HEIGHT);
  cairo_fill (cr);
  return GDK_EVENT_PROPAGATE;
}

static GtkWidget *
make_caption (const char *text, double xalign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (label), "caption");
  return label;
}

static void
add_lane (SaperRaceTable *self, GtkGrid *grid, int side, const char *name)
{
  self->lanes[side] =
      g_object_new (GTK_TYPE_BOX, "height-request", LANE_HEIGHT, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect (self->lanes[side], "draw", G_CALLBACK (draw_lane), self);
  gtk_grid_attach (grid, make_caption (name, 0), 0, side, 1, 1);
  gtk_grid_attach (grid, self->lanes[side], 1, side, N_COLUMNS, 1);
}

static void
add_split (SaperRaceTable *self, GtkGrid *grid, int index, int row)
{
  g_autofree char *name = saper_name_split (index);

  self->names[index] = make_caption (name, 0);
  gtk_grid_attach (grid, self->names[index], 0, row, 1, 1);
  for (int column = 0; column < N_COLUMNS; column++)
    {
      GtkWidget *text = make_figure (&self->splits[index][column],
                                     column == GAP ? "+000.000" : "000.000", "clock");

      saper_steady_text_align_to_end (SAPER_STEADY_TEXT (text));
      gtk_grid_attach (grid, text, 1 + column, row, 1, 1);
    }
}

static void
saper_race_table_init (SaperRaceTable *self)
{
  /* Translators: the columns of a race's splits. The gap is the player's time less the ghost's. */
  const char *titles[N_COLUMNS] = { C_ ("race", "You"), _ ("Ghost"), C_ ("race", "Gap") };
  g_autofree char *widest = saper_describe_lead ((SaperLead){ SAPER_STANDING_AHEAD, 888888 }, 1);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 8, NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_container_add (GTK_CONTAINER (self), make_figure (&self->lead, widest, "race-lead"));
  gtk_widget_set_size_request (self->lead.text, -1, 36);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (grid));

  add_lane (self, grid, OWN, titles[OWN]);
  add_lane (self, grid, GHOST, titles[GHOST]);
  for (int column = 0; column < N_COLUMNS; column++)
    {
      GtkWidget *title = make_caption (titles[column], 1);

      gtk_widget_set_margin_top (title, 4);
      gtk_grid_attach (grid, title, 1 + column, 2, 1, 1);
    }
  for (int i = 0; i < SAPER_N_SPLITS; i++)
    add_split (self, grid, i, 3 + i);
}

void
saper_race_table_show_time (SaperRaceTable *self, const SaperRace *race, gint64 time, gint64 step)
{
  SaperLead lead =
      time < 0 ? (SaperLead){ SAPER_STANDING_LEVEL } : saper_race_get_lead (race, time);
  int progress[] = { race->progress, saper_ghost_get_progress (race->ghost, time) };

  set_figure (&self->lead,
              time < 0 ? g_strdup (C_ ("race", "Ready")) : saper_describe_lead (lead, step),
              saper_lead_cut (lead, step).standing);

  for (int side = OWN; side <= GHOST; side++)
    {
      double share = (double) progress[side] / race->ghost->end.bbbv;

      if (!G_APPROX_VALUE (share, self->shares[side], 1e-9))
        gtk_widget_queue_draw (self->lanes[side]);
      self->shares[side] = share;
    }
}

void
saper_race_table_show_splits (SaperRaceTable *self, const SaperRace *race)
{
  for (int i = 0; i < SAPER_N_SPLITS; i++)
    {
      const SaperSplit *split = &race->splits[i];
      gboolean has_gap = split->own != SAPER_NEVER && split->ghost != SAPER_NEVER;
      g_autofree char *sentence = saper_describe_split (race, i);

      set_figure (&self->splits[i][OWN], saper_format_split_time (split->own),
                  SAPER_STANDING_LEVEL);
      set_figure (&self->splits[i][GHOST], saper_format_split_time (split->ghost),
                  SAPER_STANDING_LEVEL);
      set_figure (&self->splits[i][GAP], saper_format_split_gap (split),
                  has_gap ? saper_split_get_lead (split).standing : SAPER_STANDING_LEVEL);
      atk_object_set_name (gtk_widget_get_accessible (self->names[i]), sentence);
    }
}
