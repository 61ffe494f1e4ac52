#include "core/saper-rules.h"

#include <glib/gi18n.h>

const SaperLevel saper_levels[SAPER_N_LEVELS] = {
  { "quick", N_ ("Quick"), 20, 4, 5 },
  { "beginner", N_ ("Beginner"), 9, 9, 10 },
  { "intermediate", N_ ("Intermediate"), 16, 16, 40 },
  { "expert", N_ ("Expert"), 30, 16, 99 },
  { "8x8", "8×8/10", 8, 8, 10 },
};

const char *const saper_first_click_names[] = { "opening", "safe", "any", NULL };
const char *const saper_mode_names[] = { "classic", "no-guess", "fair", NULL };
const char *const saper_grade_names[] = { "any", "easy", "medium", "hard", NULL };

int
saper_find_name (const char *const *names, const char *name)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp (names[i], name) == 0)
      return i;

  return -1;
}

const SaperLevel *
saper_level_for_name (const char *name)
{
  for (int i = 0; i < SAPER_N_LEVELS; i++)
    if (g_ascii_strcasecmp (saper_levels[i].name, name) == 0)
      return &saper_levels[i];

  return NULL;
}

const SaperLevel *
saper_level_for_rules (const SaperRules *rules)
{
  for (int i = 0; i < SAPER_N_LEVELS; i++)
    {
      const SaperLevel *level = &saper_levels[i];

      if (level->width == rules->width && level->height == rules->height
          && level->n_mines == rules->n_mines)
        return level;
    }

  return NULL;
}

SaperRules
saper_rules_default (void)
{
  SaperRules rules = { .question_marks = TRUE };

  saper_rules_set_level (&rules, &saper_levels[0]);
  return rules;
}

void
saper_rules_set_level (SaperRules *self, const SaperLevel *level)
{
  self->width = level->width;
  self->height = level->height;
  self->n_mines = level->n_mines;
}
