#pragma once

#include "core/saper-board.h"

G_BEGIN_DECLS

/* Both take rows of '.' and '*', each ended by a newline, and return (transfer full). */
SaperLayout *layout_from_picture (const char *picture);
SaperBoard *board_from_picture (const char *picture);

/* Takes such rows of digits, '#' and 'F', and returns (transfer full). */
SaperPosition *position_from_picture (const char *picture, int n_mines);

/* Tries every layout of a @position of at most 32 cells against the open cells whose bits are in
 * @numbers. Adds those that fit to @counts, by their total, and returns how many there are. */
int count_fitting_layouts (const SaperPosition *position, guint32 numbers, guint32 *counts);

#define assert_board_shows(board, picture)                                                         \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *shown_ = saper_position_to_text (saper_board_get_position (board));           \
    g_assert_cmpstr (shown_, ==, picture);                                                         \
  }                                                                                                \
  G_STMT_END

#define assert_layout_is(layout, picture)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *mines_ = saper_layout_to_text (layout);                                       \
    g_assert_cmpstr (mines_, ==, picture);                                                         \
  }                                                                                                \
  G_STMT_END

G_END_DECLS
