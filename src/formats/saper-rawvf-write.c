#include "config.h"

#include "core/saper-game.h"
#include "core/saper-metrics.h"
#include "formats/saper-rawvf.h"

/* The time of what happens before the clock starts. It is no part of the path that is read back. */
#define EARLY (-1)

/* A cell is SAPER_PATH_STEPS pixels wide, so the points of the path are pixels as they are. */
typedef struct
{
  const SaperRecord *record;
  GString *text;
  guint n_points;    /* how many of the path's are written */
  SaperPathPoint at; /* the last event */
} Writer;

static void
append_seconds (GString *text, gint64 time)
{
  g_string_append_printf (text, "%s%" G_GINT64_FORMAT ".%03d", time < 0 ? "-" : "",
                          ABS (time) / 1000, (int) (ABS (time) % 1000));
}

/* Other programs' Beginner is 8×8, and they have no Quick. */
static const char *
name_level (const SaperRules *rules)
{
  const SaperLevel *level = saper_level_for_rules (rules);

  if (rules->width == 8 && rules->height == 8 && rules->n_mines == 10)
    return "Beginner";
  return level != NULL && level->height == 16 ? level->title : "Custom";
}

static void
append_header (GString *text, const SaperRecord *record)
{
  const SaperRules *rules = &record->rules;
  SaperMetrics metrics = saper_metrics_measure (record);
  g_autofree char *rows = g_strdelimit (saper_layout_to_text (record->layout), ".", '0');
  g_autoptr (GDateTime) date =
      record->started > 0 ? g_date_time_new_from_unix_utc (record->started / 1000) : NULL;

  g_string_append_printf (text, "RawVF_Version: Rev5\nProgram: Saper\nVersion: %s\nPlayer: %s\n",
                          SAPER_VERSION, record->player != NULL ? record->player : "");
  if (date != NULL)
    {
      g_autofree char *stamp = g_date_time_format (date, "%FT%T");

      g_string_append_printf (text, "Timestamp: %s.%03dZ\n", stamp, (int) (record->started % 1000));
    }
  g_string_append_printf (text, "Level: %s\nWidth: %d\nHeight: %d\nMines: %d\n", name_level (rules),
                          rules->width, rules->height, rules->n_mines);
  g_string_append_printf (text, "Marks: %s\nSquareSize: %d\nBBBV: %d\nTime: ",
                          rules->question_marks ? "On" : "Off", SAPER_PATH_STEPS, metrics.bbbv);
  append_seconds (text, metrics.time);
  g_string_append_printf (text, "\nBoard:\n%sEvents:\n", rows);
}

static int
find_cell (const Writer *self, const SaperPathPoint *point)
{
  if (point->x < 0 || point->y < 0)
    return SAPER_NO_CELL;
  return saper_cell_at (self->record->rules.width, self->record->rules.height,
                        point->x / SAPER_PATH_STEPS, point->y / SAPER_PATH_STEPS);
}

static int
get_cell (const Writer *self)
{
  return find_cell (self, &self->at);
}

static void
emit (Writer *self, gint64 time, const char *name)
{
  self->at.time = MAX (self->at.time, time);
  append_seconds (self->text, self->at.time);
  g_string_append_printf (self->text, " %s ", name);
  if (get_cell (self) != SAPER_NO_CELL)
    g_string_append_printf (self->text, "%d %d ", self->at.x / SAPER_PATH_STEPS + 1,
                            self->at.y / SAPER_PATH_STEPS + 1);
  g_string_append_printf (self->text, "(%d %d)\n", self->at.x, self->at.y);
}

static gboolean
has_point_by (const Writer *self, gint64 time)
{
  const GArray *path = self->record->path;

  return self->n_points < path->len
         && g_array_index (path, SaperPathPoint, self->n_points).time <= time;
}

static void
emit_point (Writer *self)
{
  const SaperPathPoint *point =
      &g_array_index (self->record->path, SaperPathPoint, self->n_points++);

  self->at.x = point->x;
  self->at.y = point->y;
  emit (self, point->time, "mv");
}

static void
aim (Writer *self, int cell)
{
  int width = self->record->rules.width;

  if (get_cell (self) == cell)
    return;

  self->at.x = (gint16) (cell % width * SAPER_PATH_STEPS + SAPER_PATH_STEPS / 2);
  self->at.y = (gint16) (cell / width * SAPER_PATH_STEPS + SAPER_PATH_STEPS / 2);
}

static const char *const presses[] = { [SAPER_MOVE_OPEN] = "lc",
                                       [SAPER_MOVE_MARK] = "rc",
                                       [SAPER_MOVE_CHORD] = "mc",
                                       [SAPER_MOVE_QUESTIONS] = "mt" };
static const char *const releases[] = { [SAPER_MOVE_OPEN] = "lr",
                                        [SAPER_MOVE_MARK] = "rr",
                                        [SAPER_MOVE_CHORD] = "mr",
                                        [SAPER_MOVE_QUESTIONS] = NULL };

static void
emit_click (Writer *self, const SaperMove *move, gint64 pressed, gint64 released)
{
  if (move->kind != SAPER_MOVE_QUESTIONS)
    aim (self, move->cell);
  emit (self, pressed, presses[move->kind]);
  if (releases[move->kind] != NULL)
    emit (self, released, releases[move->kind]);
}

/* Follows the path to @move. Of the points that share its time, those after the one in its cell
 * are left for later moves. A right click on an open cell belongs to the cell of its press and
 * the time of its release, so the button goes down early if the pointer is about to leave. */
static void
emit_move (Writer *self, const SaperMove *move, gboolean ends_game)
{
  gboolean idle = move->kind == SAPER_MOVE_MARK && !move->changed;
  gboolean held = FALSE;

  for (;;)
    {
      gboolean in_place =
          move->kind == SAPER_MOVE_QUESTIONS
          || (held ? get_cell (self) != SAPER_NO_CELL : get_cell (self) == move->cell);

      if (!has_point_by (self, in_place && !ends_game ? move->time - 1 : move->time))
        break;
      if (idle && in_place && !held)
        {
          emit (self, self->at.time, presses[move->kind]);
          held = TRUE;
        }
      emit_point (self);
    }

  if (!held)
    {
      emit_click (self, move, move->time, move->time);
      return;
    }

  if (get_cell (self) == SAPER_NO_CELL)
    aim (self, move->cell);
  emit (self, move->time, releases[move->kind]);
}

GBytes *
saper_rawvf_write (const SaperRecord *record)
{
  g_autoptr (SaperGame) game = saper_game_new (saper_record_copy (record));
  const GArray *moves = saper_game_get_record (game)->moves;
  gboolean over = saper_board_get_state (saper_game_get_board (game)) != SAPER_STATE_PLAYING;
  Writer self = { record, g_string_new (NULL), 0, { EARLY, -1, -1 } };
  gboolean begun = FALSE;

  append_header (self.text, record);
  for (guint i = 0; i < moves->len; i++)
    {
      const SaperMove *move = &g_array_index (moves, SaperMove, i);

      if (begun)
        {
          emit_move (&self, move, over && i + 1 == moves->len);
          continue;
        }

      /* A reader starts the clock when the first cell opens, so that is always at time 0. */
      begun = move->kind == SAPER_MOVE_OPEN && move->changed;
      if (begun && has_point_by (&self, 0)
          && find_cell (&self, &g_array_index (record->path, SaperPathPoint, 0)) == move->cell)
        emit_point (&self);
      emit_click (&self, move, EARLY, begun ? 0 : EARLY);
    }

  while (!over && has_point_by (&self, record->clock))
    emit_point (&self);
  if (!over && begun && self.at.time < record->clock)
    emit (&self, record->clock, "mv");

  return g_string_free_to_bytes (self.text);
}
