#pragma once

#include "solver/saper-look-ahead.h"

/* One finalist, played out. A file of trials is these as they lie in memory. */
typedef struct
{
  float rank; /* 0 starts the trials of another fork */
  float value;
  float traits[SAPER_N_TRAITS]; /* those of the third ply are NAN if it had none */
} Trial;
