#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* SplitMix64. Seeds are public, so this sequence may never change; GRand's depends on the
 * environment, and seeding it costs more than dealing a board. */
typedef struct
{
  guint64 state;
} SaperRandom;

static inline guint64
saper_random_next (SaperRandom *self)
{
  guint64 z = self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return z ^ (z >> 31);
}

/* Each pair of @seed and @stream starts an unrelated sequence. */
static inline SaperRandom
saper_random_start (guint64 seed, guint64 stream)
{
  SaperRandom self = { seed };

  self.state = saper_random_next (&self) + stream;
  self.state = saper_random_next (&self);
  return self;
}

/* Returns a number from 0 to @n - 1, each exactly as likely. */
static inline int
saper_random_below (SaperRandom *self, int n)
{
  guint32 range = (guint32) n;
  guint64 product;

  do
    product = (saper_random_next (self) >> 32) * range;
  while ((guint32) product < range && (guint32) product < -range % range);

  return (int) (product >> 32);
}

G_END_DECLS
