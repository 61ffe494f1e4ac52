#pragma once

#include <gtk/gtk.h>

#include "play/saper-session.h"

G_BEGIN_DECLS

#define SAPER_TYPE_CLOCK (saper_clock_get_type ())

/* Shows a session's clock. It wakes once a second, and only while the clock runs. */
G_DECLARE_FINAL_TYPE (SaperClock, saper_clock, SAPER, CLOCK, GtkBin)

/* Call it once. The clock keeps a reference to @session. */
void saper_clock_set_session (SaperClock *self, SaperSession *session);

G_END_DECLS
