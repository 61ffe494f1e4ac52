/* Fits the guesser's weights to the trials on its input, and prints them. Within one fork, a
 * trial's value is about the fork's value times the exponential of the guess's worth, so its
 * difference from the fork's mean is linear in the weights. They are found by ridge regression. */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "trials.h"

#define NOISE 0.09           /* of a trial's value, within its fork */
#define PRIOR 0.003          /* the likely effect of one standard deviation of a trait */
#define VALUE SAPER_N_TRAITS /* its column */

typedef struct
{
  double products[SAPER_N_TRAITS][SAPER_N_TRAITS + 1];
  double total_value;
  double n_trials;
} Sums;

static void
add_fork (Sums *sums, const GArray *fork)
{
  const Trial *trials = &g_array_index (fork, Trial, 0);

  for (guint i = 0; i < fork->len; i++)
    {
      double row[SAPER_N_TRAITS + 1] = { 0 };

      for (guint j = 0; j < fork->len; j++)
        {
          for (int t = 0; t < SAPER_N_TRAITS; t++)
            row[t] += (trials[i].traits[t] - trials[j].traits[t]) / (double) fork->len;
          row[VALUE] += (trials[i].value - trials[j].value) / (double) fork->len;
        }

      for (int t = 0; t < SAPER_N_TRAITS; t++)
        for (int u = 0; u <= VALUE; u++)
          sums->products[t][u] += row[t] * row[u];
      sums->total_value += trials[i].value;
      sums->n_trials++;
    }
}

/* Fits the first @n traits. Without evidence, the score has a weight of 1 and the others of 0. */
static void
solve (const Sums *sums, int n, double *weights)
{
  double rows[SAPER_N_TRAITS][SAPER_N_TRAITS + 1];
  double scale = sums->total_value / sums->n_trials;

  memcpy (rows, sums->products, sizeof rows);
  for (int t = 0; t < n; t++)
    {
      rows[t][VALUE] = rows[t][VALUE] / scale - rows[t][SAPER_TRAIT_SCORE];
      rows[t][t] *= 1 + pow (NOISE / PRIOR / scale, 2) / sums->n_trials;
    }

  for (int pivot = 0; pivot < n; pivot++)
    for (int t = 0; t < n; t++)
      {
        double factor = t == pivot ? 0 : rows[t][pivot] / rows[pivot][pivot];

        for (int u = 0; u <= VALUE; u++)
          rows[t][u] -= factor * rows[pivot][u];
      }

  for (int t = 0; t < SAPER_N_TRAITS; t++)
    weights[t] = t < n ? rows[t][VALUE] / rows[t][t] + (t == SAPER_TRAIT_SCORE) : 0;
}

int
main (void)
{
  g_autoptr (GArray) fork = g_array_new (FALSE, FALSE, sizeof (Trial));
  double shallow[SAPER_N_TRAITS], without[SAPER_N_TRAITS], with[SAPER_N_TRAITS];
  Sums all = { 0 }, deep = { 0 };

  for (Trial trial; fread (&trial, sizeof trial, 1, stdin) == 1; g_array_append_val (fork, trial))
    if (trial.rank == 0 && fork->len > 0)
      {
        add_fork (&all, fork);
        if (!isnan (g_array_index (fork, Trial, 0).traits[SAPER_N_SHALLOW_TRAITS]))
          add_fork (&deep, fork);
        g_array_set_size (fork, 0);
      }

  g_printerr ("%.0f trials, %.0f with a third ply\n", all.n_trials, deep.n_trials);
  if (deep.n_trials == 0)
    return EXIT_FAILURE;

  /* The trials with a third ply say how it shifts the weights that all trials give. */
  solve (&all, SAPER_N_SHALLOW_TRAITS, shallow);
  solve (&deep, SAPER_N_SHALLOW_TRAITS, without);
  solve (&deep, SAPER_N_TRAITS, with);
  for (int t = 0; t < SAPER_N_TRAITS; t++)
    g_print ("{ %.4f, %.4f },\n", shallow[t], shallow[t] + with[t] - without[t]);

  return EXIT_SUCCESS;
}
