#include "ui/assist/saper-snapshot.h"

#include <glib/gi18n.h>

#include "core/saper-task.h"
#include "ui/board/saper-tiles.h"

/* In pixels. Cells shrink from the largest size so that the board keeps to its most. */
#define LARGEST_CELL 40
#define MOST_BOARD 2000
#define LEAST_WIDTH 440
#define MARGIN 16
#define RULER 28
#define RULER_LETTERS 11
#define CAPTION_LETTERS 16
#define MOST_CAPTION_WIDTH 900

#define RULER_OPACITY 0.7

static GdkRectangle
choose_range (const SaperPosition *position, int centre)
{
  int width = MIN (position->width, SAPER_SNAPSHOT_MAX_SIDE);
  int height = MIN (position->height, SAPER_SNAPSHOT_MAX_SIDE);

  return (GdkRectangle){
    CLAMP (centre % position->width - width / 2, 0, position->width - width),
    CLAMP (centre / position->width - height / 2, 0, position->height - height),
    width,
    height,
  };
}

/* A picture is read on other screens, so its letters have no coloured fringes. */
static PangoLayout *
new_layout (GtkWidget *widget, int pixels)
{
  PangoContext *context = gtk_widget_create_pango_context (widget);
  PangoLayout *layout = pango_layout_new (context);
  PangoFontDescription *font =
      pango_font_description_copy (pango_context_get_font_description (context));
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_font_description_set_absolute_size (font, pixels * PANGO_SCALE);
  pango_context_set_font_description (context, font);
  pango_font_description_free (font);
  g_object_unref (context);

  return layout;
}

static PangoLayout *
lay_out_caption (const SaperCanvas *canvas, gboolean has_total, const char *sentence, int width)
{
  const SaperPosition *position = canvas->position;
  const GdkRectangle *range = &canvas->range;
  PangoLayout *layout = new_layout (canvas->widget, CAPTION_LETTERS);
  g_autoptr (GString) text = g_string_new (sentence);

  if (sentence != NULL)
    g_string_append_c (text, '\n');
  if (!has_total)
    g_string_append (text, _ ("The total of mines is not known."));
  else
    g_string_append_printf (
        text,
        /* Translators: the width and height of a board come first. */
        ngettext ("%d×%d, with %d mine in all.", "%d×%d, with %d mines in all.", position->n_mines),
        position->width, position->height, position->n_mines);
  if (range->width < position->width || range->height < position->height)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, _ ("Only rows %d to %d and columns %d to %d are shown."),
                              range->y + 1, range->y + range->height, range->x + 1,
                              range->x + range->width);
    }

  pango_layout_set_text (layout, text->str, -1);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, MIN (width, MOST_CAPTION_WIDTH) * PANGO_SCALE);
  return layout;
}

static void
use_colour (cairo_t *cr, GtkWidget *widget, const char *name, double fallback, double opacity)
{
  GdkRGBA colour = { fallback, fallback, fallback, 1 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &colour);
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, opacity);
}

static void
write_number (cairo_t *cr, PangoLayout *layout, int number, int x, int y)
{
  g_autofree char *text = g_strdup_printf ("%d", number);
  int width, height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, x - width / 2.0, y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
}

/* Sentences name cells by row and column. Three digits need the room of two small cells. */
static void
draw_rulers (const SaperCanvas *canvas, cairo_t *cr, const GdkRectangle *board)
{
  g_autoptr (PangoLayout) layout = new_layout (canvas->widget, RULER_LETTERS);
  const GdkRectangle *range = &canvas->range;
  int size = canvas->first.width;

  use_colour (cr, canvas->widget, "theme_fg_color", 0, RULER_OPACITY);
  for (int i = 0; i < range->width; i++)
    if (size >= RULER || range->x + i < 99 || (range->x + i) % 2 == 1)
      write_number (cr, layout, range->x + i + 1, board->x + i * size + size / 2,
                    board->y - RULER_LETTERS);
  for (int i = 0; i < range->height; i++)
    write_number (cr, layout, range->y + i + 1, board->x - RULER / 2,
                  board->y + i * size + size / 2);
}

static void
draw_tiles (const SaperCanvas *canvas, cairo_t *cr)
{
  g_autoptr (SaperTiles) tiles = saper_tiles_new (canvas->widget, canvas->first.width);
  const GdkRectangle *range = &canvas->range;

  for (int y = range->y; y < range->y + range->height; y++)
    for (int x = range->x; x < range->x + range->width; x++)
      {
        int cell = y * canvas->position->width + x;
        GdkRectangle area = saper_canvas_get_cell_area (canvas, cell);

        cairo_set_source_surface (cr, saper_tiles_get (tiles, canvas->position->cells[cell], FALSE),
                                  area.x, area.y);
        cairo_paint (cr);
      }
}

static gpointer
encode (gpointer pixbuf, GCancellable *cancellable, GError **error)
{
  char *png;
  gsize size;

  return gdk_pixbuf_save_to_buffer (pixbuf, &png, &size, "png", error, NULL)
             ? g_bytes_new_take (png, size)
             : NULL;
}

static const SaperWork work = { encode, g_object_unref, (GDestroyNotify) g_bytes_unref };

void
saper_snapshot_take_async (SaperBoardView *view, gboolean has_total, int centre,
                           const char *sentence, SaperSnapshotFunc *draw, gpointer draw_data,
                           GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  const SaperPosition *position = saper_board_view_get_position (view);
  GdkRectangle range = choose_range (position, centre);
  int size = MIN (MOST_BOARD / MAX (range.width, range.height), LARGEST_CELL);
  GdkRectangle board = { RULER, RULER, range.width * size, range.height * size };
  SaperCanvas canvas = {
    GTK_WIDGET (view),
    position,
    range,
    { board.x - range.x * size, board.y - range.y * size, size, size },
    { 0, 0, board.x + board.width, board.y + board.height },
  };
  int width = MAX (board.width, LEAST_WIDTH) + 2 * RULER;
  g_autoptr (PangoLayout) caption =
      lay_out_caption (&canvas, has_total, sentence, width - 2 * RULER);
  cairo_surface_t *surface;
  cairo_t *cr;
  int height;

  pango_layout_get_pixel_size (caption, NULL, &height);
  height += canvas.bounds.height + 2 * MARGIN;

  /* The tiles and badges are in the display server, so the picture is made there too. */
  surface = gdk_window_create_similar_surface (gtk_widget_get_window (canvas.widget),
                                               CAIRO_CONTENT_COLOR, width, height);
  cr = cairo_create (surface);
  use_colour (cr, canvas.widget, "theme_bg_color", 1, 1);
  cairo_paint (cr);
  use_colour (cr, canvas.widget, "theme_fg_color", 0, 1);
  cairo_move_to (cr, RULER, canvas.bounds.height + MARGIN);
  pango_cairo_show_layout (cr, caption);
  draw_rulers (&canvas, cr, &board);
  draw_tiles (&canvas, cr);

  cairo_new_path (cr);
  cairo_rectangle (cr, 0, 0, width, canvas.bounds.height + MARGIN);
  cairo_clip (cr);
  draw (draw_data, &canvas, cr);
  cairo_destroy (cr);

  saper_task_run (&work, gdk_pixbuf_get_from_surface (surface, 0, 0, width, height), cancellable,
                  callback, data);
  cairo_surface_destroy (surface);
}

GBytes *
saper_snapshot_take_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&work, result, error);
}
