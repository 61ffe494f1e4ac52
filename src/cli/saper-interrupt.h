#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* From now on SIGINT, SIGTERM and SIGHUP only end standard input and output, so that nothing waits
 * for either. A signal that is ignored, as under nohup, stays so. */
void saper_interrupt_defer (void);

/* Whether one has come. The line that was being read may then be cut short. */
gboolean saper_interrupt_is_pending (void);

/* If one has come, ends the program as it would have. */
void saper_interrupt_deliver (void);

G_END_DECLS
