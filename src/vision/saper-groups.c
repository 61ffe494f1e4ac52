/* Groups the symbols of a board, and scores each name for each group. Averaging a group takes out
 * the noise of scaling and JPEG. A symbol may well make several groups; two symbols must never make
 * one. */

#include "vision/saper-groups.h"

#include <math.h>

#define SAME_SYMBOL 0.955F

/* Returns 1 for symbols of one shape and colour, and less for others. */
static float
compare_symbols (const SaperLook *first, const SaperLook *second)
{
  return saper_shape_compare (&first->shape, &second->shape)
         - 0.15F * MAX (saper_colour_distance (&first->ink, &second->ink) - 0.08F, 0)
         - 0.3F * MAX (fabsf (first->height - second->height) - 0.06F, 0);
}

static int
find_group (SaperGroups *self, const SaperLook *leaders[SAPER_MAX_GROUPS], const SaperLook *look)
{
  float best = -G_MAXFLOAT;
  int nearest = 0;

  for (int i = 0; i < self->n && best < 0.99F; i++)
    {
      float likeness = compare_symbols (leaders[i], look)
                       - 0.0005F * saper_ground_distance (&leaders[i]->ground, &look->ground);

      if (likeness > best)
        {
          best = likeness;
          nearest = i;
        }
    }

  if (best >= SAME_SYMBOL || self->n == SAPER_MAX_GROUPS)
    return nearest;

  leaders[self->n] = look;
  return self->n++;
}

static void
add_to_average (SaperGroup *group, const SaperLook *look)
{
  SaperLook *average = &group->look;
  float share = 1 / (float) ++group->n_cells;

  average->contrast += share * (look->contrast - average->contrast);
  average->height += share * (look->height - average->height);
  for (int i = 0; i < 3; i++)
    average->ink.at[i] += share * (look->ink.at[i] - average->ink.at[i]);
  for (int i = 0; i < SAPER_SHAPE_LENGTH; i++)
    average->shape.at[i] += look->shape.at[i];
}

/* Most skins keep the first three colours of the original, and a red flag. */
static void
add_custom (SaperGroup *group)
{
  float blue = group->look.ink.at[1], red = group->look.ink.at[2];

  if (blue > 0.2F && red < 0.1F)
    group->scores[1] += 0.015F;
  else if (red < -0.1F && blue < 0.05F)
    group->scores[2] += 0.015F;
  else if (red > 0.2F)
    {
      group->scores[3] += 0.015F;
      group->scores[SAPER_CELL_FLAG] += 0.015F;
    }
}

static void
choose_name (SaperGroup *group)
{
  group->name = 0;
  for (int name = 1; name < SAPER_N_NAMES; name++)
    if (group->scores[name] > group->scores[group->name])
      group->name = name;
}

static void
score_alone (SaperGroup *group)
{
  /* Rare symbols need a little more evidence. */
  static const float rarity[SAPER_N_NAMES] = {
    [5] = 0.01F, [6] = 0.015F, [7] = 0.02F, [8] = 0.025F, [SAPER_CELL_QUESTION] = 0.02F
  };
  float faintness = CLAMP ((60 - group->look.contrast) / 32, 0, 1);
  float smallness = CLAMP ((0.33F - group->look.height) / 0.1F, 0, 1);

  saper_shape_normalize (&group->look.shape);
  saper_symbols_match (&group->look.shape, group->likeness);
  group->likeness[SAPER_NAME_NONE] = 0.74F + 0.16F * faintness + 0.2F * smallness;

  for (int name = 0; name < SAPER_N_NAMES; name++)
    group->scores[name] = group->likeness[name] - rarity[name];
  add_custom (group);
  choose_name (group);
}

SaperGroups *
saper_groups_new (const SaperLooks *looks)
{
  int n_cells = looks->width * looks->height;
  SaperGroups *self = g_malloc0 (sizeof *self + n_cells);
  const SaperLook *leaders[SAPER_MAX_GROUPS];

  for (int cell = 0; cell < n_cells; cell++)
    {
      const SaperLook *look = saper_looks_get (looks, cell);
      int group = look->has_symbol ? find_group (self, leaders, look) : -1;

      self->of_cell[cell] = (gint8) group;
      if (group >= 0)
        add_to_average (&self->at[group], look);
    }

  for (int i = 0; i < self->n; i++)
    score_alone (&self->at[i]);

  return self;
}

static gboolean
is_number (int name)
{
  return name != SAPER_NAME_NONE && saper_cell_is_open (name);
}

/* Marks stand on hidden ground, and numbers never do. */
static void
score_grounds (SaperGroups *self, const SaperLooks *looks, const SaperGrounds *hidden)
{
  float from_hidden[SAPER_MAX_GROUPS] = { 0 };
  float usual = 0, n_numbers = 0;

  for (int cell = 0; cell < looks->width * looks->height; cell++)
    if (self->of_cell[cell] >= 0)
      {
        const SaperGroup *group = &self->at[self->of_cell[cell]];
        float distance = saper_grounds_distance (hidden, &saper_looks_get (looks, cell)->ground);

        from_hidden[self->of_cell[cell]] += distance / (float) group->n_cells;
        if (is_number (group->name))
          {
            usual += distance;
            n_numbers++;
          }
      }
  if (hidden->n == 0 || n_numbers == 0)
    return;

  usual = MAX (usual / n_numbers, 8);
  for (int i = 0; i < self->n; i++)
    {
      SaperGroup *group = &self->at[i];
      float raised = CLAMP ((0.6F - from_hidden[i] / usual) / 0.3F, -1, 1);

      group->scores[SAPER_CELL_QUESTION] += 0.05F * MIN (raised, 0);
      group->scores[SAPER_CELL_FLAG] += 0.03F * MIN (raised, 0);
      for (int name = 1; name <= 8; name++)
        group->scores[name] -= 0.12F * MAX (raised, 0);
      choose_name (group);
    }
}

/* A skin draws each number one way, so the surest group of a name is a better model of it than any
 * drawing: those that look like it gain, and those of another colour lose. */
static void
score_kinship (SaperGroups *self)
{
  const SaperGroup *models[SAPER_N_NAMES] = { NULL };
  float trust[SAPER_N_NAMES] = { 0 };

  for (const SaperGroup *group = self->at; group < self->at + self->n; group++)
    {
      float sureness = (group->scores[group->name] - 0.8F) * sqrtf ((float) group->n_cells);

      if (sureness > trust[group->name])
        {
          trust[group->name] = sureness;
          models[group->name] = group;
        }
    }

  for (SaperGroup *group = self->at; group < self->at + self->n; group++)
    {
      for (int name = 1; name < SAPER_N_NAMES; name++)
        if (models[name] != NULL && models[name] != group
            && models[name]->n_cells >= group->n_cells)
          {
            float kinship = compare_symbols (&models[name]->look, &group->look) - 0.92F;

            group->scores[name] += 0.5F * CLAMP (kinship, is_number (name) ? -0.12F : 0, 1);
          }
      choose_name (group);
    }
}

void
saper_groups_weigh_grounds (SaperGroups *self, const SaperLooks *looks, const SaperGrounds *hidden)
{
  score_grounds (self, looks, hidden);
  score_kinship (self);
}
