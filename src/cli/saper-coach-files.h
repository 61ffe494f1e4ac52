#pragma once

#include "cli/saper-coach-report.h"
#include "store/saper-history-entry.h"

G_BEGIN_DECLS

/**
 * saper_coach_files:
 * @paths: ended by NULL
 * @category: (nullable): the only kind of game to weigh
 *
 * Works the games out on all cores, and weighs them in the order of their dates. It reports a bad
 * file and goes on.
 *
 * Returns: the exit status
 */
int saper_coach_files (char **paths, const SaperCategory *category, SaperCoachReport *report);

G_END_DECLS
