/* Resamples one cell of a picture. */

#include "vision/saper-samples.h"

/* The two pixels that make a sample along one axis, as offsets in bytes. */
typedef struct
{
  gssize first;
  gssize second;
  int share; /* of the second, in sixteenths */
} Tap;

static void
place_taps (Tap taps[SAPER_PATCH], const SaperBend *bend, double start, double pitch, int n_pixels,
            int stride)
{
  double step =
      (saper_bend_apply (bend, start + pitch) - saper_bend_apply (bend, start)) / SAPER_PATCH;

  for (int i = 0; i < SAPER_PATCH; i++)
    {
      double place =
          CLAMP (saper_bend_apply (bend, start) + (i + 0.5) * step - 0.5, 0, n_pixels - 1);
      int first = (int) place, second = first + 1, share = (int) (16 * (place - first) + 0.5);

      if (step > 2)
        {
          first = (int) MAX (place + 0.5 - step / 4, 0);
          second = (int) (place + 0.5 + step / 4);
          share = 8;
        }
      taps[i] =
          (Tap){ (gssize) first * stride, (gssize) MIN (second, n_pixels - 1) * stride, share };
    }
}

/* Puts red, green and blue far enough apart to be weighed in one multiplication. */
static inline guint64
spread_pixel (const guint8 *pixel)
{
  return pixel[0] | (guint64) pixel[1] << 16 | (guint64) pixel[2] << 32;
}

static inline guint64
blend (const guint8 *row, const Tap *tap)
{
  return spread_pixel (row + tap->first) * (16 - tap->share)
         + spread_pixel (row + tap->second) * tap->share;
}

void
saper_samples_take (SaperSamples *self, const SaperImage *image, const SaperGrid *grid, int column,
                    int row)
{
  Tap across[SAPER_PATCH], down[SAPER_PATCH];

  place_taps (across, &grid->bend_x, grid->x + column * grid->pitch_x, grid->pitch_x, image->width,
              image->channels);
  place_taps (down, &grid->bend_y, grid->y + row * grid->pitch_y, grid->pitch_y, image->height,
              image->rowstride);

  for (int y = 0; y < SAPER_PATCH; y++)
    for (int x = 0; x < SAPER_PATCH; x++)
      {
        guint64 sum = blend (image->data + down[y].first, &across[x]) * (16 - down[y].share)
                      + blend (image->data + down[y].second, &across[x]) * down[y].share;
        int red = (guint8) (sum >> 8), green = (guint8) (sum >> 24), blue = (guint8) (sum >> 40);
        int light = (5 * red + 9 * green + 2 * blue) >> 4;

        self->at[0][y][x] = (gint16) light;
        self->at[1][y][x] = (gint16) ((blue - light) * 3 / 8);
        self->at[2][y][x] = (gint16) ((red - light) / 2);
      }
}
