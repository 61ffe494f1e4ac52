#pragma once

#include "core/saper-figure.h"

G_BEGIN_DECLS

/* The room for the name of a verdict or a lesson. */
#define SAPER_STORED_NAME_SIZE 32

/* The games that are compared with each other. */
typedef struct
{
  int width;
  int height;
  int n_mines;
  SaperMode mode;
} SaperCategory;

SaperCategory saper_category_for_rules (const SaperRules *rules);
gboolean saper_category_equal (const SaperCategory *self, const SaperCategory *other);

#define SAPER_PLAYER_SIZE 128

/* What the history lists of a game. */
typedef struct
{
  gint64 row; /* above 0; names the game in this history */
  SaperCategory category;
  gint64 started;    /* Unix time in milliseconds, or 0 if an imported file did not say */
  SaperState result; /* the first ending; SAPER_STATE_PLAYING if it was abandoned */
  double figures[SAPER_N_FIGURES]; /* those without a column have no value */
  SaperFirstClick first_click;
  SaperGrade grade;
  gboolean ranked;                /* the player's own, with no aid, on a new board */
  gboolean imported;              /* whether claimed or not */
  char player[SAPER_PLAYER_SIZE]; /* of an imported game: UTF-8 on one line, cut to fit */
} SaperEntry;

/* What a list of entries is sorted by. */
typedef enum
{
  SAPER_SORT_STARTED,
  SAPER_SORT_PLAYER,
  SAPER_SORT_MINES,
  SAPER_SORT_RESULT,
  SAPER_SORT_RANKED,
  SAPER_SORT_FIGURE, /* plus a SaperFigure that is SAPER_IN_LIST */
} SaperSort;

/* Returns the milliseconds played. */
gint64 saper_entry_get_time (const SaperEntry *self);

/* Returns (transfer full) the start in ISO 8601 and UTC, for files, or NULL if an imported file did
 * not say. */
char *saper_entry_dup_started (const SaperEntry *self);

/* Returns the name of its grade for files, or NULL if its mode has no grades. */
const char *saper_entry_get_grade_name (const SaperEntry *self);

G_END_DECLS
