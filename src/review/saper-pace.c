/* The pace assumes no law of pointing. Moves are grouped by distance, each group gives a knot at
 * its mean distance and time, and straight lines join the knots.
 *
 * It is a mean and not a median because times are skewed: against the median, every idea would seem
 * to lose time to mere noise. Only stalls are left out, so they are what `single` loses.
 *
 * Clicks, flags and chords have a curve each. The chord of a 1.5 click comes much sooner than any
 * click could, and would otherwise make every pattern look slow. */

#include "review/saper-pace.h"

#include "core/saper-median.h"

#define N_KINDS (SAPER_MOVE_CHORD + 1)
#define ALL_KINDS N_KINDS

#define LEAST_FOR_KIND 20  /* moves; with fewer, a kind has no curve of its own */
#define LEAST_FOR_CLEAN 10 /* moves that follow no wasted click; with fewer, the others count */
#define GROUP_SPREAD 1.25  /* the ratio of distances that a group spans at least */
#define STALL_SPREADS 6    /* interquartile ranges above the median */
#define FORM_DOUBT 10      /* how many moves at the usual pace a game's form starts from */

typedef struct
{
  double distance; /* first, for saper_compare_doubles() */
  double time;
  SaperMoveKind kind;
} Sample;

typedef struct
{
  double distance;
  double time;
  double weight;
} Knot;

struct _SaperPace
{
  GArray *curves[N_KINDS + 1]; /* Knot, rising; only that of all kinds is never empty */
  gboolean clean;
};

/* Adds the single moves of @timing; if @clean, only those that follow no wasted click. */
static void
collect (GArray *samples, const SaperTiming *timing, gboolean clean)
{
  for (const SaperTimedMove *move = timing->moves + 1; move < timing->moves + timing->n_moves;
       move++)
    if (saper_timed_move_has_idea (move) && move->idea == SAPER_IDEA_SINGLE
        && (!clean || move[-1].use != SAPER_USE_WASTED))
      {
        Sample sample = { saper_timing_get_distance (timing, move[-1].cell, move->cell),
                          (double) move->length, move->kind };

        g_array_append_val (samples, sample);
      }
}

/* Returns the value above which one of the @n @values is a stall. It sorts them. */
static double
find_stall_limit (double *values, guint n)
{
  double median = saper_sort_for_median (values, n);
  guint quarter = (n + 1) / 4;

  return median + MAX (median, STALL_SPREADS * (values[n - 1 - quarter] - values[quarter]));
}

static void
merge (Knot *self, Knot other)
{
  self->weight += other.weight;
  self->distance += (other.distance - self->distance) * other.weight / self->weight;
  self->time += (other.time - self->time) * other.weight / self->weight;
}

/* A longer way is never quicker, so a knot that says so is pooled with the one before. */
static void
add_knot (GArray *curve, const Sample *samples, guint n)
{
  g_autofree double *times = g_new (double, n);
  Knot knot = { 0 };
  double limit;

  for (guint i = 0; i < n; i++)
    times[i] = samples[i].time;
  limit = find_stall_limit (times, n);
  for (guint i = 0; i < n; i++)
    if (samples[i].time <= limit)
      merge (&knot, (Knot){ samples[i].distance, samples[i].time, 1 });

  while (curve->len > 0 && g_array_index (curve, Knot, curve->len - 1).time >= knot.time)
    {
      merge (&knot, g_array_index (curve, Knot, curve->len - 1));
      g_array_set_size (curve, curve->len - 1);
    }
  g_array_append_val (curve, knot);
}

/* Returns (transfer full) the curve of one @kind of the @sorted samples, or of ALL_KINDS. */
static GArray *
fit (const GArray *sorted, guint kind)
{
  GArray *curve = g_array_new (FALSE, FALSE, sizeof (Knot));
  g_autofree Sample *samples = g_new (Sample, sorted->len);
  guint n = 0;
  guint least;

  for (guint i = 0; i < sorted->len; i++)
    if (kind == ALL_KINDS || g_array_index (sorted, Sample, i).kind == kind)
      samples[n++] = g_array_index (sorted, Sample, i);
  if (kind != ALL_KINDS && n < LEAST_FOR_KIND)
    return curve;

  least = CLAMP (n / 10, 3, 30);
  for (guint first = 0, end = 0; first < n; first = end)
    {
      end = MIN (first + least, n);
      while (end < n
             && (n - end < least
                 || samples[end].distance
                        <= MAX (samples[end - 1].distance, GROUP_SPREAD * samples[first].distance)))
        end++;
      add_knot (curve, samples + first, end - first);
    }

  return curve;
}

/* Without a single move to go by, the quickest of the others stands for the pace. */
static Sample
find_quickest (const SaperTiming *const *timings, guint n)
{
  gint64 least = -1;

  for (guint i = 0; i < n; i++)
    for (int k = 0; k < timings[i]->n_moves; k++)
      if (saper_timed_move_has_idea (&timings[i]->moves[k])
          && (least < 0 || timings[i]->moves[k].length < least))
        least = timings[i]->moves[k].length;

  return (Sample){ .time = (double) MAX (least, 0) };
}

SaperPace *
saper_pace_new (const SaperTiming *const *timings, guint n)
{
  SaperPace *self = g_new0 (SaperPace, 1);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));

  for (guint i = 0; i < n; i++)
    collect (samples, timings[i], TRUE);
  self->clean = samples->len >= LEAST_FOR_CLEAN;
  if (!self->clean)
    g_array_set_size (samples, 0);
  for (guint i = 0; i < n && !self->clean; i++)
    collect (samples, timings[i], FALSE);
  if (samples->len == 0)
    {
      Sample quickest = find_quickest (timings, n);

      g_array_append_val (samples, quickest);
    }

  g_array_sort (samples, saper_compare_doubles);
  for (guint kind = 0; kind <= ALL_KINDS; kind++)
    self->curves[kind] = fit (samples, kind);

  return self;
}

void
saper_pace_free (SaperPace *self)
{
  for (int kind = 0; kind <= ALL_KINDS; kind++)
    g_array_unref (self->curves[kind]);
  g_free (self);
}

static double
follow_line (const Knot *a, const Knot *b, double distance)
{
  if (a == b)
    return a->time;

  return a->time + (b->time - a->time) * (distance - a->distance) / (b->distance - a->distance);
}

/* Past either end, the line goes on from the middle knot: the last two alone may be very steep. */
static double
read_curve (const GArray *curve, double distance)
{
  const Knot *first = &g_array_index (curve, Knot, 0);
  const Knot *last = first + curve->len - 1;
  const Knot *knot = first;

  if (distance <= first->distance)
    return MAX (follow_line (first, first + curve->len / 2, distance), first->time / 2);
  if (distance >= last->distance)
    return follow_line (last, last - curve->len / 2, distance);

  while (knot->distance < distance)
    knot++;
  return follow_line (knot - 1, knot, distance);
}

/* A click and a flag stand in for each other. Past its own knots, a kind runs parallel to the curve
 * of all. */
double
saper_pace_get_usual (const SaperPace *self, SaperMoveKind kind, double distance)
{
  const GArray *all = self->curves[ALL_KINDS];
  const GArray *own = self->curves[MIN (kind, ALL_KINDS)];
  double known, time;

  if (own->len == 0 && kind != SAPER_MOVE_CHORD)
    own = self->curves[kind == SAPER_MOVE_OPEN ? SAPER_MOVE_MARK : SAPER_MOVE_OPEN];
  if (own->len == 0)
    return read_curve (all, distance);

  known = CLAMP (distance, g_array_index (own, Knot, 0).distance,
                 g_array_index (own, Knot, own->len - 1).distance);
  time = read_curve (own, known);
  if (known == distance)
    return time;

  return MAX (time + read_curve (all, distance) - read_curve (all, known), time / 2);
}

double
saper_pace_get_form (const SaperPace *self, const SaperTiming *timing)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autofree double *usual = g_new (double, timing->n_moves);
  g_autofree double *ratios = g_new (double, timing->n_moves);
  double taken = 0, expected = 0, n_kept = 0;
  double limit;

  collect (samples, timing, self->clean);
  if (samples->len == 0)
    return 1;

  for (guint i = 0; i < samples->len; i++)
    {
      const Sample *sample = &g_array_index (samples, Sample, i);

      usual[i] = MAX (saper_pace_get_usual (self, sample->kind, sample->distance), 1);
      ratios[i] = sample->time / usual[i];
    }

  limit = find_stall_limit (ratios, samples->len);
  for (guint i = 0; i < samples->len; i++)
    if (g_array_index (samples, Sample, i).time / usual[i] <= limit)
      {
        taken += g_array_index (samples, Sample, i).time;
        expected += usual[i];
        n_kept++;
      }

  /* The doubt fades fast, or a slow day of a hundred moves would still show as thinking. */
  return 1 + (taken / expected - 1) / (1 + pow (FORM_DOUBT / n_kept, 2));
}
