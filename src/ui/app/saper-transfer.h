#pragma once

#include <gtk/gtk.h>

#include "ui/app/saper-source.h"

G_BEGIN_DECLS

/* Fetches what another program offers, by the clipboard or by a drop. Nothing is decoded here. */

/* Gets @source (transfer full), which may be empty. It is not called once @window is destroyed. */
typedef void SaperTransferFunc (GtkWindow *window, SaperSource *source);

void saper_transfer_paste (GtkWindow *window, SaperTransferFunc *callback);
void saper_transfer_accept_drops (GtkWindow *window, SaperTransferFunc *callback);

G_END_DECLS
