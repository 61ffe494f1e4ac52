#pragma once

/* The table "totals" sums the games of a category over spans of UTC time: each quarter of an hour,
 * each day, and all time. Every time zone's midnight falls on a quarter, so any run of local days
 * is a few hundred rows at most. Claimed games are summed over all time only, and the best figures
 * hold for the shorter spans only. */
#define SAPER_SPAN_QUARTER 900000
#define SAPER_SPAN_DAY 86400000
#define SAPER_SPAN_ALL 1000000000000000

/* A game that is abandoned before this many milliseconds was restarted. The totals depend on it. */
#define SAPER_RESTART_TIME 5000

/* Each win falls into a lot by a Fibonacci hash of its row, so the first few lots are a fair sample
 * of any run of days. The index "lots" holds all that a sample needs. */
#define SAPER_N_LOTS 256
#define SAPER_LOT_SQL "game * 40503 % 65536 / 256"

/* clang-format off */
#define SAPER_QUARTER_SQL G_STRINGIFY (SAPER_SPAN_QUARTER)
#define SAPER_DAY_SQL G_STRINGIFY (SAPER_SPAN_DAY)
#define SAPER_ALL_SQL G_STRINGIFY (SAPER_SPAN_ALL)

/* Adds the games that meet @condition to the totals, or with a @sign of "-" takes them away. */
#define SAPER_TALLY_SQL(sign, condition)                                                           \
  "INSERT INTO totals SELECT category, imported, column1, started - started % column1,"            \
  sign "1, " sign "(result = 1), " sign "(result = 1 AND started = 0), "                           \
  sign "(result = 0 AND time_ms < " G_STRINGIFY (SAPER_RESTART_TIME) "), " sign "time_ms,"         \
  " iif(result = 1 AND ranked, time_ms, NULL), iif(result = 1 AND ranked, speed, NULL)"            \
  " FROM games, (VALUES (" SAPER_QUARTER_SQL "), (" SAPER_DAY_SQL "), (" SAPER_ALL_SQL "))"        \
  " WHERE " condition " AND category > 0 AND (NOT imported OR column1 = " SAPER_ALL_SQL ")"        \
  " ON CONFLICT DO UPDATE SET games = games + excluded.games, wins = wins + excluded.wins,"        \
  " undated_wins = undated_wins + excluded.undated_wins,"                                          \
  " restarts = restarts + excluded.restarts, time_ms = time_ms + excluded.time_ms,"                \
  " best_time = coalesce(min(best_time, excluded.best_time), best_time, excluded.best_time),"      \
  " best_speed = coalesce(max(best_speed, excluded.best_speed), best_speed, excluded.best_speed);"

#define SAPER_TALLY_CHANGES_SQL                                                                    \
  " UPDATE OF category, imported, started, result, time_ms, speed, ranked ON games"                \
  " WHEN (OLD.category, OLD.imported, OLD.started, OLD.result, OLD.time_ms, OLD.speed, OLD.ranked)"\
  " <> (NEW.category, NEW.imported, NEW.started, NEW.result, NEW.time_ms, NEW.speed, NEW.ranked)"

/* REPLACE fires no trigger for the row that gives way, so that is taken away before the insert. It
 * is never a win that was played here, and so never a best. */
#define SAPER_OVERVIEW_SQL                                                                         \
  "CREATE INDEX lots ON games (category, " SAPER_LOT_SQL ", started, imported, time_ms, speed)"    \
  " WHERE result = 1 AND category > 0;"                                                            \
  "CREATE TABLE totals (category INTEGER, imported INTEGER, span INTEGER, since INTEGER,"          \
  " games INTEGER, wins INTEGER, undated_wins INTEGER, restarts INTEGER, time_ms INTEGER,"         \
  " best_time INTEGER, best_speed REAL, PRIMARY KEY (category, imported, span, since))"            \
  " WITHOUT ROWID;"                                                                                \
  SAPER_TALLY_SQL ("+", "TRUE")                                                                    \
  "CREATE TRIGGER totals_before_insert BEFORE INSERT ON games WHEN NEW.game > 0 BEGIN "            \
  SAPER_TALLY_SQL ("-", "game = NEW.game") "END;"                                                  \
  "CREATE TRIGGER totals_after_insert AFTER INSERT ON games WHEN NEW.category > 0 BEGIN "          \
  SAPER_TALLY_SQL ("+", "game = NEW.game") "END;"                                                  \
  "CREATE TRIGGER totals_before_update BEFORE" SAPER_TALLY_CHANGES_SQL " BEGIN "                   \
  SAPER_TALLY_SQL ("-", "game = OLD.game") "END;"                                                  \
  "CREATE TRIGGER totals_after_update AFTER" SAPER_TALLY_CHANGES_SQL " BEGIN "                     \
  SAPER_TALLY_SQL ("+", "game = NEW.game")                                                         \
  "UPDATE totals SET (best_time, best_speed) = (SELECT min(time_ms), max(speed) FROM games"        \
  " WHERE category = OLD.category AND result = 1 AND +ranked AND NOT imported"                     \
  " AND started >= since AND started < since + span)"                                              \
  " WHERE OLD.result = 1 AND OLD.ranked AND NOT OLD.imported"                                      \
  " AND category = OLD.category AND imported = 0"                                                  \
  " AND span IN (" SAPER_QUARTER_SQL ", " SAPER_DAY_SQL ")"                                        \
  " AND since = OLD.started - OLD.started % span;"                                                 \
  "END;"
/* clang-format on */
