#include "formats/saper-native-private.h"

const char *const saper_native_aid_names[] = { "pause", "resume", "undo",  "help",
                                               "seen",  "solver", "known", NULL };
const char *const saper_native_ending_names[] = { "none", "won", "lost", NULL };
const char *const saper_native_switch_names[] = { "off", "on", NULL };

#define MAX_DIGITS 20

/* Writes @number just before @end, and returns where it starts. In a long game, printf would take
 * most of the time. */
static char *
prepend_number (char *end, guint64 number)
{
  do
    *--end = (char) ('0' + number % 10);
  while ((number /= 10) > 0);
  return end;
}

static char *
prepend_coordinate (char *end, int coordinate)
{
  char *start = prepend_number (end, ABS (coordinate));

  if (coordinate < 0)
    *--start = '-';
  *--start = ' ';
  return start;
}

static void
append_number (GString *text, guint64 number)
{
  char digits[MAX_DIGITS];
  char *end = digits + sizeof digits;
  const char *start = prepend_number (end, number);

  g_string_append_len (text, start, end - start);
}

static void
append_cell (GString *text, const char *name, int cell, int width)
{
  g_string_append (text, name);
  g_string_append_c (text, ' ');
  append_number (text, cell % width);
  g_string_append_c (text, ' ');
  append_number (text, cell / width);
  g_string_append_c (text, '\n');
}

static void
append_fields (GString *text, const SaperRecord *record)
{
  const SaperRules *rules = &record->rules;

  g_string_append_printf (text, "id %s\n", record->id);
  g_string_append_printf (text, "size %d %d\n", rules->width, rules->height);
  g_string_append_printf (text, "mines %d\n", rules->n_mines);
  g_string_append_printf (text, "mode %s\n", saper_mode_names[rules->mode]);
  if (rules->mode == SAPER_MODE_NO_GUESS && rules->grade != SAPER_GRADE_ANY)
    g_string_append_printf (text, "grade %s\n", saper_grade_names[rules->grade]);
  g_string_append_printf (text, "first-click %s\n", saper_first_click_names[rules->first_click]);
  g_string_append_printf (text, "question-marks %s\n",
                          saper_native_switch_names[!!rules->question_marks]);
  g_string_append_printf (text, "seed %" G_GUINT64_FORMAT "\n", record->seed);
  if (record->start != SAPER_NO_CELL)
    append_cell (text, "start", record->start, rules->width);
  g_string_append_printf (text, "started %" G_GINT64_FORMAT "\n", record->started);
  g_string_append_printf (text, "clock %" G_GINT64_FORMAT "\n", record->clock);
  for (int i = 0; saper_native_aid_names[i] != NULL; i++)
    if (record->aids & (1U << i))
      g_string_append_printf (text, "aid %s\n", saper_native_aid_names[i]);
  g_string_append_printf (text, "first-ending %s\n",
                          saper_native_ending_names[record->first_ending]);
  if (record->player != NULL)
    g_string_append_printf (text, "player%s%s\n", record->player[0] != '\0' ? " " : "",
                            record->player);
}

static void
append_path (GString *text, GArray *path)
{
  g_string_append (text, "path\n");
  for (guint i = 0; i < path->len; i++)
    {
      const SaperPathPoint *point = &g_array_index (path, SaperPathPoint, i);
      char line[MAX_DIGITS + sizeof " -32768 -32768"];
      char *end = line + sizeof line;
      char *start = end;

      *--start = '\n';
      start = prepend_coordinate (start, point->y);
      start = prepend_coordinate (start, point->x);
      start = prepend_number (start, point->time);
      g_string_append_len (text, start, end - start);
    }
}

/* Only a given position, the solver's moves and the last two aids need version 2, so every other
 * game still opens in the first release. */
static int
choose_version (const SaperRecord *record)
{
  gboolean is_newer =
      record->given != NULL || (record->aids & (SAPER_AID_SOLVER | SAPER_AID_KNOWN)) != 0;

  for (guint i = 0; i < record->moves->len && !is_newer; i++)
    is_newer = g_array_index (record->moves, SaperMove, i).by_solver;
  return is_newer ? 2 : 1;
}

GBytes *
saper_native_write (const SaperRecord *record)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, SAPER_NATIVE_MAGIC " %d\n", choose_version (record));
  append_fields (text, record);
  if (record->layout != NULL)
    {
      g_autofree char *rows = saper_layout_to_text (record->layout);

      g_string_append (text, "layout\n");
      g_string_append (text, rows);
    }
  if (record->given != NULL)
    {
      g_autofree char *rows = saper_position_to_text (record->given);

      g_string_append (text, "given\n");
      g_string_append (text, rows);
    }

  g_string_append (text, "moves\n");
  for (guint i = 0; i < record->moves->len; i++)
    {
      const SaperMove *move = &g_array_index (record->moves, SaperMove, i);

      append_number (text, move->time);
      g_string_append_c (text, ' ');
      if (move->by_solver)
        g_string_append (text, SAPER_NATIVE_SOLVER " ");
      if (move->kind == SAPER_MOVE_QUESTIONS)
        g_string_append (text, SAPER_NATIVE_QUESTIONS "\n");
      else
        append_cell (text, saper_move_names[move->kind], move->cell, record->rules.width);
    }
  if (record->path->len > 0)
    append_path (text, record->path);
  g_string_append (text, "end\n");

  return g_string_free_to_bytes (text);
}
