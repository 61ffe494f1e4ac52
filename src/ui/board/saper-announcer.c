#include "ui/board/saper-announcer.h"

#include <glib/gi18n.h>

#include "ui/board/saper-cell-button.h"
#include "ui/board/saper-notification.h"

/* A screen reader breaks off when the focus moves or a window becomes active. So texts wait until
 * their window is active and the focus has had this long to settle, and then go out as one. */
#define SETTLE_MS 50

/* A window in the background keeps only its latest texts. */
#define MAX_WAITING 8

typedef struct
{
  GtkWindow *window;
  GPtrArray *texts;
  guint timeout;
} Queue;

static void
queue_free (gpointer data)
{
  Queue *queue = data;

  g_clear_handle_id (&queue->timeout, g_source_remove);
  g_ptr_array_unref (queue->texts);
  g_free (queue);
}

/* Ends a line of @speech so that the voice pauses. */
static void
end_line (GString *speech)
{
  gunichar last = g_utf8_get_char (g_utf8_prev_char (speech->str + speech->len));

  g_string_append (speech, g_utf8_strchr (".!?…。！？", -1, last) != NULL ? "\n" : ",\n");
}

static gboolean
speak (gpointer data)
{
  Queue *queue = data;
  g_autoptr (GString) speech = g_string_new (NULL);

  queue->timeout = 0;
  if (!gtk_window_is_active (queue->window) || !gtk_widget_get_mapped (GTK_WIDGET (queue->window)))
    return G_SOURCE_REMOVE;

  for (guint i = 0; i < queue->texts->len; i++)
    {
      if (speech->len > 0)
        end_line (speech);
      g_string_append (speech, queue->texts->pdata[i]);
    }

  g_ptr_array_set_size (queue->texts, 0);
  saper_notification_send (gtk_widget_get_accessible (GTK_WIDGET (queue->window)), speech->str);
  return G_SOURCE_REMOVE;
}

/* GTK tells of a new focus when it is idle, which on a busy machine is later than SETTLE_MS. */
static void
wait_anew (Queue *queue)
{
  g_clear_handle_id (&queue->timeout, g_source_remove);
  if (queue->texts->len > 0)
    queue->timeout =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE + 1, SETTLE_MS, speak, queue, NULL);
}

static Queue *
get_queue (GtkWindow *window)
{
  Queue *queue = g_object_get_data (G_OBJECT (window), "saper-announcements");

  if (queue != NULL)
    return queue;

  queue = g_new (Queue, 1);
  *queue = (Queue){ window, g_ptr_array_new_with_free_func (g_free) };
  g_object_set_data_full (G_OBJECT (window), "saper-announcements", queue, queue_free);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (wait_anew), queue);
  g_signal_connect_swapped (window, "set-focus", G_CALLBACK (wait_anew), queue);
  return queue;
}

void
saper_announce (GtkWidget *widget, const char *text)
{
  GtkWidget *window = gtk_widget_get_toplevel (widget);
  Queue *queue;

  /* The widget has left a window that is closing. */
  if (!GTK_IS_WINDOW (window))
    return;

  queue = get_queue (GTK_WINDOW (window));
  if (queue->texts->len == MAX_WAITING)
    g_ptr_array_remove_index (queue->texts, 0);
  g_ptr_array_add (queue->texts, g_strdup (text));

  if (queue->timeout == 0)
    wait_anew (queue);
}

void
saper_announce_board (GtkWidget *widget, const SaperRules *rules)
{
  g_autofree char *rows =
      g_strdup_printf (ngettext ("%d row", "%d rows", rules->height), rules->height);
  g_autofree char *columns =
      g_strdup_printf (ngettext ("%d column", "%d columns", rules->width), rules->width);
  g_autofree char *mines =
      g_strdup_printf (ngettext ("%d mine", "%d mines", rules->n_mines), rules->n_mines);
  g_autofree char *text = g_strjoin (", ", rows, columns, rules->n_mines >= 0 ? mines : NULL, NULL);

  saper_announce (widget, text);
}

void
saper_announce_figures (GtkLabel *const *values, int n_values)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < n_values; i++)
    {
      g_autoptr (GList) captions = gtk_widget_list_mnemonic_labels (GTK_WIDGET (values[i]));

      g_string_append_printf (text, "%s%s: %s", i > 0 ? "; " : "",
                              gtk_label_get_text (captions->data), gtk_label_get_text (values[i]));
    }

  saper_announce (GTK_WIDGET (values[0]), text->str);
}

void
saper_announce_opened (GtkWidget *widget, int n_cells)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("opened %d cell", "opened %d cells", n_cells), n_cells);

  saper_announce (widget, text);
}

static void
on_revealed (SaperBoard *board, GArray *runs, int n_cells, GtkWidget *view)
{
  if (saper_board_get_state (board) != SAPER_STATE_LOST)
    saper_announce_opened (view, n_cells);
}

void
saper_announce_mark (SaperBoard *board, int x, int y, GtkWidget *view)
{
  /* Translators: spoken after a mark; %s is "flag", "question mark" or "hidden". */
  g_autofree char *text = g_strdup_printf (_ ("%s, mines left: %d"),
                                           saper_cell_describe (saper_board_get_cell (board, x, y)),
                                           saper_board_get_mines_left (board));

  saper_announce (view, text);
}

static void
on_game_over (SaperBoard *board, gboolean won, GtkWidget *view)
{
  saper_announce (view, won ? _ ("you won") : _ ("you opened a mine, game over"));
}

void
saper_announce_moves (SaperBoardView *view)
{
  SaperBoard *board = saper_board_view_get_board (view);

  g_signal_connect_object (board, "revealed", G_CALLBACK (on_revealed), view, 0);
  g_signal_connect_object (board, "flagged", G_CALLBACK (saper_announce_mark), view, 0);
  g_signal_connect_object (board, "game-over", G_CALLBACK (on_game_over), view, 0);
}

void
saper_announce_neighbours (GtkWidget *widget, const SaperPosition *position, int cell)
{
  const char *const sides[3][3] = { { _ ("above left"), _ ("above"), _ ("above right") },
                                    { _ ("left"), NULL, _ ("right") },
                                    { _ ("below left"), _ ("below"), _ ("below right") } };
  g_autoptr (GString) text = g_string_new (NULL);
  int width = position->width;
  int around[8];
  int n = saper_list_neighbours (width, position->height, cell, around);

  for (int i = 0; i < n; i++)
    g_string_append_printf (
        text, "%s%s: %s", i > 0 ? "; " : "",
        sides[1 + around[i] / width - cell / width][1 + around[i] % width - cell % width],
        saper_cell_describe (position->cells[around[i]]));

  saper_announce (widget, text->str);
}
