/* The states of a sweep multiply with each item that has chords on both sides of the line. So an
 * order is judged by the sum, over its steps, of a power of that count. It starts as a straight
 * line at one of several slopes. Then each chord in turn moves to its best place nearby, which
 * bends the line around the crowded spots. */

#include "clicks/saper-chord-order.h"

#define MAX_SHIFT 40
#define MAX_LOAD 200

/* What each unit of weight multiplies the effort by. It was fitted on Expert, like the weights. */
#define GROWTH 1.21

typedef struct
{
  const SaperChordGraph *graph;
  int n;
  int *order;
  int *places; /* of each chord in the order */
  int *loads;  /* the weight of the items across the line after each place */
  double efforts[MAX_LOAD + 1];
} Plan;

static const int weights[] = { [SAPER_ITEM_MINE] = 1, [SAPER_ITEM_LONE] = 2, [SAPER_ITEM_HUB] = 2 };

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer data)
{
  const int *keys = data;

  return keys[*(const int *) a] - keys[*(const int *) b];
}

static GArray *
sort_along (const SaperChordGraph *graph, int per_x, int per_y)
{
  GArray *order = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree int *keys = g_new (int, graph->n_chords);

  for (int i = 0; i < graph->n_chords; i++)
    if (!graph->chords[i].dropped)
      {
        keys[i] = per_x * graph->chords[i].x + per_y * graph->chords[i].y;
        g_array_append_val (order, i);
      }
  g_array_sort_with_data (order, compare_keys, keys);
  return order;
}

GArray *
saper_chord_order_new_straight (const SaperChordGraph *graph, gboolean by_rows)
{
  return by_rows ? sort_along (graph, 1, SAPER_MAX_SIDE) : sort_along (graph, SAPER_MAX_SIDE, 1);
}

static inline double
get_effort (const Plan *self, int load)
{
  return self->efforts[MIN (load, MAX_LOAD)];
}

/* Finds the first and last place of the chords of @item other than @except. */
static inline gboolean
find_span (const Plan *self, const SaperChordItem *item, int except, int *first, int *last)
{
  *first = self->n;
  *last = -1;
  for (int i = 0; i < item->n_chords; i++)
    if (item->chords[i] != except)
      {
        *first = MIN (*first, self->places[item->chords[i]]);
        *last = MAX (*last, self->places[item->chords[i]]);
      }
  return *last >= 0;
}

static void
start (Plan *self, GArray *order)
{
  int first, last;

  self->n = (int) order->len;
  self->order = (int *) (gpointer) order->data;
  for (int i = 0; i < self->n; i++)
    {
      self->places[self->order[i]] = i;
      self->loads[i] = 0;
    }

  for (int i = 0; i < self->graph->n_items; i++)
    if (find_span (self, &self->graph->items[i], -1, &first, &last))
      {
        self->loads[first] += weights[self->graph->items[i].kind];
        self->loads[last] -= weights[self->graph->items[i].kind];
      }
  for (int i = 1; i < self->n; i++)
    self->loads[i] += self->loads[i - 1];
}

/* Moves the chord at @from to its best place in the @direction, 1 or -1, if that is no worse. */
static void
shift (Plan *self, int from, int direction)
{
  const SaperChordGraph *graph = self->graph;
  int index = self->order[from];
  const SaperChord *chord = &graph->chords[index];
  int room = MIN (MAX_SHIFT, direction > 0 ? self->n - 1 - from : from);
  int cut = direction > 0 ? from : from - 1; /* the first line that it crosses */
  int changes[MAX_SHIFT + 2] = { 0 }; /* to the load after crossing so many; then the new loads */
  int distance = 0;
  double gain = 0, best = 0;

  /* Moving the chord takes an item off the line until the first of the item's other chords is
   * crossed, and keeps it on the line beyond the last. */
  for (int i = 0; i < chord->n_items; i++)
    {
      const SaperChordItem *item = &graph->items[chord->items[i]];
      int first, last;

      if (!find_span (self, item, index, &first, &last))
        continue;
      changes[0] -= weights[item->kind];
      changes[CLAMP ((first - from) * direction, 0, room + 1)] += weights[item->kind];
      changes[CLAMP ((last - from) * direction, 0, room + 1)] += weights[item->kind];
    }

  for (int i = 1; i <= room; i++)
    {
      int at = cut + i * direction;

      changes[i] += changes[i - 1];
      changes[i - 1] = changes[i] + (at >= 0 ? self->loads[at] : 0);
      gain += get_effort (self, self->loads[at - direction]) - get_effort (self, changes[i - 1]);
      if (gain >= best)
        {
          best = gain;
          distance = i;
        }
    }

  for (int i = 0; i < distance; i++, from += direction)
    {
      self->loads[cut + i * direction] = changes[i];
      self->order[from] = self->order[from + direction];
      self->places[self->order[from]] = from;
    }
  self->order[from] = index;
  self->places[index] = from;
}

/* Returns the effort that is left. */
static double
bend (Plan *self, GArray *order)
{
  double effort = 0;

  start (self, order);
  for (int i = self->n - 1; i >= 0; i--)
    shift (self, i, 1);
  for (int i = 0; i < self->n; i++)
    shift (self, i, -1);

  for (int i = 0; i < self->n; i++)
    effort += get_effort (self, self->loads[i]);
  return effort;
}

GPtrArray *
saper_chord_order_propose (const SaperChordGraph *graph)
{
  static const int slopes[][2] = { { SAPER_MAX_SIDE, 1 },
                                   { 1, SAPER_MAX_SIDE },
                                   { SAPER_MAX_SIDE, -1 },
                                   { 2, 1 },
                                   { 2, -1 },
                                   { 1, 1 },
                                   { 1, -1 },
                                   { 4, 1 },
                                   { 4, -1 },
                                   { 1, 2 },
                                   { -1, 2 },
                                   { -1, SAPER_MAX_SIDE } };
  g_autofree int *places = g_new (int, graph->n_chords);
  g_autofree int *loads = g_new (int, graph->n_chords);
  Plan self = { .graph = graph, .places = places, .loads = loads, .efforts = { 1 } };
  GPtrArray *orders = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  double efforts[G_N_ELEMENTS (slopes)];

  for (int i = 1; i <= MAX_LOAD; i++)
    self.efforts[i] = self.efforts[i - 1] * GROWTH;

  for (int i = 0; i < (int) G_N_ELEMENTS (slopes); i++)
    {
      GArray *order = sort_along (graph, slopes[i][0], slopes[i][1]);
      double effort = bend (&self, order);
      int rank = i;

      for (; rank > 0 && efforts[rank - 1] > effort; rank--)
        efforts[rank] = efforts[rank - 1];
      efforts[rank] = effort;
      g_ptr_array_insert (orders, rank, order);
    }
  return orders;
}
