#pragma once

#include <gtk/gtk.h>

#include "core/saper-board.h"

G_BEGIN_DECLS

#define SAPER_TYPE_STATUS_LABEL (saper_status_label_get_type ())

/* The clickable text above the board. */
G_DECLARE_FINAL_TYPE (SaperStatusLabel, saper_status_label, SAPER, STATUS_LABEL, GtkButton)

/* Call it once. The label follows @board for as long as both live. */
void saper_status_label_set_board (SaperStatusLabel *self, SaperBoard *board);

G_END_DECLS
