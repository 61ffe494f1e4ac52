#include "ui/stats/saper-records-page.h"

#include <glib/gi18n.h>

#include "store/saper-records.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-settings.h"
#include "ui/base/saper-wording.h"
#include "ui/board/saper-announcer.h"

#define ROW_KEY "saper-row"
#define IMPORTED_MARK "*"
#define GAP "–"
#define PER_LINE 10       /* of the table by 3BV */
#define MAX_EMPTY_LINES 3 /* a longer gap is drawn as one line */

struct _SaperRecordsPage
{
  GtkBox parent_instance;

  SaperCategory category;
  GCancellable *loading;
  GPtrArray *list;     /* SaperRecords, one for each item of @rules */
  SaperRuleSet chosen; /* the last that were shown */
  GtkWidget *bests;    /* these two are made anew for each set of rules */
  GtkWidget *table;
  gboolean marks; /* whether imported games need telling from others */

  GtkWidget *no_records;
  GtkWidget *content;
  GtkGrid *sections;
  GtkComboBoxText *rules;
  GtkLabel *note;
  GtkLabel *legend;
};

G_DEFINE_FINAL_TYPE (SaperRecordsPage, saper_records_page, GTK_TYPE_BOX)

enum
{
  GAME_ACTIVATED,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const char *
get_rules_title (const SaperRuleSet *rules)
{
  static const char *const first_clicks[] = {
    [SAPER_FIRST_CLICK_OPENING] = N_ ("First click opens an area"),
    [SAPER_FIRST_CLICK_SAFE] = N_ ("First click is safe"),
    [SAPER_FIRST_CLICK_ANY] = N_ ("First click may be a mine"),
  };

  return rules->category.mode == SAPER_MODE_NO_GUESS
             ? saper_mode_get_title (SAPER_MODE_NO_GUESS, rules->grade)
             : _ (first_clicks[MIN (rules->first_click, SAPER_FIRST_CLICK_ANY)]);
}

static const char *
get_note (SaperMode mode)
{
  if (mode == SAPER_MODE_NO_GUESS)
    return _ ("Each grade has its own records. This mode ignores the first-click rule.");
  if (mode == SAPER_MODE_FAIR)
    return _ ("A safe first click and one that opens an area have their own records. "
              "In this mode it is never a mine.");
  return _ ("Each first-click rule has its own records.");
}

static GtkWidget *
label_new (const char *text, const char *style, double xalign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (label), style);
  return label;
}

static void
on_game_clicked (SaperRecordsPage *self, GObject *button)
{
  g_signal_emit (self, signals[GAME_ACTIVATED], 0, *(gint64 *) g_object_get_data (button, ROW_KEY));
}

/* Returns a button that shows @text and opens the replay of @entry, which holds @title by its
 * @figure. */
static GtkWidget *
game_button_new (SaperRecordsPage *self, const SaperEntry *entry, SaperFigure figure,
                 const char *title, const char *text, const char *style)
{
  g_autofree char *value = saper_format_figure (figure, entry->figures, entry->result);
  g_autofree char *date = saper_format_date (entry->started, FALSE);
  /* Translators: a button that shows a game, with its time and its day. */
  g_autofree char *replay = g_strdup_printf (_ ("Replay %s of %s"), value, date);
  g_autofree char *name =
      g_strjoin (" · ", title, replay, entry->imported ? _ ("Imported game") : NULL, NULL);
  g_autofree char *marked = g_strconcat (entry->imported && self->marks ? IMPORTED_MARK : "",
                                         text != NULL ? text : value, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "relief", GTK_RELIEF_NONE, "child",
                                    label_new (marked, style, 1), NULL);

  gtk_widget_set_tooltip_text (button, name);
  atk_object_set_name (gtk_widget_get_accessible (button), name);
  atk_object_set_description (gtk_widget_get_accessible (button), "");
  g_object_set_data_full (G_OBJECT (button), ROW_KEY, g_memdup2 (&entry->row, sizeof entry->row),
                          g_free);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_game_clicked), self);

  if (entry->imported)
    gtk_widget_show (GTK_WIDGET (self->legend));
  return button;
}

static GtkWidget *
figures_new (SaperRecordsPage *self, const SaperRecords *records)
{
  const char *plays[] = { _ ("All wins"), _ (saper_figures[SAPER_FIGURE_NO_FLAG].label) };
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());

  for (int i = 0; i < SAPER_N_RECORD_FIGURES; i++)
    gtk_grid_attach (grid,
                     label_new (_ (saper_figures[saper_record_figures[i]].label), "dim-label", 0),
                     0, i + 1, 1, 1);

  for (int no_flag = 0; no_flag < 2; no_flag++)
    {
      GtkWidget *heading = label_new (plays[no_flag], "dim-label", 1);

      g_object_set (heading, "margin-start", 10, "margin-end", 5, NULL);
      gtk_grid_attach (grid, heading, no_flag + 1, 0, 1, 1);
      for (int i = 0; i < SAPER_N_RECORD_FIGURES; i++)
        {
          const SaperEntry *entry = &records->best[no_flag][i];
          SaperFigure figure = saper_record_figures[i];
          g_autofree char *title = g_strjoin (" · ", _ (saper_figures[figure].label),
                                              no_flag ? plays[no_flag] : NULL, NULL);

          gtk_grid_attach (grid,
                           entry->row != 0
                               ? game_button_new (self, entry, figure, title, NULL, "counter")
                               : label_new (GAP, "dim-label", 0.5),
                           no_flag + 1, i + 1, 1, 1);
        }
    }

  return GTK_WIDGET (grid);
}

static GtkWidget *
quickest_new (SaperRecordsPage *self, const GArray *entries)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, NULL);

  for (int i = 0; i < (int) entries->len; i++)
    {
      const SaperEntry *entry = &g_array_index (entries, SaperEntry, i);
      g_autofree char *place = g_strdup_printf ("%d", i + 1);
      g_autofree char *date = saper_format_date (entry->started, FALSE);

      gtk_grid_attach (grid, label_new (place, "dim-label", 1), 0, i, 1, 1);
      gtk_grid_attach (grid, game_button_new (self, entry, SAPER_FIGURE_TIME, place, NULL, "clock"),
                       1, i, 1, 1);
      gtk_grid_attach (grid, label_new (date, "dim-label", 1), 2, i, 1, 1);
    }

  return GTK_WIDGET (grid);
}

static int
get_bbbv (const GArray *entries, guint index)
{
  return (int) g_array_index (entries, SaperEntry, index).figures[SAPER_FIGURE_BBBV];
}

/* Fills @line with the 3BVs from @first on. Returns the next entry that is not shown yet. */
static guint
attach_line (SaperRecordsPage *self, GtkGrid *grid, int line, int first, const GArray *entries,
             guint next)
{
  g_autofree char *heading = g_strdup_printf ("%d", first);

  gtk_grid_attach (grid, label_new (heading, "heading", 1), 0, line, 1, 1);
  for (int i = 0; i < PER_LINE; i++)
    if (next < entries->len && get_bbbv (entries, next) == first + i)
      {
        const SaperEntry *entry = &g_array_index (entries, SaperEntry, next++);
        gint64 hundredths = saper_entry_get_time (entry) / 10;
        g_autofree char *seconds = g_strdup_printf ("%.2f", (double) hundredths / 100);
        g_autofree char *title =
            g_strdup_printf ("%s %d", _ (saper_figures[SAPER_FIGURE_BBBV].label), first + i);

        gtk_grid_attach (
            grid, game_button_new (self, entry, SAPER_FIGURE_TIME, title, seconds, "caption"),
            i + 1, line, 1, 1);
      }
    else
      {
        gtk_grid_attach (grid, label_new (GAP, "dim-label", 0.5), i + 1, line, 1, 1);
      }

  return next;
}

/* Tens go down and units across, with a dash for each 3BV that has no win. */
static GtkWidget *
table_new (SaperRecordsPage *self, const GArray *entries)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, NULL);
  int first = entries->len > 0 ? get_bbbv (entries, 0) / PER_LINE * PER_LINE : 0;
  guint next = 0;

  for (int i = 0; i < PER_LINE; i++)
    {
      g_autofree char *text = g_strdup_printf ("+%d", i);
      GtkWidget *heading = label_new (text, "heading", 0.5);

      gtk_label_set_width_chars (GTK_LABEL (heading), 4);
      gtk_grid_attach (grid, heading, i + 1, 0, 1, 1);
    }

  for (int line = 1; next < entries->len; line++, first += PER_LINE)
    {
      int wanted = get_bbbv (entries, next) / PER_LINE * PER_LINE;

      if (wanted - first > MAX_EMPTY_LINES * PER_LINE)
        {
          gtk_grid_attach (grid, label_new ("⋮", "heading", 1), 0, line++, 1, 1);
          first = wanted;
        }
      /* Only a damaged history has a 3BV below 0 or twice. */
      if (get_bbbv (entries, next) < first)
        break;
      next = attach_line (self, grid, line, first, entries, next);
    }

  return GTK_WIDGET (grid);
}

static void
add_section (GtkWidget *column, const char *title, GtkWidget *body)
{
  gtk_container_add (GTK_CONTAINER (column), label_new (title, "heading", 0));
  gtk_container_add (GTK_CONTAINER (column), body);
}

static GtkWidget *
attach_column (SaperRecordsPage *self, int place)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_grid_attach (self->sections, column, place, 1, 1, 1);
  return column;
}

static void
announce (SaperRecordsPage *self, const SaperRecords *records)
{
  g_autofree char *time = saper_format_time (saper_entry_get_time (&records->best[0][0]), TRUE);
  g_autofree char *best = g_strdup_printf (_ ("Your best is %s."), time);
  g_autofree char *text = g_strjoin (" · ", get_rules_title (&records->rules), best, NULL);

  saper_announce (GTK_WIDGET (self), text);
}

static gboolean
is_played_here (const SaperEntry *entry)
{
  return entry->row != 0 && !entry->imported;
}

static gboolean
has_game_played_here (const SaperRecords *records)
{
  gboolean found = FALSE;

  for (int i = 0; i < SAPER_N_RECORD_FIGURES; i++)
    found |= is_played_here (&records->best[0][i]) || is_played_here (&records->best[1][i]);
  for (guint i = 0; i < records->quickest->len; i++)
    found |= is_played_here (&g_array_index (records->quickest, SaperEntry, i));
  for (guint i = 0; i < records->by_bbbv->len; i++)
    found |= is_played_here (&g_array_index (records->by_bbbv, SaperEntry, i));

  return found;
}

/* A mark on every game would only crowd the table, so one sentence stands for them all. */
static void
choose_legend (SaperRecordsPage *self, const SaperRecords *records)
{
  g_autofree char *key = g_strjoin (" ", IMPORTED_MARK, _ ("Imported game"), NULL);

  self->marks = has_game_played_here (records);
  gtk_label_set_text (self->legend, self->marks ? key : _ ("All of these games are imported."));
}

static void
on_rules_changed (SaperRecordsPage *self)
{
  int active = gtk_combo_box_get_active (GTK_COMBO_BOX (self->rules));
  const SaperRecords *records;

  g_clear_pointer (&self->bests, gtk_widget_destroy);
  g_clear_pointer (&self->table, gtk_widget_destroy);
  gtk_widget_hide (GTK_WIDGET (self->legend));
  if (active < 0)
    return;

  records = self->list->pdata[active];
  self->chosen = records->rules;
  choose_legend (self, records);
  self->bests = attach_column (self, 0);
  add_section (self->bests, _ ("Records"), figures_new (self, records));
  add_section (self->bests, _ ("Best Times"), quickest_new (self, records->quickest));
  self->table = attach_column (self, 1);
  add_section (self->table, _ ("Best Seconds for Each 3BV"), table_new (self, records->by_bbbv));
  gtk_widget_show_all (GTK_WIDGET (self->sections));
  announce (self, records);
}

/* The rules that were shown last, or else those that a new game in this category would have. */
static SaperRuleSet
get_wanted_rules (SaperRecordsPage *self)
{
  SaperRules rules = saper_settings_get_rules ();
  SaperRuleSet wanted;

  if (saper_category_equal (&self->chosen.category, &self->category))
    return self->chosen;

  rules.mode = self->category.mode;
  wanted = saper_rule_set_for_rules (&rules);
  wanted.category = self->category;
  return wanted;
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperRecordsPage) self = data;
  g_autoptr (GError) error = NULL;
  GPtrArray *list = saper_records_list_finish (result, &error);
  SaperRuleSet wanted;
  int active = 0;

  if (list == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        g_signal_emit (self, signals[FAILED], 0, error->message);
      return;
    }

  wanted = get_wanted_rules (self);
  gtk_combo_box_text_remove_all (self->rules);
  g_clear_pointer (&self->list, g_ptr_array_unref);
  self->list = list;
  for (int i = 0; i < (int) list->len; i++)
    {
      const SaperRecords *records = list->pdata[i];

      gtk_combo_box_text_append_text (self->rules, get_rules_title (&records->rules));
      if (saper_rule_set_equal (&records->rules, &wanted))
        active = i;
    }

  gtk_label_set_text (self->note, get_note (self->category.mode));
  gtk_widget_set_visible (self->content, list->len > 0);
  gtk_widget_set_visible (self->no_records, list->len == 0);
  if (list->len > 0)
    gtk_combo_box_set_active (GTK_COMBO_BOX (self->rules), active);
  else
    saper_announce (GTK_WIDGET (self), gtk_label_get_text (GTK_LABEL (self->no_records)));
}

static void
stop_loading (SaperRecordsPage *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
start_loading (SaperRecordsPage *self)
{
  stop_loading (self);
  self->loading = g_cancellable_new ();
  saper_records_list_async (&self->category, self->loading, on_listed, g_object_ref (self));
}

static void
saper_records_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (saper_records_page_parent_class)->map (widget);
  start_loading (SAPER_RECORDS_PAGE (widget));
}

/* A widget is unmapped before it is destroyed, so this cancels then too. */
static void
saper_records_page_unmap (GtkWidget *widget)
{
  stop_loading (SAPER_RECORDS_PAGE (widget));
  GTK_WIDGET_CLASS (saper_records_page_parent_class)->unmap (widget);
}

static void
saper_records_page_finalize (GObject *object)
{
  g_clear_pointer (&SAPER_RECORDS_PAGE (object)->list, g_ptr_array_unref);

  G_OBJECT_CLASS (saper_records_page_parent_class)->finalize (object);
}

static void
saper_records_page_class_init (SaperRecordsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = saper_records_page_finalize;
  widget_class->map = saper_records_page_map;
  widget_class->unmap = saper_records_page_unmap;

  signals[GAME_ACTIVATED] = g_signal_new ("game-activated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                          NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
  signals[FAILED] = g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, SAPER_RESOURCE ("ui/records-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperRecordsPage, no_records);
  gtk_widget_class_bind_template_child (widget_class, SaperRecordsPage, content);
  gtk_widget_class_bind_template_child (widget_class, SaperRecordsPage, sections);
  gtk_widget_class_bind_template_child (widget_class, SaperRecordsPage, rules);
  gtk_widget_class_bind_template_child (widget_class, SaperRecordsPage, note);
  gtk_widget_class_bind_template_child (widget_class, SaperRecordsPage, legend);
  gtk_widget_class_bind_template_callback (widget_class, on_rules_changed);
}

static void
saper_records_page_init (SaperRecordsPage *self)
{
  GtkScrolledWindow *content;

  gtk_widget_init_template (GTK_WIDGET (self));

  content = GTK_SCROLLED_WINDOW (self->content);
  gtk_container_set_focus_vadjustment (GTK_CONTAINER (self->sections),
                                       gtk_scrolled_window_get_vadjustment (content));
  gtk_container_set_focus_hadjustment (GTK_CONTAINER (self->sections),
                                       gtk_scrolled_window_get_hadjustment (content));
}

void
saper_records_page_load (SaperRecordsPage *self, const SaperCategory *category)
{
  self->category = *category;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    start_loading (self);
}
