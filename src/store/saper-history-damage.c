#include "store/saper-history-damage.h"

#include <glib/gi18n.h>

static char *
describe (const SaperDamage *self, const char *opening)
{
  GString *text = g_string_new (opening);

  g_string_append_printf (
      g_string_append_c (text, ' '),
      ngettext ("%d game was salvaged.", "%d games were salvaged.", self->n_salvaged),
      self->n_salvaged);
  if (self->n_lost > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("%d game could not be read.", "%d games could not be read.", self->n_lost),
        self->n_lost);

  return g_string_free (text, FALSE);
}

char *
saper_damage_describe_history (const SaperDamage *self)
{
  g_autofree char *opening =
      g_strdup_printf (_ ("The history was damaged, and was set aside as %s."), self->kept_as);

  return describe (self, opening);
}

char *
saper_damage_describe_backup (const SaperDamage *self)
{
  return describe (self, _ ("The backup is damaged."));
}
