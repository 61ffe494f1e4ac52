#include <string.h>

#include "learn/saper-example.h"
#include "solver/saper-odds.h"

/* No flood may open a cell that the picture hides. */
static void
assert_shows_picture (const SaperScene *scene, SaperBoard *board)
{
  const SaperPosition *position = saper_board_get_position (board);
  int cell = 0;

  g_assert_cmpint (saper_board_get_state (board), ==, SAPER_STATE_PLAYING);
  for (const char *symbol = scene->picture; *symbol != '\0'; symbol++)
    if (*symbol != ' ')
      g_assert_cmpint (saper_cell_is_open (position->cells[cell++]), ==,
                       strchr (".o", *symbol) != NULL);
  g_assert_cmpint (cell, ==, position->width * position->height);
}

static void
test_lesson (gconstpointer data)
{
  SaperLessonIndex lesson = GPOINTER_TO_INT (data);
  g_autoptr (SaperBoard) board = saper_board_new (1, 1, 0);
  const char *idea = saper_lessons[lesson].id;
  int n_proofs = 0;

  if (lesson == SAPER_LESSON_CHORDING)
    idea = "all-mines";
  else if (lesson == SAPER_LESSON_REDUCTIONS)
    idea = "1-2";

  for (const SaperScene *scene = saper_scene_first (lesson); scene != NULL;
       scene = saper_scene_next (scene))
    {
      g_autoptr (SaperHint) proof = NULL;

      saper_scene_set_up (scene, board);
      if (strchr (scene->picture, 'C') == NULL)
        assert_shows_picture (scene, board);
      else
        g_assert_cmpint (saper_board_get_state (board), ==,
                         strchr (scene->picture, 'X') ? SAPER_STATE_LOST : SAPER_STATE_PLAYING);

      if (saper_scene_get_goal (scene) != SAPER_NO_CELL)
        {
          proof = saper_hint_new_for_cell (saper_board_get_position (board), SAPER_FLAGS_TRUSTED,
                                           saper_scene_get_goal (scene), NULL, NULL);
          g_assert_nonnull (proof);
          g_assert_cmpstr (saper_lesson_for_hint (proof), ==, idea);
          n_proofs++;
        }
    }

  g_assert_cmpint (n_proofs > 0, ==, lesson != SAPER_LESSON_GUESSING);
}

/* Each percentage in the words is that of a cell. */
static void
test_odds (void)
{
  g_autoptr (SaperBoard) board = saper_board_new (1, 1, 0);

  for (const SaperScene *scene = saper_scene_first (SAPER_LESSON_GUESSING); scene != NULL;
       scene = saper_scene_next (scene))
    {
      g_autoptr (SaperOdds) odds = NULL;
      g_autofree char *figure = NULL;
      const SaperPosition *position;
      int ring = saper_scene_get_ring (scene);
      int around[8] = { 2 };

      saper_scene_set_up (scene, board);
      position = saper_board_get_position (board);
      odds = saper_odds_new (position, TRUE, NULL, NULL);
      if (ring != SAPER_NO_CELL)
        saper_list_neighbours (position->width, position->height, ring, around);

      figure = g_strdup_printf (" %.0f%%", 100 * odds->cells[around[0]]);
      g_assert_nonnull (strstr (scene->text, figure));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (int i = 0; i < SAPER_N_LESSONS; i++)
    {
      g_autofree char *path = g_strconcat ("/example/lesson/", saper_lessons[i].id, NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (i), test_lesson);
    }
  g_test_add_func ("/example/odds", test_odds);

  return g_test_run ();
}
