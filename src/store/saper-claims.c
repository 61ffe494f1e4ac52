#include "store/saper-claims.h"

#include <glib/gi18n.h>

#include "core/saper-task.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"

#define MAX_OFFERS 5

typedef struct
{
  GStrv claim;
  GStrv unclaim;
  SaperClaimOutcome outcome;
} Change;

static void
clear_player (gpointer player)
{
  g_free (((SaperPlayer *) player)->name);
}

static GArray *
read_players (SaperDb *db)
{
  GArray *players = g_array_new (FALSE, FALSE, sizeof (SaperPlayer));
  sqlite3_stmt *rows = saper_db_query (
      db, "SELECT name, games, claimed FROM players WHERE games > 0 ORDER BY games DESC, name");

  g_array_set_clear_func (players, clear_player);
  while (saper_db_next (db, rows))
    {
      const char *name = (const char *) sqlite3_column_text (rows, 0);
      SaperPlayer player = { .name = g_strdup (name != NULL ? name : ""),
                             .n_games = sqlite3_column_int (rows, 1),
                             .claimed = sqlite3_column_int (rows, 2) != 0 };

      saper_row_label_player (name, player.label);
      g_array_append_val (players, player);
    }

  return players;
}

GArray *
saper_claims_list (GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperDb) db = saper_history_file_open_quickly (cancellable);
  g_autoptr (GArray) players = read_players (db);

  return saper_db_check (db, error) ? g_steal_pointer (&players) : NULL;
}

/* Returns (transfer full) the letters and digits of @name, without case or accents. */
static gunichar *
fold (const char *name, glong *length)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *small = g_utf8_casefold (valid, -1);
  g_autofree char *plain = g_utf8_normalize (small, -1, G_NORMALIZE_ALL);
  gunichar *letters = g_utf8_to_ucs4_fast (plain, -1, NULL);

  *length = 0;
  for (const gunichar *p = letters; *p != 0 && *length < SAPER_PLAYER_SIZE; p++)
    if (g_unichar_isalnum (*p))
      letters[(*length)++] = *p;

  return letters;
}

/* Returns the fewest letters to add, drop or change in @typed to make it a part of @name, or
 * G_MAXINT if that is more than a third of them. */
static int
count_slips (const char *typed, const char *name)
{
  glong n_typed, n_name;
  g_autofree gunichar *a = fold (typed, &n_typed);
  g_autofree gunichar *b = fold (name, &n_name);
  int costs[SAPER_PLAYER_SIZE + 1] = { 0 };
  int fewest = G_MAXINT;

  for (int i = 1; i <= n_typed; i++)
    {
      int diagonal = costs[0];

      costs[0] = i;
      for (int j = 1; j <= n_name; j++)
        {
          int cost = MIN (diagonal + (a[i - 1] != b[j - 1]), MIN (costs[j], costs[j - 1]) + 1);

          diagonal = costs[j];
          costs[j] = cost;
        }
    }

  for (int j = 0; j <= n_name; j++)
    fewest = MIN (fewest, costs[j]);
  return n_typed > 0 && fewest <= n_typed / 3 ? fewest : G_MAXINT;
}

static GError *
describe_unknown (const GArray *players, const char *name)
{
  g_autoptr (GString) offers = g_string_new (NULL);
  g_autofree int *slips = g_new (int, players->len);
  char label[SAPER_PLAYER_SIZE];
  int n_offers = 0;

  saper_row_label_player (name, label);
  for (guint i = 0; i < players->len; i++)
    slips[i] = count_slips (label, g_array_index (players, SaperPlayer, i).label);

  for (int n = 0; n <= SAPER_PLAYER_SIZE / 3; n++)
    for (guint i = 0; i < players->len; i++)
      if (slips[i] == n && n_offers++ < MAX_OFFERS)
        {
          g_string_append (offers, n_offers > 1 ? ", " : "");
          g_string_append_printf (offers, "“%s”", g_array_index (players, SaperPlayer, i).label);
        }

  if (n_offers == 0)
    return g_error_new (G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("no imported game is by “%s”"), label);

  /* TRANSLATORS: The second %s is a list of names. */
  return g_error_new (G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                      _ ("no imported game is by “%s”; the closest names are %s"), label,
                      offers->str);
}

/* A name may be given as lists show it, unless it is another's very name. */
static const SaperPlayer *
find_player (const GArray *players, const char *name)
{
  const SaperPlayer *found = NULL;

  for (guint i = 0; i < players->len; i++)
    {
      const SaperPlayer *player = &g_array_index (players, SaperPlayer, i);

      if (g_str_equal (player->name, name) || (found == NULL && g_str_equal (player->label, name)))
        found = player;
    }

  return found;
}

/* Returns how many games @names have. */
static int
set_names (SaperDb *db, const GArray *players, GStrv names, gboolean claimed)
{
  g_autoptr (GHashTable) done = g_hash_table_new (g_str_hash, g_str_equal);
  int n_games = 0;

  for (; names != NULL && *names != NULL; names++)
    {
      const SaperPlayer *player = find_player (players, *names);

      if (player == NULL)
        saper_db_fail (db, describe_unknown (players, *names));
      else if (g_hash_table_add (done, player->name))
        {
          saper_tables_claim (db, player->name, claimed);
          n_games += player->n_games;
        }
    }

  return n_games;
}

static void
apply (SaperDb *db, gpointer data)
{
  Change *change = data;
  g_autoptr (GArray) players = read_players (db);

  change->outcome.n_claimed = set_names (db, players, change->claim, TRUE);
  change->outcome.n_unclaimed = set_names (db, players, change->unclaim, FALSE);
}

gboolean
saper_claims_set (const char *const *claim, const char *const *unclaim, SaperClaimOutcome *outcome,
                  GCancellable *cancellable, GError **error)
{
  Change change = { .claim = (GStrv) claim, .unclaim = (GStrv) unclaim };
  gboolean done =
      saper_history_file_write (apply, &change, &change.outcome.damage, cancellable, error);

  if (outcome != NULL)
    *outcome = done ? change.outcome : (SaperClaimOutcome){ .damage = change.outcome.damage };
  return done;
}

static gpointer
list_in_thread (gpointer unused, GCancellable *cancellable, GError **error)
{
  return saper_claims_list (cancellable, error);
}

static const SaperWork list_work = { list_in_thread, NULL, (GDestroyNotify) g_array_unref };

void
saper_claims_list_async (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&list_work, NULL, cancellable, callback, data);
}

GArray *
saper_claims_list_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&list_work, result, error);
}

static void
change_free (gpointer data)
{
  Change *change = data;

  g_strfreev (change->claim);
  g_strfreev (change->unclaim);
  g_free (change);
}

static gpointer
set_in_thread (gpointer question, GCancellable *cancellable, GError **error)
{
  Change *change = question;

  return saper_claims_set ((const char *const *) change->claim,
                           (const char *const *) change->unclaim, &change->outcome, cancellable,
                           error)
             ? g_memdup2 (&change->outcome, sizeof change->outcome)
             : NULL;
}

static const SaperWork set_work = { set_in_thread, change_free, g_free, .commits = TRUE };

void
saper_claims_set_async (const char *const *claim, const char *const *unclaim,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  Change *change = g_new0 (Change, 1);

  change->claim = g_strdupv ((GStrv) claim);
  change->unclaim = g_strdupv ((GStrv) unclaim);
  saper_task_run (&set_work, change, cancellable, callback, data);
}

gboolean
saper_claims_set_finish (GAsyncResult *result, SaperClaimOutcome *outcome, GError **error)
{
  g_autofree SaperClaimOutcome *answer = saper_task_finish (&set_work, result, error);

  if (outcome != NULL)
    *outcome = answer != NULL ? *answer : (SaperClaimOutcome){ 0 };
  return answer != NULL;
}
