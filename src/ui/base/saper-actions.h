#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The callback takes the window alone. A row without one gives keys to an action with a state.
 * Keys belong to a name, in every window that has an action of that name. */
typedef struct
{
  const char *name;
  GCallback callback;
  const char *keys[4];
} SaperAction;

void saper_actions_add (GtkApplicationWindow *window, const SaperAction *actions, gsize n_actions);

/* Keeps @action enabled while the boolean @property of @source is TRUE, or as @flags invert it. */
void saper_actions_bind (GtkApplicationWindow *window, const char *action, gpointer source,
                         const char *property, GBindingFlags flags);

G_END_DECLS
