#pragma once

#include <atk/atk.h>

G_BEGIN_DECLS

/* Has a screen reader say @text now, as a notification of @parent. Nothing shows on the screen. */
void saper_notification_send (AtkObject *parent, const char *text);

G_END_DECLS
