/* The player here shares no code with the dealer: it looks at every number, every two numbers, or
 * every way to fill the frontier, again and again. */

#include <sched.h>
#include <string.h>

#include "core/saper-error.h"
#include "deal/saper-dealer.h"
#include "deal/saper-pack.h"
#include "deal/saper-repair.h"

#define MAX_AREA 480

typedef struct
{
  const SaperLayout *layout;
  int area;
  char known[MAX_AREA]; /* '?', '*' or 'o'; while trying, 'm' and 's' too */
  int can_be[MAX_AREA]; /* bit 0 for safe, bit 1 for a mine */
} Player;

static gboolean
touches (const Player *self, int a, int b)
{
  int width = self->layout->width;

  return a != b && ABS (a % width - b % width) <= 1 && ABS (a / width - b / width) <= 1;
}

/* Counts the neighbours of @cell that are of one of @kinds. */
static int
count_around (const Player *self, int cell, const char *kinds)
{
  int cells[8];
  int n = 0;

  for (int i = saper_list_neighbours (self->layout->width, self->layout->height, cell, cells);
       i > 0; i--)
    n += strchr (kinds, self->known[cells[i - 1]]) != NULL;
  return n;
}

static int
get_need (const Player *self, int cell)
{
  return self->layout->cells[cell] - count_around (self, cell, "*m");
}

static gboolean
is_clue (const Player *self, int cell)
{
  return self->known[cell] == 'o' && count_around (self, cell, "?") > 0;
}

static void
learn (Player *self, int cell, gboolean mine)
{
  g_assert_cmpint (saper_layout_has_mine (self->layout, cell), ==, mine);
  self->known[cell] = mine ? '*' : 'o';
}

/* The unknown cells beside @a and not beside @b (if any) hold from @least to @most mines. */
static gboolean
conclude (Player *self, int a, int b, int least, int most)
{
  int cells[8];
  int n = 0;

  for (int cell = 0; cell < self->area; cell++)
    if (self->known[cell] == '?' && touches (self, a, cell) && (b < 0 || !touches (self, b, cell)))
      cells[n++] = cell;
  if (n == 0 || (most > 0 && least < n))
    return FALSE;

  while (n > 0)
    learn (self, cells[--n], most > 0);
  return TRUE;
}

static gboolean
use_singles (Player *self)
{
  gboolean learned = FALSE;

  for (int a = 0; a < self->area; a++)
    if (is_clue (self, a))
      learned |= conclude (self, a, -1, get_need (self, a), get_need (self, a));
  return learned;
}

static gboolean
use_pair (Player *self, int a, int b)
{
  int shared = 0;
  int least, most;

  for (int cell = 0; cell < self->area; cell++)
    shared += self->known[cell] == '?' && touches (self, a, cell) && touches (self, b, cell);
  least = MAX (get_need (self, b) - (count_around (self, b, "?") - shared), 0);
  most = MIN (get_need (self, b), shared);

  return conclude (self, a, b, get_need (self, a) - most, get_need (self, a) - least);
}

static gboolean
use_pairs (Player *self)
{
  for (int a = 0; a < self->area; a++)
    for (int b = 0; b < self->area && is_clue (self, a); b++)
      if (a != b && ABS (a - b) <= 2 * self->layout->width + 2 && is_clue (self, b)
          && use_pair (self, a, b))
        return TRUE;
  return FALSE;
}

static void
note_filling (Player *self)
{
  int left = self->layout->n_mines;
  int room = 0;

  for (int cell = 0; cell < self->area; cell++)
    {
      left -= self->known[cell] == '*' || self->known[cell] == 'm';
      room += self->known[cell] == '?';
    }
  for (int cell = 0; cell < self->area && left >= 0 && left <= room; cell++)
    if (self->known[cell] == '?')
      self->can_be[cell] |= (left < room) | (left > 0) << 1;
    else if (self->known[cell] == 'm' || self->known[cell] == 's')
      self->can_be[cell] |= 1 << (self->known[cell] == 'm');
}

static void
fill (Player *self, int from) /* NOLINT(misc-no-recursion): as deep as a small frontier */
{
  for (int cell = 0; cell < self->area; cell++)
    if (self->known[cell] == 'o' && touches (self, cell, MAX (from - 1, 0))
        && (get_need (self, cell) < 0 || get_need (self, cell) > count_around (self, cell, "?")))
      return;

  while (from < self->area && (self->known[from] != '?' || count_around (self, from, "o") == 0))
    from++;
  if (from == self->area)
    {
      note_filling (self);
      return;
    }

  for (const char *kind = "ms"; *kind != '\0'; kind++)
    {
      self->known[from] = *kind;
      fill (self, from + 1);
    }
  self->known[from] = '?';
}

static gboolean
use_brute_force (Player *self)
{
  gboolean learned = FALSE;

  memset (self->can_be, 0, sizeof self->can_be);
  fill (self, 0);
  for (int cell = 0; cell < self->area; cell++)
    if (self->known[cell] == '?' && self->can_be[cell] != 3)
      {
        learn (self, cell, self->can_be[cell] == 2);
        learned = TRUE;
      }
  return learned;
}

static gboolean
finishes (const SaperLayout *layout, int first, SaperGrade limit)
{
  Player self = { layout, layout->width * layout->height };
  int n_open = 0;

  memset (self.known, '?', sizeof self.known);
  learn (&self, first, FALSE);
  while (use_singles (&self) || (limit >= SAPER_GRADE_MEDIUM && use_pairs (&self))
         || (limit >= SAPER_GRADE_HARD && use_brute_force (&self)))
    continue;

  for (int cell = 0; cell < self.area; cell++)
    n_open += self.known[cell] == 'o';
  return n_open == self.area - layout->n_mines;
}

static SaperRules
make_rules (int width, int height, int n_mines, SaperGrade grade)
{
  return (SaperRules){ width, height, n_mines, .mode = SAPER_MODE_NO_GUESS, .grade = grade };
}

static void
check_board (const SaperRules *rules, const SaperLayout *layout, int first)
{
  g_assert_nonnull (layout);
  g_assert_cmpint (layout->n_mines, ==, rules->n_mines);
  g_assert_true (
      finishes (layout, first, rules->grade != SAPER_GRADE_ANY ? rules->grade : SAPER_GRADE_HARD));
  if (rules->grade > SAPER_GRADE_EASY)
    g_assert_false (finishes (layout, first, rules->grade - 1));
}

static void
test_grades (void)
{
  static const int boards[][4] = { { 5, 5, 5, 20 },   { 9, 9, 10, 10 },  { 9, 9, 35, 10 },
                                   { 12, 4, 12, 10 }, { 30, 16, 99, 3 }, { 30, 16, 150, 2 } };

  for (gsize b = 0; b < G_N_ELEMENTS (boards); b++)
    for (SaperGrade grade = SAPER_GRADE_ANY; grade <= SAPER_GRADE_HARD; grade++)
      for (int seed = 0; seed < boards[b][3]; seed++)
        {
          SaperRules rules = make_rules (boards[b][0], boards[b][1], boards[b][2], grade);
          int area = rules.width * rules.height;
          int first = seed * 37 % area;
          g_autoptr (SaperLayout) layout = NULL;

          /* Brute force would not end. */
          if (area > 100 && grade != SAPER_GRADE_EASY && grade != SAPER_GRADE_MEDIUM)
            continue;

          rules.first_click = seed % 3;
          layout = saper_deal (&rules, seed, first, NULL, NULL);
          check_board (&rules, layout, first);
          g_assert_cmpint (layout->cells[first], ==, 0);
        }
}

/* Packing is checked alone too, on boards small enough for brute force. A short budget makes it
 * fill the end early. */
static void
test_packing (void)
{
  SaperRandom random = saper_random_start (1, 0);
  int permille = 0;
  int n_found = 0;

  for (int i = 0; i < 120; i++)
    {
      SaperRules rules = make_rules (8, 7, 20 + i % 23, i % 4);
      SaperBudget budget = { i % 3 == 0 ? 200000 : 2000000 };
      g_autoptr (SaperLayout) layout =
          saper_pack_layout (&rules, i % 56, &random, &budget, &permille);

      if (layout == NULL)
        continue;
      check_board (&rules, layout, i % 56);
      g_assert_cmpint (layout->cells[i % 56], ==, 0);
      n_found++;
    }
  g_assert_cmpint (n_found, >, 90);
  g_assert_cmpint (permille, >, 0);
  g_assert_cmpint (permille, <=, 1000);
}

/* Small boards are mostly found by luck, so repair is also checked alone. */
static void
test_repair (void)
{
  SaperRandom random = saper_random_start (1, 0);
  int permille = 0;

  for (int n_found = 0; n_found < 120;)
    {
      SaperRules rules = make_rules (8, 7, 16, n_found % 4);
      SaperBudget budget = { 10000000 };
      g_autoptr (SaperLayout) layout =
          saper_try_layout (&rules, n_found % 56, TRUE, &random, &budget, &permille);

      if (layout != NULL)
        check_board (&rules, layout, n_found++ % 56);
    }
  g_assert_cmpint (permille, >, 0);
  g_assert_cmpint (permille, <=, 1000);
}

static void
test_any_number_of_cores (void)
{
  static const int boards[][3] = { { 30, 16, 99 },  { 30, 16, 170 }, { 30, 16, 220 },
                                   { 9, 9, 60 },    { 50, 50, 600 }, { 40, 2, 14 },
                                   { 16, 16, 150 }, { 12, 12, 125 } };
  cpu_set_t all, one;

  g_assert_no_errno (sched_getaffinity (0, sizeof all, &all));
  if (CPU_COUNT (&all) < 2)
    {
      g_test_skip ("There is only one core");
      return;
    }
  CPU_ZERO (&one);
  CPU_SET (sched_getcpu (), &one);

  for (gsize i = 0; i < 4 * G_N_ELEMENTS (boards); i++)
    {
      SaperRules rules =
          make_rules (boards[i / 4][0], boards[i / 4][1], boards[i / 4][2], SAPER_GRADE_ANY);
      int first = rules.height / 2 * rules.width + rules.width / 2;
      SaperDealing together = { 0 }, alone = { 0 };
      g_autoptr (SaperLayout) expected = saper_deal (&rules, i, first, &together, NULL);
      g_autoptr (SaperLayout) layout = NULL;

      g_assert_no_errno (sched_setaffinity (0, sizeof one, &one));
      layout = saper_deal (&rules, i, first, &alone, NULL);
      g_assert_no_errno (sched_setaffinity (0, sizeof all, &all));

      g_assert_true (layout != NULL || rules.height == 2);
      g_assert_cmpint (layout == NULL, ==, expected == NULL);
      g_assert_true (layout == NULL || saper_layout_equal (layout, expected));
      g_assert_cmpint (alone.n_mines, ==, together.n_mines);
    }
}

static void
test_suggestions (void)
{
  /* Width, height, mines, grade, first cell, and the least count that is a fair suggestion. */
  static const int boards[][6] = { { 3, 3, 1, 0, 4, 0 },
                                   { 4, 4, 9, 0, 5, 6 },
                                   { 30, 16, 471, SAPER_GRADE_MEDIUM, 255, 400 },
                                   { 30, 16, 475, 0, 255, 400 },
                                   { 100, 2, 31, 0, 50, 2 },
                                   { 9, 9, 0, SAPER_GRADE_HARD, 40, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      SaperRules rules = make_rules (boards[i][0], boards[i][1], boards[i][2], boards[i][3]);
      SaperDealing dealing = { 0 };
      g_autoptr (GError) error = NULL;
      g_autofree char *words = NULL;

      g_assert_null (saper_deal (&rules, 0, boards[i][4], &dealing, &error));
      g_assert_error (error, SAPER_ERROR, SAPER_ERROR_NO_BOARD);
      g_assert_cmpint (dealing.n_mines, >=, boards[i][5]);
      words = g_strdup_printf ("works with %d mine", dealing.n_mines);
      g_assert_nonnull (strstr (error->message, words));

      rules.n_mines = dealing.n_mines;
      for (int seed = 0; seed < 4; seed++)
        {
          g_autoptr (SaperLayout) layout = saper_deal (&rules, seed, boards[i][4], NULL, NULL);

          g_assert_nonnull (layout);
        }
    }
}

/* Whether some layout has the grade of @rules and a 0 at @first, where there is room for one. */
static gboolean
exists (const SaperRules *rules, int first)
{
  int area = rules->width * rules->height;
  int around[8];
  gboolean has_room =
      rules->n_mines < area - saper_list_neighbours (rules->width, rules->height, first, around);

  for (guint bits = 0; bits < 1U << area; bits++)
    {
      g_autoptr (SaperLayout) layout = NULL;
      guint8 mines[16];

      if (__builtin_popcount (bits) != rules->n_mines || (bits >> first & 1))
        continue;
      for (int cell = 0; cell < area; cell++)
        mines[cell] = bits >> cell & 1;
      layout = saper_layout_new (rules->width, rules->height, mines);
      if ((!has_room || layout->cells[first] == 0) && finishes (layout, first, rules->grade)
          && (rules->grade == SAPER_GRADE_EASY || !finishes (layout, first, rules->grade - 1)))
        return TRUE;
    }
  return FALSE;
}

static void
test_tiny_boards (void)
{
  static const int sizes[][2] = { { 1, 1 }, { 6, 1 }, { 2, 2 }, { 2, 3 },
                                  { 5, 2 }, { 3, 3 }, { 4, 3 } };

  for (gsize s = 0; s < G_N_ELEMENTS (sizes); s++)
    for (int area = sizes[s][0] * sizes[s][1], i = 0; i < 3 * area * (area + 1) / 2; i++)
      {
        SaperRules rules = make_rules (sizes[s][0], sizes[s][1], i / 3 % area, 1 + i % 3);
        int first = i / 3 / area;
        g_autoptr (SaperLayout) layout = saper_deal (&rules, i, first, NULL, NULL);

        if (layout != NULL)
          check_board (&rules, layout, first);
        else
          g_assert_false (exists (&rules, first));
      }
}

static gpointer
cancel_once_begun (gpointer data)
{
  SaperDealing *dealing = data;

  while (g_atomic_int_get (&dealing->permille) == 0)
    g_usleep (100);
  g_cancellable_cancel (dealing->cancellable);
  return NULL;
}

/* Cancelled first on the way, then from the start. */
static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  SaperRules rules = make_rules (200, 200, 22000, SAPER_GRADE_ANY);
  SaperDealing dealing = { cancellable };
  GThread *thread = g_thread_new (NULL, cancel_once_begun, &dealing);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (saper_deal (&rules, 0, 20100, &dealing, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
  g_thread_join (thread);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/no-guess/grades", test_grades);
  g_test_add_func ("/no-guess/packing", test_packing);
  g_test_add_func ("/no-guess/repair", test_repair);
  g_test_add_func ("/no-guess/any-number-of-cores", test_any_number_of_cores);
  g_test_add_func ("/no-guess/suggestions", test_suggestions);
  g_test_add_func ("/no-guess/tiny-boards", test_tiny_boards);
  g_test_add_func ("/no-guess/cancel", test_cancel);
  return g_test_run ();
}
