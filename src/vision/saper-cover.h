#pragma once

#include "vision/saper-look.h"

G_BEGIN_DECLS

/* Looks for a message that lies over some of the @width by @height @looks. The cells below it lose
 * their symbols. */
void saper_cover_find (SaperLook *looks, int width, int height);

G_END_DECLS
