#pragma once

#include "ui/assist/saper-help-actions.h"
#include "ui/assist/saper-solver-job.h"
#include "ui/position/saper-draft-input.h"
#include "ui/position/saper-picture-view.h"
#include "ui/position/saper-position-window.h"
#include "ui/position/saper-verdict.h"

G_BEGIN_DECLS

struct _SaperPositionWindow
{
  GtkApplicationWindow parent_instance;

  SaperDraft *draft; /* NULL once disposed */
  SaperDraftInput *input;
  SaperHelpActions *help;

  SaperSolverJob *verdict_job;
  SaperVerdict *verdict; /* NULL unless it is about the board as it stands */
  char *spoken_verdict;
  guint verdict_patience;

  gboolean showing_size;   /* the spin buttons are being set, and not by the player */
  gboolean refused_number; /* the notice is about what was last typed into one */
  int fitted_columns;
  int fitted_rows;
  int n_doubtful; /* as last shown */
  gboolean discarding;
  gboolean closes_when_saved;

  GtkHeaderBar *header;
  GtkToggleButton *menu_button;
  GtkWidget *notice;
  GtkLabel *notice_label;
  GtkSpinButton *columns;
  GtkSpinButton *rows;
  GtkSpinButton *mines;
  GtkLabel *total_label;
  GtkButton *doubts_button;
  GtkWidget *verdict_button;
  GtkLabel *verdict_label;
  GtkWidget *picture_button;
  GtkOrientable *boards;
  SaperBoardView *view;
  SaperPictureView *picture;
  SaperBrushPalette *palette;
  SaperPanel *panel;
};

/* saper-position-window.c. Fitting makes room for the board; unless it may @shrink, only more. */
void saper_position_window_fit (SaperPositionWindow *self, gboolean shrink);
void saper_position_window_set_class (gpointer widget, const char *name, gboolean set);

/* saper-position-window-size.c. Committing takes what is typed into the spin buttons. */
void saper_position_window_init_size (SaperPositionWindow *self);
void saper_position_window_commit_size (SaperPositionWindow *self);
void saper_position_window_announce_size (SaperPositionWindow *self);

/* Returns whether the total is known, and otherwise leads the player to it. */
gboolean saper_position_window_require_total (SaperPositionWindow *self);

/* saper-position-window-doubts.c. Checking starts at the first doubtful cell of a new source. */
void saper_position_window_init_doubts (SaperPositionWindow *self);
void saper_position_window_start_checking (SaperPositionWindow *self);

/* saper-position-window-verdict.c */
void saper_position_window_init_verdict (SaperPositionWindow *self);
void saper_position_window_dispose_verdict (SaperPositionWindow *self);

/* saper-position-window-saving.c. Edits that are neither saved nor discarded when the window goes
 * are kept on disk, for an empty window to restore. */
void saper_position_window_init_saving (SaperPositionWindow *self);
void saper_position_window_keep_unsaved (SaperPositionWindow *self);
void saper_position_window_restore_unsaved (SaperPositionWindow *self);

G_END_DECLS
