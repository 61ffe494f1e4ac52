#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  SAPER_HINT_SAFE,
  SAPER_HINT_MINE,
  SAPER_HINT_GUESS,
} SaperHintKind;

typedef enum
{
  SAPER_PATTERN_NONE,
  SAPER_PATTERN_SINGLE,
  SAPER_PATTERN_1_1,
  SAPER_PATTERN_1_2,
  SAPER_PATTERN_1_2_1,
  SAPER_PATTERN_1_2_2_1,
  SAPER_PATTERN_COUNT, /* counting the mines */
} SaperPattern;

typedef enum
{
  SAPER_FLAGS_OPINIONS, /* a proof takes no help from flags */
  SAPER_FLAGS_TRUSTED,  /* every flag is a known mine */
  SAPER_FLAGS_PROVEN,   /* proven flags are known mines, and a disproved flag comes first */
} SaperFlagUse;

/* How a group of cells is drawn. Sentences name the looks, so each must differ in shape. */
typedef enum
{
  SAPER_LOOK_SHADED,  /* a plain wash: cells beside the point, or those counted so far */
  SAPER_LOOK_STRIPED, /* the cells that are shared, or that are being counted */
  SAPER_LOOK_DOTTED,  /* the cells that the step finds something out about */
  SAPER_N_LOOKS
} SaperLook;

/* How a number is drawn. Sentences say "the circled 2" and "the boxed 1", or "this 2" if alone. */
typedef enum
{
  SAPER_ROLE_CIRCLED,
  SAPER_ROLE_BOXED,
  SAPER_N_ROLES
} SaperRole;

typedef enum
{
  SAPER_STEP_SINGLE,  /* one number settles the dotted cells */
  SAPER_STEP_COMPARE, /* what the striped cells can hold bounds or settles the dotted ones */
  SAPER_STEP_TALLY,   /* the mines of the striped cells are added to those of the shaded ones */
  SAPER_STEP_COUNT,   /* the mines left, less those of the shaded cells, settle the dotted ones */
  SAPER_STEP_SUPPOSE, /* the dotted cell is supposed to be safe, or a mine */
  SAPER_STEP_REFUTE,  /* the last supposition has failed, so its dotted cell is the opposite */
  SAPER_STEP_PLAIN,   /* the only step of a guess, or of a proof that is too long to walk */
} SaperStepKind;

/* Hidden cells that are not settled yet, and how many mines they hold. */
typedef struct
{
  SaperLook look;
  GArray *cells; /* int, in reading order; never empty. In a count it may span the board */
  int least;
  int most;
} SaperStepGroup;

typedef struct
{
  int cell;
  gboolean mine;     /* otherwise safe */
  gboolean supposed; /* it holds only under a supposition, which a later step refutes */
} SaperStepMark;

/**
 * SaperStep:
 *
 * One picture of a proof. It follows from its own numbers, the mine count if it uses that, the
 * hint's known mines, @settled, and what the steps in @from found: the bounds of the dotted cells,
 * or the sum of a tally.
 */
typedef struct
{
  SaperStepKind kind;
  int numbers[SAPER_N_ROLES]; /* open cells, indexed by SaperRole; only the first @n_numbers */
  int n_numbers;
  SaperStepGroup groups[SAPER_N_LOOKS]; /* the first @n_groups; they share no cell and no look */
  int n_groups;
  int from[2]; /* indexes of earlier steps; only the first @n_from */
  int n_from;
  gboolean uses_mine_count;
  gboolean impossible; /* what it shows cannot be met; a SAPER_STEP_REFUTE comes next */
  GArray *settled;     /* SaperStepMark: what earlier steps concluded, and still holds */
  GArray *concluded;   /* SaperStepMark: what this one adds; empty if it only finds a bound */
  char *text;          /* translated, about 160 letters at most; points by looks and roles */
  char *spoken;        /* the same in rows and columns, for screen readers and the terminal */
} SaperStep;

typedef struct
{
  SaperHintKind kind;
  int cell;
  GArray *because; /* int: the open cells that prove it, in reading order */
  gboolean uses_mine_count;
  gboolean wrong_flag; /* the cell is flagged, and safe */
  gboolean exact;      /* otherwise a guess may be needless, or a proof may have numbers to spare */
  double odds;
  SaperPattern pattern;
  char *where; /* a translated sentence that says where to look, without giving the cell away */
  char *text;  /* the translated reason in short, in rows and columns */
  SaperFlagUse flags;

  /* These three are NULL until saper_hint_add_steps(). saper_hint_new_async() calls that itself. */
  GPtrArray *steps;    /* SaperStep: at least one. Unless it is a guess, the last concludes @cell */
  GArray *known_mines; /* int: the flags and shown mines that the steps take for granted */
  char *where_drawn;   /* @where without coordinates, for a picture that marks all of @because */
} SaperHint;

G_END_DECLS
