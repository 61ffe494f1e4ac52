#pragma once

/* "answers" is the log of practice. Its rows say nothing of row numbers, so they mean the same in
 * every history. "timings" holds only what can be worked out again from the games. */
#define SAPER_PRACTICE_SQL                                                                         \
  "CREATE TABLE answers (id TEXT, lesson TEXT, answered INTEGER, seal INTEGER, kind INTEGER,"      \
  " move INTEGER, cell INTEGER, reaction_ms INTEGER, correct INTEGER, timed INTEGER,"              \
  " flags INTEGER, step INTEGER, due INTEGER, PRIMARY KEY (id, lesson, answered, seal))"           \
  " WITHOUT ROWID;"                                                                                \
  "CREATE TABLE timings (game INTEGER PRIMARY KEY, method INTEGER NOT NULL, packed BLOB);"         \
  "CREATE TABLE mistakes (game INTEGER, kind INTEGER, move INTEGER, cell INTEGER, lesson TEXT,"    \
  " PRIMARY KEY (game, kind)) WITHOUT ROWID;"
