#pragma once

#include "review/saper-split.h"

G_BEGIN_DECLS

#define SAPER_MAX_FINDINGS 3
#define SAPER_MAX_PERIODS 12

/* With fewer games than this there is never a finding. */
#define SAPER_LEAST_GAMES 5

/* Travel is no finding: it is the measure of the others. */
typedef enum
{
  SAPER_COST_IDEA,
  SAPER_COST_WASTED_CLICKS,
  SAPER_COST_NEEDLESS_FLAGS,
} SaperCostKind;

/* The later half of the games against the earlier. */
typedef enum
{
  SAPER_TREND_UNKNOWN, /* too few games */
  SAPER_TREND_STEADY,  /* any change is within noise */
  SAPER_TREND_FALLING, /* it costs less now */
  SAPER_TREND_RISING,
} SaperTrend;

/* Something that costs this player time beyond doubt. Times are milliseconds a game. (The solver
 * has its own SaperFinding.) */
typedef struct
{
  SaperCostKind kind;
  SaperIdea idea; /* only for SAPER_COST_IDEA */
  double ms;
  double margin; /* of @ms, either way, at 95% */
  double moves;  /* a game */
  SaperTrend trend;
  double earlier; /* @ms in each half of the games, were all games equally long */
  double later;
  double periods[SAPER_MAX_PERIODS]; /* the same in equal runs of games, the oldest first */
  int n_periods;
} SaperCost;

/* A plain value. */
typedef struct
{
  guint games;
  SaperSplit total;
  gboolean too_few;                       /* games to tell; then there are no findings */
  int n_findings;                         /* 0 also where nothing stands out */
  SaperCost findings[SAPER_MAX_FINDINGS]; /* the dearest first */
} SaperAdvice;

/* Weighs @n @timings of one player, the oldest first. A thousand Expert games take about a tenth
 * of a second, so call it off the main thread. */
SaperAdvice saper_advice_weigh (const SaperTiming *const *timings, guint n);

G_END_DECLS
