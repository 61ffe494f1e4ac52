/* The records against a plain scan of the same games. */

#include "core/saper-game.h"
#include "deal/saper-classic.h"
#include "store/saper-history-file.h"
#include "store/saper-history.h"
#include "store/saper-records.h"

#define N_GAMES 240

static int
pick (GRand *chance, int n)
{
  return g_rand_int_range (chance, 0, n);
}

/* Few times and few days, so that many games tie. Two rules in three are the same. */
static SaperRecord *
play_at_random (GRand *chance)
{
  gboolean usual = pick (chance, 3) > 0;
  SaperRules rules = { .width = usual ? 8 : 8 + pick (chance, 2),
                       .height = 8,
                       .n_mines = 10,
                       .first_click = usual ? SAPER_FIRST_CLICK_SAFE : pick (chance, 3),
                       .mode = usual ? SAPER_MODE_CLASSIC : pick (chance, 3) };
  g_autoptr (SaperLayout) layout = saper_deal_classic (&rules, g_rand_int (chance), 0);
  g_autoptr (SaperGame) game = NULL;
  gint64 time = 1000 + 250 * pick (chance, 12);
  gboolean flags = pick (chance, 3) > 0, loses = pick (chance, 8) == 0;
  SaperRecord *record;
  SaperBoard *board;

  if (rules.mode == SAPER_MODE_NO_GUESS)
    rules.grade = pick (chance, 4);
  game = saper_game_new (saper_record_new (&rules, 0));
  board = saper_game_get_board (game);
  record = saper_game_get_record (game);
  saper_game_set_layout (game, layout);
  saper_game_play (game, &(SaperMove){ 0, SAPER_MOVE_OPEN, 0 });

  for (int cell = 1;
       cell < rules.width * rules.height && saper_board_get_state (board) == SAPER_STATE_PLAYING;
       cell++)
    if (!saper_layout_has_mine (layout, cell) || loses)
      {
        if (!saper_cell_is_open (saper_board_get_position (board)->cells[cell]))
          saper_game_play (game, &(SaperMove){ time, SAPER_MOVE_OPEN, cell });
      }
    else if (flags)
      {
        saper_game_play (game, &(SaperMove){ time, SAPER_MOVE_MARK, cell });
      }

  record->started = (1704067200 + 86400 * (gint64) pick (chance, 5)) * 1000;
  record->clock = time;
  record->aids = pick (chance, 8) == 0 ? SAPER_AID_PAUSE : 0;
  return saper_record_copy (record);
}

static gboolean
competes (const SaperEntry *entry, const SaperCategory *category, SaperFirstClick first_click,
          SaperGrade grade)
{
  if (!entry->ranked || entry->result != SAPER_STATE_WON
      || !saper_category_equal (&entry->category, category))
    return FALSE;
  if (category->mode == SAPER_MODE_NO_GUESS)
    return entry->grade == grade;
  if (category->mode == SAPER_MODE_FAIR)
    return (entry->first_click == SAPER_FIRST_CLICK_OPENING)
           == (first_click == SAPER_FIRST_CLICK_OPENING);
  return entry->first_click == first_click;
}

/* Returns the rivals in @all, which is oldest first. */
static GArray *
list_rivals (const GArray *all, const SaperRuleSet *rules)
{
  GArray *rivals = g_array_new (FALSE, FALSE, sizeof (SaperEntry));

  for (guint i = 0; i < all->len; i++)
    if (competes (&g_array_index (all, SaperEntry, i), &rules->category, rules->first_click,
                  rules->grade))
      g_array_append_val (rivals, g_array_index (all, SaperEntry, i));
  return rivals;
}

static gboolean
is_better (double value, double other, SaperFigure figure)
{
  return figure == SAPER_FIGURE_TIME ? value < other : value > other;
}

/* A @bbbv of 0 is any. */
static SaperEntry *
scan (GArray *rivals, SaperFigure figure, gboolean no_flag, int bbbv)
{
  SaperEntry *best = NULL;

  for (guint i = 0; i < rivals->len; i++)
    {
      SaperEntry *entry = &g_array_index (rivals, SaperEntry, i);

      if ((!no_flag || entry->figures[SAPER_FIGURE_NO_FLAG] != 0)
          && (bbbv == 0 || entry->figures[SAPER_FIGURE_BBBV] == bbbv)
          && (best == NULL || is_better (entry->figures[figure], best->figures[figure], figure)))
        best = entry;
    }

  return best;
}

static gboolean
sets (GArray *rivals, const double *figures, SaperFigure figure, gboolean no_flag, int bbbv)
{
  const SaperEntry *best = scan (rivals, figure, no_flag, bbbv);

  return (!no_flag || figures[SAPER_FIGURE_NO_FLAG] != 0)
         && (best == NULL || is_better (figures[figure], best->figures[figure], figure));
}

static void
add_and_check (const SaperRecord *record)
{
  SaperRuleSet rules = { saper_category_for_rules (&record->rules), record->rules.first_click,
                         record->rules.grade };
  g_autoptr (GArray) before = saper_history_list (NULL, NULL);
  g_autoptr (GArray) rivals = list_rivals (before, &rules);
  const SaperEntry *quickest = scan (rivals, SAPER_FIGURE_TIME, FALSE, 0);
  g_autoptr (GError) error = NULL;
  double figures[SAPER_N_FIGURES];
  SaperOutcome outcome;
  gboolean counts;
  guint n_in_category = 0;

  saper_history_add (record, &outcome, &error);
  g_assert_no_error (error);
  saper_figure_measure_all (&outcome.metrics, figures);
  counts = outcome.ranked && record->first_ending == SAPER_STATE_WON;

  g_assert_cmpint (outcome.best_time, ==, quickest != NULL ? saper_entry_get_time (quickest) : -1);
  g_assert_cmpint (outcome.records.for_bbbv, ==,
                   counts && sets (rivals, figures, SAPER_FIGURE_TIME, 0, outcome.metrics.bbbv));
  for (int no_flag = 0; no_flag < 2; no_flag++)
    for (int i = 0; i < SAPER_N_RECORD_FIGURES; i++)
      g_assert_cmpint (outcome.records.best[no_flag][i], ==,
                       counts && sets (rivals, figures, saper_record_figures[i], no_flag, 0));

  for (guint i = 0; i < before->len; i++)
    {
      const SaperEntry *entry = &g_array_index (before, SaperEntry, i);

      n_in_category += competes (entry, &rules.category, entry->first_click, entry->grade);
    }
  g_assert_cmpint (outcome.has_other_rules, ==, n_in_category > rivals->len);
}

/* Returns how many games compete for @records. */
static guint
check_records (const SaperRecords *records, const GArray *all)
{
  g_autoptr (GArray) rivals = list_rivals (all, &records->rules);
  guint n_rivals = rivals->len, n_found = 0;
  const SaperEntry *best;

  for (int no_flag = 0; no_flag < 2; no_flag++)
    for (int i = 0; i < SAPER_N_RECORD_FIGURES; i++)
      {
        best = scan (rivals, saper_record_figures[i], no_flag, 0);
        g_assert_cmpint (records->best[no_flag][i].row, ==, best != NULL ? best->row : 0);
      }

  for (int bbbv = 1; bbbv < 9 * 8; bbbv++)
    {
      best = scan (rivals, SAPER_FIGURE_TIME, FALSE, bbbv);
      if (best == NULL)
        continue;
      g_assert_cmpuint (n_found, <, records->by_bbbv->len);
      g_assert_cmpint (g_array_index (records->by_bbbv, SaperEntry, n_found).row, ==, best->row);
      n_found++;
    }
  g_assert_cmpuint (records->by_bbbv->len, ==, n_found);

  g_assert_cmpuint (n_rivals, >, 0);
  g_assert_cmpuint (records->quickest->len, ==, MIN (n_rivals, SAPER_N_QUICKEST));
  for (guint i = 0; i < records->quickest->len; i++)
    {
      best = scan (rivals, SAPER_FIGURE_TIME, FALSE, 0);
      g_assert_cmpint (g_array_index (records->quickest, SaperEntry, i).row, ==, best->row);
      g_array_remove_index (rivals, best - &g_array_index (rivals, SaperEntry, 0));
    }

  return n_rivals;
}

static void
check_list (void)
{
  g_autoptr (GArray) all = saper_history_list (NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) list = saper_records_list (NULL, NULL, &error);
  guint n_covered = 0, n_wins = 0;

  g_assert_no_error (error);
  for (guint i = 0; i < list->len; i++)
    {
      const SaperRecords *records = list->pdata[i];
      g_autoptr (GPtrArray) own = saper_records_list (&records->rules.category, NULL, NULL);
      guint n_same = 0;

      n_covered += check_records (records, all);
      for (guint j = 0; j < list->len; j++)
        n_same += saper_category_equal (&((SaperRecords *) list->pdata[j])->rules.category,
                                        &records->rules.category);
      g_assert_cmpuint (own->len, ==, n_same);
    }

  for (guint i = 0; i < all->len; i++)
    n_wins += g_array_index (all, SaperEntry, i).ranked
              && g_array_index (all, SaperEntry, i).result == SAPER_STATE_WON;
  g_assert_cmpuint (n_covered, ==, n_wins);
}

/* As taking a claim back does, which passes each record to the next best game. */
static void
unrank_some (SaperDb *db, gpointer unused)
{
  saper_db_run (db, "UPDATE games SET ranked = 0 WHERE game % 3 = 0");
}

static void
test_against_scan (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (13);

  for (int i = 0; i < N_GAMES; i++)
    {
      g_autoptr (SaperRecord) record = NULL;

      if (i % 60 == 0)
        check_list ();
      if (i == N_GAMES / 2)
        g_assert_true (saper_history_file_write (unrank_some, NULL, NULL, NULL, NULL));
      record = play_at_random (chance);
      add_and_check (record);
    }
  check_list ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/records/against-a-scan", test_against_scan);

  return g_test_run ();
}
