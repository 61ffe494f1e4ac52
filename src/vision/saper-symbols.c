/* The common ways to draw each symbol, as pen strokes. */

#include "vision/saper-symbols.h"

#include <math.h>

typedef struct
{
  guint8 name;
  /* Points are two digits, x and y, in a box from 00 to 99 that is about two thirds as wide as it
   * is high. A line joins each to the last, unless a comma lifts the pen. Solid areas are hatched.
   */
  const char *strokes;
} Drawing;

/* clang-format off */
static const Drawing drawings[] = {
  { 1, "50 59" },
  { 1, "22 60 69" },
  { 1, "21 60 69" },
  { 1, "11 50 59,19 99" },
  { 1, "13 50 59,19 99" },
  { 1, "21 50 59,29 89" },
  { 2, "02 11 30 60 81 82 74 18 09 99" },
  { 2, "11 30 60 81 83 66 19 99" },
  { 2, "02 01 20 70 91 93 74 26 07 09 99" },
  { 2, "00 80 91 94 15 06 09 99" },
  { 2, "12 21 40 60 81 83 66 19 89 97" },
  { 3, "11 30 60 81 83 54 34,54 85 97 88 69 29 08" },
  { 3, "00 70 91 93 74 34,74 96 98 79 09" },
  { 3, "10 80 44 75 96 88 69 29 08" },
  { 3, "12 21 40 60 81 82 44 75 96 88 59 29 18" },
  { 4, "79 70 06 96" },
  { 4, "79 70 60 07 97" },
  { 4, "30 04 94,70 79" },
  { 4, "10 05 95,80 89" },
  { 4, "40 06 96,73 79" },
  { 5, "80 20 14 43 74 96 88 59 29 08" },
  { 5, "90 00 04 74 95 98 79 09" },
  { 5, "80 30 23 64 85 87 78 49 19" },
  { 6, "80 40 21 04 07 28 49 69 88 96 74 44 05" },
  { 6, "80 20 01 08 29 79 98 95 74 04" },
  { 6, "60 32 05 07 28 49 69 88 96 74 34 15" },
  { 7, "00 90 39" },
  { 7, "00 90 92 56 49" },
  { 7, "02 00 90 49" },
  { 8, "44 13 11 30 60 81 83 54 25 07 18 39 69 88 97 75 44" },
  { 8, "20 70 91 93 74 24 03 01 20,24 06 08 29 79 98 96 74" },
  { SAPER_CELL_QUESTION, "12 21 40 60 81 83 55 56,59 59" },
  { SAPER_CELL_QUESTION, "11 30 60 81 82 44 45,49 49" },
  { SAPER_CELL_FLAG, "68 60 02 64,51 22 53,09 99,38 78" },
  { SAPER_CELL_FLAG, "60 12 63 60,09 99,38 78,57 57" },
  { SAPER_CELL_FLAG, "50 12 53 50,53 67,09 99,28 88,47 77" },
  { SAPER_CELL_FLAG, "99 90 03 96,81 33 85,83 53" },
  { SAPER_CELL_FLAG, "89 80 02 85,71 32 74" },
  { SAPER_CELL_FLAG, "79 70 00 04 74,01 71,02 72,03 73,49 99" },
  { SAPER_CELL_FLAG, "49 00 91 25,21 61 33" },
  { SAPER_CELL_FLAG, "69 60 02 64,51 22 53,39 99" },
  { SAPER_CELL_FLAG, "60 02 64 60,51 22 53,19 99" },
  { SAPER_CELL_FLAG, "39 30 92 35,41 72 43,09 69" },
  { SAPER_CELL_FLAG, "09 00 93 05,11 63 14,12 33" },
  { SAPER_CELL_FLAG, "19 10 92 14,21 62 23,09 39" },
  { SAPER_CELL_FLAG, "09 00 90 95 05,01 91,02 92,03 93,04 94" },
  { SAPER_CELL_FLAG, "00 94 09 00,12 64 17,14 44 15" },
  /* The letter. */
  { SAPER_CELL_FLAG, "80 10 19,14 74" },
  /* A wrong flag, crossed out at the end of a game. */
  { SAPER_CELL_FLAG, "00 99,90 09" },
  { SAPER_CELL_FLAG, "00 99,90 09,39 30 82 34,09 69" },
};
/* clang-format on */

static const float pens[] = { 1.0F, 1.8F };

#define N_PENS G_N_ELEMENTS (pens)
#define N_MINES 4
#define N_MODELS (G_N_ELEMENTS (drawings) * N_PENS + N_MINES)

typedef struct
{
  guint8 name;
  SaperShape shape;
} Model;

/* Draws a line with round ends and a soft edge. */
static void
draw_line (SaperInk *ink, float x0, float y0, float x1, float y1, float radius)
{
  float dx = x1 - x0, dy = y1 - y0, reach = radius + 1;
  float scale = 1 / (dx * dx + dy * dy + 1e-6F);
  int right = MIN ((int) (MAX (x0, x1) + reach), SAPER_PATCH - 1);
  int bottom = MIN ((int) (MAX (y0, y1) + reach), SAPER_PATCH - 1);

  for (int y = MAX ((int) (MIN (y0, y1) - radius), 0); y <= bottom; y++)
    for (int x = MAX ((int) (MIN (x0, x1) - radius), 0); x <= right; x++)
      {
        float px = (float) x - x0, py = (float) y - y0;
        float along = CLAMP ((px * dx + py * dy) * scale, 0, 1);
        float cover;

        px -= along * dx;
        py -= along * dy;
        cover = 0.5F + 0.6F * (radius - sqrtf (px * px + py * py));
        ink->at[y][x] = CLAMP (cover, ink->at[y][x], 1);
      }
}

static void
draw_strokes (SaperInk *ink, const char *strokes, float radius)
{
  float last_x = 0, last_y = 0;

  for (const char *point = strokes;; point += 3)
    {
      float x = 7.5F + (float) (point[0] - '0'), y = 5 + 1.45F * (float) (point[1] - '0');

      if (point > strokes && point[-1] == ' ')
        draw_line (ink, last_x, last_y, x, y, radius);
      if (point[2] == '\0')
        return;
      last_x = x;
      last_y = y;
    }
}

/* A ball, bare or with spikes, and perhaps a glint. */
static void
draw_mine (SaperInk *ink, gboolean spiked, gboolean glint)
{
  draw_line (ink, 12, 12, 12, 12, 6.5F);
  for (int i = 0; spiked && i < 8; i++)
    draw_line (ink, 12, 12, 12 + 8.5F * cosf ((float) (i * G_PI_4)),
               12 + 8.5F * sinf ((float) (i * G_PI_4)), 0.9F);
  for (int i = 0; glint && i < 9; i++)
    ink->at[9 + i / 3][9 + i % 3] = 0.3F;
}

static gpointer
make_models (gpointer data)
{
  Model *models = data;

  for (gsize i = 0; i < N_MODELS; i++)
    {
      SaperInk ink = { 0 };

      if (i < N_MINES)
        {
          models[i].name = SAPER_NAME_MINE;
          draw_mine (&ink, i % 2 == 1, i >= 2);
        }
      else
        {
          const Drawing *drawing = &drawings[(i - N_MINES) / N_PENS];

          models[i].name = drawing->name;
          draw_strokes (&ink, drawing->strokes, pens[(i - N_MINES) % N_PENS]);
        }
      saper_shape_measure (&models[i].shape, &ink);
    }

  return models;
}

void
saper_symbols_match (const SaperShape *shape, float likeness[SAPER_N_NAMES])
{
  static Model models[N_MODELS];
  static GOnce once = G_ONCE_INIT;

  g_once (&once, make_models, models);
  for (int name = 0; name < SAPER_N_NAMES; name++)
    likeness[name] = 0;

  for (gsize i = 0; i < N_MODELS; i++)
    {
      float match = saper_shape_compare (shape, &models[i].shape);

      likeness[models[i].name] = MAX (likeness[models[i].name], match);
    }
}
