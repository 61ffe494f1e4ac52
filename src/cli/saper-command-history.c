#include <glib/gi18n.h>
#include <stdlib.h>

#include "cli/saper-arguments.h"
#include "cli/saper-commands.h"
#include "cli/saper-history-records.h"
#include "cli/saper-output.h"
#include "cli/saper-recovery.h"
#include "cli/saper-table.h"
#include "core/saper-error.h"
#include "store/saper-claims.h"
#include "store/saper-history-backup.h"
#include "store/saper-history-export.h"
#include "store/saper-history.h"
#include "store/saper-import.h"

static void
set_string_or_null (JsonObject *object, const char *name, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, name, text);
  else
    json_object_set_null_member (object, name);
}

static gboolean
write_json (const GArray *entries, GError **error)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const SaperEntry *entry = &g_array_index (entries, SaperEntry, i);
      g_autoptr (JsonObject) object = json_object_new ();
      g_autofree char *started = saper_entry_dup_started (entry);

      set_string_or_null (object, "started", started);
      json_object_set_int_member (object, "width", entry->category.width);
      json_object_set_int_member (object, "height", entry->category.height);
      json_object_set_int_member (object, "mines", entry->category.n_mines);
      json_object_set_string_member (object, "mode", saper_mode_names[entry->category.mode]);
      json_object_set_string_member (object, "result", saper_result_names[entry->result]);
      saper_json_set_figures (object, SAPER_IN_HISTORY_JSON, entry->figures);
      json_object_set_boolean_member (object, "ranked", entry->ranked);
      json_object_set_boolean_member (object, "imported", entry->imported);
      json_object_set_string_member (object, "first_click",
                                     saper_first_click_names[entry->first_click]);
      set_string_or_null (object, "grade", saper_entry_get_grade_name (entry));
      if (entry->imported)
        json_object_set_string_member (object, "player", entry->player);
      if (!saper_output_write_json (object, error))
        return FALSE;
    }

  return TRUE;
}

static void
add_cells (GPtrArray *cells, const SaperEntry *entry, gboolean own, gboolean marks)
{
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_local (entry->started / 1000);
  const char *results[] = {
    [SAPER_STATE_PLAYING] = C_ ("result", "Unfinished"),
    [SAPER_STATE_WON] = C_ ("result", "Won"),
    [SAPER_STATE_LOST] = C_ ("result", "Lost"),
  };

  g_ptr_array_add (cells,
                   entry->started != 0 ? g_date_time_format (started, "%F %R") : g_strdup ("-"));
  g_ptr_array_add (cells, g_strdup_printf ("%dx%d", entry->category.width, entry->category.height));
  g_ptr_array_add (cells, g_strdup_printf ("%d", entry->category.n_mines));
  g_ptr_array_add (cells, g_strdup (saper_mode_names[entry->category.mode]));
  g_ptr_array_add (cells, g_strdup (results[entry->result]));
  g_ptr_array_add (cells, g_strdup_printf ("%.3f", entry->figures[SAPER_FIGURE_TIME] / 1000));
  g_ptr_array_add (cells, g_strdup_printf ("%.0f", entry->figures[SAPER_FIGURE_BBBV]));
  g_ptr_array_add (cells, g_strdup (!own ? entry->player : entry->ranked ? _ ("Yes") : _ ("No")));
  if (marks)
    g_ptr_array_add (cells, g_strdup (entry->imported ? _ ("Yes") : _ ("No")));
}

static gboolean
write_line (const char *text, GError **error)
{
  return saper_output_write (text, error) && saper_output_write ("\n", error);
}

static gboolean
write_table (const GArray *entries, gboolean own, GError **error)
{
  const char *titles[] = { _ ("Started"),
                           _ ("Size"),
                           _ ("Mines"),
                           _ ("Mode"),
                           _ ("Result"),
                           _ ("Seconds"),
                           _ (saper_figures[SAPER_FIGURE_BBBV].label),
                           own ? _ ("Ranked") : _ ("Player"),
                           _ ("Imported") };
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  gboolean marks = FALSE;
  guint n_columns;

  if (entries->len == 0)
    return write_line (_ ("No games yet. The window stores each game that is played in it."),
                       error);

  for (guint i = 0; i < entries->len; i++)
    marks |= own && g_array_index (entries, SaperEntry, i).imported;
  n_columns = G_N_ELEMENTS (titles) - !marks;

  for (guint i = 0; i < n_columns; i++)
    g_ptr_array_add (cells, g_strdup (titles[i]));
  for (guint i = 0; i < entries->len; i++)
    add_cells (cells, &g_array_index (entries, SaperEntry, i), own, marks);

  return saper_table_write (cells, n_columns, error);
}

static gboolean
write_nothing_imported (GError **error)
{
  g_autoptr (GArray) players = saper_claims_list (NULL, error);

  return players != NULL
         && write_line (players->len == 0 ? _ ("No games were imported yet.")
                                          : _ ("All imported games are claimed."),
                        error);
}

static gboolean
list (gboolean imported, gboolean json, GError **error)
{
  GArray *(*ask) (GCancellable *, GError **) =
      imported ? saper_history_list_imported : saper_history_list;
  GError *failure = NULL;
  g_autoptr (GArray) entries = ask (NULL, &failure);

  if (saper_recovery_try (&failure, error))
    entries = ask (NULL, error);

  if (entries == NULL)
    return FALSE;
  if (imported && entries->len == 0 && !json)
    return write_nothing_imported (error);

  return json ? write_json (entries, error) : write_table (entries, !imported, error);
}

static gboolean
write_csv (GError **error)
{
  GError *failure = NULL;
  g_autofree char *csv = saper_history_dup_csv (NULL, &failure);

  if (saper_recovery_try (&failure, error))
    csv = saper_history_dup_csv (NULL, error);

  return csv != NULL && saper_output_write (csv, error);
}

static gboolean
write_records (gboolean json, GError **error)
{
  GError *failure = NULL;

  return saper_history_records_print (json, &failure)
         || (saper_recovery_try (&failure, error) && saper_history_records_print (json, error));
}

static gboolean
write_players_json (const GArray *players, GError **error)
{
  for (guint i = 0; i < players->len; i++)
    {
      const SaperPlayer *player = &g_array_index (players, SaperPlayer, i);
      g_autoptr (JsonObject) object = json_object_new ();

      json_object_set_string_member (object, "player", player->label);
      json_object_set_int_member (object, "games", player->n_games);
      json_object_set_boolean_member (object, "claimed", player->claimed);
      if (!saper_output_write_json (object, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
write_players_table (const GArray *players, GError **error)
{
  const char *titles[] = { _ ("Games"), _ ("Claimed"), _ ("Player") };
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  if (players->len == 0)
    return write_nothing_imported (error);

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    g_ptr_array_add (cells, g_strdup (titles[i]));
  for (guint i = 0; i < players->len; i++)
    {
      const SaperPlayer *player = &g_array_index (players, SaperPlayer, i);

      g_ptr_array_add (cells, g_strdup_printf ("%d", player->n_games));
      g_ptr_array_add (cells, g_strdup (player->claimed ? _ ("Yes") : _ ("No")));
      g_ptr_array_add (cells, g_strdup (player->label[0] != '\0' ? player->label : "''"));
    }

  return saper_table_write (cells, G_N_ELEMENTS (titles), error);
}

static gboolean
list_players (gboolean json, GError **error)
{
  GError *failure = NULL;
  g_autoptr (GArray) players = saper_claims_list (NULL, &failure);

  if (saper_recovery_try (&failure, error))
    players = saper_claims_list (NULL, error);

  return players != NULL
         && (json ? write_players_json (players, error) : write_players_table (players, error));
}

static void
set_damage (JsonObject *object, const char *name, const SaperDamage *damage)
{
  JsonObject *member;

  if (!damage->found)
    return;

  member = json_object_new ();
  json_object_set_int_member (member, "salvaged", damage->n_salvaged);
  json_object_set_int_member (member, "lost", damage->n_lost);
  if (damage->kept_as[0] != '\0')
    json_object_set_string_member (member, "kept_as", damage->kept_as);
  json_object_set_object_member (object, name, member);
}

static gboolean
change_claims (GStrv claim, GStrv unclaim, gboolean json, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *message = NULL;
  SaperClaimOutcome outcome;
  gboolean done = saper_claims_set ((const char *const *) claim, (const char *const *) unclaim,
                                    &outcome, NULL, error);
  int n = outcome.n_claimed + outcome.n_unclaimed;

  saper_recovery_print (&outcome.damage);
  json_object_set_int_member (object, "games", n);
  set_damage (object, "damaged_history", &outcome.damage);
  message =
      g_strdup_printf (claim != NULL ? ngettext ("%d imported game counts as yours.",
                                                 "%d imported games count as yours.", n)
                                     : ngettext ("%d imported game no longer counts as yours.",
                                                 "%d imported games no longer count as yours.", n),
                       n);

  return done && (json ? saper_output_write_json (object, error) : write_line (message, error));
}

static void
print_notice (const SaperTransfer *transfer)
{
  g_autofree char *notice = saper_transfer_dup_notice (transfer);

  if (notice != NULL)
    g_printerr ("%s\n", notice);
}

static gboolean
write_transfer_json (const SaperTransfer *transfer, const char *count_name, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, count_name, transfer->n_games);
  set_damage (object, "damaged_history", &transfer->history);
  set_damage (object, "damaged_backup", &transfer->backup);
  if (transfer->kept_as[0] != '\0')
    {
      json_object_set_string_member (object, "old_backup", transfer->kept_as);
      json_object_set_int_member (object, "only_in_old_backup", transfer->n_only_in_kept);
    }

  return saper_output_write_json (object, error);
}

static gboolean
back_up (const char *path, gboolean json, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  SaperTransfer transfer;
  gboolean done = saper_history_backup (file, &transfer, NULL, error);

  print_notice (&transfer);
  return done && (!json || write_transfer_json (&transfer, "backed_up", error));
}

static gboolean
restore (const char *path, gboolean json, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  SaperTransfer transfer;
  gboolean done = saper_history_restore (file, &transfer, NULL, error);
  g_autofree char *message = g_strdup_printf (
      ngettext ("Restored %d game.\n", "Restored %d games.\n", transfer.n_games), transfer.n_games);

  print_notice (&transfer);
  return done
         && (json ? write_transfer_json (&transfer, "restored", error)
                  : saper_output_write (message, error));
}

static gboolean
write_import_json (const SaperImport *import, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *failures = json_array_new ();

  for (guint i = 0; i < import->failures->len; i++)
    json_array_add_string_element (failures, import->failures->pdata[i]);

  json_object_set_int_member (object, "imported", import->n_imported);
  json_object_set_int_member (object, "duplicates", import->n_duplicates);
  json_object_set_array_member (object, "failures", failures);
  set_damage (object, "damaged_history", &import->damage);
  return saper_output_write_json (object, error);
}

static gboolean
write_import_text (const SaperImport *import, GError **error)
{
  g_autofree char *counts = saper_import_describe (import);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n", counts);
  for (guint i = 0; i < import->failures->len; i++)
    g_string_append_printf (text, "  %s\n", (char *) import->failures->pdata[i]);

  return saper_output_write (text->str, error);
}

static gboolean
import_folder (const char *path, gboolean json, GError **error)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (SaperImport) import = saper_import_new (folder);

  return saper_import_run (import, NULL, error)
         && (json ? write_import_json (import, error) : write_import_text (import, error));
}

int
saper_command_history (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *backup_path = NULL;
  g_autofree char *restore_path = NULL;
  g_autofree char *import_path = NULL;
  g_auto (GStrv) claim = NULL;
  g_auto (GStrv) unclaim = NULL;
  gboolean csv = FALSE;
  gboolean records = FALSE;
  gboolean players = FALSE;
  gboolean imported = FALSE;
  const GOptionEntry entries[] = {
    { "csv", 0, 0, G_OPTION_ARG_NONE, &csv, N_ ("Print the games as CSV"), NULL },
    { "records", 0, 0, G_OPTION_ARG_NONE, &records, N_ ("Print your records"), NULL },
    { "backup", 0, 0, G_OPTION_ARG_FILENAME, &backup_path,
      N_ ("Write the whole history to one file"), N_ ("FILE") },
    { "restore", 0, 0, G_OPTION_ARG_FILENAME, &restore_path,
      N_ ("Add the games of a backup to the history"), N_ ("FILE") },
    { "import", 0, 0, G_OPTION_ARG_FILENAME, &import_path,
      N_ ("Import the replays in a folder and its subfolders"), N_ ("FOLDER") },
    { "imported", 0, 0, G_OPTION_ARG_NONE, &imported,
      N_ ("List the imported games instead of your own"), NULL },
    { "players", 0, 0, G_OPTION_ARG_NONE, &players, N_ ("List the players of the imported games"),
      NULL },
    { "claim", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &claim,
      N_ ("Count a player’s imported games as yours; can be repeated"), N_ ("NAME") },
    { "unclaim", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &unclaim,
      N_ ("Take a claim back; can be repeated"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  gboolean json, done = FALSE;

  if (!saper_arguments_parse (context, arguments, entries, &json, error))
    return EXIT_FAILURE;

  if (csv + (backup_path != NULL) + (restore_path != NULL) + (import_path != NULL) + imported
          + records + players + (claim != NULL) + (unclaim != NULL)
      > 1)
    g_set_error_literal (
        error, SAPER_ERROR, SAPER_ERROR_OPTION,
        _ ("give only one of --csv, --records, --backup, --restore, --import, --imported, "
           "--players, --claim and --unclaim"));
  else if (csv && json)
    g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_OPTION, _ ("give either --csv or --json"));
  else if (backup_path != NULL)
    done = back_up (backup_path, json, error);
  else if (restore_path != NULL)
    done = restore (restore_path, json, error);
  else if (import_path != NULL)
    done = import_folder (import_path, json, error);
  else if (claim != NULL || unclaim != NULL)
    done = change_claims (claim, unclaim, json, error);
  else if (players)
    done = list_players (json, error);
  else if (records)
    done = write_records (json, error);
  else
    done = csv ? write_csv (error) : list (imported, json, error);

  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
