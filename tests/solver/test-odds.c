#include "formats/saper-file.h"
#include "solver/saper-odds.h"

#define TOLERANCE 1e-9

static void
check_against_file (const char *odds_path)
{
  g_autofree char *stem = g_strndup (odds_path, strlen (odds_path) - strlen (".odds"));
  g_autofree char *path = g_strconcat (stem, ".mine", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (SaperFile) content = saper_file_load (file, NULL, NULL);
  g_autoptr (SaperOdds) odds = NULL;
  g_autofree char *text = NULL;
  char *rest;

  g_test_message ("%s", path);
  g_assert_nonnull (content);
  g_assert_true (g_file_get_contents (odds_path, &text, NULL, NULL));
  odds = saper_odds_new (content->position, FALSE, NULL, NULL);
  g_assert_nonnull (odds);
  g_assert_true (odds->exact);

  /* A word for each cell: its odds, or a dash if it is open. */
  rest = text;
  for (int cell = 0; cell < content->position->width * content->position->height; cell++)
    if (saper_cell_is_open (content->position->cells[cell]))
      rest += strspn (rest, " \r\n") + 1;
    else
      {
        double expected = g_ascii_strtod (rest, &rest);

        g_assert_cmpfloat_with_epsilon (odds->cells[cell], expected, TOLERANCE);
      }
}

static void
test_reference_positions (void)
{
  const char *shared = g_getenv ("SAPER_SHARED");
  g_autofree char *folder = g_build_filename (shared != NULL ? shared : "", "positions", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int n_checked = 0;

  if (dir == NULL)
    {
      g_test_skip ("there is no folder of reference positions");
      return;
    }

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".odds"))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        check_against_file (path);
        n_checked++;
      }
  g_assert_cmpint (n_checked, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/reference-positions", test_reference_positions);
  return g_test_run ();
}
