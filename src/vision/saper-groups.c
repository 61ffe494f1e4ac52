/* Groups the symbols of a board, and scores each name for each group. Averaging a group takes out
 * the noise of scaling and JPEG. A symbol may well make several groups; two symbols must never make
 * one. */

#include "vision/saper-groups.h"

#include <math.h>

#define SAME_SYMBOL 0.955F
#define FAINT 60 /* the most contrast that a shine or a texture has */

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
  average->red_top += share * (look->red_top - average->red_top);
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
  /* Rare symbols need more evidence, above all where no shape fits well. */
  static const float rarity[SAPER_N_NAMES] = {
    [5] = 0.01F, [6] = 0.015F, [7] = 0.02F, [8] = 0.025F, [SAPER_CELL_QUESTION] = 0.02F
  };
  float faintness = CLAMP ((FAINT - group->look.contrast) / 32, 0, 1);
  float strangeness = 1;
  float smallness = CLAMP ((0.33F - group->look.height) / 0.1F, 0, 1);

  saper_shape_normalize (&group->look.shape);
  saper_symbols_match (&group->look.shape, group->likeness);
  group->likeness[SAPER_NAME_NONE] =
      0.74F + 0.16F * faintness + (group->look.contrast > FAINT ? 0.05F : 0.2F) * smallness;
  group->likeness[SAPER_NAME_MINE] -= CLAMP (0.44F - group->look.height, 0, 0.12F);
  group->likeness[SAPER_CELL_FLAG] += 0.1F * CLAMP ((group->look.red_top - 0.15F) / 0.25F, 0, 1);

  for (int name = 1; name < SAPER_N_NAMES; name++)
    strangeness = MIN (strangeness, MAX (0.88F - group->likeness[name], 0) / 0.06F);
  for (int name = 0; name < SAPER_N_NAMES; name++)
    group->scores[name] = group->likeness[name] - (1 + 3 * strangeness) * rarity[name];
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

/* Sets which groups are numbers of about as good a shape as the best. */
static void
find_sure_numbers (const SaperGroups *self, gboolean is_sure[SAPER_MAX_GROUPS])
{
  float best = 0;

  for (const SaperGroup *group = self->at; group < self->at + self->n; group++)
    if (is_number (group->name))
      best = MAX (best, group->likeness[group->name]);

  for (int i = 0; i < self->n; i++)
    is_sure[i] =
        is_number (self->at[i].name) && self->at[i].likeness[self->at[i].name] > best - 0.08F;
}

void
saper_groups_gather_open (const SaperGroups *self, const SaperLooks *looks, SaperGrounds *open)
{
  gboolean is_sure[SAPER_MAX_GROUPS];

  find_sure_numbers (self, is_sure);
  open->n = 0;
  for (int cell = 0; cell < looks->width * looks->height; cell++)
    if (self->of_cell[cell] >= 0 && is_sure[self->of_cell[cell]])
      saper_grounds_add (open, &saper_looks_get (looks, cell)->ground);
}

/* Marks stand on hidden ground, and numbers never do. @raised is 1 for hidden ground and -1 for
 * open. */
static void
score_ground (SaperGroup *group, float raised, gboolean touches_hidden)
{
  float open = MAX (-raised, 0), closed = MAX (raised, 0);
  gboolean is_strong = group->look.contrast > FAINT;

  for (int name = 1; name <= 8; name++)
    group->scores[name] -= 0.12F * closed;
  group->scores[SAPER_CELL_QUESTION] -= 0.06F * open;
  group->scores[SAPER_CELL_FLAG] -= 0.06F * open;

  /* Flags are drawn in more ways than anything else. There is only one pointer. */
  if (is_strong && group->n_cells > 1)
    group->scores[SAPER_CELL_FLAG] += 0.05F * closed;

  /* An open cell beside a hidden one has a number, whatever covers it. */
  if (is_strong && touches_hidden)
    group->scores[SAPER_NAME_NONE] -= 0.15F * open;
  if (group->likeness[SAPER_NAME_MINE] < (group->n_cells == 1 ? 0.88F : 0.82F))
    group->scores[SAPER_NAME_MINE] -= 0.08F * open;

  choose_name (group);
}

static gboolean
score_grounds (SaperGroups *self, const SaperLooks *looks, const SaperPosition *position,
               const SaperGrounds *hidden)
{
  float from_hidden[SAPER_MAX_GROUPS] = { 0 }, usual = 0, n_numbers = 0;
  gboolean is_sure[SAPER_MAX_GROUPS], touches_hidden[SAPER_MAX_GROUPS] = { FALSE };

  find_sure_numbers (self, is_sure);
  for (int cell = 0; cell < looks->width * looks->height; cell++)
    {
      int i = (int) self->of_cell[cell];
      float distance;

      if (i < 0)
        continue;

      distance = saper_grounds_distance (hidden, &saper_looks_get (looks, cell)->ground);
      from_hidden[i] += distance / (float) self->at[i].n_cells;
      touches_hidden[i] = touches_hidden[i]
                          || saper_position_count_around (position, cell, SAPER_CELL_HIDDEN) > 0
                          || saper_position_count_around (position, cell, SAPER_CELL_FLAG) > 0;
      if (is_sure[i])
        {
          usual += distance;
          n_numbers++;
        }
    }
  if (hidden->n == 0 || n_numbers == 0)
    return TRUE;

  usual /= n_numbers;
  for (int i = 0; i < self->n; i++)
    score_ground (&self->at[i], CLAMP ((0.6F - from_hidden[i] / MAX (usual, 8)) / 0.3F, -1, 1),
                  touches_hidden[i]);

  return usual > 4;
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

gboolean
saper_groups_weigh_grounds (SaperGroups *self, const SaperLooks *looks,
                            const SaperPosition *position, const SaperGrounds *hidden)
{
  gboolean differ = score_grounds (self, looks, position, hidden);

  score_kinship (self);
  return differ;
}
