#pragma once

/* The table "causes" counts the losses of a category by their verdict and lesson, which are empty
 * until a loss is judged. It has five columns, since salvage takes a narrower one for an index. */

/* clang-format off */

/* Adds the losses that meet @condition to the counts, or with a @sign of "-" takes them away. */
#define SAPER_COUNT_LOSSES_SQL(sign, condition)                                                    \
  "INSERT INTO causes SELECT category, ifnull(verdict, ''), ifnull(lesson, ''), imported, " sign "1"\
  " FROM games WHERE " condition " AND result = 2 AND category > 0"                                \
  " ON CONFLICT DO UPDATE SET games = games + excluded.games;"

#define SAPER_LOSS_CHANGES_SQL " UPDATE OF category, verdict, lesson, imported, result ON games"

/* REPLACE fires no trigger for the row that gives way, so that is taken away before the insert. */
#define SAPER_LOSSES_SQL                                                                           \
  "CREATE TABLE causes (category INTEGER, verdict TEXT, lesson TEXT, imported INTEGER,"            \
  " games INTEGER, PRIMARY KEY (category, verdict, lesson, imported)) WITHOUT ROWID;"              \
  SAPER_COUNT_LOSSES_SQL ("+", "TRUE")                                                             \
  "CREATE TRIGGER causes_before_insert BEFORE INSERT ON games WHEN NEW.game > 0 BEGIN "            \
  SAPER_COUNT_LOSSES_SQL ("-", "game = NEW.game") "END;"                                           \
  "CREATE TRIGGER causes_after_insert AFTER INSERT ON games WHEN NEW.result = 2 BEGIN "            \
  SAPER_COUNT_LOSSES_SQL ("+", "game = NEW.game") "END;"                                           \
  "CREATE TRIGGER causes_before_update BEFORE" SAPER_LOSS_CHANGES_SQL " WHEN OLD.result = 2 BEGIN "\
  SAPER_COUNT_LOSSES_SQL ("-", "game = OLD.game") "END;"                                           \
  "CREATE TRIGGER causes_after_update AFTER" SAPER_LOSS_CHANGES_SQL " WHEN NEW.result = 2 BEGIN "  \
  SAPER_COUNT_LOSSES_SQL ("+", "game = NEW.game") "END;"
/* clang-format on */
