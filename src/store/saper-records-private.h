#pragma once

#include "store/saper-history-db.h"
#include "store/saper-records.h"

G_BEGIN_DECLS

/* For use inside the store. Each leaves the game @id out, and failures go to the connection. */

/* Returns the best time under @rules, or -1. */
gint64 saper_records_find_best_time (SaperDb *db, const SaperRuleSet *rules, const char *id);

/* Returns what a ranked win with these @figures sets. */
SaperNewRecords saper_records_find_new (SaperDb *db, const SaperRuleSet *rules, const char *id,
                                        const double figures[SAPER_N_FIGURES]);

/* Whether the category of @rules has records under other rules. */
gboolean saper_records_have_other_rules (SaperDb *db, const SaperRuleSet *rules);

G_END_DECLS
