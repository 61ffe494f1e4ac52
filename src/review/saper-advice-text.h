#pragma once

#include "review/saper-advice.h"

G_BEGIN_DECLS

/* Returns (transfer full) a translated sentence on why there is no finding, or NULL if there is. */
char *saper_advice_describe_lack (const SaperAdvice *self);

/* All return (transfer none): the name for scripts, which is an idea's, "wasted-clicks" or
 * "needless-flags"; the translated title; the id of the lesson that drills it; and a translated
 * sentence on what to do. */
const char *saper_cost_get_name (const SaperCost *self);
const char *saper_cost_get_title (const SaperCost *self);
const char *saper_cost_get_lesson (const SaperCost *self);
const char *saper_cost_get_tip (const SaperCost *self);

/* Both return (transfer full) a translated sentence: on how much it costs, and on the trend. */
char *saper_cost_describe (const SaperCost *self);
char *saper_cost_describe_trend (const SaperCost *self);

/* Returns (transfer none) the name for scripts: "unknown", "steady", "falling" or "rising". */
const char *saper_trend_get_name (SaperTrend trend);

G_END_DECLS
