#pragma once

#include <gio/gio.h>

#include "store/saper-history-entry.h"

G_BEGIN_DECLS

/* The best ranked wins, claimed ones included. Of equal games the earlier holds the record. Any
 * thread may ask, and the time depends on the size of the answer, not of the history. */

#define SAPER_N_RECORD_FIGURES 3
#define SAPER_N_QUICKEST 10

/* Time, 3BV/s and efficiency. */
extern const SaperFigure saper_record_figures[SAPER_N_RECORD_FIGURES];

/* The rules that share records. What the mode ignores has one fixed value: a no-guess game starts
 * with an opening, a fair one never on a mine, and only a no-guess one has a grade. */
typedef struct
{
  SaperCategory category;
  SaperFirstClick first_click;
  SaperGrade grade;
} SaperRuleSet;

SaperRuleSet saper_rule_set_for_rules (const SaperRules *rules);
gboolean saper_rule_set_equal (const SaperRuleSet *self, const SaperRuleSet *other);

typedef struct
{
  SaperRuleSet rules;
  SaperEntry best[2][SAPER_N_RECORD_FIGURES]; /* of all, then of no-flag play; row 0 for none */
  GArray *quickest;                           /* SaperEntry, up to SAPER_N_QUICKEST */
  GArray *by_bbbv; /* SaperEntry: the quickest for each 3BV that has a win, from the lowest */
} SaperRecords;

/**
 * saper_records_list:
 * @category: (nullable): NULL for all, by mode and then from small to large
 *
 * Returns: (transfer full) (nullable): a SaperRecords for each set of rules that has a ranked win
 */
GPtrArray *saper_records_list (const SaperCategory *category, GCancellable *cancellable,
                               GError **error);
void saper_records_list_async (const SaperCategory *category, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data);
GPtrArray *saper_records_list_finish (GAsyncResult *result, GError **error);

/* The records that one game sets. */
typedef struct
{
  gboolean best[2][SAPER_N_RECORD_FIGURES]; /* as in SaperRecords */
  gboolean for_bbbv;
} SaperNewRecords;

G_END_DECLS
