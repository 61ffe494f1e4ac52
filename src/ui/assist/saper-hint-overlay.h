#pragma once

#include "solver/saper-hint.h"
#include "ui/assist/saper-canvas.h"
#include "ui/board/saper-panel.h"

G_BEGIN_DECLS

typedef enum
{
  SAPER_HINT_STEP_WHERE,  /* the numbers to look at */
  SAPER_HINT_STEP_ANSWER, /* the proof, from its first step */
} SaperHintStep;

#define SAPER_TYPE_HINT_OVERLAY (saper_hint_overlay_get_type ())

/**
 * SaperHintOverlay:
 *
 * Shows a hint on a view and in a panel, until the board changes. The player walks its steps with
 * H, Shift+H and the panel's buttons, which need nothing from the window. A hint that has no steps
 * is shown as a whole.
 *
 * Signals:
 * - "finished" (): the last step is shown. For a proof of one step, that is as soon as it is given
 */
G_DECLARE_FINAL_TYPE (SaperHintOverlay, saper_hint_overlay, SAPER, HINT_OVERLAY, GObject)

/* Returns (transfer full) an empty overlay. @view has its board. The button that leads from where
 * to look to the proof runs @action (nullable), which should advance. Drop the overlay before
 * either widget is destroyed. */
SaperHintOverlay *saper_hint_overlay_new (SaperBoardView *view, SaperPanel *panel,
                                          const char *action);

/* While there is a @note (nullable), something else draws the best guess with more figures. A hint
 * then leaves that cell alone, and shows the note in place of its own sentence. */
void saper_hint_overlay_set_guess_note (SaperHintOverlay *self, const char *note);

/* Shows the next step of the present hint, or else finds a hint and shows where to look. */
void saper_hint_overlay_advance (SaperHintOverlay *self);

/* Unless one is shown or sought, finds a hint and shows it whole and in short. The cursor and the
 * view stay where they are, and advancing walks the proof. */
void saper_hint_overlay_volunteer (SaperHintOverlay *self);

/* For a picture of what is shown: its sentence (transfer full) and the cell that the hint is about,
 * or NULL and SAPER_NO_CELL. */
char *saper_hint_overlay_dup_caption (SaperHintOverlay *self);
int saper_hint_overlay_get_cell (SaperHintOverlay *self);
void saper_hint_overlay_draw (SaperHintOverlay *self, const SaperCanvas *canvas, cairo_t *cr);

/* Shows @hint (transfer full), which is about the view's board as it stands. */
void saper_hint_overlay_show (SaperHintOverlay *self, SaperHint *hint, SaperHintStep step);

/**
 * saper_hint_overlay_tell:
 * @hint: (transfer full): about the view's board
 * @lead: (nullable): a sentence that stands before the first step
 * @spoken_lead: (nullable): what screen readers get instead of @lead
 * @onward: (nullable): a button that takes the place of Next at the last step, where H runs it too
 *
 * Shows the proof of @hint from its first step.
 */
void saper_hint_overlay_tell (SaperHintOverlay *self, SaperHint *hint, const char *lead,
                              const char *spoken_lead, const SaperPanelButton *onward);

/* Whether no step is left to show. */
gboolean saper_hint_overlay_is_at_end (SaperHintOverlay *self);

/* Whether a step is drawn now. The view is redrawn whenever that changes. */
gboolean saper_hint_overlay_has_picture (SaperHintOverlay *self);

void saper_hint_overlay_clear (SaperHintOverlay *self);

G_END_DECLS
