#include "cli/saper-progress-bar.h"

#include <unistd.h>

#define BAR_WIDTH 30

void
saper_progress_bar_draw (gint64 n_done, gint64 n_all)
{
  g_autofree char *bar = g_strnfill (BAR_WIDTH * n_done / MAX (n_all, 1), '#');

  if (isatty (STDERR_FILENO))
    g_printerr ("\r[%-*s] %lld/%lld", BAR_WIDTH, bar, (long long) n_done, (long long) n_all);
}

void
saper_progress_bar_erase (void)
{
  if (isatty (STDERR_FILENO))
    g_printerr ("\r\033[K");
}
