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
find_group (SaperGroups *self, const SaperLook *look)
{
  float best = -G_MAXFLOAT;
  int nearest = 0;

  for (int i = 0; i < self->n && best < 0.99F; i++)
    {
      const SaperLook *leader = self->at[i].leader;
      float likeness = compare_symbols (leader, look)
                       - 0.0005F * saper_ground_distance (&leader->ground, &look->ground);

      if (likeness > best)
        {
          best = likeness;
          nearest = i;
        }
    }

  if (best >= SAME_SYMBOL || self->n == SAPER_MAX_GROUPS)
    return nearest;

  self->at[self->n].leader = look;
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

  /* A blob that is red or yellow is a flag's cloth, whose pole is not seen. */
  if (red > 0.2F && (group->likeness[SAPER_NAME_MINE] < 0.9F || blue < -0.4F))
    group->scores[SAPER_NAME_MINE] -= 0.1F;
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
  group->likeness[SAPER_CELL_FLAG] += 0.1F * CLAMP ((group->look.red_top - 0.15F) / 0.25F, 0, 1);
  group->likeness[SAPER_CELL_FLAG] -= 0.05F * faintness;

  /* Blur makes a blob of any small digit, but mines are drawn large. */
  group->likeness[SAPER_NAME_MINE] -= CLAMP (1.5F * (0.33F - group->look.height), 0, 0.1F);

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

  for (int cell = 0; cell < n_cells; cell++)
    {
      const SaperLook *look = saper_looks_get (looks, cell);
      int group = look->has_symbol ? find_group (self, look) : -1;

      self->of_cell[cell] = (gint8) group;
      if (group >= 0)
        add_to_average (&self->at[group], look);
    }

  for (int i = 0; i < self->n; i++)
    score_alone (&self->at[i]);

  return self;
}

void
saper_groups_set_apart (SaperGroups *self, const SaperLooks *looks, int cell)
{
  SaperGroup *from = &self->at[self->of_cell[cell]], *group;

  if (from->n_cells == 1 || self->n == SAPER_MAX_GROUPS)
    return;

  from->n_cells--;
  self->of_cell[cell] = (gint8) self->n;
  group = &self->at[self->n++];
  add_to_average (group, saper_looks_get (looks, cell));
  score_alone (group);

  /* What the grounds said of the group holds for the cell. */
  for (int name = 0; name < SAPER_N_NAMES; name++)
    group->scores[name] = group->likeness[name] + from->scores[name] - from->likeness[name];
  group->name = from->name;
}

/* Returns the number that has the best shape, or NULL if there is none. */
static const SaperGroup *
find_best_number (const SaperGroups *self)
{
  const SaperGroup *best = NULL;

  for (const SaperGroup *group = self->at; group < self->at + self->n; group++)
    if (saper_name_is_number (group->name)
        && (best == NULL || group->likeness[group->name] > best->likeness[best->name]))
      best = group;

  return best;
}

static gboolean
is_sure_number (const SaperGroup *group, const SaperGroup *best)
{
  return saper_name_is_number (group->name)
         && group->likeness[group->name] > best->likeness[best->name] - 0.08F;
}

void
saper_groups_gather_open (const SaperGroups *self, const SaperLooks *looks, SaperGrounds *open)
{
  const SaperGroup *best = find_best_number (self);

  open->n = 0;
  for (int cell = 0; best != NULL && cell < looks->width * looks->height; cell++)
    if (self->of_cell[cell] >= 0 && is_sure_number (&self->at[self->of_cell[cell]], best))
      saper_grounds_add (open, &saper_looks_get (looks, cell)->ground);
}

/* What a group stands on and beside. */
typedef struct
{
  float from_hidden;
  float from_open;
  gboolean touches_hidden;
} Setting;

/* Marks stand on hidden ground, and numbers never do. @usual is how far the numbers' grounds are
 * from hidden ones, and @number is the best of them. */
static void
score_setting (SaperGroup *group, const Setting *setting, float usual, const SaperGroup *number)
{
  float raised = CLAMP ((0.6F - setting->from_hidden / MAX (usual, 8)) / 0.3F, -1, 1);
  float closed = MAX (raised, 0);
  float open = setting->from_open < 0.8F * setting->from_hidden ? MAX (-raised, 0) : 0;
  gboolean is_strong = group->look.contrast > FAINT, is_alone = group->n_cells == 1;
  float *scores = group->scores;

  for (int name = 1; name <= 8; name++)
    scores[name] -= 0.12F * closed;

  /* Marks are drawn in more ways than anything else, and there is only one pointer. */
  for (int name = SAPER_CELL_QUESTION; name <= SAPER_CELL_FLAG; name++)
    {
      scores[name] -= (group->likeness[name] < 0.88F ? 0.18F : 0.06F) * open;
      scores[name] += is_strong && !is_alone ? 0.05F * closed : 0;
    }
  scores[SAPER_NAME_NONE] += is_alone ? 0.05F * closed : 0;

  /* An open cell beside a hidden one has a number, whatever covers it. */
  if (setting->touches_hidden)
    scores[SAPER_NAME_NONE] -= (is_strong ? 0.15F : 0.05F) * open;

  /* A blob much smaller than the numbers is the cloth of a flag. */
  scores[SAPER_NAME_MINE] -=
      CLAMP (0.4F - 0.6F * group->look.height / number->look.height, 0, 0.12F);
  if (group->likeness[SAPER_NAME_MINE] < 0.82F)
    scores[SAPER_NAME_MINE] -= (is_alone ? 0.18F : 0.06F) * open;

  choose_name (group);
}

static gboolean
score_settings (SaperGroups *self, const SaperLooks *looks, const SaperPosition *position,
                const SaperGrounds *hidden)
{
  const SaperGroup *best = find_best_number (self);
  Setting settings[SAPER_MAX_GROUPS] = { 0 };
  float sum = 0, n_numbers = 0;
  SaperGrounds open;

  if (hidden->n == 0 || best == NULL)
    return TRUE;

  saper_groups_gather_open (self, looks, &open);
  for (int cell = 0; cell < looks->width * looks->height; cell++)
    if (self->of_cell[cell] >= 0)
      {
        const SaperGround *ground = &saper_looks_get (looks, cell)->ground;
        const SaperGroup *group = &self->at[self->of_cell[cell]];
        Setting *setting = &settings[self->of_cell[cell]];
        float from_hidden = saper_grounds_distance (hidden, ground);

        setting->from_hidden += from_hidden / (float) group->n_cells;
        setting->from_open += saper_grounds_distance (&open, ground) / (float) group->n_cells;
        setting->touches_hidden =
            setting->touches_hidden
            || saper_position_count_around (position, cell, SAPER_CELL_HIDDEN) > 0
            || saper_position_count_around (position, cell, SAPER_CELL_FLAG) > 0;
        if (is_sure_number (group, best))
          {
            sum += from_hidden;
            n_numbers++;
          }
      }

  for (int i = 0; i < self->n; i++)
    score_setting (&self->at[i], &settings[i], sum / n_numbers, best);

  return sum > 4 * n_numbers;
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

            group->scores[name] +=
                0.5F * CLAMP (kinship, saper_name_is_number (name) ? -0.12F : 0, 1);
          }
      choose_name (group);
    }
}

gboolean
saper_groups_weigh_grounds (SaperGroups *self, const SaperLooks *looks,
                            const SaperPosition *position, const SaperGrounds *hidden)
{
  gboolean differ = score_settings (self, looks, position, hidden);

  score_kinship (self);
  return differ;
}
