#include "ui/game/saper-window-private.h"

#include <glib/gi18n.h>

#include "ui/base/saper-resources.h"

static const char *const promises[] = {
  [SAPER_MODE_CLASSIC] = N_ ("Mines lie at random, so you may have to guess"),
  [SAPER_MODE_NO_GUESS] = N_ ("Logic alone clears every board"),
  [SAPER_MODE_FAIR] = N_ ("A guess that you cannot avoid is safe"),
};

/* Returns (transfer full) (nullable) the second line of an item that chooses a level or a mode. */
static char *
dup_detail (GMenuModel *section, int index)
{
  g_autofree char *target = NULL;
  const SaperLevel *level;
  int mode;

  if (!g_menu_model_get_item_attribute (section, index, G_MENU_ATTRIBUTE_TARGET, "s", &target))
    return NULL;

  level = saper_level_for_name (target);
  if (level != NULL)
    /* Translators: the columns, rows and mines of a level. */
    return g_strdup_printf (ngettext ("%d×%d, %d mine", "%d×%d, %d mines", level->n_mines),
                            level->width, level->height, level->n_mines);

  mode = saper_find_name (saper_mode_names, target);
  return mode >= 0 ? g_strdup (_ (promises[mode])) : NULL;
}

/* The item keeps its name, and screen readers get @text as its description. */
static void
add_detail (GtkWidget *item, const char *text)
{
  g_autoptr (GtkWidget) title = g_object_ref (gtk_bin_get_child (GTK_BIN (item)));
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "visible", TRUE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *detail =
      g_object_new (GTK_TYPE_LABEL, "visible", TRUE, "label", text, "xalign", 0.0, NULL);
  AtkObject *accessible = gtk_widget_get_accessible (item);

  gtk_style_context_add_class (gtk_widget_get_style_context (detail), "caption");
  gtk_widget_set_opacity (detail, 0.75);
  gtk_container_remove (GTK_CONTAINER (item), title);
  gtk_container_add (GTK_CONTAINER (box), title);
  gtk_container_add (GTK_CONTAINER (box), detail);
  gtk_container_add (GTK_CONTAINER (item), box);

  atk_object_set_name (accessible, gtk_label_get_text (GTK_LABEL (title)));
  atk_object_set_description (accessible, text);
}

/* A menu model has no second lines, so the items are walked beside the sections of @model. */
static void
add_details (GtkMenuShell *menu, GMenuModel *model)
{
  g_autoptr (GList) items = gtk_container_get_children (GTK_CONTAINER (menu));
  GList *item = items;

  for (int i = 0; i < g_menu_model_get_n_items (model); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (model, i, G_MENU_LINK_SECTION);

      for (int j = 0; j < g_menu_model_get_n_items (section); j++, item = item->next)
        {
          g_autofree char *detail = dup_detail (section, j);

          if (GTK_IS_SEPARATOR_MENU_ITEM (item->data))
            item = item->next;
          if (detail != NULL)
            add_detail (item->data, detail);
        }
    }
}

static void
fill_menu (GtkMenuShell *menu, const char *id)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SAPER_RESOURCE ("ui/menus.ui"));
  GMenuModel *model = G_MENU_MODEL (gtk_builder_get_object (builder, id));

  g_signal_handlers_disconnect_by_func (menu, fill_menu, (gpointer) id);
  gtk_menu_shell_bind_model (menu, model, NULL, TRUE);
  add_details (menu, model);
}

/* A menu is filled when it is first opened, to keep that out of the start-up. It is no popover,
 * since X11 clips a popover to the window, and the first window is only four rows high. */
static void
add_menu (GtkMenuButton *button, const char *id, GtkAlign align)
{
  GtkWidget *menu = g_object_new (GTK_TYPE_MENU, "halign", align, NULL);

  g_signal_connect (menu, "show", G_CALLBACK (fill_menu), (gpointer) id);
  gtk_menu_button_set_popup (button, menu);
}

void
saper_window_add_menus (SaperWindow *self)
{
  add_menu (self->level_button, "levels", GTK_ALIGN_START);
  add_menu (self->menu_button, "main", GTK_ALIGN_END);
}
