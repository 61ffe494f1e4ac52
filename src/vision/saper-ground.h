#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Colours are lightness, from 0 to 255, and blueness and redness at a smaller weight, because JPEG
 * smears them. */
typedef struct
{
  float at[3];
} SaperColour;

/* A cell without its symbol. */
typedef struct
{
  SaperColour colour;
  float shine; /* how much of its rim is lighter than that, and by how much */
  float shade; /* the same for darker */
  float slope; /* how much lighter the top and the left are than the other sides */
} SaperGround;

/* A few grounds that stand for many. Start it zeroed. */
typedef struct
{
  SaperGround at[96];
  int n;
} SaperGrounds;

float saper_colour_distance (const SaperColour *self, const SaperColour *other);
float saper_ground_distance (const SaperGround *self, const SaperGround *other);

/* Keeps @ground unless a very similar one is there, or there is no room. */
void saper_grounds_add (SaperGrounds *self, const SaperGround *ground);

/* Returns the distance from @ground to the nearest of @self, and at most 255. */
float saper_grounds_distance (const SaperGrounds *self, const SaperGround *ground);

G_END_DECLS
