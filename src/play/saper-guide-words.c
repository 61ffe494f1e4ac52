#include "play/saper-guide-words.h"

#include <glib/gi18n.h>

static const char *
tell_how_to_open (const SaperControls *controls)
{
  if (controls->device == SAPER_DEVICE_KEYS)
    return _ ("Go to the star with the arrow keys and press Space.");
  if (controls->device == SAPER_DEVICE_TOUCH)
    return controls->flag_mode ? _ ("Hold the star to open it.") : _ ("Tap the star to open it.");

  return controls->flag_mode ? _ ("Turn off the flag button above, then click the star.")
                             : _ ("Click the star to open it.");
}

static const char *
tell_how_to_flag (const SaperControls *controls)
{
  if (controls->device == SAPER_DEVICE_KEYS)
    return _ ("Go to the diamond and press F to flag it.");
  if (controls->device == SAPER_DEVICE_TOUCH)
    return controls->flag_mode ? _ ("Tap the diamond to flag it.")
                               : _ ("Hold the diamond to flag it.");

  return controls->flag_mode ? _ ("Click the diamond to flag it.")
                             : _ ("Right-click the diamond to flag it.");
}

static const char *
tell_how_to_chord (const SaperControls *controls)
{
  if (!saper_controls_can_chord (controls))
    return _ ("Chording with a tap is off in Preferences, so open them one by one.");
  if (controls->device == SAPER_DEVICE_KEYS)
    return _ ("Go to the circled 1 and press Space to open them all. That is a chord.");
  if (controls->device == SAPER_DEVICE_TOUCH)
    return _ ("Tap the circled 1 to open them all. That is a chord.");

  return controls->left_chords
             ? _ ("Click the circled 1 to open them all. That is a chord.")
             : _ ("Hold Shift and click the circled 1 to open them all. That is a chord.");
}

static char *
dup_reason (const SaperGuideStep *step, const SaperPosition *position)
{
  static const char *const reasons[] = {
    [SAPER_GUIDE_OPEN] = N_ ("Some cells hide mines. Open all the others to win."),
    [SAPER_GUIDE_FLAG] = N_ ("A number counts the mines in the eight cells around it. This 1 "
                             "touches only one hidden cell, so the mine is there."),
    [SAPER_GUIDE_READ] = N_ ("This 1 already has its mine, under the flag. So the other hidden "
                             "cell that it touches is safe."),
    [SAPER_GUIDE_CHORD] = N_ ("This 1 touches the flag too, so the starred cells are safe."),
  };

  if (step->stage != SAPER_GUIDE_FINISH)
    return g_strdup (_ (reasons[step->stage]));

  if (step->move.kind == SAPER_MOVE_MARK)
    return g_strdup_printf (_ ("This %d needs a mine in every unopened cell that it touches."),
                            position->cells[step->number]);

  return g_strdup_printf (_ ("This %d has all its mines flagged, so the starred cell is safe."),
                          position->cells[step->number]);
}

char *
saper_guide_dup_words (const SaperGuideStep *step, const SaperPosition *position,
                       const SaperControls *controls)
{
  g_autofree char *reason = dup_reason (step, position);

  return g_strjoin ("\n", reason,
                    step->move.kind == SAPER_MOVE_OPEN   ? tell_how_to_open (controls)
                    : step->move.kind == SAPER_MOVE_MARK ? tell_how_to_flag (controls)
                                                         : tell_how_to_chord (controls),
                    NULL);
}

char *
saper_guide_dup_places (const SaperGuideStep *step, const SaperPosition *position)
{
  GString *text = g_string_new (NULL);
  int width = position->width;

  if (step->number != SAPER_NO_CELL)
    g_string_printf (text, _ ("The %d is in row %d, column %d."), position->cells[step->number],
                     step->number / width + 1, step->number % width + 1);

  for (int i = 0; i < step->n_cells; i++)
    {
      if (text->len > 0)
        g_string_append_c (text, ' ');
      g_string_append_printf (text,
                              step->move.kind == SAPER_MOVE_MARK
                                  ? _ ("A diamond is in row %d, column %d.")
                                  : _ ("A star is in row %d, column %d."),
                              step->cells[i] / width + 1, step->cells[i] % width + 1);
    }

  return g_string_free (text, FALSE);
}

const char *
saper_guide_get_refusal (SaperGuideVerdict verdict)
{
  static const char *const refusals[] = {
    [SAPER_GUIDE_OFF_STEP] = N_ ("Not that move yet."),
    [SAPER_GUIDE_ON_MINE] = N_ ("That is a mine! It would end a real game."),
    [SAPER_GUIDE_WRONG_FLAG] = N_ ("No mine is there, so it gets no flag."),
    [SAPER_GUIDE_EARLY_CHORD] = N_ ("A chord needs all the flags of its number."),
  };

  return verdict != SAPER_GUIDE_ALLOWED ? _ (refusals[verdict]) : NULL;
}
