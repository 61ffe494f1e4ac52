#include "store/saper-history-entry.h"

#include <math.h>

SaperCategory
saper_category_for_rules (const SaperRules *rules)
{
  return (SaperCategory){ rules->width, rules->height, rules->n_mines, rules->mode };
}

gboolean
saper_category_equal (const SaperCategory *self, const SaperCategory *other)
{
  return self->width == other->width && self->height == other->height
         && self->n_mines == other->n_mines && self->mode == other->mode;
}

gint64
saper_entry_get_time (const SaperEntry *self)
{
  double time = self->figures[SAPER_FIGURE_TIME];

  return isnan (time) ? 0 : (gint64) time;
}

char *
saper_entry_dup_started (const SaperEntry *self)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (self->started / 1000);

  return self->imported && self->started == 0 ? NULL : g_date_time_format_iso8601 (time);
}

const char *
saper_entry_get_grade_name (const SaperEntry *self)
{
  return self->category.mode == SAPER_MODE_NO_GUESS ? saper_grade_names[self->grade] : NULL;
}
