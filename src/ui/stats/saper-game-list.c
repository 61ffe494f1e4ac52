#include "ui/stats/saper-game-list.h"

#include <glib/gi18n.h>

#include "ui/base/saper-wording.h"

#define PAGE_LENGTH 100
#define ROW_COLUMN ((int) G_N_ELEMENTS (columns))

typedef struct
{
  SaperCategory category;
  gboolean imported;
  SaperSort sort;
  gboolean descending;
  gint64 after;
} Page;

struct _SaperGameList
{
  GtkScrolledWindow parent_instance;

  GtkTreeView *view;
  GtkListStore *store; /* a column of text for each SaperSort, and the game's row */
  GtkTreeViewColumn *headers[SAPER_SORT_MINES + 1];
  Page next;
  gboolean has_more;
  GCancellable *loading; /* NULL unless a page is on its way */
};

G_DEFINE_FINAL_TYPE (SaperGameList, saper_game_list, GTK_TYPE_SCROLLED_WINDOW)

static guint failed_signal;
static guint game_activated_signal;

static const struct
{
  const char *title;
  float xalign;
  gboolean descending; /* at the first click */
} columns[] = {
  [SAPER_SORT_STARTED] = { N_ ("Date"), 0, TRUE },
  [SAPER_SORT_RESULT] = { N_ ("Result"), 0, FALSE },
  [SAPER_SORT_TIME] = { N_ ("Time"), 1, FALSE },
  [SAPER_SORT_BBBV] = { N_ ("3BV"), 1, TRUE },
  [SAPER_SORT_SPEED] = { N_ ("3BV/s"), 1, TRUE },
  [SAPER_SORT_CLICKS] = { N_ ("Clicks"), 1, FALSE },
  [SAPER_SORT_EFFICIENCY] = { N_ ("Efficiency"), 1, TRUE },
  /* Translators: whether a game counts for the best times. */
  [SAPER_SORT_RANKED] = { N_ ("Ranked"), 0.5F, TRUE },
  [SAPER_SORT_PLAYER] = { N_ ("Player"), 0, FALSE },
  [SAPER_SORT_MINES] = { N_ ("Level"), 0, TRUE },
};

static const char *
describe_result (SaperState result)
{
  if (result == SAPER_STATE_PLAYING)
    return C_ ("game", "Abandoned");

  return result == SAPER_STATE_WON ? C_ ("game", "Won") : C_ ("game", "Lost");
}

static void
append (SaperGameList *self, const SaperEntry *entry)
{
  g_autofree char *date = saper_format_date (entry->started, TRUE);
  g_autofree char *time = saper_format_time (entry->time, TRUE);
  g_autofree char *bbbv = entry->result == SAPER_STATE_WON
                              ? g_strdup_printf ("%d", entry->bbbv)
                              : g_strdup_printf ("%d/%d", entry->solved_bbbv, entry->bbbv);
  g_autofree char *speed = g_strdup_printf ("%.2f", entry->speed);
  g_autofree char *clicks = g_strdup_printf ("%d", entry->clicks);
  g_autofree char *efficiency = saper_format_share (entry->efficiency);
  g_autofree char *level = saper_format_category (&entry->category);

  gtk_list_store_insert_with_values (
      self->store, NULL, -1, SAPER_SORT_STARTED, date, SAPER_SORT_RESULT,
      describe_result (entry->result), SAPER_SORT_TIME, time, SAPER_SORT_BBBV, bbbv,
      SAPER_SORT_SPEED, speed, SAPER_SORT_CLICKS, clicks, SAPER_SORT_EFFICIENCY, efficiency,
      SAPER_SORT_RANKED, entry->ranked ? _ ("Yes") : _ ("No"), SAPER_SORT_PLAYER, entry->player,
      SAPER_SORT_MINES, level, ROW_COLUMN, entry->row, -1);
  self->next.after = entry->row;
}

static void
read_page (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Page *page = data;
  GError *error = NULL;
  GArray *entries =
      saper_statistics_list_page (page->imported ? NULL : &page->category, page->sort,
                                  page->descending, page->after, PAGE_LENGTH, cancellable, &error);

  if (entries != NULL)
    g_task_return_pointer (task, entries, (GDestroyNotify) g_array_unref);
  else
    g_task_return_error (task, error);
}

static void
on_page_read (GObject *source, GAsyncResult *result, gpointer data)
{
  SaperGameList *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) entries = g_task_propagate_pointer (G_TASK (result), &error);

  /* The answer is outdated, or the list is gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    append (self, &g_array_index (entries, SaperEntry, i));

  self->has_more = entries != NULL && entries->len == PAGE_LENGTH;
  g_clear_object (&self->loading);

  if (error != NULL)
    g_signal_emit (self, failed_signal, 0, error->message);
}

static void
load_page (SaperGameList *self)
{
  g_autoptr (GTask) task = NULL;

  self->loading = g_cancellable_new ();
  task = g_task_new (NULL, self->loading, on_page_read, self);
  g_task_set_task_data (task, g_memdup2 (&self->next, sizeof self->next), g_free);
  g_task_run_in_thread (task, read_page);
}

static void
stop_loading (SaperGameList *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->has_more = FALSE;
}

static void
restart (SaperGameList *self)
{
  stop_loading (self);
  gtk_list_store_clear (self->store);
  self->next.after = 0;
  load_page (self);

  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    g_object_set (self->headers[i], "sort-indicator", i == self->next.sort, "sort-order",
                  self->next.descending ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING, NULL);
}

static void
on_scrolled (SaperGameList *self, GtkAdjustment *position)
{
  double reach = gtk_adjustment_get_value (position) + 2 * gtk_adjustment_get_page_size (position);

  if (self->has_more && self->loading == NULL && reach >= gtk_adjustment_get_upper (position))
    load_page (self);
}

static void
on_column_clicked (SaperGameList *self, GtkTreeViewColumn *column)
{
  SaperSort sort = SAPER_SORT_STARTED;

  while (self->headers[sort] != column)
    sort++;

  self->next.descending =
      sort == self->next.sort ? !self->next.descending : columns[sort].descending;
  self->next.sort = sort;
  restart (self);
}

static void
on_row_activated (SaperGameList *self, GtkTreePath *path)
{
  GtkTreeIter iter;
  gint64 row;

  gtk_tree_model_get_iter (GTK_TREE_MODEL (self->store), &iter, path);
  gtk_tree_model_get (GTK_TREE_MODEL (self->store), &iter, ROW_COLUMN, &row, -1);
  g_signal_emit (self, game_activated_signal, 0, row);
}

/* The adjustments are construct properties, so the view can only be added after them. */
static void
saper_game_list_constructed (GObject *object)
{
  SaperGameList *self = SAPER_GAME_LIST (object);

  G_OBJECT_CLASS (saper_game_list_parent_class)->constructed (object);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->view));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self)),
                           "value-changed", G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED);
}

static void
saper_game_list_dispose (GObject *object)
{
  SaperGameList *self = SAPER_GAME_LIST (object);

  stop_loading (self);
  g_clear_object (&self->store);
  G_OBJECT_CLASS (saper_game_list_parent_class)->dispose (object);
}

static void
saper_game_list_class_init (SaperGameListClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = saper_game_list_constructed;
  G_OBJECT_CLASS (klass)->dispose = saper_game_list_dispose;
  failed_signal = g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  game_activated_signal =
      g_signal_new ("game-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void
saper_game_list_init (SaperGameList *self)
{
  GType types[ROW_COLUMN + 1] = { [ROW_COLUMN] = G_TYPE_INT64 };

  self->view = g_object_new (GTK_TYPE_TREE_VIEW, "visible", TRUE, NULL);
  self->next.descending = TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      GtkCellRenderer *cell =
          g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "xalign", columns[i].xalign, "xpad", 6, NULL);
      GtkTreeViewColumn *column =
          gtk_tree_view_column_new_with_attributes (_ (columns[i].title), cell, "text", i, NULL);

      g_object_set (column, "clickable", TRUE, "expand", TRUE, "alignment", columns[i].xalign,
                    NULL);
      g_signal_connect_swapped (column, "clicked", G_CALLBACK (on_column_clicked), self);

      /* Who played what comes right after the date, and a long name gives way. */
      gtk_tree_view_insert_column (self->view, column,
                                   i > SAPER_SORT_RANKED ? (int) i - SAPER_SORT_RANKED : -1);
      if (i == SAPER_SORT_PLAYER)
        g_object_set (cell, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 16, NULL);
      self->headers[i] = column;
      types[i] = G_TYPE_STRING;
    }

  self->store = gtk_list_store_newv (G_N_ELEMENTS (types), types);
  g_object_set (self->view, "model", self->store, "enable-search", FALSE, NULL);
  g_signal_connect_swapped (self->view, "row-activated", G_CALLBACK (on_row_activated), self);
}

void
saper_game_list_load (SaperGameList *self, const SaperCategory *category)
{
  gboolean imported = category == NULL;

  self->next.imported = imported;
  if (!imported)
    self->next.category = *category;

  gtk_tree_view_column_set_visible (self->headers[SAPER_SORT_RANKED], !imported);
  gtk_tree_view_column_set_visible (self->headers[SAPER_SORT_PLAYER], imported);
  gtk_tree_view_column_set_visible (self->headers[SAPER_SORT_MINES], imported);
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self->view)),
                       imported ? _ ("Imported Games") : _ ("Games"));
  restart (self);
}
