/* A guess that would have died gets a new layout, drawn fairly from those in which it lives. The
 * new one keeps as much of the old as it fairly can, so two lines of one game still meet the same
 * luck.
 */

#include "self-play.h"

#include "deal/saper-classic.h"
#include "solver/saper-sample.h"

struct _SelfPlay
{
  SaperKnowledge *knowledge;
  SaperCounter *counter;
  SaperGuesser *guesser;
  guint64 seed;
  GHashTable *values; /* by the key of a fork and its options */
};

typedef struct
{
  guint64 key;
  double value;
} Value;

SelfPlay *
self_play_new (void)
{
  SelfPlay *self = g_new0 (SelfPlay, 1);

  self->counter = saper_counter_new ();
  self->guesser = saper_guesser_new ();
  self->values = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  return self;
}

void
self_play_free (SelfPlay *self)
{
  g_clear_pointer (&self->knowledge, saper_knowledge_free);
  saper_counter_free (self->counter);
  saper_guesser_free (self->guesser);
  g_hash_table_unref (self->values);
  g_free (self);
}

void
fork_free (Fork *fork)
{
  g_free (fork->mines);
  g_free (fork);
}

double
fork_get_safety (const Fork *fork, int spot)
{
  return 1 - saper_counter_get_odds (fork->counter, fork->knowledge, spot);
}

static void
count (SelfPlay *self)
{
  saper_solve (self->counter, self->knowledge, &(SaperBudget){ SAPER_SOLVER_STEPS });
}

/* Pairs of numbers are much cheaper than a count, and prove most of what it would. */
static gboolean
compare_new_pairs (SaperKnowledge *knowledge, int *n_compared)
{
  for (; *n_compared < knowledge->n_numbers; ++*n_compared)
    if (knowledge->unknown[knowledge->numbers[*n_compared]] > 0
        && saper_knowledge_compare_pairs (knowledge, knowledge->numbers[*n_compared]))
      return TRUE;

  return FALSE;
}

/* @mines is (transfer full). */
static Fork *
play_on (SelfPlay *self, guint8 *mines, int spot)
{
  SaperKnowledge *knowledge = self->knowledge;
  int next = saper_knowledge_get_mark (knowledge);
  int n_compared = knowledge->n_numbers;
  Fork fork = { knowledge, self->counter, 0, mines };

  do
    for (saper_knowledge_propagate (knowledge);
         spot != 0 || (spot = saper_knowledge_next_safe (knowledge, &next)) != 0; spot = 0)
      {
        int number = 0;

        for (int a = 0; a < 8; a++)
          number += mines[spot + knowledge->around[a]];
        saper_knowledge_add_number (knowledge, spot, number);
      }
  while (knowledge->n_followed < knowledge->n_trail || compare_new_pairs (knowledge, &n_compared)
         || (count (self), saper_counter_teach (self->counter, knowledge)));

  fork.mark = saper_knowledge_get_mark (knowledge);
  if (knowledge->n_unknown > 0)
    return g_memdup2 (&fork, sizeof fork);

  g_free (mines);
  return NULL;
}

static guint8 *
spread (const SaperKnowledge *knowledge, const SaperLayout *layout)
{
  guint8 *mines = g_malloc0 (knowledge->n_spots);

  for (int y = 0; y < knowledge->height; y++)
    for (int x = 0; x < knowledge->width; x++)
      mines[(y + 1) * knowledge->stride + x + 1] =
          saper_layout_has_mine (layout, y * knowledge->width + x);

  return mines;
}

Fork *
self_play_start (SelfPlay *self, const SaperRules *rules, guint64 seed, int first)
{
  g_autoptr (SaperPosition) position =
      saper_position_new (rules->width, rules->height, rules->n_mines);
  g_autoptr (SaperLayout) layout = saper_deal_classic (rules, seed, first);

  g_clear_pointer (&self->knowledge, saper_knowledge_free);
  g_hash_table_remove_all (self->values);
  self->knowledge = saper_knowledge_new (position, 0);
  self->seed = seed;

  return play_on (self, spread (self->knowledge, layout),
                  saper_knowledge_get_spot (self->knowledge, first));
}

void
self_play_return (SelfPlay *self, const Fork *fork)
{
  if (saper_knowledge_get_mark (self->knowledge) == fork->mark)
    return;

  saper_knowledge_rewind (self->knowledge, fork->mark);
  count (self);
}

/* Copies from @from into @mines the difference at @spot, and all that numbers tie to it. Returns
 * how many mines that sets free. */
static int
copy_difference (const SaperKnowledge *knowledge, guint8 *mines, const guint8 *from, int spot)
{
  int n_freed = mines[spot] - from[spot];

  if (n_freed == 0)
    return 0;

  mines[spot] = from[spot];
  for (int a = 0; a < 8; a++)
    for (int b = 0; b < 8 && knowledge->facts[spot + knowledge->around[a]] == SAPER_FACT_NUMBER;
         b++)
      n_freed += copy_difference (knowledge, mines, from,
                                  spot + knowledge->around[a] + knowledge->around[b]);

  return n_freed;
}

/* Returns the ways to put @n_mines + @change into @n_cells, over those to put @n_mines. */
static double
compare_ways (int n_cells, int n_mines, int change)
{
  double ratio = 1;

  for (; change > 0; change--, n_mines++)
    ratio *= (double) (n_cells - n_mines) / (n_mines + 1);
  for (; change < 0; change++, n_mines--)
    ratio *= (double) n_mines / (n_cells - n_mines + 1);

  return ratio;
}

/* @mines is the old layout and @fresh a fair one in which @guess is safe. The two may trade all
 * their differences on the frontier but those tied to the guess: by Metropolis's rule for the
 * interior's counts, that leaves both fair. The old interior then gains or loses a few mines at
 * random. */
static void
move_few_mines (const Fork *fork, int guess, guint8 *mines, const guint8 *fresh,
                SaperRandom *random)
{
  const SaperKnowledge *knowledge = fork->knowledge;
  const SaperFrontier *frontier = &fork->counter->frontier;
  g_autofree int *interior = g_new0 (int, knowledge->n_spots);
  int n_freed = copy_difference (knowledge, mines, fresh, guess);
  int n_interior = 0, n_old = 0, n_fresh = 0;

  for (int spot = 0; spot < knowledge->n_spots; spot++)
    if (knowledge->facts[spot] == SAPER_FACT_UNKNOWN && frontier->group_of.at[spot] == 0
        && spot != guess)
      {
        interior[n_interior++] = spot;
        n_old += mines[spot];
        n_fresh += fresh[spot];
      }

  if (saper_random_below (random, G_MAXINT) >= G_MAXINT * compare_ways (n_interior, n_old, n_freed)
                                                   * compare_ways (n_interior, n_fresh, -n_freed))
    {
      for (int i = 0; i < frontier->spots.len; i++)
        mines[frontier->spots.at[i]] = fresh[frontier->spots.at[i]];
      n_freed = n_fresh - n_old;
    }

  while (n_freed != 0)
    {
      guint8 *mine = &mines[interior[saper_random_below (random, n_interior)]];
      int wanted = n_freed > 0;

      n_freed -= wanted - *mine;
      *mine = wanted;
    }
}

Fork *
self_play_guess (SelfPlay *self, const Fork *fork, int spot)
{
  guint8 *mines = g_memdup2 (fork->mines, fork->knowledge->n_spots);
  SaperRandom random = saper_random_start (~self->seed, spot);

  while (mines[spot])
    {
      g_autoptr (SaperLayout) layout =
          saper_sample_layout (fork->counter, fork->knowledge, &random);
      g_autofree guint8 *fresh = spread (fork->knowledge, layout);

      if (!fresh[spot])
        move_few_mines (fork, spot, mines, fresh, &random);
    }

  return play_on (self, mines, spot);
}

SaperGuesser *
self_play_choose (SelfPlay *self, const Fork *fork, const SaperGuessOptions *options, int *spot)
{
  saper_guesser_set_options (self->guesser, options);
  *spot = saper_guesser_choose (self->guesser, fork->knowledge, fork->counter,
                                &(SaperBudget){ SAPER_SOLVER_STEPS });
  return self->guesser;
}

double
self_play_finish (SelfPlay *self, const Fork *fork, const SaperGuessOptions *options)
{
  Value value = { GPOINTER_TO_SIZE (options) };
  const Value *known;
  int spot;

  if (fork == NULL)
    return 1;

  for (int i = 0; i < fork->knowledge->n_spots; i++)
    value.key = value.key * 1000003 + 2 * fork->knowledge->facts[i] + fork->mines[i];
  known = g_hash_table_lookup (self->values, &value.key);
  if (known != NULL)
    return known->value;

  value.value = saper_guesser_get_win_chance (self_play_choose (self, fork, options, &spot));
  if (value.value == 0)
    {
      double safety = fork_get_safety (fork, spot);
      g_autoptr (Fork) next = self_play_guess (self, fork, spot);

      value.value = safety * self_play_finish (self, next, options);
    }

  g_hash_table_add (self->values, g_memdup2 (&value, sizeof value));
  return value.value;
}
