/* Orca ignores ATK's "announcement" signal before version 45, but every version speaks an object
 * with the notification role when it starts showing. So that is the only way in which Saper
 * speaks, and nothing is heard twice.
 *
 * Each text gets an object of its own, since Orca asks for the name some time after the event, and
 * drops all but the last event of one object. The AT-SPI bridge keeps it alive for that time. */

#include "ui/board/saper-notification.h"

typedef AtkObject SaperNotification;
typedef AtkObjectClass SaperNotificationClass;

static GType saper_notification_get_type (void);

G_DEFINE_FINAL_TYPE (SaperNotification, saper_notification, ATK_TYPE_OBJECT)

static AtkStateSet *
saper_notification_ref_state_set (AtkObject *object)
{
  AtkStateSet *states = atk_state_set_new ();

  atk_state_set_add_state (states, ATK_STATE_VISIBLE);
  atk_state_set_add_state (states, ATK_STATE_SHOWING);
  return states;
}

static void
saper_notification_class_init (SaperNotificationClass *klass)
{
  klass->ref_state_set = saper_notification_ref_state_set;
}

static void
saper_notification_init (SaperNotification *self)
{
  self->role = ATK_ROLE_NOTIFICATION;
}

void
saper_notification_send (AtkObject *parent, const char *text)
{
  g_autoptr (AtkObject) self = g_object_new (saper_notification_get_type (), NULL);

  /* The setters would tell of changes to an object that nobody knows yet. */
  self->name = g_strdup (text);
  self->accessible_parent = g_object_ref (parent);

  /* With more than 100 events waiting, as after a flood has renamed its cells, Orca drops a plain
   * "showing". It keeps one with AT-SPI's suffix for what the program did by itself. */
  g_signal_emit_by_name (self, "state-change", "showing:system", TRUE);
}
