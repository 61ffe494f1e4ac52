#include "cli/saper-history-records.h"

gboolean
saper_history_records_print (gboolean json, GError **error)
{
  return TRUE;
}
