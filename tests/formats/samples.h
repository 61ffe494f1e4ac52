#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* One game by "Ola" in every binary format. It is won in 2 seconds with 3 left clicks, a flag and
 * a chord. */
#define SAMPLE_LAYOUT "......*.\n........\n"

typedef struct
{
  const char *format;
  int version; /* for MVF: the year's digit, 0 for no preamble, or minus the size of the tail */
  void (*build) (GString *file, int version);
} Sample;

/* Ended by one without a format. */
extern const Sample samples[];

/* Returns (transfer full) the file. */
GBytes *sample_build (const Sample *self);

G_END_DECLS
