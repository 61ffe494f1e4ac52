#include "ui/board/saper-panel.h"

#include <glib/gi18n.h>

#include "ui/board/saper-announcer.h"

#define LEAST_TEXT_PERCENT 60
#define WIDE_EMS 55 /* from this width on, two lines hold any text */
#define SPACING 4
#define BUTTON_SPACING 6

/* What a topic has to say. It owns its strings. */
typedef struct
{
  char *text;
  char *spoken;
  int n_buttons;
  struct
  {
    char *label, *action, *icon;
    SaperPanelButtonStyle style;
  } buttons[SAPER_PANEL_MAX_BUTTONS];
} Line;

struct _SaperPanel
{
  GtkBox parent_instance;

  GtkWidget *progress;
  GtkWidget *figures; /* NULL without an ending, like its buttons */
  GtkWidget *ending_buttons;
  GtkLabel *label;
  GtkWidget *row;
  GtkWidget *button_box;
  GtkWidget *buttons[SAPER_PANEL_MAX_BUTTONS]; /* each made when first needed */
  Line lines[SAPER_N_TOPICS];
  int em; /* these two are of the font, in pixels */
  int line_height;
  gboolean expects_endings;
  int fitted_width; /* 0 once the contents have changed */
};

G_DEFINE_FINAL_TYPE (SaperPanel, saper_panel, GTK_TYPE_BOX)

static void
clear_line (Line *line)
{
  g_free (line->text);
  g_free (line->spoken);
  for (int i = 0; i < line->n_buttons; i++)
    {
      g_free (line->buttons[i].label);
      g_free (line->buttons[i].action);
      g_free (line->buttons[i].icon);
    }

  *line = (Line){ 0 };
}

static GtkRequisition
measure (GtkWidget *widget, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  GtkRequisition size;

  pango_layout_get_pixel_size (layout, &size.width, &size.height);
  return size;
}

/* Measures a translated word, since other scripts have taller lines. */
static void
measure_font (SaperPanel *self)
{
  self->em = measure (GTK_WIDGET (self), "\u2003").width;
  self->line_height = measure (GTK_WIDGET (self), _ ("Time")).height;
}

/* The contents have no say in the size. There is room for a row of buttons and four lines, two of
 * which an ending's figures take. Scripts with taller lines say as much in three. */
static void
saper_panel_get_preferred_height_for_width (GtkWidget *widget, int width, int *minimum,
                                            int *natural)
{
  SaperPanel *self = SAPER_PANEL (widget);
  int line = self->line_height;
  int text = CLAMP (21 * self->em / 4, 3 * line, 4 * line);

  if (!self->expects_endings && width >= WIDE_EMS * self->em)
    text /= 2;
  *minimum = *natural = text + MAX (line + 2, 24) + 4 * SPACING;
}

static void
saper_panel_get_preferred_height (GtkWidget *widget, int *minimum, int *natural)
{
  saper_panel_get_preferred_height_for_width (widget, 0, minimum, natural);
}

static void
saper_panel_get_preferred_width (GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = *natural = 0;
}

static gboolean
fits (SaperPanel *self, const GtkAllocation *area, GtkOrientation orientation)
{
  int height, natural;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->row), orientation);
  gtk_box_set_spacing (GTK_BOX (self->row), orientation == GTK_ORIENTATION_VERTICAL ? SPACING : 12);
  GTK_WIDGET_CLASS (saper_panel_parent_class)
      ->get_preferred_height_for_width (GTK_WIDGET (self), area->width, &height, &natural);
  return height <= area->height;
}

/* The buttons stand beside the text, or under it if only that fits. A text that is still too long
 * takes smaller letters, and no room from the board. */
static void
fit_text (SaperPanel *self, const GtkAllocation *area)
{
  int buttons_width;
  gboolean has_room_beside;

  gtk_widget_get_preferred_width (self->button_box, &buttons_width, NULL);
  has_room_beside = (self->figures == NULL || !gtk_widget_get_visible (self->figures))
                    && buttons_width < area->width / 2;
  for (int percent = 100; percent >= LEAST_TEXT_PERCENT; percent -= 5)
    {
      g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

      pango_attr_list_insert (attributes, pango_attr_scale_new (percent / 100.0));
      gtk_label_set_attributes (self->label, attributes);
      if ((has_room_beside && fits (self, area, GTK_ORIENTATION_HORIZONTAL))
          || fits (self, area, GTK_ORIENTATION_VERTICAL))
        break;
    }

  self->fitted_width = area->width;
}

static void
saper_panel_size_allocate (GtkWidget *widget, GtkAllocation *area)
{
  if (SAPER_PANEL (widget)->fitted_width != area->width)
    fit_text (SAPER_PANEL (widget), area);

  GTK_WIDGET_CLASS (saper_panel_parent_class)->size_allocate (widget, area);
}

static void
saper_panel_finalize (GObject *object)
{
  for (int i = 0; i < SAPER_N_TOPICS; i++)
    clear_line (&SAPER_PANEL (object)->lines[i]);

  G_OBJECT_CLASS (saper_panel_parent_class)->finalize (object);
}

static void
saper_panel_class_init (SaperPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = saper_panel_finalize;
  widget_class->get_preferred_height = saper_panel_get_preferred_height;
  widget_class->get_preferred_height_for_width = saper_panel_get_preferred_height_for_width;
  widget_class->get_preferred_width = saper_panel_get_preferred_width;
  widget_class->size_allocate = saper_panel_size_allocate;
}

static void
saper_panel_init (SaperPanel *self)
{
  self->row = g_object_new (GTK_TYPE_BOX, "visible", TRUE, "halign", GTK_ALIGN_CENTER, "valign",
                            GTK_ALIGN_CENTER, NULL);
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "justify", GTK_JUSTIFY_CENTER, NULL);
  self->button_box = g_object_new (GTK_TYPE_BOX, "spacing", BUTTON_SPACING, "halign",
                                   GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_pack_start (GTK_BOX (self->row), GTK_WIDGET (self->label), TRUE, TRUE, 0);
  gtk_box_pack_end (GTK_BOX (self->row), self->button_box, FALSE, FALSE, 0);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), SPACING);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self)), "panel");
  gtk_box_pack_end (GTK_BOX (self), self->row, TRUE, TRUE, 0);

  g_signal_connect (self, "style-updated", G_CALLBACK (measure_font), NULL);
  measure_font (self);
}

static GtkWidget *
add_button (GtkWidget *box)
{
  return g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "parent", box, NULL);
}

static void
dress_button (GtkWidget *button, const SaperPanelButton *look)
{
  GtkStyleContext *style = gtk_widget_get_style_context (button);

  if (look->icon != NULL)
    g_object_set (button, "image", gtk_image_new_from_icon_name (look->icon, GTK_ICON_SIZE_BUTTON),
                  "label", NULL, "tooltip-text", look->label, NULL);
  else
    g_object_set (button, "image", NULL, "label", look->label, "tooltip-text", NULL, NULL);

  if (look->style == SAPER_PANEL_BUTTON_LINK)
    gtk_style_context_add_class (style, "link");
  else
    gtk_style_context_remove_class (style, "link");

  atk_object_set_name (gtk_widget_get_accessible (button), look->label);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), look->action);
  gtk_widget_show (button);
}

static void
show_button (SaperPanel *self, const Line *line, int i)
{
  if (self->buttons[i] == NULL)
    self->buttons[i] = add_button (self->button_box);

  dress_button (self->buttons[i],
                &(SaperPanelButton){ line->buttons[i].label, line->buttons[i].action,
                                     line->buttons[i].style, line->buttons[i].icon });
}

static const Line *
get_shown_line (SaperPanel *self)
{
  const Line *line = &self->lines[SAPER_N_TOPICS - 1];

  while (line > self->lines && line->text == NULL)
    line--;
  return line;
}

static const char *
get_speech (const Line *line)
{
  if (line->text == NULL)
    return "";

  return line->spoken != NULL ? line->spoken : line->text;
}

/* The buttons are kept from line to line, so that the focus stays on one that is pressed again. */
static void
show_line (SaperPanel *self, const Line *line)
{
  gboolean has_text = line->text != NULL && line->text[0] != '\0';
  gboolean is_proof = line == &self->lines[SAPER_TOPIC_HINT] && line->n_buttons > 0;
  gboolean has_ending = self->figures != NULL && !is_proof;

  self->fitted_width = 0;
  gtk_label_set_text (self->label, has_text ? line->text : "");
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self->label)), get_speech (line));
  gtk_widget_set_visible (GTK_WIDGET (self->label), has_text);
  gtk_widget_set_visible (self->button_box, line->n_buttons > 0 || has_ending);
  if (self->figures != NULL)
    {
      gtk_widget_set_visible (self->figures, has_ending);
      gtk_widget_set_visible (self->ending_buttons, has_ending);
    }

  /* An ending's buttons keep to the bottom, however long the text that comes later. */
  gtk_widget_set_valign (self->row, has_ending ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);

  /* Back and Next stay under the pointer, however long each step's text is. */
  gtk_widget_set_halign (self->row,
                         !has_ending && line->n_buttons > 1 ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);

  for (int i = 0; i < SAPER_PANEL_MAX_BUTTONS; i++)
    if (i < line->n_buttons)
      show_button (self, line, i);
    else if (self->buttons[i] != NULL)
      gtk_widget_hide (self->buttons[i]);
}

static gboolean
has_same_buttons (const Line *a, const Line *b)
{
  if (a->n_buttons != b->n_buttons)
    return FALSE;

  for (int i = 0; i < a->n_buttons; i++)
    if (!g_str_equal (a->buttons[i].label, b->buttons[i].label)
        || !g_str_equal (a->buttons[i].action, b->buttons[i].action))
      return FALSE;

  return TRUE;
}

void
saper_panel_offer (SaperPanel *self, SaperTopic topic, const char *text, const char *spoken,
                   const SaperPanelButton *buttons, int n_buttons)
{
  Line *line = &self->lines[topic];
  Line old = *line;
  gboolean is_news, is_same;

  g_return_if_fail (n_buttons <= SAPER_PANEL_MAX_BUTTONS);

  *line = (Line){ g_strdup (text), g_strdup (spoken), text != NULL ? n_buttons : 0 };
  for (int i = 0; text != NULL && i < n_buttons; i++)
    {
      line->buttons[i].label = g_strdup (buttons[i].label);
      line->buttons[i].action = g_strdup (buttons[i].action);
      line->buttons[i].icon = g_strdup (buttons[i].icon);
      line->buttons[i].style = buttons[i].style;
    }

  is_news = !g_str_equal (get_speech (&old), get_speech (line));
  is_same = !is_news && g_strcmp0 (old.text, line->text) == 0 && has_same_buttons (&old, line);
  clear_line (&old);
  if (is_same)
    return;

  show_line (self, get_shown_line (self));
  if (get_shown_line (self) == line && is_news && get_speech (line)[0] != '\0')
    saper_announce (GTK_WIDGET (self), get_speech (line));
}

void
saper_panel_say (SaperPanel *self, SaperTopic topic, const char *text, const char *button,
                 const char *action)
{
  saper_panel_offer (self, topic, text, NULL, &(SaperPanelButton){ button, action },
                     button != NULL ? 1 : 0);
}

void
saper_panel_focus_last_button (SaperPanel *self)
{
  int n_buttons = get_shown_line (self)->n_buttons;

  if (n_buttons > 0)
    gtk_widget_grab_focus (self->buttons[n_buttons - 1]);
}

void
saper_panel_set_progress (SaperPanel *self, double fraction)
{
  if (fraction < 0)
    {
      g_clear_pointer (&self->progress, gtk_widget_destroy);
      return;
    }

  if (self->progress == NULL)
    {
      self->progress =
          g_object_new (GTK_TYPE_PROGRESS_BAR, "visible", TRUE, "halign", GTK_ALIGN_CENTER,
                        "width-request", 280, "margin-top", 10, NULL);
      gtk_box_pack_start (GTK_BOX (self), self->progress, FALSE, FALSE, 0);
    }

  if (fraction > 0)
    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), fraction);
  else
    gtk_progress_bar_pulse (GTK_PROGRESS_BAR (self->progress));
}

void
saper_panel_expect_endings (SaperPanel *self)
{
  self->expects_endings = TRUE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
saper_panel_set_ending (SaperPanel *self, GtkWidget *figures, const SaperPanelButton *buttons,
                        int n_buttons)
{
  self->fitted_width = 0;
  g_clear_pointer (&self->figures, gtk_widget_destroy);
  g_clear_pointer (&self->ending_buttons, gtk_widget_destroy);

  if (figures != NULL)
    {
      self->figures = figures;
      self->ending_buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, BUTTON_SPACING);
      for (int i = 0; i < n_buttons; i++)
        dress_button (add_button (self->ending_buttons), &buttons[i]);

      gtk_box_pack_end (GTK_BOX (self->button_box), self->ending_buttons, FALSE, FALSE, 0);
      gtk_box_pack_start (GTK_BOX (self), figures, FALSE, FALSE, 0);
    }

  show_line (self, get_shown_line (self));
}
