#include <math.h>

#include "core/saper-geometry.h"
#include "core/saper-random.h"
#include "vision/saper-grid.h"

#define PAGE 236
#define INK 30
#define N_SCENES 12

typedef enum
{
  SKIN_BEVELS,
  SKIN_LINES,
  SKIN_ROUND_TILES,
  SKIN_CHEQUERS,
  SKIN_BARE, /* bevels, and nothing between open cells */
} Skin;

typedef struct
{
  SaperGrid grid;
  Skin skin;
  int width;
  int height;
  double open; /* the share of the columns that is open */
  int noise;
  gboolean is_dark;
  guint64 seed;
  int n_long; /* the first columns and rows, which are a pixel longer than the others */
} Scene;

/* Three by five dots, from the top left. */
static const guint16 DIGITS[] = { 0, 026227, 071747, 071717, 055711 };

static int
hash (const Scene *scene, int x, int y, int n)
{
  SaperRandom random = saper_random_start (scene->seed, (guint64) x * 100003 + (guint64) y);

  return saper_random_below (&random, n);
}

/* @u and @v run from 0 to 1 over the glyph. */
static gboolean
is_inked (int dots, double u, double v)
{
  return u >= 0 && u < 1 && v >= 0 && v < 1
         && (dots >> (14 - 3 * (int) (5 * v) - (int) (3 * u))) & 1;
}

static gboolean
is_hidden (const Scene *scene, int column, int row)
{
  return column >= scene->open * scene->grid.columns || hash (scene, column, row, 7) == 0;
}

static int
count_hidden_neighbours (const Scene *scene, int column, int row)
{
  int columns = scene->grid.columns;
  int neighbours[8];
  int n = saper_list_neighbours (columns, scene->grid.rows, row * columns + column, neighbours);
  int n_hidden = 0;

  for (int i = 0; i < n; i++)
    n_hidden += is_hidden (scene, neighbours[i] % columns, neighbours[i] / columns);

  return n_hidden;
}

static int
shade_cell (const Scene *scene, int column, int row, double u, double v)
{
  gboolean is_open = !is_hidden (scene, column, row);
  int face = is_open ? 205 : 160;

  if (is_open
      && is_inked (DIGITS[MIN (count_hidden_neighbours (scene, column, row), 4)], (u - 0.3) / 0.4,
                   (v - 0.2) / 0.6))
    return INK;

  if (scene->skin == SKIN_CHEQUERS)
    return face + 9 * ((column + row) % 2);
  if (scene->skin == SKIN_ROUND_TILES)
    return hypot (fmax (fabs (u - 0.5) - 0.3, 0), fmax (fabs (v - 0.5) - 0.3, 0)) < 0.15 ? face
                                                                                         : PAGE;
  if (scene->skin == SKIN_LINES || is_open)
    return scene->skin != SKIN_BARE && fmin (u, v) < 0.06 ? face - 40 : face;
  if (fmax (fabs (u - 0.5), fabs (v - 0.5)) > 0.38)
    return u + v < 1 ? 250 : 100;
  return face;
}

/* Lines of made-up letters. */
static int
shade_text (const Scene *scene, double x, double y, double line_height)
{
  double u = x / (0.45 * line_height);
  double v = y / line_height;
  int dots = hash (scene, (int) u, (int) v, 5) == 0 ? 0 : hash (scene, (int) v, (int) u, 1 << 15);

  return is_inked (dots, (u - floor (u)) / 0.75, (v - floor (v)) / 0.6) ? INK : PAGE;
}

/* Returns how many of @count cells, of @pitch on average, lie within @distance. */
static double
count_cells (const Scene *scene, double distance, double pitch, int count)
{
  double shorter = pitch - (double) scene->n_long / MAX (count, 1);

  if (scene->n_long > 0 && distance < scene->n_long * (shorter + 1))
    return distance / (shorter + 1);
  return (distance - scene->n_long) / shorter;
}

/* A framed board under three buttons, in text whose lines are as high as its rows. */
static int
shade_scene (const Scene *scene, double x, double y)
{
  const SaperGrid *grid = &scene->grid;
  double u = count_cells (scene, x - grid->x, grid->pitch_x, grid->columns);
  double v = count_cells (scene, y - grid->y, grid->pitch_y, grid->rows);
  double outside = fmax (fmax (-u, u - grid->columns), fmax (-v, v - grid->rows));

  if (grid->columns == 0)
    return shade_text (scene, x, y, grid->pitch_y);
  if (outside < 0)
    return shade_cell (scene, (int) u, (int) v, u - floor (u), v - floor (v));
  if (outside < 0.15)
    return 110;
  if (v > -1.6 && v < -0.6 && u > 0 && u < 4.5)
    return fmod (u, 1.5) < 1.2 ? 160 : PAGE;
  return outside < 0.7 ? PAGE : shade_text (scene, x, y, grid->pitch_y);
}

static GArray *
find_grids (const Scene *scene, GCancellable *cancellable)
{
  int channels = 3 + (int) (scene->seed % 2);
  int rowstride = scene->width * channels + 1;
  g_autofree guint8 *data = g_malloc0_n (scene->height, rowstride);
  SaperImage image = { data, scene->width, scene->height, rowstride, channels };
  SaperRandom random = saper_random_start (scene->seed, 0);

  for (int y = 0; y < scene->height; y++)
    for (int x = 0; x < scene->width; x++)
      {
        int shade = 0;

        /* Each pixel averages four points, as in a picture that was scaled down. */
        for (int i = 0; i < 4; i++)
          shade += shade_scene (scene, x + (i + 0.5) / 4, y + ((3 * i + 1) % 4 + 0.5) / 4);
        shade = shade / 4 + saper_random_below (&random, 2 * scene->noise + 1) - scene->noise;
        shade = CLAMP (scene->is_dark ? 255 - shade : shade, 0, 255);
        memset (data + (gsize) y * rowstride + (gsize) x * channels, shade, 3);
      }

  return saper_grid_find (&image, cancellable);
}

static Scene
make_scene (Skin skin, int columns, int rows, double pitch, double margin)
{
  return (Scene){
    .grid = { margin, margin, pitch, pitch, columns, rows },
    .skin = skin,
    .width = (int) lround (columns * pitch + 2 * margin),
    .height = (int) lround (rows * pitch + 2 * margin),
    .open = 0.5,
  };
}

static void
assert_finds (const Scene *scene)
{
  g_autoptr (GArray) grids = find_grids (scene, NULL);
  const SaperGrid *drawn = &scene->grid;
  double slack = drawn->pitch_x / 8;
  const SaperGrid *found;

  g_test_message ("%d×%d at %.2f px", drawn->columns, drawn->rows, drawn->pitch_x);
  g_assert_cmpuint (grids->len, >, 0);
  found = &g_array_index (grids, SaperGrid, 0);
  g_assert_cmpint (found->columns, ==, drawn->columns);
  g_assert_cmpint (found->rows, ==, drawn->rows);
  g_assert_cmpfloat_with_epsilon (found->x, drawn->x, slack);
  g_assert_cmpfloat_with_epsilon (found->y, drawn->y, slack);
  g_assert_cmpfloat_with_epsilon (found->pitch_x, drawn->pitch_x, slack / drawn->columns);
  g_assert_cmpfloat_with_epsilon (found->pitch_y, drawn->pitch_y, slack / drawn->rows);
}

static void
assert_finds_none (const Scene *scene, GCancellable *cancellable)
{
  g_autoptr (GArray) grids = find_grids (scene, cancellable);

  g_assert_cmpuint (grids->len, ==, 0);
}

static void
test_skin (gconstpointer data)
{
  Skin skin = GPOINTER_TO_INT (data);
  SaperRandom random = saper_random_start (1, skin);

  for (int i = 0; i < N_SCENES; i++)
    {
      int columns = 5 + saper_random_below (&random, 14);
      int rows = 5 + saper_random_below (&random, 10);
      double pitch = 12 + saper_random_below (&random, 1600) / 100.0;
      double margin = i % 4 == 0 ? 0 : 30 + saper_random_below (&random, 400) / 10.0;
      Scene scene = make_scene (skin, columns, rows, pitch, margin);

      scene.open = i % 3 / 2.0;
      scene.noise = saper_random_below (&random, 3);
      scene.is_dark = saper_random_below (&random, 2);
      scene.seed = i;
      assert_finds (&scene);
    }
}

static void
test_extremes (void)
{
  Scene many_cells = make_scene (SKIN_BEVELS, 100, 100, 12.3, 20);
  Scene large_cells = make_scene (SKIN_ROUND_TILES, 5, 5, 130.5, 40);
  Scene in_a_corner = make_scene (SKIN_LINES, 9, 9, 12, 40);
  Scene stretched = make_scene (SKIN_BEVELS, 16, 16, 18, 50);

  in_a_corner.width = 1280;
  in_a_corner.height = 720;
  stretched.grid.pitch_y = 16;

  assert_finds (&many_cells);
  assert_finds (&large_cells);
  assert_finds (&in_a_corner);
  assert_finds (&stretched);
}

/* GNOME Mines at most sizes of its window. */
static void
test_two_pitches (void)
{
  for (int n_long = 3; n_long < 16; n_long += 3)
    {
      int pitch = 40 - 3 * n_long / 2;
      Scene scene = make_scene (SKIN_ROUND_TILES, 30, 16, pitch + 1, 40);
      g_autoptr (GArray) grids = NULL;
      const SaperGrid *found;

      scene.n_long = n_long;
      scene.grid.pitch_x = pitch + n_long / 30.0;
      scene.grid.pitch_y = pitch + n_long / 16.0;
      grids = find_grids (&scene, NULL);
      g_assert_cmpuint (grids->len, >, 0);
      found = &g_array_index (grids, SaperGrid, 0);
      g_assert_cmpint (found->columns, ==, 30);
      g_assert_cmpint (found->rows, ==, 16);
      for (int line = 0; line <= 30; line++)
        g_assert_cmpfloat_with_epsilon (
            saper_bend_apply (&found->bend_x, found->x + line * found->pitch_x),
            40 + line * pitch + MIN (line, n_long), pitch / 8.0);
    }
}

static void
test_no_board (void)
{
  const int sides[] = { 1, 2, 15, 16, 17, 41, 400 };

  for (int height = 11; height < 40; height += 7)
    assert_finds_none (
        &(Scene){ .grid.pitch_y = height, .grid.pitch_x = 1, .width = 500, .height = 400 }, NULL);

  /* A letter larger than the picture leaves it blank. */
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (sides); j++)
      for (int noise = 0; noise <= 200; noise += 100)
        assert_finds_none (&(Scene){ .grid = { 0, 0, 1e5, 1e5, 0, 0 },
                                     .width = sides[i],
                                     .height = sides[j],
                                     .noise = noise },
                           NULL);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Scene scene = make_scene (SKIN_BEVELS, 9, 9, 16, 30);

  assert_finds (&scene);
  g_cancellable_cancel (cancellable);
  assert_finds_none (&scene, cancellable);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/grid/bevels", GINT_TO_POINTER (SKIN_BEVELS), test_skin);
  g_test_add_data_func ("/grid/lines", GINT_TO_POINTER (SKIN_LINES), test_skin);
  g_test_add_data_func ("/grid/round-tiles", GINT_TO_POINTER (SKIN_ROUND_TILES), test_skin);
  g_test_add_data_func ("/grid/chequers", GINT_TO_POINTER (SKIN_CHEQUERS), test_skin);
  g_test_add_data_func ("/grid/bare", GINT_TO_POINTER (SKIN_BARE), test_skin);
  g_test_add_func ("/grid/extremes", test_extremes);
  g_test_add_func ("/grid/two-pitches", test_two_pitches);
  g_test_add_func ("/grid/no-board", test_no_board);
  g_test_add_func ("/grid/cancel", test_cancel);

  return g_test_run ();
}
