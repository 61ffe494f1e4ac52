#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The reasoning that proves a move, from the easiest to the hardest. A named pattern is its own
 * idea, even where known mines reduce the numbers to it. */
typedef enum
{
  SAPER_IDEA_SINGLE, /* single numbers, one at a time */
  SAPER_IDEA_1_1,
  SAPER_IDEA_1_2,
  SAPER_IDEA_1_2_1,
  SAPER_IDEA_1_2_2_1,
  SAPER_IDEA_REDUCTIONS, /* any other two numbers */
  SAPER_IDEA_CHAINS,     /* more than one comparison */
  SAPER_IDEA_COUNTING,   /* the mines left */
  SAPER_IDEA_GUESS,      /* nothing proved it */
  SAPER_N_IDEAS
} SaperIdea;

/* All return (transfer none): the name for scripts and the history, which never changes; the
 * translated title; and the id of the lesson that drills @idea. */
const char *saper_idea_get_name (SaperIdea idea);
const char *saper_idea_get_title (SaperIdea idea);
const char *saper_idea_get_lesson (SaperIdea idea);

/* Returns the idea whose name for scripts is @name (nullable), or -1. */
int saper_idea_find (const char *name);

G_END_DECLS
