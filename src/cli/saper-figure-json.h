#pragma once

#include <json-glib/json-glib.h>
#include <math.h>

#include "core/saper-figure.h"

G_BEGIN_DECLS

/* Sets a member for each figure of @use, which is null if the figure has no value. */
static inline void
saper_json_set_figures (JsonObject *object, SaperFigureUse use,
                        const double values[SAPER_N_FIGURES])
{
  SaperFigure figures[SAPER_N_FIGURES];
  int n = saper_figure_list (use, figures);

  for (int i = 0; i < n; i++)
    {
      const char *key = saper_figures[figures[i]].key;
      double value = values[figures[i]];

      if (isnan (value))
        json_object_set_null_member (object, key);
      else if (saper_figure_is_whole (figures[i]))
        json_object_set_int_member (object, key, (gint64) value);
      else
        json_object_set_double_member (object, key, value);
    }
}

G_END_DECLS
