#include "review/saper-idea.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *title;
  const char *lesson;
} ideas[SAPER_N_IDEAS] = {
  { "single", N_ ("Single Numbers"), "all-flags" },
  { "1-1", N_ ("The 1-1 Pattern"), "1-1" },
  { "1-2", N_ ("The 1-2 Pattern"), "1-2" },
  { "1-2-1", N_ ("The 1-2-1 Pattern"), "1-2-1" },
  { "1-2-2-1", N_ ("The 1-2-2-1 Pattern"), "1-2-2-1" },
  { "reductions", N_ ("Reductions"), "reductions" },
  { "chains", N_ ("Longer Chains"), "chains" },
  { "counting", N_ ("Counting the Mines"), "counting" },
  { "guess", N_ ("Choosing a Guess"), "guessing" },
};

const char *
saper_idea_get_name (SaperIdea idea)
{
  return ideas[idea].name;
}

const char *
saper_idea_get_title (SaperIdea idea)
{
  return _ (ideas[idea].title);
}

const char *
saper_idea_get_lesson (SaperIdea idea)
{
  return ideas[idea].lesson;
}

int
saper_idea_find (const char *name)
{
  for (int idea = 0; idea < SAPER_N_IDEAS; idea++)
    if (g_strcmp0 (ideas[idea].name, name) == 0)
      return idea;

  return -1;
}
