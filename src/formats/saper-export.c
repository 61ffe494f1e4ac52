#include "formats/saper-export.h"

#include <string.h>

#include "formats/saper-text.h"

SaperExport
saper_export_for_file (GFile *file)
{
  static const char *const endings[] = { ".evf", ".rawvf", NULL };
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  return dot != NULL ? (SaperExport) saper_find_name (endings, dot) : SAPER_EXPORT_NONE;
}

void
saper_export_set_player (SaperRecord *record, const char *name)
{
  if (record->player != NULL)
    return;

  record->aids = saper_export_get_aids (record);
  record->player = saper_text_dup_name (name);
}

/* Every replay that is read gets SAPER_AID_SEEN, which says nothing about its player. */
gboolean
saper_export_is_converted (const SaperRecord *record)
{
  return record->player != NULL && (record->aids & SAPER_AID_SEEN) != 0;
}

SaperAids
saper_export_get_aids (const SaperRecord *record)
{
  SaperAids aids = record->aids & ~SAPER_AID_SEEN;

  if (record->player == NULL && (record->aids & SAPER_AID_SEEN) != 0)
    aids |= SAPER_AID_KNOWN;
  for (guint i = 0; i < record->moves->len; i++)
    if (g_array_index (record->moves, SaperMove, i).by_solver)
      aids |= SAPER_AID_HELP;

  return aids;
}
