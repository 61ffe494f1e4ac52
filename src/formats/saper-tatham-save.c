#include "formats/saper-tatham-save.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-tatham.h"
#include "formats/saper-text.h"

enum
{
  GAME,
  CPARAMS,  /* the size of this game; PARAMS is that of the next */
  DESC,     /* what follows the colon in its ID */
  PRIVDESC, /* the same without the first click */
  N_KEYS
};

static const char *const keys[N_KEYS + 1] = { "GAME", "CPARAMS", "DESC", "PRIVDESC", NULL };

gboolean
saper_tatham_save_recognise (GBytes *bytes)
{
  g_autofree char *line = saper_text_dup_first_line (bytes);

  return g_ascii_strncasecmp (line, "SAVEFILE:", strlen ("SAVEFILE:")) == 0;
}

/* The lengths are not needed: no value of Mines has a line break, and the ID checks its own. */
static void
read_values (SaperText *text, const char *values[N_KEYS])
{
  for (char *line; (line = saper_text_next_line (text)) != NULL;)
    {
      char *length = strchr (line, ':');
      char *value = length != NULL ? strchr (length + 1, ':') : NULL;
      int key;

      if (value == NULL)
        continue;

      *length = '\0';
      key = saper_find_name (keys, g_strchomp (line));
      if (key >= 0)
        values[key] = g_strchug (value + 1);
    }
}

SaperRecord *
saper_tatham_save_read (GBytes *bytes, GError **error)
{
  g_autoptr (SaperText) text = saper_text_new (bytes, error);
  g_autofree char *id = NULL;
  const char *values[N_KEYS] = { NULL };

  if (text == NULL)
    return NULL;

  read_values (text, values);
  if (values[GAME] != NULL && g_ascii_strcasecmp (values[GAME], "Mines") != 0)
    {
      g_autofree char *excerpt = saper_error_dup_excerpt (values[GAME]);

      /* Translators: "Mines" is the name of a program. */
      g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                   _ ("this is a saved game of the puzzle “%s”, not of Mines"), excerpt);
      return NULL;
    }

  if (values[PRIVDESC] != NULL && (values[DESC] == NULL || values[DESC][0] == 'r'))
    values[DESC] = values[PRIVDESC];

  for (int key = 0; key < PRIVDESC; key++)
    if (values[key] == NULL)
      {
        g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                     _ ("the saved game is cut short or damaged: it has no line %s"), keys[key]);
        return NULL;
      }

  if (values[DESC][0] == 'r')
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                           _ ("the game has not begun, so the file does not say where the mines "
                              "are"));
      return NULL;
    }

  id = g_strconcat (values[CPARAMS], ":", values[DESC], NULL);
  return saper_tatham_read_id (id, error);
}
