#pragma once

#include "core/saper-layout.h"
#include "core/saper-random.h"
#include "solver/saper-counter.h"

G_BEGIN_DECLS

/* Returns (transfer full) one of the layouts that agree with @knowledge, each as likely. @counter
 * has just been run on it with the total, and was exact. */
SaperLayout *saper_sample_layout (const SaperCounter *counter, const SaperKnowledge *knowledge,
                                  SaperRandom *random);

G_END_DECLS
