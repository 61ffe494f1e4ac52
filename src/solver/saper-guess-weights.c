#include "solver/saper-guess-weights.h"

/* Without and with a third ply, as tests/bench/fit-guess.c prints them. The traits overlap, so one
 * weight says little alone. */
static const double weights[SAPER_N_TRAITS][2] = {
  [SAPER_TRAIT_SCORE] = { 0.6900, 0.6996 },
  [SAPER_TRAIT_RISK] = { -0.1280, -0.1238 },
  [SAPER_TRAIT_INTERIOR] = { -0.0032, -0.0045 },
  [SAPER_TRAIT_UNKNOWN] = { -0.0029, -0.0025 },
  [SAPER_TRAIT_STRANGERS] = { 0.0048, 0.0039 },
  [SAPER_TRAIT_ENCLOSED] = { -0.0059, -0.0034 },
  [SAPER_TRAIT_EDGE] = { -0.0046, -0.0053 },
  [SAPER_TRAIT_CORNER] = { 0.0056, 0.0032 },
  [SAPER_TRAIT_ONE_SAFE] = { -0.0411, -0.0507 },
  [SAPER_TRAIT_TWO_SAFE] = { -0.0012, -0.0125 },
  [SAPER_TRAIT_THREE_SAFE] = { 0.0097, 0.0092 },
  [SAPER_TRAIT_STUCK_RISK] = { 0.0280, 0.5405 },
  [SAPER_TRAIT_ONE_SAFE_RISK] = { -0.0146, 0.1188 },
  [SAPER_TRAIT_MANY_SAFE_RISK] = { 0.0238, -0.0055 },
  [SAPER_TRAIT_STUCK_SECOND_RISK] = { -0.1435, -0.0018 },
  [SAPER_TRAIT_STUCK_BLANK] = { 0.0388, 0.0139 },
  [SAPER_TRAIT_NO_BLANK] = { -0.0155, -0.0124 },
  [SAPER_TRAIT_NO_BLANK_RISK] = { -0.1251, -0.1080 },
  [SAPER_TRAIT_NO_WAY_OUT] = { -0.0457, -0.0394 },
  [SAPER_TRAIT_SAFE_STRANGERS] = { -0.0034, -0.0008 },
  [SAPER_TRAIT_DEAD_SAFE] = { -0.0042, -0.0045 },
  [SAPER_TRAIT_MINES] = { -0.0056, -0.0045 },
  [SAPER_TRAIT_DOUBT] = { -0.0232, -0.0138 },
  [SAPER_TRAIT_ENCLOSED_DOUBT] = { -0.0037, -0.0072 },
  [SAPER_TRAIT_REGIONS] = { -0.0047, -0.0022 },
  [SAPER_TRAIT_FIXED_REGIONS] = { 0.0025, 0.0040 },
  [SAPER_TRAIT_INTERIOR_MINES] = { 0.0000, 0.0450 },
  [SAPER_TRAIT_ONE_SAFE_SCORE] = { 0.0000, 0.4355 },
  [SAPER_TRAIT_STUCK_SCORE] = { 0.0000, 0.5640 },
};

double
saper_prospect_get_worth (const SaperProspect *prospect, gboolean is_deep)
{
  double sum = 0;

  for (int t = 0; t < SAPER_N_TRAITS; t++)
    sum += weights[t][is_deep ? 1 : 0] * prospect->traits[t];

  return sum;
}
