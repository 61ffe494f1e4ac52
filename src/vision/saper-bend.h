#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A GtkGrid gives its spare pixels to its first cells, one each, so the lines between cells stray
 * from an even pitch: most of all where the cells become smaller. All zero is no bend. */
typedef struct
{
  double knee;   /* where they stray most, */
  double height; /* and how far, in pixels */
  double rise;   /* for each pixel before the knee */
  double fall;
} SaperBend;

/* Returns the true place of what an even pitch would put at @place. */
static inline double
saper_bend_apply (const SaperBend *self, double place)
{
  double past = place - self->knee;

  return place + self->height + past * (past < 0 ? self->rise : -self->fall);
}

G_END_DECLS
