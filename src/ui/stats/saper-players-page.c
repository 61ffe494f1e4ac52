#include "ui/stats/saper-players-page.h"

#include <glib/gi18n.h>

#include "store/saper-claims.h"
#include "ui/base/saper-resources.h"
#include "ui/board/saper-announcer.h"
#include "ui/stats/saper-game-list.h"

/* Of the template's store. Its first row stands for all players, and has no name. */
enum
{
  COLUMN_NAME,
  COLUMN_LABEL,
  COLUMN_GAMES,
  COLUMN_MARK,
  COLUMN_CAN_TICK,
  COLUMN_TICKED,
};

struct _SaperPlayersPage
{
  GtkBox parent_instance;

  GArray *players;    /* SaperPlayer */
  GHashTable *ticked; /* names, which a search may hide */
  char *chosen;       /* the name whose games are listed, or NULL for all */
  gboolean outdated;
  gboolean filling;
  gboolean claiming;
  GCancellable *loading;
  GCancellable *closing;

  GtkToggleButton *tick_all;
  GtkEntry *search;
  GtkTreeView *view;
  GtkListStore *store;
  GtkLabel *summary;
  GtkWidget *claim;
  GtkWidget *unclaim;
  SaperGameList *games;
};

G_DEFINE_FINAL_TYPE (SaperPlayersPage, saper_players_page, GTK_TYPE_BOX)

static guint game_activated_signal;
static guint changed_signal;
static guint failed_signal;

static const SaperPlayer *
get_player (SaperPlayersPage *self, guint i)
{
  return &g_array_index (self->players, SaperPlayer, i);
}

static const char *
get_label (const SaperPlayer *player)
{
  return player->label[0] != '\0' ? player->label : _ ("No Name");
}

static gboolean
is_ticked (SaperPlayersPage *self, const SaperPlayer *player)
{
  return g_hash_table_contains (self->ticked, player->name);
}

/* Any part of a name finds it, and so do the beginnings of its words without their accents. */
static gboolean
is_found (SaperPlayersPage *self, const SaperPlayer *player)
{
  const char *sought = gtk_entry_get_text (self->search);
  g_autofree char *part = g_utf8_casefold (sought, -1);
  g_autofree char *whole = g_utf8_casefold (get_label (player), -1);

  return strstr (whole, part) != NULL
         || (g_unichar_isalnum (g_utf8_get_char (sought))
             && g_str_match_string (sought, get_label (player), TRUE));
}

static char *
describe_own (int n_games)
{
  return g_strdup_printf (
      ngettext ("%d imported game counts as yours.", "%d imported games count as yours.", n_games),
      n_games);
}

static void
show_summary (SaperPlayersPage *self)
{
  int n_own = 0, n_to_claim = 0, n_to_unclaim = 0;
  g_autofree char *text = NULL;
  int n_ticked;

  for (guint i = 0; i < self->players->len; i++)
    {
      const SaperPlayer *player = get_player (self, i);

      n_own += player->claimed ? player->n_games : 0;
      n_to_claim += is_ticked (self, player) && !player->claimed;
      n_to_unclaim += is_ticked (self, player) && player->claimed;
    }

  n_ticked = n_to_claim + n_to_unclaim;
  if (self->claiming)
    text = g_strdup (_ ("Counting the games again…"));
  else if (n_ticked > 0)
    text = g_strdup_printf (ngettext ("%d name is ticked.", "%d names are ticked.", n_ticked),
                            n_ticked);
  else
    text = n_own > 0 ? describe_own (n_own) : g_strdup (_ ("Tick every spelling of your name."));

  gtk_label_set_text (self->summary, text);
  gtk_widget_set_sensitive (self->claim, n_to_claim > 0 && !self->claiming);
  gtk_widget_set_sensitive (self->unclaim, n_to_unclaim > 0 && !self->claiming);
}

/* Rows are reused, so that the list keeps its place. */
static GtkTreeIter
ensure_row (SaperPlayersPage *self, int index)
{
  GtkTreeIter row;

  if (!gtk_tree_model_iter_nth_child (GTK_TREE_MODEL (self->store), &row, NULL, index))
    gtk_list_store_append (self->store, &row);
  return row;
}

static void
choose (SaperPlayersPage *self, const char *name)
{
  if (g_strcmp0 (name, self->chosen) == 0)
    return;

  g_free (self->chosen);
  self->chosen = g_strdup (name);
  saper_game_list_load_imported (self->games, name);
}

static void
show_players (SaperPlayersPage *self)
{
  int n_found = 0, n_ticked = 0, n_games = 0, chosen_index = 0;
  g_autoptr (GtkTreePath) path = NULL;
  GtkTreeIter all = ensure_row (self, 0);
  GtkTreeIter row;

  self->filling = TRUE;
  for (guint i = 0; i < self->players->len; i++)
    {
      const SaperPlayer *player = get_player (self, i);

      n_games += player->n_games;
      if (!is_found (self, player))
        continue;

      row = ensure_row (self, ++n_found);
      gtk_list_store_set (self->store, &row, COLUMN_NAME, player->name, COLUMN_LABEL,
                          get_label (player), COLUMN_GAMES, player->n_games, COLUMN_MARK,
                          player->claimed ? C_ ("games", "Mine") : "", COLUMN_CAN_TICK, TRUE,
                          COLUMN_TICKED, is_ticked (self, player), -1);
      n_ticked += is_ticked (self, player);
      if (g_strcmp0 (player->name, self->chosen) == 0)
        chosen_index = n_found;
    }
  gtk_list_store_set (self->store, &all, COLUMN_LABEL, _ ("All Players"), COLUMN_GAMES, n_games,
                      -1);
  while (gtk_tree_model_iter_nth_child (GTK_TREE_MODEL (self->store), &row, NULL, n_found + 1))
    gtk_list_store_remove (self->store, &row);

  path = gtk_tree_path_new_from_indices (chosen_index, -1);
  if (!gtk_tree_selection_path_is_selected (gtk_tree_view_get_selection (self->view), path))
    gtk_tree_view_set_cursor (self->view, path, NULL, FALSE);
  g_object_set (self->tick_all, "active", n_ticked > 0 && n_ticked == n_found, "inconsistent",
                n_ticked > 0 && n_ticked<n_found, "sensitive", n_found> 0, NULL);
  self->filling = FALSE;

  if (chosen_index == 0)
    choose (self, NULL);
  show_summary (self);
}

static void
on_players_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperPlayersPage) self = data;
  g_autoptr (GError) error = NULL;
  GArray *players = saper_claims_list_finish (result, &error);

  if (players != NULL)
    {
      g_array_unref (self->players);
      self->players = players;
      show_players (self);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_signal_emit (self, failed_signal, 0, error->message);
    }
}

static void
refresh (SaperPlayersPage *self)
{
  if (!self->outdated || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->outdated = FALSE;
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  saper_claims_list_async (self->loading, on_players_read, g_object_ref (self));
  saper_game_list_load_imported (self->games, self->chosen);
}

static void
on_selected (SaperPlayersPage *self, GtkTreeSelection *selection)
{
  g_autofree char *name = NULL;
  GtkTreeModel *model;
  GtkTreeIter row;

  if (self->filling || self->closing == NULL
      || !gtk_tree_selection_get_selected (selection, &model, &row))
    return;

  gtk_tree_model_get (model, &row, COLUMN_NAME, &name, -1);
  choose (self, name);
}

static void
tick (SaperPlayersPage *self, const char *name, gboolean ticked)
{
  if (ticked)
    g_hash_table_add (self->ticked, g_strdup (name));
  else
    g_hash_table_remove (self->ticked, name);
}

static void
on_row_activated (SaperPlayersPage *self, GtkTreePath *path)
{
  g_autofree char *name = NULL;
  GtkTreeIter row;

  gtk_tree_model_get_iter (GTK_TREE_MODEL (self->store), &row, path);
  gtk_tree_model_get (GTK_TREE_MODEL (self->store), &row, COLUMN_NAME, &name, -1);
  if (name != NULL)
    tick (self, name, !g_hash_table_contains (self->ticked, name));
  show_players (self);
}

static void
on_ticked (SaperPlayersPage *self, const char *place)
{
  g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_string (place);

  on_row_activated (self, path);
}

static void
on_all_ticked (SaperPlayersPage *self)
{
  if (self->filling)
    return;

  for (guint i = 0; i < self->players->len; i++)
    if (is_found (self, get_player (self, i)))
      tick (self, get_player (self, i)->name, gtk_toggle_button_get_active (self->tick_all));
  show_players (self);
}

static void
on_claimed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperPlayersPage) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;
  SaperClaimOutcome outcome = { 0 };
  gboolean done = saper_claims_set_finish (result, &outcome, &error);
  int n = outcome.n_unclaimed;

  if (self->closing == NULL)
    return;

  self->claiming = FALSE;
  if (!done)
    {
      show_summary (self);
      g_signal_emit (self, failed_signal, 0, error->message);
      return;
    }

  if (outcome.damage.found)
    {
      g_autofree char *notice = saper_damage_describe_history (&outcome.damage);

      g_signal_emit (self, failed_signal, 0, notice);
    }

  news = n == 0 ? describe_own (outcome.n_claimed)
                : g_strdup_printf (ngettext ("%d game no longer counts as yours.",
                                             "%d games no longer count as yours.", n),
                                   n);
  saper_announce (GTK_WIDGET (self), news);
  g_hash_table_remove_all (self->ticked);
  saper_players_page_load (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_button_clicked (SaperPlayersPage *self, GtkWidget *button)
{
  gboolean mine = button == self->claim;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  const char *const *list;

  for (guint i = 0; i < self->players->len; i++)
    if (is_ticked (self, get_player (self, i)) && get_player (self, i)->claimed != mine)
      g_ptr_array_add (names, get_player (self, i)->name);
  g_ptr_array_add (names, NULL);
  list = (const char *const *) names->pdata;

  self->claiming = TRUE;
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  show_summary (self);
  saper_claims_set_async (mine ? list : NULL, mine ? NULL : list, self->closing, on_claimed,
                          g_object_ref (self));
}

static void
on_game_activated (SaperPlayersPage *self, gint64 row)
{
  g_signal_emit (self, game_activated_signal, 0, row);
}

static void
on_failed (SaperPlayersPage *self, const char *message)
{
  g_signal_emit (self, failed_signal, 0, message);
}

static void
saper_players_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (saper_players_page_parent_class)->map (widget);
  refresh (SAPER_PLAYERS_PAGE (widget));
}

static void
saper_players_page_dispose (GObject *object)
{
  SaperPlayersPage *self = SAPER_PLAYERS_PAGE (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_cancellable_cancel (self->closing);
  g_clear_object (&self->closing);
  G_OBJECT_CLASS (saper_players_page_parent_class)->dispose (object);
}

static void
saper_players_page_finalize (GObject *object)
{
  SaperPlayersPage *self = SAPER_PLAYERS_PAGE (object);

  g_array_unref (self->players);
  g_hash_table_unref (self->ticked);
  g_free (self->chosen);
  G_OBJECT_CLASS (saper_players_page_parent_class)->finalize (object);
}

static void
saper_players_page_class_init (SaperPlayersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_players_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = saper_players_page_finalize;
  widget_class->map = saper_players_page_map;

  game_activated_signal = g_signal_new ("game-activated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
  changed_signal =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                1, G_TYPE_STRING);

  g_type_ensure (SAPER_TYPE_GAME_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, SAPER_RESOURCE ("ui/players-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperPlayersPage, tick_all);
  gtk_widget_class_bind_template_child (widget_class, SaperPlayersPage, search);
  gtk_widget_class_bind_template_child (widget_class, SaperPlayersPage, view);
  gtk_widget_class_bind_template_child (widget_class, SaperPlayersPage, store);
  gtk_widget_class_bind_template_child (widget_class, SaperPlayersPage, summary);
  gtk_widget_class_bind_template_child (widget_class, SaperPlayersPage, claim);
  gtk_widget_class_bind_template_child (widget_class, SaperPlayersPage, unclaim);
  gtk_widget_class_bind_template_child (widget_class, SaperPlayersPage, games);
  gtk_widget_class_bind_template_callback (widget_class, show_players);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_ticked);
  gtk_widget_class_bind_template_callback (widget_class, on_all_ticked);
  gtk_widget_class_bind_template_callback (widget_class, on_button_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_game_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_failed);
}

static void
saper_players_page_init (SaperPlayersPage *self)
{
  self->players = g_array_new (FALSE, FALSE, sizeof (SaperPlayer));
  self->ticked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->closing = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
saper_players_page_load (SaperPlayersPage *self)
{
  self->outdated = TRUE;
  refresh (self);
}
