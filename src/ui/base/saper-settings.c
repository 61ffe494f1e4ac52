#include "config.h"

#include "ui/base/saper-settings.h"

#include "core/saper-geometry.h"
#include "play/saper-program.h"

/* The program's own folder comes first, since the desktop may not search its prefix. */
static GSettings *
load (void)
{
  g_autofree char *built = saper_program_dup_build_path ("data");
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *own = g_settings_schema_source_new_from_directory (
      built != NULL ? built : SAPER_DATADIR "/glib-2.0/schemas", system, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema = NULL;

  if (own != NULL)
    {
      schema = g_settings_schema_source_lookup (own, SAPER_APP_ID, TRUE);
      g_settings_schema_source_unref (own);
    }

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (SAPER_APP_ID);
}

GSettings *
saper_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = load ();
  return settings;
}

SaperRules
saper_settings_get_rules (void)
{
  GSettings *settings = saper_settings_get ();
  SaperRules rules = { .first_click = g_settings_get_enum (settings, "first-click"),
                       .mode = g_settings_get_enum (settings, "mode"),
                       .question_marks = g_settings_get_boolean (settings, "question-marks") };

  if (rules.mode == SAPER_MODE_NO_GUESS)
    rules.grade = g_settings_get_enum (settings, "grade");

  g_settings_get (settings, "board", "(iii)", &rules.width, &rules.height, &rules.n_mines);
  rules.width = CLAMP (rules.width, 1, SAPER_MAX_SIDE);
  rules.height = CLAMP (rules.height, 1, SAPER_MAX_SIDE);
  rules.n_mines = CLAMP (rules.n_mines, 0, rules.width * rules.height - 1);

  return rules;
}

void
saper_settings_set_board (const SaperRules *rules)
{
  SaperRules before = saper_settings_get_rules ();

  if (before.width != rules->width || before.height != rules->height)
    g_settings_reset (saper_settings_get (), "window-size");
  g_settings_set (saper_settings_get (), "board", "(iii)", rules->width, rules->height,
                  rules->n_mines);
}
