#pragma once

#include <gtk/gtk.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

#define SAPER_TYPE_APPLICATION (saper_application_get_type ())

/* The only thing that knows more than one kind of window. */
G_DECLARE_FINAL_TYPE (SaperApplication, saper_application, SAPER, APPLICATION, GtkApplication)

/**
 * saper_application_new:
 * @record: (transfer full) (nullable): the first game; NULL goes on with the saved one
 * @file: (nullable): a file to open instead; @record is then played if it cannot be read
 *
 * Returns: (transfer full): an application that is not yet running
 */
SaperApplication *saper_application_new (SaperRecord *record, GFile *file);

G_END_DECLS
