#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SAPER_TYPE_IMPORT_DIALOG (saper_import_dialog_get_type ())

/* Runs the import of one folder, and shows its progress and outcome. Closing it cancels. */
G_DECLARE_FINAL_TYPE (SaperImportDialog, saper_import_dialog, SAPER, IMPORT_DIALOG, GtkDialog)

/* Asks for a folder, and imports it. @parent stays usable meanwhile. */
void saper_import_dialog_ask (GtkWindow *parent);

G_END_DECLS
