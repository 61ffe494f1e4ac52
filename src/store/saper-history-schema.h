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

/* Checks the file and brings it up to date, within the transaction that is open. */
void saper_schema_upgrade (SaperDb *db);

G_END_DECLS
