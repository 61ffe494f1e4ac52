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
  char *text;  /* the translated reason */
} SaperHint;

G_END_DECLS
