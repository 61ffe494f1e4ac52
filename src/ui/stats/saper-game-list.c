#include "ui/stats/saper-game-list.h"

#include <glib/gi18n.h>

#include "ui/base/saper-wording.h"

#define PAGE_LENGTH 100
#define N_SORTS (SAPER_SORT_FIGURE + SAPER_N_FIGURES)
#define ROW_COLUMN N_SORTS

typedef struct
{
  SaperCategory category;
  gboolean imported;
  char *player;
  SaperSort sort;
  gboolean descending;
  gint64 after;
} Page;

struct _SaperGameList
{
  GtkScrolledWindow parent_instance;

  GtkTreeView *view;
  GtkListStore *store;                 /* a column of text for each SaperSort, and the game's row */
  GtkTreeViewColumn *headers[N_SORTS]; /* NULL for a figure that is not listed */
  Page next;
  gboolean has_more;
  GCancellable *loading; /* NULL unless a page is on its way */
};

G_DEFINE_FINAL_TYPE (SaperGameList, saper_game_list, GTK_TYPE_SCROLLED_WINDOW)

static guint failed_signal;
static guint game_activated_signal;

typedef struct
{
  const char *title;
  float xalign;
  gboolean descending; /* at the first click */
} Column;

static Column
get_column (SaperSort sort)
{
  static const Column others[SAPER_SORT_FIGURE] = {
    [SAPER_SORT_STARTED] = { N_ ("Date"), 0, TRUE },
    [SAPER_SORT_PLAYER] = { N_ ("Player"), 0, FALSE },
    [SAPER_SORT_MINES] = { N_ ("Level"), 0, TRUE },
    [SAPER_SORT_RESULT] = { N_ ("Result"), 0, FALSE },
    /* Translators: whether a game counts for the best times. */
    [SAPER_SORT_RANKED] = { N_ ("Ranked"), 0.5F, TRUE },
  };
  const SaperFigureInfo *figure;

  if (sort < SAPER_SORT_FIGURE)
    return others[sort];

  figure = &saper_figures[sort - SAPER_SORT_FIGURE];
  return (Column){ figure->label, 1, figure->largest_first };
}

static const char *
describe_result (SaperState result)
{
  if (result == SAPER_STATE_PLAYING)
    return C_ ("game", "Abandoned");

  return result == SAPER_STATE_WON ? C_ ("game", "Won") : C_ ("game", "Lost");
}

/* Returns (transfer full) what @entry shows in the column of @sort. */
static char *
describe (const SaperEntry *entry, SaperSort sort)
{
  switch (sort)
    {
    case SAPER_SORT_STARTED:
      return saper_format_date (entry->started, TRUE);
    case SAPER_SORT_PLAYER:
      return g_strdup (entry->player);
    case SAPER_SORT_MINES:
      return saper_format_category (&entry->category);
    case SAPER_SORT_RESULT:
      return g_strdup (describe_result (entry->result));
    case SAPER_SORT_RANKED:
      return g_strdup (entry->ranked ? _ ("Yes") : _ ("No"));
    case SAPER_SORT_FIGURE:
    default:
      return saper_format_figure (sort - SAPER_SORT_FIGURE, entry->figures, entry->result);
    }
}

static void
append (SaperGameList *self, const SaperEntry *entry)
{
  int columns[N_SORTS + 1] = { ROW_COLUMN };
  GValue values[N_SORTS + 1] = { G_VALUE_INIT };
  int n = 1;

  g_value_set_int64 (g_value_init (&values[0], G_TYPE_INT64), entry->row);
  for (int sort = 0; sort < N_SORTS; sort++)
    if (self->headers[sort] != NULL)
      {
        columns[n] = sort;
        g_value_take_string (g_value_init (&values[n++], G_TYPE_STRING), describe (entry, sort));
      }

  gtk_list_store_insert_with_valuesv (self->store, NULL, -1, columns, values, n);
  while (n > 0)
    g_value_unset (&values[--n]);
  self->next.after = entry->row;
}

static void
on_page_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperGameList) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) entries = saper_game_query_run_finish (result, &error);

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
  const Page *page = &self->next;

  self->loading = g_cancellable_new ();
  saper_game_query_run_async (&(SaperGameQuery){ page->imported ? NULL : &page->category,
                                                 page->player,
                                                 { 0 },
                                                 page->sort,
                                                 page->descending,
                                                 page->after,
                                                 PAGE_LENGTH },
                              self->loading, on_page_read, g_object_ref (self));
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

  for (guint i = 0; i < N_SORTS; i++)
    if (self->headers[i] != NULL)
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
      sort == self->next.sort ? !self->next.descending : get_column (sort).descending;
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
  g_clear_pointer (&self->next.player, g_free);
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
add_column (SaperGameList *self, SaperSort sort)
{
  Column column = get_column (sort);
  GtkCellRenderer *cell =
      g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "xalign", column.xalign, "xpad", 6, NULL);
  GtkTreeViewColumn *header =
      gtk_tree_view_column_new_with_attributes (_ (column.title), cell, "text", sort, NULL);

  g_object_set (header, "clickable", TRUE, "expand", TRUE, "alignment", column.xalign, NULL);
  g_signal_connect_swapped (header, "clicked", G_CALLBACK (on_column_clicked), self);
  gtk_tree_view_append_column (self->view, header);
  self->headers[sort] = header;

  /* A long name gives way. */
  if (sort == SAPER_SORT_PLAYER)
    g_object_set (cell, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 16, NULL);
}

static void
saper_game_list_init (SaperGameList *self)
{
  GType types[ROW_COLUMN + 1] = { [ROW_COLUMN] = G_TYPE_INT64 };
  SaperFigure figures[SAPER_N_FIGURES];
  int n_figures = saper_figure_list (SAPER_IN_LIST, figures);

  self->view = g_object_new (GTK_TYPE_TREE_VIEW, "visible", TRUE, NULL);
  self->next.descending = TRUE;

  for (SaperSort sort = SAPER_SORT_STARTED; sort < SAPER_SORT_RANKED; sort++)
    add_column (self, sort);
  for (int i = 0; i < n_figures; i++)
    add_column (self, SAPER_SORT_FIGURE + figures[i]);
  add_column (self, SAPER_SORT_RANKED);

  for (int i = 0; i < N_SORTS; i++)
    types[i] = G_TYPE_STRING;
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

void
saper_game_list_load_imported (SaperGameList *self, const char *player)
{
  g_free (self->next.player);
  self->next.player = g_strdup (player);
  saper_game_list_load (self, NULL);
}
