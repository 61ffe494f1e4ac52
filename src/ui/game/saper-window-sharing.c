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
  g_autofree char *code = NULL;

  if (record->given != NULL)
    {
      say (self, _ ("A game played on from a position has no board code. Save it to share it."));
      return;
    }

  code = saper_share_code_write (record);
  gtk_clipboard_set_text (get_clipboard (self), code, -1);

  /* The code can be played ahead in another window. */
  saper_session_add_aid (self->session, SAPER_AID_SEEN);
  say (self, record->aids == before
                 ? _ ("Board code copied.")
                 : _ ("Board code copied. This game no longer counts for the best times."));
}

/* Marks are the player's opinions, so only the open cells have to be the same. */
static gboolean
shows_the_same (const SaperPosition *a, const SaperPosition *b)
{
  if (a->width != b->width || a->height != b->height)
    return FALSE;

  for (int cell = 0; cell < a->width * a->height; cell++)
    if (MIN (a->cells[cell], SAPER_CELL_HIDDEN) != MIN (b->cells[cell], SAPER_CELL_HIDDEN))
      return FALSE;
  return TRUE;
}

static const SaperPosition *
get_position (SaperWindow *self)
{
  return saper_board_get_position (saper_session_get_board (self->session));
}

void
saper_window_note_analysis (SaperWindow *self, const SaperPosition *position)
{
  const SaperRecord *record = saper_session_get_record (self->session);
  SaperAids before = record->aids;

  if (record->started == 0 || !shows_the_same (position, get_position (self)))
    return;

  saper_session_add_aid (self->session, SAPER_AID_HELP);
  if (record->aids != before)
    say (self, _ ("A game with help does not count for the best times."));
}

void
saper_window_edit_position (SaperWindow *self)
{
  saper_window_note_analysis (self, get_position (self));
  g_signal_emit_by_name (self, "edit-requested", get_position (self));
}
