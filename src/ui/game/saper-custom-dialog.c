#include "ui/game/saper-custom-dialog.h"

#include <glib/gi18n.h>

#include "ui/base/saper-entry.h"
#include "ui/base/saper-resources.h"

struct _SaperCustomDialog
{
  GtkDialog parent_instance;

  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *mines;
  GtkLabel *density;
};

G_DEFINE_FINAL_TYPE (SaperCustomDialog, saper_custom_dialog, GTK_TYPE_DIALOG)

static void
on_value_changed (SaperCustomDialog *self)
{
  int area = MAX (gtk_spin_button_get_value_as_int (self->width)
                      * gtk_spin_button_get_value_as_int (self->height),
                  1);
  g_autofree char *text = NULL;

  gtk_spin_button_set_range (self->mines, 0, area - 1);
  text = g_strdup_printf (_ ("%.1f%% of the cells"),
                          100 * gtk_spin_button_get_value (self->mines) / area);
  gtk_label_set_text (self->density, text);
}

static void
saper_custom_dialog_class_init (SaperCustomDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SAPER_RESOURCE ("ui/custom-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperCustomDialog, width);
  gtk_widget_class_bind_template_child (widget_class, SaperCustomDialog, height);
  gtk_widget_class_bind_template_child (widget_class, SaperCustomDialog, mines);
  gtk_widget_class_bind_template_child (widget_class, SaperCustomDialog, density);
  gtk_widget_class_bind_template_callback (widget_class, on_value_changed);
}

static void
saper_custom_dialog_init (SaperCustomDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  saper_entry_make_audible (GTK_ENTRY (self->width));
  saper_entry_make_audible (GTK_ENTRY (self->height));
  saper_entry_make_audible (GTK_ENTRY (self->mines));
}

GtkWidget *
saper_custom_dialog_new (GtkWindow *parent, const SaperRules *rules)
{
  SaperCustomDialog *self = g_object_new (SAPER_TYPE_CUSTOM_DIALOG, "transient-for", parent,
                                          "use-header-bar", TRUE, NULL);

  gtk_spin_button_set_value (self->width, rules->width);
  gtk_spin_button_set_value (self->height, rules->height);
  on_value_changed (self);
  gtk_spin_button_set_value (self->mines, rules->n_mines);

  return GTK_WIDGET (self);
}

/* Takes what was typed and not yet confirmed, too. */
static int
read_spin (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value_as_int (spin);
}

void
saper_custom_dialog_fill_rules (SaperCustomDialog *self, SaperRules *rules)
{
  rules->width = read_spin (self->width);
  rules->height = read_spin (self->height);
  rules->n_mines = read_spin (self->mines);
}
