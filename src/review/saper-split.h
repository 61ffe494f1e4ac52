#pragma once

#include "review/saper-pace.h"

G_BEGIN_DECLS

/* Where the time of one move went, in milliseconds. A move with an idea also answers for the wasted
 * clicks just before it, so @travel, @thinking and their @wasted add up to its @span. */
typedef struct
{
  gint64 span;     /* since the last move that was not wasted; 0 for a wasted click */
  gint64 travel;   /* the usual time over its distance */
  gint64 wasted;   /* only for a wasted click: what it cost */
  gint64 thinking; /* beyond the usual time, so it is negative for a quicker move */
} SaperMoveSplit;

/* Where the time of one game or of many went, in milliseconds. @travel, @wasted and all of @lost
 * add up to @time exactly. */
typedef struct
{
  gint64 time;
  gint64 travel;
  gint64 wasted;
  gint64 lost[SAPER_N_IDEAS]; /* the thinking; it may be negative */
  gint64 moves[SAPER_N_IDEAS];
  gint64 n_wasted;
  gint64 needless_flags; /* the part of @travel that they took */
  gint64 n_needless_flags;
} SaperSplit;

/* Splits the game of @timing at @pace. @moves (nullable) gets an entry for each of its moves. */
SaperSplit saper_split_measure (const SaperTiming *timing, const SaperPace *pace,
                                SaperMoveSplit *moves);

void saper_split_add (SaperSplit *self, const SaperSplit *other);

/* Returns the sum of what all ideas lost. */
gint64 saper_split_get_thinking (const SaperSplit *self);

/* Whether a move lost enough to be worth a look. */
gboolean saper_move_split_is_slow (const SaperMoveSplit *self);

G_END_DECLS
