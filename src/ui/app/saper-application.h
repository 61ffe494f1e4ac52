#pragma once

#include <gtk/gtk.h>

#include "ui/app/saper-source.h"

G_BEGIN_DECLS

#define SAPER_TYPE_APPLICATION (saper_application_get_type ())

/* The only thing that knows more than one kind of window. */
G_DECLARE_FINAL_TYPE (SaperApplication, saper_application, SAPER, APPLICATION, GtkApplication)

/**
 * saper_application_new:
 * @record: (transfer full) (nullable): the first game; NULL goes on with the saved one
 * @source: (transfer full) (nullable): what to open instead; @record is played if it is refused
 *
 * Returns: (transfer full): an application that is not yet running
 */
SaperApplication *saper_application_new (SaperRecord *record, SaperSource *source);

G_END_DECLS
