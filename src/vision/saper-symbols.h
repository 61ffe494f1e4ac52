#pragma once

#include "core/saper-position.h"
#include "vision/saper-shape.h"

G_BEGIN_DECLS

/* A symbol's name is a SaperCell up to SAPER_CELL_FLAG. Two have a meaning of their own: */
#define SAPER_NAME_NONE SAPER_CELL_EMPTY  /* no symbol, but a shine or the pointer */
#define SAPER_NAME_MINE SAPER_CELL_HIDDEN /* which the player could not see while playing */
#define SAPER_N_NAMES (SAPER_CELL_FLAG + 1)

static inline gboolean
saper_name_is_number (int name)
{
  return name >= 1 && name <= 8;
}

/* Sets how much @shape is like each symbol, from 0 to 1. */
void saper_symbols_match (const SaperShape *shape, float likeness[SAPER_N_NAMES]);

G_END_DECLS
