#include "ui/board/saper-clock.h"

#include "ui/base/saper-settings.h"
#include "ui/base/saper-steady-text.h"
#include "ui/base/saper-wording.h"

struct _SaperClock
{
  GtkBin parent_instance;

  SaperSession *session;
  SaperSteadyText *text;
  gboolean shown; /* during a game */
  gboolean has_hours;
  guint tick;
};

G_DEFINE_FINAL_TYPE (SaperClock, saper_clock, GTK_TYPE_BIN)

static void update (SaperClock *self);

static void
on_tick (gpointer data)
{
  SAPER_CLOCK (data)->tick = 0;
  update (data);
}

static void
update (SaperClock *self)
{
  gint64 time = saper_session_get_clock (self->session);
  gboolean over = saper_session_is_over (self->session);
  g_autofree char *text = self->shown || over ? saper_format_time (time, over) : g_strdup ("Saper");

  if (!self->has_hours && time >= G_TIME_SPAN_HOUR / G_TIME_SPAN_MILLISECOND)
    {
      self->has_hours = TRUE;
      saper_steady_text_reserve (self->text, "000:00:00.000");
    }
  if (saper_steady_text_set (self->text, text))
    atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self->text)), text);

  g_clear_handle_id (&self->tick, g_source_remove);
  if (self->shown && saper_session_is_clock_running (self->session))
    self->tick = g_timeout_add_once (1000 - time % 1000, on_tick, self);
}

static void
read_preferences (SaperClock *self)
{
  self->shown = g_settings_get_boolean (saper_settings_get (), "show-clock");
  update (self);
}

static void
saper_clock_dispose (GObject *object)
{
  SaperClock *self = SAPER_CLOCK (object);

  g_clear_handle_id (&self->tick, g_source_remove);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (saper_clock_parent_class)->dispose (object);
}

static void
saper_clock_class_init (SaperClockClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = saper_clock_dispose;
}

static void
saper_clock_init (SaperClock *self)
{
  GtkStyleContext *style;

  self->text = g_object_new (SAPER_TYPE_STEADY_TEXT, "visible", TRUE, NULL);
  saper_steady_text_reserve (self->text, "00:00.000");
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->text));

  style = gtk_widget_get_style_context (GTK_WIDGET (self->text));
  gtk_style_context_add_class (style, "clock");
  gtk_style_context_add_class (style, "heading");
}

void
saper_clock_set_session (SaperClock *self, SaperSession *session)
{
  static const char *const events[] = { "notify::clock-running", "notify::over", "started",
                                        "resumed" };

  g_return_if_fail (self->session == NULL);

  self->session = g_object_ref (session);
  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    g_signal_connect_object (session, events[i], G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (saper_settings_get (), "changed::show-clock",
                           G_CALLBACK (read_preferences), self, G_CONNECT_SWAPPED);
  read_preferences (self);
}
