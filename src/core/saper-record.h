#pragma once

#include "core/saper-board.h"
#include "core/saper-rules.h"

G_BEGIN_DECLS

typedef enum
{
  SAPER_MOVE_OPEN,
  SAPER_MOVE_MARK,
  SAPER_MOVE_CHORD,
  SAPER_MOVE_QUESTIONS, /* switches question marks on or off; its cell is 0 */

} SaperMoveKind;

/* How a game stands, by SaperState, in JSON and CSV; ended by NULL. */
extern const char *const saper_result_names[];

/* The names of the first three in commands and files, ended by NULL. */
extern const char *const saper_move_names[];

typedef struct
{
  gint64 time; /* milliseconds on the game's clock, which starts when the first cell opens */
  SaperMoveKind kind;
  int cell;
  gboolean changed; /* whether it changed a cell; playing it sets this */
  gboolean by_solver;
} SaperMove;

/* Lists the cells that @move would open directly in @position, and returns how many there are. */
int saper_move_list_cells (const SaperMove *move, const SaperPosition *position, int cells[8]);

/* The steps of a path across one cell. */
#define SAPER_PATH_STEPS 16
#define SAPER_MAX_PATH_POINTS 50000

/* Where the pointer was, from the board's top left. It may be off the board. */
typedef struct
{
  gint64 time;
  gint16 x;
  gint16 y;
} SaperPathPoint;

/* What keeps a game out of the best times. */
typedef enum
{
  SAPER_AID_PAUSE = 1 << 0,
  SAPER_AID_RESUME = 1 << 1,
  SAPER_AID_UNDO = 1 << 2,
  SAPER_AID_HELP = 1 << 3,
  SAPER_AID_SEEN = 1 << 4,   /* the board could be known before */
  SAPER_AID_SOLVER = 1 << 5, /* the solver made the move that first ended the game */
  SAPER_AID_KNOWN = 1 << 6,  /* another program's file says that its player knew the board */
} SaperAids;

#define SAPER_ID_SIZE 37

/* A whole game as a plain value. */
typedef struct
{
  char id[SAPER_ID_SIZE]; /* a UUID that the game keeps for life */
  SaperRules rules;
  guint64 seed;
  SaperLayout *layout; /* NULL until it is dealt */
  int start;           /* the cell that the layout was dealt for, or SAPER_NO_CELL */
  GArray *moves;  /* SaperMove, those that changed nothing included and those undone left out */
  gint64 started; /* Unix time in milliseconds of the first reveal, or 0 */
  gint64 clock;   /* milliseconds played, no fewer than the last move's */
  SaperAids aids;
  SaperState first_ending; /* which an undo never takes back */
  GArray *path;            /* SaperPathPoint, in order of time; it may be empty */
  char *player;            /* valid UTF-8 from another program's file, or NULL */
  SaperPosition *given;    /* the numbers and marks that a game played on began with, or NULL */
  guint n_thinnings;       /* how often the path has lost every other point */
} SaperRecord;

/* A place in a record: after so many moves and so many points of the path. */
typedef struct
{
  guint n_moves;
  guint n_points;
} SaperRecordMark;

/* Returns (transfer full) a game with a new id, no layout and no moves. */
SaperRecord *saper_record_new (const SaperRules *rules, guint64 seed);

/* Returns (transfer full) such a game that begins as @model did: its rules, seed, layout, start
 * and given position. */
SaperRecord *saper_record_new_like (const SaperRecord *model);

/* Returns (transfer full) a copy that another thread may use. It shares the layout. */
SaperRecord *saper_record_copy (const SaperRecord *self);
void saper_record_free (SaperRecord *self);

SaperRecordMark saper_record_get_end (const SaperRecord *self);

/* Returns the last place that is after neither. */
static inline SaperRecordMark
saper_record_mark_min (SaperRecordMark a, SaperRecordMark b)
{
  return (SaperRecordMark){ MIN (a.n_moves, b.n_moves), MIN (a.n_points, b.n_points) };
}

/* Returns (transfer full) a copy without the moves and points before @from. */
SaperRecord *saper_record_dup_tail (const SaperRecord *self, SaperRecordMark from);

/* Makes @self what @tail (transfer full) was cut from, keeping its own moves and points before @at.
 * Like cutting, it costs only as much as the tail is long. */
void saper_record_splice (SaperRecord *self, SaperRecordMark at, SaperRecord *tail);

/* Returns (transfer full) (nullable) what the player made of the game: a copy without the solver's
 * last moves, so that a game which the solver finished is abandoned. NULL if none of it is theirs,
 * or if it began from a given position and so is no whole game. */
SaperRecord *saper_record_dup_own (const SaperRecord *self);

/* Keeps a reference to @layout, and takes its size and mines as the rules'. */
void saper_record_set_layout (SaperRecord *self, SaperLayout *layout);

/* Adds to the path, unless the pointer has not moved. Beyond SAPER_MAX_PATH_POINTS it drops every
 * other point, so a game of any length stays quick to save. */
void saper_record_add_point (SaperRecord *self, gint64 time, int x, int y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperRecord, saper_record_free)

G_END_DECLS
