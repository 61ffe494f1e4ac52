#include "store/saper-history-row.h"

#include <math.h>

#define LAST_MOMENT G_GINT64_CONSTANT (253370764800000) /* the start of the year 9999 */
#define MAX_WHOLE (G_GINT64_CONSTANT (1) << 53)         /* that a double holds exactly */

/* The numbers in the column "result". */
G_STATIC_ASSERT (SAPER_STATE_PLAYING == 0 && SAPER_STATE_WON == 1 && SAPER_STATE_LOST == 2);

/* Rows are read and written by these numbers. A figure has one even if it is not stored. */
enum
{
  WIDTH,
  HEIGHT,
  MINES,
  MODE,
  GAME,
  STARTED,
  RESULT,
  RANKED,
  PLAYER,
  IMPORTED,
  FIRST_CLICK,
  GRADE,
  FIGURES,
  N_ENTRY_COLUMNS = FIGURES + SAPER_N_FIGURES,
  FAIR = N_ENTRY_COLUMNS,
  ID,
  CATEGORY,
  BOARD,
  N_COLUMNS
};

static const char *const names[N_COLUMNS] = {
  [WIDTH] = "width",
  [HEIGHT] = "height",
  [MINES] = "mines",
  [MODE] = "mode",
  [GAME] = "game",
  [STARTED] = "started",
  [RESULT] = "result",
  [RANKED] = "ranked",
  [PLAYER] = "player",
  [ID] = "id",
  [CATEGORY] = "category",
  [BOARD] = "board",
  [FIRST_CLICK] = "first_click",
  [GRADE] = "grade",
  [IMPORTED] = "imported",
  [FAIR] = "fair",
};

/* Returns NULL for a figure that is not stored. */
static const char *
get_name (int column)
{
  return names[column] != NULL ? names[column] : saper_figures[column - FIGURES].column;
}

const char *
saper_row_get_sort_column (SaperSort sort)
{
  static const int columns[SAPER_SORT_FIGURE] = {
    [SAPER_SORT_STARTED] = STARTED, [SAPER_SORT_PLAYER] = PLAYER, [SAPER_SORT_MINES] = MINES,
    [SAPER_SORT_RESULT] = RESULT,   [SAPER_SORT_RANKED] = RANKED,
  };

  return get_name (sort < SAPER_SORT_FIGURE ? columns[sort]
                                            : FIGURES + (int) sort - SAPER_SORT_FIGURE);
}

static gint64
read_number (SaperDb *db, sqlite3_stmt *statement, int column, gint64 max)
{
  gint64 number = sqlite3_column_int64 (statement, column);

  if (number < 0 || number > max)
    saper_db_fail_damaged (db);
  return number;
}

SaperCategory
saper_row_read_category (SaperDb *db, sqlite3_stmt *statement)
{
  const char *name = (const char *) sqlite3_column_text (statement, MODE);
  int mode = name != NULL ? saper_find_name (saper_mode_names, name) : -1;

  if (mode < 0)
    saper_db_fail_too_new (db);

  return (SaperCategory){
    .width = (int) read_number (db, statement, WIDTH, SAPER_MAX_SIDE),
    .height = (int) read_number (db, statement, HEIGHT, SAPER_MAX_SIDE),
    .n_mines = (int) read_number (db, statement, MINES, G_MAXINT),
    .mode = MAX (mode, 0),
  };
}

/* A name is a stranger's text, so none of it may steer a terminal or break a line. */
void
saper_row_label_player (const char *stored, char player[SAPER_PLAYER_SIZE])
{
  g_autofree char *name = g_utf8_make_valid (stored != NULL ? stored : "", -1);
  int length = 0;

  for (const char *p = name; *p != '\0' && length + 4 < SAPER_PLAYER_SIZE; p = g_utf8_next_char (p))
    {
      gunichar letter = g_utf8_get_char (p);

      length += g_unichar_to_utf8 (
          g_unichar_iscntrl (letter) || g_unichar_isspace (letter) ? ' ' : letter, &player[length]);
    }
  player[length] = '\0';
}

static double
read_figure (SaperDb *db, sqlite3_stmt *statement, SaperFigure figure)
{
  int column = FIGURES + (int) figure;

  if (sqlite3_column_type (statement, column) == SQLITE_NULL)
    return NAN;
  if (saper_figures[figure].wording == SAPER_WORDING_TIME)
    return (double) read_number (db, statement, column, MAX_WHOLE);

  return saper_figure_is_whole (figure) ? sqlite3_column_int (statement, column)
                                        : sqlite3_column_double (statement, column);
}

void
saper_row_select_values (SaperDb *db, GArray *entries, const char *clauses,
                         const SaperDbValue *values)
{
  g_autoptr (GString) sql = g_string_new ("SELECT");
  sqlite3_stmt *statement;

  for (int column = 0; column < N_ENTRY_COLUMNS; column++)
    g_string_append_printf (sql, "%s %s", column > 0 ? "," : "",
                            get_name (column) != NULL ? get_name (column) : "NULL");
  g_string_append_printf (sql, " FROM games %s", clauses);

  statement = saper_db_query_values (db, sql->str, values);
  while (saper_db_next (db, statement))
    {
      SaperEntry entry = {
        .category = saper_row_read_category (db, statement),
        .row = sqlite3_column_int64 (statement, GAME),
        .started = read_number (db, statement, STARTED, LAST_MOMENT),
        .result = (SaperState) read_number (db, statement, RESULT, SAPER_STATE_LOST),
        .ranked = sqlite3_column_int (statement, RANKED) != 0,
        .first_click =
            (SaperFirstClick) read_number (db, statement, FIRST_CLICK, SAPER_FIRST_CLICK_ANY),
        .grade = (SaperGrade) read_number (db, statement, GRADE, SAPER_GRADE_HARD),
        .imported = sqlite3_column_int (statement, IMPORTED) != 0,
      };

      for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
        entry.figures[figure] = read_figure (db, statement, figure);
      saper_row_label_player ((const char *) sqlite3_column_text (statement, PLAYER), entry.player);
      g_array_append_val (entries, entry);
    }
}

static SaperDbValue
figure_to_value (SaperFigure figure, double value)
{
  if (isnan (value))
    return saper_figures[figure].stores_zero ? SAPER_DB_INT (0) : SAPER_DB_NULL;

  return saper_figure_is_whole (figure) ? SAPER_DB_INT ((gint64) value) : SAPER_DB_REAL (value);
}

/* Returns (transfer full) "(a, b) @link (?1, ?2)" for the stored columns from @first up to @end.
 * Each takes the value at its own number. */
static char *
dup_assignment (int first, int end, const char *link)
{
  g_autoptr (GString) columns = g_string_new (NULL);
  g_autoptr (GString) places = g_string_new (NULL);

  for (int column = first; column < end; column++)
    if (get_name (column) != NULL)
      {
        g_string_append_printf (columns, ", %s", get_name (column));
        g_string_append_printf (places, ", ?%d", column + 1);
      }

  return g_strdup_printf ("(%s) %s (%s)", columns->str + 2, link, places->str + 2);
}

gint64
saper_row_write (SaperDb *db, const SaperEntry *entry, const SaperRowKeys *keys)
{
  static char *sql;
  SaperDbValue values[N_COLUMNS + 1] = {
    [WIDTH] = SAPER_DB_INT (entry->category.width),
    [HEIGHT] = SAPER_DB_INT (entry->category.height),
    [MINES] = SAPER_DB_INT (entry->category.n_mines),
    [MODE] = SAPER_DB_TEXT (saper_mode_names[entry->category.mode]),
    [GAME] = entry->row != 0 ? SAPER_DB_INT (entry->row) : SAPER_DB_NULL,
    [STARTED] = SAPER_DB_INT (CLAMP (entry->started, 0, LAST_MOMENT)),
    [RESULT] = SAPER_DB_INT (entry->result),
    [RANKED] = SAPER_DB_INT (entry->ranked),
    [PLAYER] = SAPER_DB_TEXT (keys->player),
    [FIRST_CLICK] = SAPER_DB_INT (entry->first_click),
    [GRADE] = SAPER_DB_INT (entry->grade),
    [IMPORTED] = SAPER_DB_INT (entry->imported),
    [FAIR] = SAPER_DB_INT (keys->fair),
    [ID] = SAPER_DB_TEXT (keys->id),
    [CATEGORY] = SAPER_DB_INT (keys->category),
    [BOARD] = SAPER_DB_TEXT (keys->board),
  };

  if (g_once_init_enter (&sql))
    {
      g_autofree char *assignment = dup_assignment (0, N_COLUMNS, "VALUES");

      g_once_init_leave (&sql, g_strconcat ("REPLACE INTO games ", assignment, NULL));
    }

  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    values[FIGURES + figure] = figure_to_value (figure, entry->figures[figure]);

  saper_db_next (db, saper_db_query_values (db, sql, values));
  return saper_db_get (db, saper_db_query (db, "SELECT last_insert_rowid()"), 0);
}

void
saper_row_write_measured (SaperDb *db, const SaperEntry *entry, gboolean fair)
{
  static char *sql;
  SaperDbValue values[FAIR + 2] = { 0 };

  if (g_once_init_enter (&sql))
    {
      g_autofree char *assignment = dup_assignment (FIRST_CLICK, FAIR + 1, "=");

      g_once_init_leave (&sql, g_strdup_printf ("UPDATE games SET %s WHERE game = ?1", assignment));
    }

  for (int column = 0; column < FIRST_CLICK; column++)
    values[column] = SAPER_DB_INT (entry->row);
  values[FIRST_CLICK] = SAPER_DB_INT (entry->first_click);
  values[GRADE] = SAPER_DB_INT (entry->grade);
  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    values[FIGURES + figure] = figure_to_value (figure, entry->figures[figure]);
  values[FAIR] = SAPER_DB_INT (fair);

  saper_db_next (db, saper_db_query_values (db, sql, values));
}
