/* Compares the grounds of cells, in levels of lightness. */

#include "vision/saper-ground.h"

#include <math.h>

static inline float
square (float value)
{
  return value * value;
}

static inline float
square_distance (const SaperColour *first, const SaperColour *second)
{
  return square (first->at[0] - second->at[0]) + square (first->at[1] - second->at[1])
         + square (first->at[2] - second->at[2]);
}

float
saper_colour_distance (const SaperColour *self, const SaperColour *other)
{
  return sqrtf (square_distance (self, other));
}

float
saper_ground_distance (const SaperGround *self, const SaperGround *other)
{
  return sqrtf (square_distance (&self->colour, &other->colour)
                + square (self->shine - other->shine) + square (self->shade - other->shade) / 2
                + square (self->slope - other->slope) / 6);
}

void
saper_grounds_add (SaperGrounds *self, const SaperGround *ground)
{
  /* It grows choosier as it fills, so that late cells find room too. */
  if (self->n < (int) G_N_ELEMENTS (self->at)
      && saper_grounds_distance (self, ground) > 2 + (float) self->n / 12)
    self->at[self->n++] = *ground;
}

float
saper_grounds_distance (const SaperGrounds *self, const SaperGround *ground)
{
  float nearest = 255;

  for (int i = 0; i < self->n; i++)
    {
      float distance = saper_ground_distance (&self->at[i], ground);

      nearest = MIN (nearest, distance);
    }

  return nearest;
}
