#pragma once

#define SAPER_CLAIMS_SQL                                                                           \
  "ALTER TABLE games ADD fair INTEGER NOT NULL DEFAULT 0;"                                         \
  "CREATE TABLE players (name TEXT NOT NULL UNIQUE, games INTEGER NOT NULL,"                       \
  " claimed INTEGER NOT NULL DEFAULT 0);"                                                          \
  "INSERT INTO players (name, games)"                                                              \
  " SELECT player, count(*) FROM games WHERE imported GROUP BY player;"                            \
  "CREATE TABLE outdated (game INTEGER NOT NULL)"
