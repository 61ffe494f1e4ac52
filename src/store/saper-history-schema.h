#pragma once

#include "store/saper-history-db.h"

G_BEGIN_DECLS

/* The versions of the tables, for use inside the store. Failures go to the connection. */

typedef enum
{
  SAPER_SCHEMA_BLANK,
  SAPER_SCHEMA_OLD,
  SAPER_SCHEMA_CURRENT, /* or the connection has failed */
} SaperSchemaAge;

/* Fails if the file is no history, or one of a later version. */
SaperSchemaAge saper_schema_check (SaperDb *db);

/* Checks the file and brings its tables up to date, within the transaction that is open. That is
 * quick, because the games whose figures must be worked out again are only noted as outdated. */
void saper_schema_upgrade (SaperDb *db);

/* Whether any game is outdated. With a @category (nullable), whether any of its own wins is. */
gboolean saper_schema_has_outdated (SaperDb *db, const SaperCategory *category);

/* Measures some on all cores, for a fraction of a second. A damaged one keeps its figures. */
void saper_schema_measure_some (SaperDb *db);

G_END_DECLS
