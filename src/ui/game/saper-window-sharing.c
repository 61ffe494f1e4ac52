#include "ui/game/saper-window-private.h"

#include <glib/gi18n.h>

#include "formats/saper-share-code.h"

static GtkClipboard *
get_clipboard (SaperWindow *self)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (self), GDK_SELECTION_CLIPBOARD);
}

static void
say (SaperWindow *self, const char *text)
{
  saper_panel_say (self->panel, SAPER_TOPIC_CODE, text, NULL, NULL);
}

void
saper_window_copy_code (SaperWindow *self)
{
  const SaperRecord *record = saper_session_get_record (self->session);
  SaperAids before = record->aids;
  g_autofree char *code = saper_share_code_write (record);

  gtk_clipboard_set_text (get_clipboard (self), code, -1);

  /* The code can be played ahead in another window. */
  saper_session_add_aid (self->session, SAPER_AID_SEEN);
  say (self, record->aids == before
                 ? _ ("Board code copied.")
                 : _ ("Board code copied. This game no longer counts for the best times."));
}

static void
on_text_received (GtkClipboard *clipboard, const char *text, gpointer data)
{
  g_autoptr (SaperWindow) self = data;
  g_autoptr (GError) error = NULL;
  SaperRecord *record;

  if (self->session == NULL)
    return;

  if (text == NULL)
    {
      say (self, _ ("Copy a board code first, then paste it here."));
      return;
    }

  record = saper_share_code_read (text, &error);
  if (record != NULL)
    saper_session_open (self->session, record);
  else
    say (self, error->message);
}

void
saper_window_paste_code (SaperWindow *self)
{
  gtk_clipboard_request_text (get_clipboard (self), on_text_received, g_object_ref (self));
}
