#include "games.h"

#include "core/saper-game.h"
#include "deal/saper-classic.h"
#include "store/saper-records.h"

const SaperRules games_rules = {
  .width = 8, .height = 8, .n_mines = 10, .first_click = SAPER_FIRST_CLICK_SAFE
};

SaperRecord *
games_play (int number, SaperState result, gint64 time)
{
  g_autoptr (SaperLayout) layout = saper_deal_classic (&games_rules, number, 0);
  g_autoptr (SaperGame) game = saper_game_new (saper_record_new (&games_rules, number));
  SaperBoard *board = saper_game_get_board (game);
  SaperRecord *record = saper_game_get_record (game);

  saper_game_set_layout (game, layout);
  record->started = (1704067200 + 60 * (gint64) number) * 1000;
  saper_game_play (game, &(SaperMove){ 0, SAPER_MOVE_OPEN, 0 });

  for (int cell = 0; result != SAPER_STATE_PLAYING && cell < layout->width * layout->height; cell++)
    if (saper_layout_has_mine (layout, cell) == (result == SAPER_STATE_LOST)
        && !saper_cell_is_open (saper_board_get_position (board)->cells[cell]))
      saper_game_play (game, &(SaperMove){ time, SAPER_MOVE_OPEN, cell });
  record->clock = time;

  return saper_record_copy (record);
}

GArray *
games_list_quickest (void)
{
  SaperCategory category = saper_category_for_rules (&games_rules);
  g_autoptr (GPtrArray) list = saper_records_list (&category, NULL, NULL);

  g_assert_cmpuint (list->len, <=, 1);
  return list->len > 0 ? g_array_ref (((SaperRecords *) list->pdata[0])->quickest)
                       : g_array_new (FALSE, FALSE, sizeof (SaperEntry));
}
