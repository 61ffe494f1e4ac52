/* Each state goes on in two ways, with and without the next chord, and the front keeps those that
 * may still be best. Past the last chord only the cost is left to tell states apart.
 *
 * An order that looks good can still be a hundred times slower than the next, so the exact search
 * goes on with whichever of several sweeps has cost least. */

#include "clicks/saper-chord-sweep.h"

#include "clicks/saper-bits.h"
#include "clicks/saper-sweep-front.h"

/* An exact sweep gives up beyond this. It bounds the memory, and the wait for a cancel. */
#define MAX_STATES 40000

/* So many orders race, every other one backwards. Each has a head start in steps over the next,
 * so most Expert boards never leave the first. */
#define N_RIVALS 6
#define HEAD_START 500000

typedef enum
{
  KEPT_ALL,
  KEPT_SOME,
  STUCK, /* the line is too long for its bits */
} Progress;

/* A state's chords are a list, whose tail it shares with others. The first link is the end. */
typedef struct
{
  int chord;
  int before;
} Link;

/* Twins are worth the same, so only their number counts: the lowest bits take it. */
static inline guint64
pool_twins (const SaperSweepLine *line, guint64 assets)
{
  for (int i = 0; i < line->n_twins; i++)
    {
      guint64 twins = line->twins[i];
      guint64 unfilled = twins;

      for (guint64 rest = assets & twins; rest != 0; rest &= rest - 1)
        unfilled &= unfilled - 1;
      assets = (assets | twins) & ~unfilled;
    }
  return assets;
}

/* Groups are kept in rising order, so that those of equal states are matched with each other.
 * Takes and returns their end. */
static inline guint64 *
add_group (SaperSweepState *state, guint64 *end, guint64 ports)
{
  guint64 *place = end;

  if (ports == 0)
    return end;

  for (; place > state->groups && place[-1] > ports; place--)
    place[0] = place[-1];
  *place = ports;
  state->reach |= ports;
  state->n_groups++;
  return end + 1;
}

/* Makes two @offers of @state. Their groups go to @groups; returns the end of those. */
static inline guint64 *
branch (const SaperSweepLine *line, const SaperSweepState *state, SaperSweepState offers[2],
        guint64 *groups)
{
  guint64 assets = state->assets | line->new_prizes;
  guint64 *end = groups + state->n_groups;
  guint64 merged = line->reach;
  SaperSweepState without = { .groups = groups, .cost = state->cost, .trail = state->trail };
  SaperSweepState with = { .groups = end, .took = TRUE, .trail = state->trail };

  without.assets = pool_twins (line, assets & line->items);
  with.assets = pool_twins (line, (assets | line->mines) & ~line->prizes & line->items);
  with.cost = state->cost + 2 + saper_bits_count (line->mines)
              - saper_bits_count (assets & (line->mines | line->prizes));

  for (int i = 0; i < state->n_groups; i++)
    {
      guint64 ports = state->groups[i];

      for (int j = 0; j < line->n_spreads; j++)
        ports |= (ports & line->spreads[j].hub) != 0 ? line->spreads[j].ports : 0;

      groups = add_group (&without, groups, ports & line->ports);
      if (ports & line->port)
        {
          merged |= ports;
          with.cost--;
        }
      else
        end = add_group (&with, end, ports & line->ports);
    }
  end = add_group (&with, end, merged & line->ports);

  offers[0] = without;
  offers[1] = with;
  return end;
}

static void
make_offers (const SaperSweepLine *line, const SaperSweepFront *front, GArray *offers, GArray *room)
{
  guint n_groups = 0;
  guint64 *groups;

  for (int i = 0; i < front->n_states; i++)
    n_groups += 2 * front->states[i].n_groups + 1;
  g_array_set_size (room, n_groups);
  g_array_set_size (offers, 2 * front->n_states);

  groups = &g_array_index (room, guint64, 0);
  for (int i = 0; i < front->n_states; i++)
    groups = branch (line, &front->states[i],
                     &g_array_index (offers, SaperSweepState, 2 * (gsize) i), groups);
}

static void
extend_trails (SaperSweepFront *front, int chord, GArray *links)
{
  int n_links = (int) links->len;

  g_array_set_size (links, n_links + front->n_states);
  for (int i = 0; i < front->n_states; i++)
    if (front->states[i].took)
      {
        g_array_index (links, Link, n_links) = (Link){ chord, front->states[i].trail };
        front->states[i].trail = n_links++;
      }
  g_array_set_size (links, n_links);
}

typedef struct
{
  const GArray *order;
  gboolean backwards;
  guint n_passed;
  gint64 steps;
  SaperSweepLine *line;
  SaperSweepFront *front;
  GArray *rooms[2]; /* for the groups of the front, and of the offers made from it */
  GArray *links;
} Sweep;

static Sweep *
sweep_new (const SaperChordGraph *graph, const GArray *order, gboolean backwards, gint64 handicap)
{
  Sweep *self = g_new (Sweep, 1);

  *self = (Sweep){ .order = order,
                   .backwards = backwards,
                   .steps = handicap,
                   .line = saper_sweep_line_new (graph),
                   .front = saper_sweep_front_new (),
                   .rooms = { g_array_new (FALSE, FALSE, sizeof (guint64)),
                              g_array_new (FALSE, FALSE, sizeof (guint64)) },
                   .links = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Link)), 1) };
  return self;
}

static void
sweep_free (gpointer data)
{
  Sweep *self = data;

  saper_sweep_line_free (self->line);
  saper_sweep_front_free (self->front);
  g_array_unref (self->rooms[0]);
  g_array_unref (self->rooms[1]);
  g_array_unref (self->links);
  g_free (self);
}

/* Decides one more chord, and keeps at most @width states. @offers is scratch. */
static Progress
advance (Sweep *self, GArray *offers, int width)
{
  guint place = self->backwards ? self->order->len - 1 - self->n_passed : self->n_passed;
  gboolean all;

  if (!saper_sweep_line_pass (self->line, g_array_index (self->order, int, place)))
    return STUCK;

  make_offers (self->line, self->front, offers, self->rooms[self->n_passed++ % 2]);
  all = saper_sweep_front_select (self->front, self->line,
                                  &g_array_index (offers, SaperSweepState, 0), (int) offers->len,
                                  width, &self->steps);
  extend_trails (self->front, self->line->chord, self->links);
  return all ? KEPT_ALL : KEPT_SOME;
}

static void
choose_best (const Sweep *self, const SaperChordGraph *graph, SaperChordChoice *choice)
{
  const Link *links = &g_array_index (self->links, Link, 0);

  for (int i = self->front->states[0].trail; i != 0; i = links[i].before)
    saper_chord_choice_add (choice, graph->chords[links[i].chord].cell);
}

/* A wide front is dear to go on with: its work grows with the square. A later order's steps count
 * for more, so that where all are equally slow the race adds only about half. */
static guint
find_leader (const GPtrArray *sweeps)
{
  gint64 least = G_MAXINT64;
  guint leader = 0;

  for (guint i = 0; i < sweeps->len; i++)
    {
      const Sweep *sweep = g_ptr_array_index (sweeps, i);
      gint64 outlook = sweep->steps + (gint64) sweep->front->n_states * sweep->front->n_states;

      outlook *= (gint64) (i + 1) * (i + 1);
      if (outlook < least)
        {
          least = outlook;
          leader = i;
        }
    }
  return leader;
}

gboolean
saper_chord_sweep_exactly (const SaperChordGraph *graph, const GPtrArray *orders, gint64 max_steps,
                           SaperChordChoice *choice, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) sweeps = g_ptr_array_new_with_free_func (sweep_free);
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (SaperSweepState));

  for (guint i = 0; i < MIN (orders->len, N_RIVALS); i++)
    g_ptr_array_add (sweeps, sweep_new (graph, g_ptr_array_index (orders, i), i % 2 != 0,
                                        (gint64) i * HEAD_START));

  while (sweeps->len > 0 && max_steps > 0 && !g_cancellable_is_cancelled (cancellable))
    {
      guint index = find_leader (sweeps);
      Sweep *leader = g_ptr_array_index (sweeps, index);
      gint64 steps = leader->steps;
      Progress result;

      if (leader->n_passed == leader->order->len)
        {
          choose_best (leader, graph, choice);
          return TRUE;
        }

      result = advance (leader, offers, MAX_STATES);
      max_steps -= leader->steps - steps;
      if (result != KEPT_ALL)
        g_ptr_array_remove_index (sweeps, index);
    }
  return FALSE;
}

gboolean
saper_chord_sweep_narrowly (const SaperChordGraph *graph, const GArray *order, int width,
                            SaperChordChoice *choice, GCancellable *cancellable)
{
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (SaperSweepState));
  Sweep *self = sweep_new (graph, order, FALSE, 0);
  gboolean going = TRUE;

  while (going && self->n_passed < order->len)
    going = !g_cancellable_is_cancelled (cancellable) && advance (self, offers, width) != STUCK;

  if (going)
    choose_best (self, graph, choice);
  sweep_free (self);
  return going;
}
