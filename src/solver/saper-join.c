/* The regions' counts are polynomials in the number of mines, and are multiplied in a balanced
 * tree. A pass down the tree gives each region the ways to fill all the rest.
 *
 * The counts of a large board dwarf any double, and the largest need not be those that matter. So
 * every mine is weighed by a common factor, the tilt, which moves the peak of each polynomial to
 * the totals that are likely and cancels out in the end; and each polynomial is scaled to a peak of
 * 1. What then falls below FLOOR is raised to it: that cannot show in the odds, and it keeps
 * "possible" apart from "impossible". */

#include "solver/saper-join.h"

#include <math.h>
#include <string.h>

#include "solver/saper-sweep.h"

#define FLOOR 1e-140
#define TRUSTED 1e-110     /* a total above this owes nothing to the floor */
#define LEAST_CHANCE 1e-20 /* divided by the largest count, still a normal double */
#define MAX_TILT 700.0
#define PRODUCTS_PER_STEP 4 /* they vectorise */

void
saper_join_start (SaperJoin *self)
{
  self->parts.len = self->inside.len = self->n_regions = 0;
}

void
saper_join_clear (SaperJoin *self)
{
  g_free (self->parts.at);
  g_free (self->inside.at);
  g_free (self->outside.at);
  memset (self, 0, sizeof *self);
}

static void
add_part (SaperJoin *self, const double *counts, int length)
{
  saper_pool_reserve (self->parts, 1);
  self->parts.at[self->parts.len++] = (SaperPart){ length, self->inside.len, counts };
  saper_pool_reserve (self->inside, length);
  self->inside.len += length;
}

void
saper_join_add (SaperJoin *self, const double *counts, int length)
{
  add_part (self, counts, length);
  self->n_regions++;
}

/* Scales @values to a peak of 1, and returns what the peak was. */
static double
normalise (double *values, int length)
{
  double peak = 0;

  for (int i = 0; i < length; i++)
    peak = MAX (peak, values[i]);
  for (int i = 0; i < length; i++)
    if (values[i] > 0)
      values[i] = MAX (values[i] / peak, FLOOR);

  return peak;
}

/* The same for logarithms, which it replaces by their values. */
static double
normalise_logs (double *values, int length)
{
  double peak = -INFINITY;

  for (int i = 0; i < length; i++)
    peak = MAX (peak, values[i]);
  for (int i = 0; i < length; i++)
    {
      double value = exp (values[i] - peak);

      values[i] = isinf (values[i]) ? 0 : MAX (value, FLOOR);
    }

  return peak;
}

/* Returns the logarithm of the scale taken out, and adds the regions' mean total to @mean. */
static double
tilt_regions (SaperJoin *self, double tilt, double *mean)
{
  double scale = 0;

  for (int r = 0; r < self->n_regions; r++)
    {
      const SaperPart *part = &self->parts.at[r];
      double *values = self->inside.at + part->at;
      double sum = 0, moment = 0;

      for (int k = 0; k < part->length; k++)
        values[k] = part->counts[k] > 0 ? log (part->counts[k]) + k * tilt : -INFINITY;
      scale += normalise_logs (values, part->length);

      for (int k = 0; k < part->length; k++)
        {
          sum += values[k];
          moment += k * values[k];
        }
      *mean += moment / sum;
    }

  return scale;
}

double
saper_join_get_mean (SaperJoin *self, int n_interior, double tilt)
{
  double mean = n_interior / (1 + exp (-tilt));

  tilt_regions (self, tilt, &mean);
  return mean;
}

/* Bisects for the tilt under which the expected number of mines is the true one. */
static double
find_tilt (SaperJoin *self, int n_interior, int n_mines)
{
  double low = -MAX_TILT, high = MAX_TILT;

  while (high - low > 1e-4)
    {
      double tilt = (low + high) / 2;

      *(saper_join_get_mean (self, n_interior, tilt) < n_mines ? &low : &high) = tilt;
    }

  return (low + high) / 2;
}

static double
log_choose (int n, int k)
{
  int sign;

  return lgamma_r (n + 1, &sign) - lgamma_r (k + 1, &sign) - lgamma_r (n - k + 1, &sign);
}

/* The ways to put the rest of the mines into the interior, for each total of the regions. They
 * come from ratios, since lgamma of a million has too few digits left. */
static double
fill_interior (double *values, int length, int n_interior, int n_mines, double tilt)
{
  int first = MAX (n_mines - n_interior, 0);
  double value = 0;

  for (int k = 0; k < length; k++)
    {
      int rest = n_mines - k;

      values[k] = k >= first && rest >= 0 ? value : -INFINITY;
      if (k >= first && rest > 0)
        value += log ((double) rest / (n_interior - rest + 1)) - tilt;
    }

  return normalise_logs (values, length) + log_choose (n_interior, n_mines - first) - first * tilt;
}

static void
multiply (double *restrict product, const double *restrict a, int n_a, const double *restrict b,
          int n_b)
{
  memset (product, 0, (n_a + n_b - 1) * sizeof *product);
  for (int i = 0; i < n_a; i++)
    for (int j = 0; j < n_b; j++)
      product[i + j] += a[i] * b[j];
}

static void
pass_down (SaperJoin *self, const SaperPart *whole, const SaperPart *part, const SaperPart *sibling)
{
  double *restrict target = self->outside.at + part->at;
  const double *restrict above = self->outside.at + whole->at;

  memset (target, 0, part->length * sizeof *target);
  for (int j = 0; j < sibling->length; j++)
    {
      double factor = self->inside.at[sibling->at + j];

      for (int i = 0; i < part->length; i++)
        target[i] += factor * above[i + j];
    }
  normalise (target, part->length);
}

/* Returns the scaled count of all layouts. */
static double
pass_up (SaperJoin *self, int n_interior, int n_mines, double tilt)
{
  const SaperPart *parts = self->parts.at;
  const SaperPart *root = &parts[self->parts.len - 1];
  double *inside = self->inside.at;
  double mean = 0, total = 0, mine = 0, safe = 0;

  self->log_count = tilt_regions (self, tilt, &mean);
  for (int i = self->n_regions; i < self->parts.len; i++)
    {
      const SaperPart *pair = &parts[2 * (i - self->n_regions)];

      multiply (inside + parts[i].at, inside + pair[0].at, pair[0].length, inside + pair[1].at,
                pair[1].length);
      self->log_count += log (normalise (inside + parts[i].at, parts[i].length));
    }
  self->log_count +=
      fill_interior (self->outside.at + root->at, root->length, n_interior, n_mines, tilt);

  for (int k = 0; k < root->length; k++)
    {
      double share = inside[root->at + k] * self->outside.at[root->at + k];

      total += share;
      mine += share * (n_mines - k);
      safe += share * (n_interior - n_mines + k);
    }

  self->log_count += log (total);
  self->interior_odds = saper_odds_from_weights (mine, safe);
  return total;
}

void
saper_join_set_tilt (SaperJoin *self, double tilt)
{
  double mean = 0;

  tilt_regions (self, tilt, &mean);
  for (int i = 0; i < self->inside.len; i++)
    self->outside.at[i] = 1;
  self->interior_odds = saper_odds_from_weights (exp (tilt), 1);
  self->log_count = 0;
}

/* On a board too large to join, the regions are as good as independent under the right tilt. */
static SaperCount
estimate (SaperJoin *self, int n_interior, int n_mines)
{
  saper_join_set_tilt (self, find_tilt (self, n_interior, n_mines));
  return SAPER_COUNT_ESTIMATED;
}

SaperCount
saper_join_run (SaperJoin *self, int n_interior, int n_mines, SaperBudget *budget)
{
  static const double one = 1;
  gint64 n_products = 0;
  double density, total;
  int range;

  if (self->n_regions == 0)
    saper_join_add (self, &one, 1);
  for (int i = 0; i + 1 < self->parts.len; i += 2)
    {
      n_products += (gint64) self->parts.at[i].length * self->parts.at[i + 1].length;
      add_part (self, NULL, self->parts.at[i].length + self->parts.at[i + 1].length - 1);
    }
  saper_pool_reserve (self->outside, self->inside.len);

  range = self->parts.at[self->parts.len - 1].length - 1;
  if (n_mines < 0 || n_mines > range + n_interior)
    return SAPER_COUNT_IMPOSSIBLE;
  if (!saper_budget_spend (budget, 3 * n_products / PRODUCTS_PER_STEP))
    return estimate (self, n_interior, n_mines);

  density = (n_mines + 0.5) / (range + n_interior + 1);
  total = pass_up (self, n_interior, n_mines, log (density / (1 - density)));
  if (total == 0)
    return SAPER_COUNT_IMPOSSIBLE;
  if (total < TRUSTED
      && pass_up (self, n_interior, n_mines, find_tilt (self, n_interior, n_mines)) < TRUSTED)
    return estimate (self, n_interior, n_mines);

  for (int i = self->parts.len - 1; i >= self->n_regions; i--)
    {
      const SaperPart *pair = &self->parts.at[2 * (i - self->n_regions)];

      pass_down (self, &self->parts.at[i], &pair[0], &pair[1]);
      pass_down (self, &self->parts.at[i], &pair[1], &pair[0]);
    }

  return SAPER_COUNT_EXACT;
}

void
saper_join_get_weights (const SaperJoin *self, int index, double *weights)
{
  const SaperPart *part = &self->parts.at[index];

  for (int k = 0; k < part->length; k++)
    weights[k] = self->inside.at[part->at + k] * self->outside.at[part->at + k];
  normalise (weights, part->length);

  for (int k = 0; k < part->length; k++)
    if (weights[k] > 0)
      weights[k] = MAX (weights[k], LEAST_CHANCE) / part->counts[k];
}
