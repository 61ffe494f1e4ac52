#include "ui/stats/saper-game-list.h"

#include <glib/gi18n.h>

#include "ui/base/saper-settings.h"
#include "ui/base/saper-wording.h"
#include "ui/board/saper-announcer.h"
#include "ui/stats/saper-game-filter.h"

/* The view lays out every row that it is given before it draws, so a screenful comes first. */
#define FIRST_PAGE_LENGTH 20
#define PAGE_LENGTH 100
#define N_SORTS (SAPER_SORT_FIGURE + SAPER_N_FIGURES)
#define ORIGIN_COLUMN N_SORTS
#define ROW_COLUMN (N_SORTS + 1)

struct _SaperGameList
{
  GtkBox parent_instance;

  SaperGameFilter *filter;
  GtkTreeView *view;
  GtkListStore *store; /* a column of text for each SaperSort and the origin, and the game's row */
  GtkTreeViewColumn *headers[ROW_COLUMN];
  GtkWidget *empty; /* lies over the view, whose headers stay in reach */
  GtkLabel *reason;
  GtkWidget *show_all;

  SaperCategory category;
  char *player;
  SaperGameQuery next; /* points to those two */
  gboolean has_more;
  GCancellable *loading; /* NULL unless a page is on its way */
};

G_DEFINE_FINAL_TYPE (SaperGameList, saper_game_list, GTK_TYPE_BOX)

static GParamSpec *figures_property;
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
  gboolean claimed = entry->imported && self->next.category != NULL;
  int columns[ROW_COLUMN + 1];
  GValue values[ROW_COLUMN + 1] = { G_VALUE_INIT };

  for (int sort = 0; sort < N_SORTS; sort++)
    g_value_take_string (g_value_init (&values[sort], G_TYPE_STRING), describe (entry, sort));
  g_value_set_static_string (g_value_init (&values[ORIGIN_COLUMN], G_TYPE_STRING),
                             claimed ? C_ ("game", "Imported") : C_ ("game", "Played here"));
  g_value_set_int64 (g_value_init (&values[ROW_COLUMN], G_TYPE_INT64), entry->row);

  for (int i = 0; i <= ROW_COLUMN; i++)
    columns[i] = i;
  gtk_list_store_insert_with_valuesv (self->store, NULL, -1, columns, values, ROW_COLUMN + 1);
  for (int i = 0; i <= ROW_COLUMN; i++)
    g_value_unset (&values[i]);

  if (claimed)
    gtk_tree_view_column_set_visible (self->headers[ORIGIN_COLUMN], TRUE);
  self->next.after = entry->row;
}

static void
explain_emptiness (SaperGameList *self)
{
  g_autofree char *choices = saper_game_filter_describe (self->filter);
  g_autofree char *reason = choices != NULL
                                ? g_strjoin ("\n", _ ("No game passes this filter:"), choices, NULL)
                                : g_strdup (_ ("No Games Yet"));

  gtk_label_set_text (self->reason, reason);
  gtk_widget_set_visible (self->show_all, choices != NULL);
  gtk_widget_show (self->empty);
  if (gtk_widget_get_mapped (self->empty))
    saper_announce (self->empty, reason);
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

  self->has_more = entries != NULL && entries->len == self->next.limit;
  self->next.limit = PAGE_LENGTH;
  g_clear_object (&self->loading);

  if (error != NULL)
    g_signal_emit (self, failed_signal, 0, error->message);
  else if (self->next.after == 0)
    explain_emptiness (self);
}

static void
load_page (SaperGameList *self)
{
  self->loading = g_cancellable_new ();
  saper_game_query_run_async (&self->next, self->loading, on_page_read, g_object_ref (self));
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
  gtk_widget_hide (self->empty);
  saper_game_filter_set_by_figure (self->filter, self->next.sort >= SAPER_SORT_FIGURE);
  self->next.filter = saper_game_filter_get (self->filter);
  self->next.after = 0;
  self->next.limit = FIRST_PAGE_LENGTH;
  load_page (self);

  for (guint i = 0; i < N_SORTS; i++)
    g_object_set (self->headers[i], "sort-indicator", i == self->next.sort, "sort-order",
                  self->next.descending ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING, NULL);
}

/* Keeps a screenful ready under the rows in view. */
static gboolean
on_drawn (SaperGameList *self)
{
  GtkAdjustment *position = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
  double reach = gtk_adjustment_get_value (position) + 2 * gtk_adjustment_get_page_size (position);

  if (self->has_more && self->loading == NULL && reach >= gtk_adjustment_get_upper (position))
    load_page (self);
  return GDK_EVENT_PROPAGATE;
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

static void
on_show_all (SaperGameList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  saper_game_filter_clear (self->filter);
}

/* An order that no column shows would look like none. */
static void
on_figure_picked (SaperGameList *self)
{
  if (!gtk_tree_view_column_get_visible (self->headers[self->next.sort]))
    on_column_clicked (self, self->headers[SAPER_SORT_STARTED]);
  g_object_notify_by_pspec (G_OBJECT (self), figures_property);
}

static void
saper_game_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  GtkTreeViewColumn **headers = &SAPER_GAME_LIST (object)->headers[SAPER_SORT_FIGURE];
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();

  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    if (gtk_tree_view_column_get_visible (headers[figure]))
      g_strv_builder_add (keys, saper_figures[figure].key);
  g_value_take_boxed (value, g_strv_builder_end (keys));
}

static void
saper_game_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GtkTreeViewColumn **headers = &SAPER_GAME_LIST (object)->headers[SAPER_SORT_FIGURE];

  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    gtk_tree_view_column_set_visible (
        headers[figure], g_strv_contains (g_value_get_boxed (value), saper_figures[figure].key));
}

static void
saper_game_list_dispose (GObject *object)
{
  SaperGameList *self = SAPER_GAME_LIST (object);

  stop_loading (self);
  g_settings_unbind (self, "figures");
  G_OBJECT_CLASS (saper_game_list_parent_class)->dispose (object);
  g_clear_object (&self->store);
  g_clear_pointer (&self->player, g_free);
}

static void
saper_game_list_class_init (SaperGameListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = saper_game_list_get_property;
  object_class->set_property = saper_game_list_set_property;
  object_class->dispose = saper_game_list_dispose;

  figures_property = g_param_spec_boxed ("figures", NULL, NULL, G_TYPE_STRV,
                                         G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, figures_property);
  failed_signal = g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  game_activated_signal =
      g_signal_new ("game-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
}

/* @index is a SaperSort, or ORIGIN_COLUMN. */
static void
add_column (SaperGameList *self, int index)
{
  Column column = index < N_SORTS ? get_column (index) : (Column){ N_ ("Origin"), 0, FALSE };
  GtkCellRenderer *cell =
      g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "xalign", column.xalign, "xpad", 6, NULL);
  GtkTreeViewColumn *header =
      gtk_tree_view_column_new_with_attributes (_ (column.title), cell, "text", index, NULL);

  g_object_set (header, "expand", TRUE, "alignment", column.xalign, NULL);
  gtk_tree_view_append_column (self->view, header);
  self->headers[index] = header;

  if (index < N_SORTS && saper_game_query_can_sort (index))
    {
      gtk_tree_view_column_set_clickable (header, TRUE);
      g_signal_connect_swapped (header, "clicked", G_CALLBACK (on_column_clicked), self);
    }

  /* A long name gives way. */
  if (index == SAPER_SORT_PLAYER)
    g_object_set (cell, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 16, NULL);
}

/* Adds the column of @figure, and to @picker the button that shows it. */
static void
add_figure (SaperGameList *self, SaperFigure figure, GtkGrid *picker, int place)
{
  const SaperFigureInfo *info = &saper_figures[figure];
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (info->label), "tooltip-text",
                                    _ (info->meaning), "visible", TRUE, NULL);
  int n_rows = (SAPER_N_FIGURES + 1) / 2;
  GtkTreeViewColumn *header;

  add_column (self, SAPER_SORT_FIGURE + (int) figure);
  header = self->headers[SAPER_SORT_FIGURE + figure];
  g_object_bind_property (header, "visible", button, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (header, "notify::visible", G_CALLBACK (on_figure_picked), self);
  gtk_grid_attach (picker, button, place / n_rows, place % n_rows, 1, 1);
}

static void
add_columns (SaperGameList *self, GtkGrid *picker)
{
  GType types[ROW_COLUMN + 1] = { [ROW_COLUMN] = G_TYPE_INT64 };
  SaperFigure figures[SAPER_N_FIGURES];
  int n_figures = saper_figure_list (SAPER_IN_LIST, figures);

  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    if (!(saper_figures[figure].uses & SAPER_IN_LIST))
      figures[n_figures++] = figure;

  for (int sort = SAPER_SORT_STARTED; sort < SAPER_SORT_RANKED; sort++)
    add_column (self, sort);
  for (int i = 0; i < n_figures; i++)
    add_figure (self, figures[i], picker, i);
  add_column (self, SAPER_SORT_RANKED);
  add_column (self, ORIGIN_COLUMN);

  for (int i = 0; i < ROW_COLUMN; i++)
    types[i] = G_TYPE_STRING;
  self->store = gtk_list_store_newv (G_N_ELEMENTS (types), types);
  gtk_tree_view_set_model (self->view, GTK_TREE_MODEL (self->store));
}

static void
saper_game_list_init (SaperGameList *self)
{
  GtkGrid *picker = g_object_new (GTK_TYPE_GRID, "margin", 12, "column-spacing", 12, "row-spacing",
                                  3, "visible", TRUE, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", picker, NULL);
  GtkWidget *pick = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Columns"), "popover", popover,
                                  "halign", GTK_ALIGN_END, "hexpand", TRUE, "visible", TRUE, NULL);
  GtkWidget *scroller = gtk_scrolled_window_new (NULL, NULL);
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", scroller, "vexpand", TRUE, NULL);

  self->next = (SaperGameQuery){ .descending = TRUE };
  self->filter = g_object_new (SAPER_TYPE_GAME_FILTER, "margin", 6, "visible", TRUE, NULL);
  self->view = g_object_new (GTK_TYPE_TREE_VIEW, "enable-search", FALSE, "parent", scroller, NULL);
  self->empty = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
                              "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  self->reason = g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "visible", TRUE,
                               "parent", self->empty, NULL);
  self->show_all = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Show All Games"), "halign",
                                 GTK_ALIGN_CENTER, "parent", self->empty, NULL);
  add_columns (self, picker);
  g_settings_bind (saper_settings_get (), "list-figures", self, "figures",
                   G_SETTINGS_BIND_NO_SENSITIVITY);

  gtk_widget_show_all (GTK_WIDGET (overlay));
  gtk_overlay_add_overlay (overlay, self->empty);
  saper_game_filter_add_button (self->filter, pick);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->filter));
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (overlay));

  g_signal_connect_swapped (self->filter, "changed", G_CALLBACK (restart), self);
  g_signal_connect_swapped (self->show_all, "clicked", G_CALLBACK (on_show_all), self);
  g_signal_connect_swapped (self->view, "row-activated", G_CALLBACK (on_row_activated), self);
  g_signal_connect_swapped (self->view, "draw", G_CALLBACK (on_drawn), self);
}

static void
load (SaperGameList *self, gboolean imported)
{
  self->next.category = imported ? NULL : &self->category;
  self->next.player = imported ? self->player : NULL;

  saper_game_filter_set_imported (self->filter, imported);
  gtk_tree_view_column_set_visible (self->headers[ORIGIN_COLUMN], FALSE);
  gtk_tree_view_column_set_visible (self->headers[SAPER_SORT_RANKED], !imported);
  gtk_tree_view_column_set_visible (self->headers[SAPER_SORT_PLAYER], imported);
  gtk_tree_view_column_set_visible (self->headers[SAPER_SORT_MINES], imported);
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self->view)),
                       imported ? _ ("Imported Games") : _ ("Games"));
  restart (self);
}

void
saper_game_list_load (SaperGameList *self, const SaperCategory *category)
{
  self->category = *category;
  load (self, FALSE);
}

void
saper_game_list_load_imported (SaperGameList *self, const char *player)
{
  g_free (self->player);
  self->player = g_strdup (player);
  load (self, TRUE);
}
