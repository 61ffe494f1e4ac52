#include "cli/saper-recovery.h"

#include "core/saper-error.h"
#include "store/saper-history.h"

void
saper_recovery_print (const SaperDamage *damage)
{
  g_autofree char *notice = damage->found ? saper_damage_describe_history (damage) : NULL;

  if (notice != NULL)
    g_printerr ("%s\n", notice);
}

gboolean
saper_recovery_try (GError **failure, GError **error)
{
  SaperDamage damage;

  if (*failure == NULL)
    return FALSE;
  if (!g_error_matches (*failure, SAPER_ERROR, SAPER_ERROR_INVALID))
    {
      g_propagate_error (error, g_steal_pointer (failure));
      return FALSE;
    }

  g_clear_error (failure);
  if (!saper_history_repair (&damage, NULL, error))
    return FALSE;

  saper_recovery_print (&damage);
  return TRUE;
}
