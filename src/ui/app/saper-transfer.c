/* A program offers one thing in several forms. A spreadsheet offers cells as text and as a picture,
 * and a browser offers a picture with its address, so the best of the words and the best of the
 * pictures are both fetched. A picture stays in its file's bytes, which lets its reader refuse a
 * huge one without decoding it. */

#include "ui/app/saper-transfer.h"

#include <string.h>

#define TRANSFER_KEY "saper-transfer"
#define URI_LIST "text/uri-list"

typedef enum
{
  FORM_WORDS,
  FORM_PICTURE,
  N_FORMS
} Form;

/* The best of each form comes first. */
static const GtkTargetEntry targets[] = {
  { (char *) URI_LIST, 0, FORM_WORDS },
  { (char *) "UTF8_STRING", 0, FORM_WORDS },
  { (char *) "text/plain;charset=utf-8", 0, FORM_WORDS },
  { (char *) "text/plain", 0, FORM_WORDS },
  { (char *) "STRING", 0, FORM_WORDS },
  { (char *) "image/png", 0, FORM_PICTURE },
  { (char *) "image/jpeg", 0, FORM_PICTURE },
};

typedef struct
{
  GtkWindow *window;
  SaperTransferFunc *callback;
  GdkAtom wanted[N_FORMS]; /* GDK_NONE if it is not offered, or is here */
  SaperSource *source;
} Transfer;

static Transfer *
transfer_new (GtkWindow *window, SaperTransferFunc *callback)
{
  Transfer transfer = { g_object_ref (window), callback, .source = g_new0 (SaperSource, 1) };

  return g_memdup2 (&transfer, sizeof transfer);
}

static void
transfer_free (gpointer data)
{
  Transfer *self = data;

  g_object_unref (self->window);
  g_clear_pointer (&self->source, saper_source_free);
  g_free (self);
}

static void
choose_targets (Transfer *self, GList *offered)
{
  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      GdkAtom target = gdk_atom_intern_static_string (targets[i].target);

      if (self->wanted[targets[i].info] == GDK_NONE && g_list_find (offered, target) != NULL)
        self->wanted[targets[i].info] = target;
    }
}

static Form
get_next_form (const Transfer *self)
{
  return self->wanted[FORM_WORDS] != GDK_NONE ? FORM_WORDS : FORM_PICTURE;
}

static void
keep (Transfer *self, GtkSelectionData *data)
{
  Form form = get_next_form (self);
  gboolean is_list = self->wanted[form] == gdk_atom_intern_static_string (URI_LIST);
  const char *bytes = (const char *) gtk_selection_data_get_data (data);
  int size = gtk_selection_data_get_length (data);

  self->wanted[form] = GDK_NONE;
  if (size <= 0)
    return;

  /* GTK ends the bytes with a NUL, and some programs send one of their own. */
  if (form == FORM_PICTURE)
    self->source->picture = g_bytes_new (bytes, size);
  else if (is_list)
    saper_source_set_uris (self->source, bytes);
  else
    self->source->text = g_bytes_new (bytes, strlen (bytes));
}

/* Returns the target to ask for next, or hands the source over and returns GDK_NONE. */
static GdkAtom
advance (Transfer *self)
{
  GdkAtom target = self->wanted[get_next_form (self)];

  if (target == GDK_NONE && gtk_window_get_application (self->window) != NULL)
    self->callback (self->window, g_steal_pointer (&self->source));
  return target;
}

static void
on_contents (GtkClipboard *clipboard, GtkSelectionData *data, gpointer self)
{
  GdkAtom target;

  if (data != NULL)
    keep (self, data);

  target = advance (self);
  if (target != GDK_NONE)
    gtk_clipboard_request_contents (clipboard, target, on_contents, self);
  else
    transfer_free (self);
}

static void
on_targets (GtkClipboard *clipboard, GdkAtom *atoms, int n_atoms, gpointer self)
{
  g_autoptr (GList) offered = NULL;

  for (int i = 0; i < n_atoms; i++)
    offered = g_list_prepend (offered, atoms[i]);
  choose_targets (self, offered);
  on_contents (clipboard, NULL, self);
}

void
saper_transfer_paste (GtkWindow *window, SaperTransferFunc *callback)
{
  gtk_clipboard_request_targets (
      gtk_widget_get_clipboard (GTK_WIDGET (window), GDK_SELECTION_CLIPBOARD), on_targets,
      transfer_new (window, callback));
}

static void
advance_drop (GtkWidget *window, GdkDragContext *drag, guint time)
{
  GdkAtom target = advance (g_object_get_data (G_OBJECT (drag), TRANSFER_KEY));

  if (target != GDK_NONE)
    {
      gtk_drag_get_data (window, drag, target, time);
      return;
    }

  g_object_set_data (G_OBJECT (drag), TRANSFER_KEY, NULL);
  gtk_drag_finish (drag, TRUE, FALSE, time);
}

static void
on_drop_data (GtkWidget *window, GdkDragContext *drag, int x, int y, GtkSelectionData *data,
              guint info, guint time)
{
  keep (g_object_get_data (G_OBJECT (drag), TRANSFER_KEY), data);
  advance_drop (window, drag, time);
}

static gboolean
on_drop (GtkWidget *window, GdkDragContext *drag, int x, int y, guint time, gpointer callback)
{
  Transfer *self = transfer_new (GTK_WINDOW (window), callback);

  choose_targets (self, gdk_drag_context_list_targets (drag));
  g_object_set_data_full (G_OBJECT (drag), TRANSFER_KEY, self, transfer_free);
  advance_drop (window, drag, time);
  return TRUE;
}

void
saper_transfer_accept_drops (GtkWindow *window, SaperTransferFunc *callback)
{
  gtk_drag_dest_set (GTK_WIDGET (window), GTK_DEST_DEFAULT_MOTION | GTK_DEST_DEFAULT_HIGHLIGHT,
                     targets, G_N_ELEMENTS (targets), GDK_ACTION_COPY);
  g_signal_connect (window, "drag-drop", G_CALLBACK (on_drop), callback);
  g_signal_connect (window, "drag-data-received", G_CALLBACK (on_drop_data), NULL);
}
