#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  SAPER_FIRST_CLICK_OPENING,
  SAPER_FIRST_CLICK_SAFE,
  SAPER_FIRST_CLICK_ANY,
} SaperFirstClick;

typedef enum
{
  SAPER_MODE_CLASSIC,
  SAPER_MODE_NO_GUESS,
  SAPER_MODE_FAIR,
} SaperMode;

/* The hardest reasoning that a no-guess board needs. */
typedef enum
{
  SAPER_GRADE_ANY,
  SAPER_GRADE_EASY,   /* single numbers */
  SAPER_GRADE_MEDIUM, /* two numbers together */
  SAPER_GRADE_HARD,   /* more numbers, or the mine count */
} SaperGrade;

/* What a player chooses before a game. */
typedef struct
{
  int width;
  int height;
  int n_mines;
  SaperFirstClick first_click;
  SaperMode mode;
  gboolean question_marks;
  SaperGrade grade;
} SaperRules;

typedef struct
{
  const char *name;  /* in options and settings */
  const char *title; /* for people; pass it through _() */
  int width;
  int height;
  int n_mines;
} SaperLevel;

#define SAPER_N_LEVELS 5

/* The first is the default. */
extern const SaperLevel saper_levels[SAPER_N_LEVELS];

/* The names in options and files, in the order of each enum, ended by NULL. */
extern const char *const saper_first_click_names[];
extern const char *const saper_mode_names[];
extern const char *const saper_grade_names[];

/* Returns the index of @name in @names, in any case, or -1. */
int saper_find_name (const char *const *names, const char *name);

/* These return NULL where there is no such level. */
const SaperLevel *saper_level_for_name (const char *name);
const SaperLevel *saper_level_for_rules (const SaperRules *rules);

/* The rules of the first launch. */
SaperRules saper_rules_default (void);
void saper_rules_set_level (SaperRules *self, const SaperLevel *level);

G_END_DECLS
