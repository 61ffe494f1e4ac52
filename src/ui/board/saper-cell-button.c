/* A board has hundreds of these, so each skips all that GtkButton does for a size, a frame and an
 * input window, and goes straight to GtkWidget. */

#include "ui/board/saper-cell-button.h"

#include <glib/gi18n.h>
#include <gtk/gtk-a11y.h>

struct _SaperCellButton
{
  GtkButton parent_instance;

  cairo_surface_t *picture;
  AtkObject *accessible; /* NULL until someone asks for it */
  int x;
  int y;
  SaperCell shown;
};

typedef struct
{
  GtkButtonAccessible parent_instance;

  char *name;
} SaperCellAccessible;

typedef GtkButtonAccessibleClass SaperCellAccessibleClass;

static GType saper_cell_accessible_get_type (void);

G_DEFINE_FINAL_TYPE (SaperCellAccessible, saper_cell_accessible, GTK_TYPE_BUTTON_ACCESSIBLE)
G_DEFINE_FINAL_TYPE (SaperCellButton, saper_cell_button, GTK_TYPE_BUTTON)

const char *
saper_cell_describe (SaperCell cell)
{
  static const char *const words[SAPER_N_CELL_KINDS] = { N_ ("empty"),
                                                         "1",
                                                         "2",
                                                         "3",
                                                         "4",
                                                         "5",
                                                         "6",
                                                         "7",
                                                         "8",
                                                         N_ ("hidden"),
                                                         N_ ("question mark"),
                                                         N_ ("flag"),
                                                         N_ ("mine"),
                                                         N_ ("exploded mine"),
                                                         N_ ("wrong flag") };

  return _ (words[cell]);
}

static const char *
saper_cell_accessible_get_name (AtkObject *object)
{
  SaperCellAccessible *self = (SaperCellAccessible *) object;
  SaperCellButton *button = SAPER_CELL_BUTTON (gtk_accessible_get_widget (GTK_ACCESSIBLE (object)));

  if (button == NULL)
    return NULL;

  g_free (self->name);
  /* Translators: the name of a cell for a screen reader, such as "flag, row 3, column 7". */
  self->name = g_strdup_printf (_ ("%s, row %d, column %d"), saper_cell_describe (button->shown),
                                button->y + 1, button->x + 1);
  return self->name;
}

/* The accessibility bridge may outlive a button, and still asks for its states. GtkButtonAccessible
 * would answer NULL. */
static AtkStateSet *
saper_cell_accessible_ref_state_set (AtkObject *object)
{
  AtkStateSet *states;

  if (gtk_accessible_get_widget (GTK_ACCESSIBLE (object)) != NULL)
    return ATK_OBJECT_CLASS (saper_cell_accessible_parent_class)->ref_state_set (object);

  states = atk_state_set_new ();
  atk_state_set_add_state (states, ATK_STATE_DEFUNCT);
  return states;
}

static void
saper_cell_accessible_initialize (AtkObject *object, gpointer widget)
{
  ATK_OBJECT_CLASS (saper_cell_accessible_parent_class)->initialize (object, widget);

  g_set_weak_pointer (&SAPER_CELL_BUTTON (widget)->accessible, object);
}

static void
saper_cell_accessible_finalize (GObject *object)
{
  g_free (((SaperCellAccessible *) object)->name);

  G_OBJECT_CLASS (saper_cell_accessible_parent_class)->finalize (object);
}

static void
saper_cell_accessible_class_init (SaperCellAccessibleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_cell_accessible_finalize;
  ATK_OBJECT_CLASS (klass)->get_name = saper_cell_accessible_get_name;
  ATK_OBJECT_CLASS (klass)->ref_state_set = saper_cell_accessible_ref_state_set;
  ATK_OBJECT_CLASS (klass)->initialize = saper_cell_accessible_initialize;
}

static void
saper_cell_accessible_init (SaperCellAccessible *self)
{
}

/* The grid is homogeneous, and the view gives it its exact size. */
static void
saper_cell_button_measure (GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = *natural = 1;
}

static GtkSizeRequestMode
saper_cell_button_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
saper_cell_button_size_allocate (GtkWidget *widget, GtkAllocation *allocation)
{
  gtk_widget_set_allocation (widget, allocation);
}

static gboolean
saper_cell_button_draw (GtkWidget *widget, cairo_t *cr)
{
  SaperCellButton *self = SAPER_CELL_BUTTON (widget);

  if (self->picture != NULL)
    {
      cairo_set_source_surface (cr, self->picture, 0, 0);
      cairo_paint (cr);
    }

  return GDK_EVENT_PROPAGATE;
}

static void
saper_cell_button_finalize (GObject *object)
{
  SaperCellButton *self = SAPER_CELL_BUTTON (object);

  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_weak_pointer (&self->accessible);

  G_OBJECT_CLASS (saper_cell_button_parent_class)->finalize (object);
}

static void
saper_cell_button_class_init (SaperCellButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GtkWidgetClass *plain = g_type_class_peek (GTK_TYPE_WIDGET);

  G_OBJECT_CLASS (klass)->finalize = saper_cell_button_finalize;

  widget_class->realize = plain->realize;
  widget_class->unrealize = plain->unrealize;
  widget_class->map = plain->map;
  widget_class->unmap = plain->unmap;
  widget_class->get_request_mode = saper_cell_button_get_request_mode;
  widget_class->get_preferred_width = saper_cell_button_measure;
  widget_class->get_preferred_height = saper_cell_button_measure;
  widget_class->get_preferred_width_for_height = plain->get_preferred_width_for_height;
  widget_class->get_preferred_height_for_width = plain->get_preferred_height_for_width;
  widget_class->get_preferred_height_and_baseline_for_width = NULL;
  widget_class->size_allocate = saper_cell_button_size_allocate;
  widget_class->draw = saper_cell_button_draw;

  gtk_widget_class_set_css_name (widget_class, "saper-cell");
  gtk_widget_class_set_accessible_type (widget_class, saper_cell_accessible_get_type ());
}

static void
saper_cell_button_init (SaperCellButton *self)
{
  self->shown = SAPER_CELL_HIDDEN;
}

void
saper_cell_button_bind (SaperCellButton *self, int x, int y, SaperCell shown)
{
  if (self->x == x && self->y == y && self->shown == shown)
    return;

  self->x = x;
  self->y = y;
  self->shown = shown;
  if (self->accessible != NULL)
    g_object_notify (G_OBJECT (self->accessible), "accessible-name");
}

void
saper_cell_button_get_place (SaperCellButton *self, int *x, int *y)
{
  *x = self->x;
  *y = self->y;
}

gboolean
saper_cell_button_set_picture (SaperCellButton *self, cairo_surface_t *picture)
{
  if (self->picture == picture)
    return FALSE;

  g_clear_pointer (&self->picture, cairo_surface_destroy);
  self->picture = cairo_surface_reference (picture);
  return TRUE;
}
