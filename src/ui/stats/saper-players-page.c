#include "ui/stats/saper-players-page.h"

struct _SaperPlayersPage
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (SaperPlayersPage, saper_players_page, GTK_TYPE_BOX)

static void
saper_players_page_class_init (SaperPlayersPageClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  g_signal_new ("game-activated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT64);
  g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
saper_players_page_init (SaperPlayersPage *self)
{
}

void
saper_players_page_load (SaperPlayersPage *self)
{
}
