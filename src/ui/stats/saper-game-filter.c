#include "ui/stats/saper-game-filter.h"

#include <glib/gi18n.h>

#include "ui/base/saper-resources.h"
#include "ui/board/saper-announcer.h"

/* The columns of the grid. Each has a caption above its control. */
enum
{
  RESULT,
  RANKED,
  NO_FLAG,
  ORIGIN,
  DATES,
  N_CHOICES,
  FIRST_DAY = N_CHOICES,
  LAST_DAY,
  BUTTON,
};

/* The rows of the choice of results. Those of the next three choices are SaperWants. */
enum
{
  ANY_RESULT,
  WINS,
};

static const guint results[] = { 0, 1 << SAPER_STATE_WON, 1 << SAPER_STATE_LOST,
                                 1 << SAPER_STATE_PLAYING };

/* How far back each row of the choice of dates goes. The row after these asks for two days. */
static const int n_days[] = { 0, 1, 7, 30, 365 };

#define BETWEEN ((int) G_N_ELEMENTS (n_days))

struct _SaperGameFilter
{
  GtkGrid parent_instance;

  gboolean by_figure;
  gboolean chose_wins; /* for the player, who has not chosen since */
  gboolean quiet;      /* while the choices change by themselves */

  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (SaperGameFilter, saper_game_filter, GTK_TYPE_GRID)

static guint changed_signal;

static gpointer
get_caption (SaperGameFilter *self, int column)
{
  return gtk_grid_get_child_at (GTK_GRID (self), column, 0);
}

static gpointer
get_control (SaperGameFilter *self, int column)
{
  return gtk_grid_get_child_at (GTK_GRID (self), column, 1);
}

static int
get_choice (SaperGameFilter *self, int column)
{
  return gtk_combo_box_get_active (get_control (self, column));
}

static void
choose_quietly (SaperGameFilter *self, int column, int row)
{
  self->quiet = TRUE;
  gtk_combo_box_set_active (get_control (self, column), row);
  self->quiet = FALSE;
}

static void
show_column (SaperGameFilter *self, int column, gboolean visible)
{
  gtk_widget_set_visible (get_caption (self, column), visible);
  gtk_widget_set_visible (get_control (self, column), visible);
}

/* Returns the Unix milliseconds at which the local day begins that is @later days after @date. */
static gint64
find_midnight (GDate date, int later)
{
  g_autoptr (GDateTime) midnight = NULL;

  g_date_set_julian (&date, g_date_get_julian (&date) + later);
  midnight = g_date_time_new_local (g_date_get_year (&date), g_date_get_month (&date),
                                    g_date_get_day (&date), 0, 0, 0);
  return MAX (g_date_time_to_unix (midnight) * 1000, 1);
}

/* Gives the start of the day, month or year in the FIRST_DAY's entry, or the end of the LAST_DAY's.
 * Returns FALSE if it holds other text. */
static gboolean
read_day (SaperGameFilter *self, int column, gint64 *bound)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_entry_get_text (get_control (self, column))));
  g_auto (GStrv) parts = g_strsplit_set (text, "-./", -1);
  gboolean last = column == LAST_DAY;
  guint n_parts = g_strv_length (parts);
  guint64 numbers[3] = { 0, last ? G_DATE_DECEMBER : G_DATE_JANUARY, 1 };
  static const guint64 least[3] = { 1000, 1, 1 }, most[3] = { 9998, 12, 31 };
  GDate date = { 0 };

  if (n_parts == 0 || n_parts > 3)
    return n_parts == 0;

  for (guint i = 0; i < n_parts; i++)
    if (!g_ascii_string_to_unsigned (parts[i], 10, least[i], most[i], &numbers[i], NULL))
      return FALSE;
  if (last && n_parts < 3)
    numbers[2] = g_date_get_days_in_month (numbers[1], numbers[0]);
  if (!g_date_valid_dmy (numbers[2], numbers[1], numbers[0]))
    return FALSE;

  g_date_set_dmy (&date, numbers[2], numbers[1], numbers[0]);
  *bound = find_midnight (date, last);
  return TRUE;
}

/* Returns (nullable) what is wrong with the dates. */
static const char *
read_dates (SaperGameFilter *self, SaperFilter *filter)
{
  int choice = get_choice (self, DATES);
  gboolean valid;

  if (choice != BETWEEN)
    {
      GDate today = { 0 };

      g_date_set_time_t (&today, g_get_real_time () / G_USEC_PER_SEC);
      filter->since = choice > 0 ? find_midnight (today, 1 - n_days[choice]) : 0;
      return NULL;
    }

  valid = read_day (self, FIRST_DAY, &filter->since);
  if (!read_day (self, LAST_DAY, &filter->before) || !valid)
    return _ ("Write a date as 2024-12-31, 2024-12 or 2024. Until then it is ignored.");

  return filter->before != 0 && filter->before <= filter->since
             ? _ ("The last day comes before the first.")
             : NULL;
}

static void
show_note (SaperGameFilter *self)
{
  const char *note = read_dates (self, &(SaperFilter){ 0 });

  if (note == NULL && self->chose_wins)
    note = _ ("Sorting by a figure shows only wins. Choose another result to see more.");
  if (note != NULL && !g_str_equal (note, gtk_label_get_text (self->note)))
    saper_announce (GTK_WIDGET (self), note);

  gtk_label_set_text (self->note, note != NULL ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
}

static void
on_changed (SaperGameFilter *self, GtkWidget *control)
{
  if (self->quiet)
    return;

  if (control == get_control (self, RESULT))
    self->chose_wins = FALSE;
  show_column (self, FIRST_DAY, get_choice (self, DATES) == BETWEEN);
  show_column (self, LAST_DAY, get_choice (self, DATES) == BETWEEN);
  show_note (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
saper_game_filter_class_init (SaperGameFilterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, SAPER_RESOURCE ("ui/game-filter.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperGameFilter, note);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
saper_game_filter_init (SaperGameFilter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SaperFilter
saper_game_filter_get (SaperGameFilter *self)
{
  SaperFilter filter = {
    .results = results[get_choice (self, RESULT)],
    .ranked = get_choice (self, RANKED),
    .no_flag = get_choice (self, NO_FLAG),
    .imported = get_choice (self, ORIGIN),
  };

  read_dates (self, &filter);
  return filter;
}

char *
saper_game_filter_describe (SaperGameFilter *self)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  SaperFilter filter = saper_game_filter_get (self);

  for (int column = 0; column <= LAST_DAY; column++)
    {
      g_autofree char *value = NULL;

      if (column < N_CHOICES && get_choice (self, column) > 0
          && (column != DATES || get_choice (self, column) != BETWEEN))
        value = gtk_combo_box_text_get_active_text (get_control (self, column));
      else if (column >= N_CHOICES && get_choice (self, DATES) == BETWEEN
               && (column == FIRST_DAY ? filter.since : filter.before) != 0)
        value = g_strdup (gtk_entry_get_text (get_control (self, column)));
      else
        continue;

      g_string_append_c (lines, '\n');
      /* Translators: a choice of the filter, such as "Result: Won". */
      g_string_append_printf (lines, C_ ("filter", "%s: %s"),
                              gtk_label_get_text (get_caption (self, column)), value);
    }

  return lines->len > 0 ? g_strdup (lines->str + 1) : NULL;
}

void
saper_game_filter_clear (SaperGameFilter *self)
{
  for (int column = 0; column < N_CHOICES; column++)
    choose_quietly (self, column, 0);
  on_changed (self, get_control (self, RESULT));
}

void
saper_game_filter_set_by_figure (SaperGameFilter *self, gboolean by_figure)
{
  if (by_figure == self->by_figure)
    return;

  self->by_figure = by_figure;
  if (by_figure ? get_choice (self, RESULT) == ANY_RESULT : self->chose_wins)
    {
      choose_quietly (self, RESULT, by_figure ? WINS : ANY_RESULT);
      self->chose_wins = by_figure;
      show_note (self);
    }
}

void
saper_game_filter_set_imported (SaperGameFilter *self, gboolean imported)
{
  show_column (self, RANKED, !imported);
  show_column (self, ORIGIN, !imported);
}

void
saper_game_filter_add_button (SaperGameFilter *self, GtkWidget *button)
{
  gtk_grid_attach (GTK_GRID (self), button, BUTTON, 1, 1, 1);
}
