#pragma once

/* What tells the sets of rules of one category apart: the grade of a no-guess board, which always
 * starts with an opening, or else the first-click rule. Fair mode spares every first click. */
#define SAPER_RECORDS_VARIANT                                                                      \
  "CASE mode WHEN 'no-guess' THEN grade WHEN 'fair' THEN min(first_click, 1) ELSE first_click END"

#define SAPER_RECORDS_INDEX(name, columns)                                                         \
  "CREATE INDEX " name " ON games (category, " SAPER_RECORDS_VARIANT ", " columns ", started)"     \
  " WHERE result = 1 AND ranked;"

/* Each record is the first entry of its part of an index. Only ranked wins are in them, so an
 * import pays nothing, and salvage passes over indexes this wide. */
#define SAPER_RECORDS_SQL                                                                          \
  "DROP INDEX best;" SAPER_RECORDS_INDEX ("best_time_ms", "no_flag, time_ms")                      \
      SAPER_RECORDS_INDEX ("best_speed", "no_flag, speed DESC")                                    \
          SAPER_RECORDS_INDEX ("best_efficiency", "no_flag, efficiency DESC")                      \
              SAPER_RECORDS_INDEX ("best_by_bbbv", "bbbv, time_ms")
