#include "cli/saper-coach-report.h"

#include <glib/gi18n.h>
#include <math.h>

#include "cli/saper-output.h"
#include "cli/saper-table.h"
#include "review/saper-advice-text.h"

#define N_COLUMNS 4
#define NO_COUNT (-1)

static JsonObject *
add_object (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);
  return object;
}

static JsonArray *
set_array (JsonObject *object, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, name, array);
  return array;
}

static void
set_split (JsonObject *object, const SaperSplit *split)
{
  JsonArray *ideas;

  json_object_set_int_member (object, "time_ms", split->time);
  json_object_set_int_member (object, "travel_ms", split->travel);
  json_object_set_int_member (object, "wasted_ms", split->wasted);
  json_object_set_int_member (object, "thinking_ms", saper_split_get_thinking (split));
  json_object_set_int_member (object, "wasted_clicks", split->n_wasted);
  json_object_set_int_member (object, "needless_flags", split->n_needless_flags);
  json_object_set_int_member (object, "needless_flags_ms", split->needless_flags);

  ideas = set_array (object, "ideas");
  for (SaperIdea idea = 0; idea < SAPER_N_IDEAS; idea++)
    {
      JsonObject *entry = add_object (ideas);

      json_object_set_string_member (entry, "idea", saper_idea_get_name (idea));
      json_object_set_int_member (entry, "moves", split->moves[idea]);
      json_object_set_int_member (entry, "lost_ms", split->lost[idea]);
    }
}

static void
set_finding (JsonObject *object, const SaperCost *cost)
{
  JsonArray *periods;

  json_object_set_string_member (object, "name", saper_cost_get_name (cost));
  json_object_set_int_member (object, "ms_per_game", llround (cost->ms));
  json_object_set_int_member (object, "margin_ms", llround (cost->margin));
  json_object_set_double_member (object, "moves_per_game", cost->moves);
  json_object_set_string_member (object, "trend", saper_trend_get_name (cost->trend));

  periods = set_array (object, "periods_ms");
  for (int i = 0; i < cost->n_periods; i++)
    json_array_add_int_element (periods, llround (cost->periods[i]));

  json_object_set_string_member (object, "lesson", saper_cost_get_lesson (cost));
  json_object_set_string_member (object, "text", saper_cost_get_tip (cost));
}

static gboolean
write_json (const SaperCoachReport *self, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *findings;

  json_object_set_int_member (object, "games", self->advice.games);
  set_split (object, &self->advice.total);
  json_object_set_boolean_member (object, "enough_games", !self->advice.too_few);

  findings = set_array (object, "findings");
  for (int i = 0; i < self->advice.n_findings; i++)
    set_finding (add_object (findings), &self->advice.findings[i]);

  json_object_set_int_member (object, "left_out", self->n_left_out);
  json_object_set_int_member (object, "untimed", self->n_untimed);
  json_object_set_boolean_member (object, "mixed_boards", self->mixed_boards);
  json_object_set_boolean_member (object, "mixed_players", self->mixed_players);
  return saper_output_write_json (object, error);
}

static void
add_row (GPtrArray *cells, const SaperAdvice *advice, const char *title, gint64 time,
         gint64 n_moves)
{
  gint64 hundredths = llround ((double) time / 10 / advice->games); /* which has no -0 */
  double share = (double) time / (double) MAX (advice->total.time, 1);

  g_ptr_array_add (cells, g_strdup (title));
  g_ptr_array_add (cells, g_strdup_printf ("%.2f", (double) hundredths / 100));
  g_ptr_array_add (cells, g_strdup_printf ("%ld%%", lround (100 * share)));
  g_ptr_array_add (cells, n_moves == NO_COUNT
                              ? g_strdup ("-")
                              : g_strdup_printf ("%.1f", (double) n_moves / advice->games));
}

static gboolean
write_split (const SaperAdvice *advice, GError **error)
{
  const char *titles[N_COLUMNS] = { _ ("In an average game"), _ ("Seconds"),
                                    C_ ("of the time", "Share"), _ ("Moves") };
  const SaperSplit *split = &advice->total;
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < N_COLUMNS; i++)
    g_ptr_array_add (cells, g_strdup (titles[i]));

  add_row (cells, advice, _ ("Pointer travel"), split->travel, NO_COUNT);
  add_row (cells, advice, _ ("Wasted clicks"), split->wasted, split->n_wasted);
  for (SaperIdea idea = 0; idea < SAPER_N_IDEAS; idea++)
    if (split->moves[idea] > 0 || split->lost[idea] != 0)
      add_row (cells, advice, saper_idea_get_title (idea), split->lost[idea], split->moves[idea]);
  add_row (cells, advice, _ ("Whole game"), split->time, NO_COUNT);

  return saper_output_write ("\n", error) && saper_table_write (cells, N_COLUMNS, error);
}

static void
append_basis (GString *text, const SaperCoachReport *self)
{
  guint n = self->advice.games;

  saper_append_line (text, ngettext ("Based on %u game.", "Based on %u games.", n), n);
  if (self->n_left_out > 0)
    saper_append_line (
        text, ngettext ("%d game is left out.", "%d games are left out.", self->n_left_out),
        self->n_left_out);
  if (self->n_untimed > 0 && self->n_untimed < n)
    saper_append_line (text,
                       ngettext ("%u game holds no time of a player’s, which skews the averages.",
                                 "%u games hold no time of a player’s, which skews the averages.",
                                 self->n_untimed),
                       self->n_untimed);
  if (self->mixed_boards)
    saper_append_line (text, "%s",
                       _ ("The games are of several kinds; choose one with --level or --mode."));
  if (self->mixed_players)
    saper_append_line (text, "%s",
                       _ ("The files name several players, and are measured as if by one."));
}

static void
append_findings (GString *text, const SaperAdvice *advice)
{
  g_autofree char *lack = saper_advice_describe_lack (advice);

  if (lack != NULL)
    saper_append_line (text, "\n%s", lack);

  for (int i = 0; i < advice->n_findings; i++)
    {
      const SaperCost *cost = &advice->findings[i];
      g_autofree char *size = saper_cost_describe (cost);
      g_autofree char *trend = saper_cost_describe_trend (cost);

      saper_append_line (text, "\n%d. %s\n   %s\n   %s\n   %s", i + 1, saper_cost_get_title (cost),
                         size, trend, saper_cost_get_tip (cost));
    }
}

gboolean
saper_coach_report_write (const SaperCoachReport *self, gboolean json, GError **error)
{
  g_autoptr (GString) text = NULL;

  if (json)
    return write_json (self, error);

  text = g_string_new (NULL);
  append_basis (text, self);
  if (self->n_untimed > 0 && self->n_untimed == self->advice.games)
    saper_append_line (text, "\n%s",
                       _ ("There is no player’s time to coach: every move was made by the solver "
                          "or took no time."));
  else
    append_findings (text, &self->advice);
  return saper_output_write (text->str, error)
         && (self->advice.games == 0 || write_split (&self->advice, error));
}
