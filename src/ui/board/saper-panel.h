#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SAPER_TYPE_PANEL (saper_panel_get_type ())

/* The strip under the board. It keeps its height whatever it holds, so the board never moves. */
G_DECLARE_FINAL_TYPE (SaperPanel, saper_panel, SAPER, PANEL, GtkBox)

/* Each topic holds one line, and the last in this list that has one shows it. */
typedef enum
{
  SAPER_TOPIC_GAME,
  SAPER_TOPIC_GUIDE,
  SAPER_TOPIC_ODDS,
  SAPER_TOPIC_HINT,
  SAPER_TOPIC_SOLVER_DEMO,
  SAPER_TOPIC_RESULT,
  SAPER_TOPIC_CODE,
  SAPER_TOPIC_DEALING,
  SAPER_N_TOPICS
} SaperTopic;

#define SAPER_PANEL_MAX_BUTTONS 3

typedef enum
{
  SAPER_PANEL_BUTTON_PLAIN,
  SAPER_PANEL_BUTTON_LINK
} SaperPanelButtonStyle;

typedef struct
{
  const char *label;
  const char *action; /* a detailed action name */
  SaperPanelButtonStyle style;
  const char *icon; /* (nullable): shown instead of the label, which becomes the tooltip */
} SaperPanelButton;

/**
 * saper_panel_offer:
 * @text: (nullable): the plain text of @topic; "" for buttons alone, NULL to take it all away
 * @spoken: (nullable): what screen readers get instead of @text
 * @buttons: (array length=n_buttons): up to SAPER_PANEL_MAX_BUTTONS, which are copied
 */
void saper_panel_offer (SaperPanel *self, SaperTopic topic, const char *text, const char *spoken,
                        const SaperPanelButton *buttons, int n_buttons);

/* Sets the plain @text of @topic, or with NULL takes it away. A @button beside it runs @action. */
void saper_panel_say (SaperPanel *self, SaperTopic topic, const char *text, const char *button,
                      const char *action);

/* Keeps room for an ending at any width. Call it before the window is sized. */
void saper_panel_expect_endings (SaperPanel *self);

/* Shows @figures (transfer floating) above the line and @buttons under it, or with NULL destroys
 * them. They step aside for a hint that has buttons, since a proof needs the whole panel. */
void saper_panel_set_ending (SaperPanel *self, GtkWidget *figures, const SaperPanelButton *buttons,
                             int n_buttons);

/* Shows a bar above the line, filled up to 1, or with a negative @fraction none. At 0 it pulses. */
void saper_panel_set_progress (SaperPanel *self, double fraction);

/* Gives the focus to the last button of the text that shows, if that has any. */
void saper_panel_focus_last_button (SaperPanel *self);

G_END_DECLS
