#include "ui/stats/saper-records-page.h"

struct _SaperRecordsPage
{
  GtkBox parent_instance;

  SaperCategory category;
};

G_DEFINE_FINAL_TYPE (SaperRecordsPage, saper_records_page, GTK_TYPE_BOX)

static void
saper_records_page_class_init (SaperRecordsPageClass *klass)
{
  g_signal_new ("game-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_INT64);
  g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
saper_records_page_init (SaperRecordsPage *self)
{
}

void
saper_records_page_load (SaperRecordsPage *self, const SaperCategory *category)
{
  self->category = *category;
}
