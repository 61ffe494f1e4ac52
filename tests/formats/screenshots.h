#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

G_BEGIN_DECLS

/* A Beginner game, as saper_position_to_text() writes it. */
#define SCREENSHOT_ROWS                                                                            \
  "001F###10\n"                                                                                    \
  "00123##10\n"                                                                                    \
  "00001F210\n"                                                                                    \
  "111011100\n"                                                                                    \
  "#F1000000\n"                                                                                    \
  "##2100111\n"                                                                                    \
  "###2112F#\n"                                                                                    \
  "#########\n"                                                                                    \
  "#########\n"

/* Returns (transfer full) a wallpaper with @rows in its middle, in cells of @side pixels. */
GdkPixbuf *screenshot_draw (const char *rows, int side, int width, int height);

/* Returns (transfer full) @pixbuf as a file of @type, "png" or "jpeg". */
GBytes *screenshot_encode (GdkPixbuf *pixbuf, const char *type);

G_END_DECLS
