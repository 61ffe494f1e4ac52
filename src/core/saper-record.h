#pragma once

#include "core/saper-layout.h"
#include "core/saper-rules.h"

G_BEGIN_DECLS

typedef enum
{
  SAPER_MOVE_OPEN,
  SAPER_MOVE_MARK,
  SAPER_MOVE_CHORD,
} SaperMoveKind;

/* The names in commands and files, in the order of the enum, ended by NULL. */
extern const char *const saper_move_names[];

typedef struct
{
  gint64 time; /* milliseconds on the game's clock, which starts when the first cell opens */
  SaperMoveKind kind;
  int cell;
} SaperMove;

/* A whole game as a plain value. */
typedef struct
{
  SaperRules rules;
  guint64 seed;
  SaperLayout *layout; /* NULL until it is dealt */
  GArray *moves;       /* SaperMove, those that changed nothing included */
} SaperRecord;

/* Returns (transfer full) a game with no layout and no moves. */
SaperRecord *saper_record_new (const SaperRules *rules, guint64 seed);
void saper_record_free (SaperRecord *self);

/* Keeps a reference to @layout, and takes its size and mines as the rules'. */
void saper_record_set_layout (SaperRecord *self, SaperLayout *layout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperRecord, saper_record_free)

G_END_DECLS
