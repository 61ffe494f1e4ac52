#pragma once

/* The indexes of the list of games. They part a category into shelves: the games of one period, of
 * about 13 months, that agree in all else that a filter can ask. */

#define SAPER_PERIOD_BITS 35

#define SAPER_SHELF_SQL                                                                            \
  "((started >> " G_STRINGIFY (                                                                    \
      SAPER_PERIOD_BITS) ") * 32"                                                                  \
                         " + result * 8 + ranked * 4 + no_flag * 2 + imported)"

/* No value is the worst value. */
#define SAPER_RQP_SQL "ifnull(rqp, 1e99)"
#define SAPER_STNB_SQL "ifnull(stnb, 0)"

#define SAPER_SHELVE(name, key)                                                                    \
  "CREATE INDEX " name " ON games (category, " SAPER_SHELF_SQL ", " key ")"

/* clang-format off */
#define SAPER_GAME_QUERY_SQL                                                                       \
  "DROP INDEX by_result; DROP INDEX by_ranked; DROP INDEX by_time; DROP INDEX by_bbbv;"            \
  "DROP INDEX by_speed; DROP INDEX by_clicks; DROP INDEX by_efficiency; DROP INDEX by_mines;"      \
  "DROP INDEX IF EXISTS by_player;"                                                                \
  SAPER_SHELVE ("list_started", "started") ";"                                                     \
  SAPER_SHELVE ("list_time_ms", "time_ms, started") ";"                                            \
  SAPER_SHELVE ("list_bbbv", "bbbv, started") ";"                                                  \
  SAPER_SHELVE ("list_speed", "speed, started") ";"                                                \
  SAPER_SHELVE ("list_clicks", "clicks, started") ";"                                              \
  SAPER_SHELVE ("list_efficiency", "efficiency, started") ";"                                      \
  SAPER_SHELVE ("list_rqp", SAPER_RQP_SQL ", started") ";"                                         \
  SAPER_SHELVE ("list_stnb", SAPER_STNB_SQL ", started") ";"                                       \
  SAPER_SHELVE ("list_mines", "mines, started") " WHERE imported;"                                 \
  "CREATE INDEX list_player ON games (player, started, game) WHERE imported"
/* clang-format on */
