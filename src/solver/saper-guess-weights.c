#include "solver/saper-guess-weights.h"

/* Without and with a third ply, as tests/bench/fit-guess.c prints them. The traits overlap, so one
 * weight says little alone. */
static const double weights[SAPER_N_TRAITS][2] = {
  [SAPER_TRAIT_SCORE] = { 0.6780, 0.7110 },
  [SAPER_TRAIT_RISK] = { -0.1374, -0.1256 },
  [SAPER_TRAIT_INTERIOR] = { -0.0057, -0.0068 },
  [SAPER_TRAIT_UNKNOWN] = { -0.0032, -0.0026 },
  [SAPER_TRAIT_STRANGERS] = { 0.0051, 0.0047 },
  [SAPER_TRAIT_ENCLOSED] = { -0.0058, -0.0033 },
  [SAPER_TRAIT_EDGE] = { -0.0056, -0.0064 },
  [SAPER_TRAIT_CORNER] = { 0.0053, 0.0042 },
  [SAPER_TRAIT_ONE_SAFE] = { -0.0380, -0.0350 },
  [SAPER_TRAIT_TWO_SAFE] = { 0.0002, -0.0198 },
  [SAPER_TRAIT_THREE_SAFE] = { 0.0053, 0.0093 },
  [SAPER_TRAIT_STUCK_RISK] = { 0.0284, 0.3916 },
  [SAPER_TRAIT_ONE_SAFE_RISK] = { -0.0455, 0.0407 },
  [SAPER_TRAIT_MANY_SAFE_RISK] = { 0.0077, 0.0316 },
  [SAPER_TRAIT_STUCK_SECOND_RISK] = { -0.1575, -0.0644 },
  [SAPER_TRAIT_STUCK_BLANK] = { 0.0523, 0.0247 },
  [SAPER_TRAIT_NO_BLANK] = { -0.0101, -0.0093 },
  [SAPER_TRAIT_NO_BLANK_RISK] = { -0.1585, -0.0280 },
  [SAPER_TRAIT_NO_WAY_OUT] = { -0.0524, -0.0210 },
  [SAPER_TRAIT_SAFE_STRANGERS] = { -0.0022, 0.0008 },
  [SAPER_TRAIT_DEAD_SAFE] = { -0.0047, -0.0050 },
  [SAPER_TRAIT_MINES] = { -0.0063, -0.0046 },
  [SAPER_TRAIT_DOUBT] = { -0.0223, -0.0152 },
  [SAPER_TRAIT_ENCLOSED_DOUBT] = { -0.0063, -0.0092 },
  [SAPER_TRAIT_REGIONS] = { -0.0041, -0.0022 },
  [SAPER_TRAIT_FIXED_REGIONS] = { 0.0038, 0.0054 },
  [SAPER_TRAIT_INTERIOR_MINES] = { 0.0000, 0.0393 },
  [SAPER_TRAIT_STUCK_SCORE] = { 0.0000, 0.5110 },
  [SAPER_TRAIT_ONE_SAFE_SCORE] = { 0.0000, 0.5736 },
  [SAPER_TRAIT_FEW_SAFE_SCORE] = { 0.0000, 0.3485 },
  [SAPER_TRAIT_FEW_SAFE] = { 0.0000, 0.0174 },
};

double
saper_prospect_get_worth (const SaperProspect *prospect, gboolean is_deep)
{
  double sum = 0;

  for (int t = 0; t < SAPER_N_TRAITS; t++)
    sum += weights[t][is_deep ? 1 : 0] * prospect->traits[t];

  return sum;
}
