/* A line is settled by the numbers that it chords; saper-chord-graph.h says what a choice of them
 * costs. The search drops the needless ones, puts the rest in order, and sweeps across them. */

#include "clicks/saper-clicks.h"

#include "clicks/saper-chord-order.h"
#include "clicks/saper-chord-sweep.h"
#include "clicks/saper-click-line.h"
#include "clicks/saper-needless-chords.h"
#include "core/saper-task.h"

/* The budget of the exact search, which docs/clicks.md states. */
#define MAX_NUMBERS 20000
#define MAX_STEPS 200000000

/* Up to Expert's size there are enough for mines set in a lattice, whose many ties prune badly. */
#define SMALL_AREA 480
#define SMALL_MAX_STEPS G_GINT64_CONSTANT (4000000000)

/* Past it, the sweep keeps only its cheapest states: so many for all numbers together. */
#define NARROW_STATES 2000000
#define MIN_WIDTH 4
#define MAX_WIDTH 1000

/* A board that is too wide for one sweep is cut into these. */
#define TILE_WIDTH 64
#define TILE_HEIGHT 16

static int
count_numbers (const SaperLayout *layout)
{
  int n = 0;

  for (int cell = 0; cell < layout->width * layout->height; cell++)
    n += layout->cells[cell] != 0 && !saper_layout_has_mine (layout, cell);
  return n;
}

static gboolean
choose_at_once (SaperChordChoice *choice, int width, gboolean *exact, GCancellable *cancellable)
{
  SaperRegion all = { 0, 0, choice->layout->width, choice->layout->height };
  g_autoptr (SaperChordGraph) graph = saper_chord_graph_new (choice, all);
  g_autoptr (GPtrArray) orders = NULL;
  gint64 steps = all.width * all.height <= SMALL_AREA ? SMALL_MAX_STEPS : MAX_STEPS;

  saper_needless_chords_drop (graph);
  orders = saper_chord_order_propose (graph);
  *exact = saper_chord_sweep_exactly (graph, orders, steps, choice, cancellable);
  return *exact
         || saper_chord_sweep_narrowly (graph, g_ptr_array_index (orders, 0), width, choice,
                                        cancellable);
}

/* Each tile builds on the chords of those before it, and can only save clicks. */
static void
choose_by_tiles (SaperChordChoice *choice, int width, GCancellable *cancellable)
{
  const SaperLayout *layout = choice->layout;

  for (int y = 0; y < layout->height; y += TILE_HEIGHT)
    for (int x = 0; x < layout->width && !g_cancellable_is_cancelled (cancellable); x += TILE_WIDTH)
      {
        SaperRegion tile = { x, y, MIN (TILE_WIDTH, layout->width - x),
                             MIN (TILE_HEIGHT, layout->height - y) };
        g_autoptr (SaperChordGraph) graph = saper_chord_graph_new (choice, tile);
        g_autoptr (GArray) order = saper_chord_order_new_straight (graph, tile.width < tile.height);

        saper_chord_sweep_narrowly (graph, order, width, choice, cancellable);
      }
}

SaperClicks *
saper_clicks_find (const SaperLayout *layout, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperChordChoice) choice = saper_chord_choice_new (layout);
  int n_numbers = count_numbers (layout);
  int width = CLAMP (NARROW_STATES / (n_numbers + 1), MIN_WIDTH, MAX_WIDTH);
  gboolean exact = FALSE;
  SaperClicks *self;

  if (n_numbers > MAX_NUMBERS || !choose_at_once (choice, width, &exact, cancellable))
    choose_by_tiles (choice, width, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  self = g_new (SaperClicks, 1);
  self->moves = saper_click_line_new (layout, choice->chorded);
  self->fewest = (int) self->moves->len;
  self->exact = exact;
  return self;
}

static gpointer
find_in_thread (gpointer layout, GCancellable *cancellable, GError **error)
{
  return saper_clicks_find (layout, cancellable, error);
}

static const SaperWork finding = { .run = find_in_thread,
                                   .free_question = (GDestroyNotify) saper_layout_unref,
                                   .free_answer = (GDestroyNotify) saper_clicks_free };

void
saper_clicks_find_async (SaperLayout *layout, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&finding, saper_layout_ref (layout), cancellable, callback, data);
}

SaperClicks *
saper_clicks_find_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&finding, result, error);
}

void
saper_clicks_free (SaperClicks *self)
{
  g_array_unref (self->moves);
  g_free (self);
}
