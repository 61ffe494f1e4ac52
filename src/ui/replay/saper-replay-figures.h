#pragma once

#include <gtk/gtk.h>

#include "core/saper-metrics.h"
#include "review/saper-review.h"

G_BEGIN_DECLS

#define SAPER_TYPE_REPLAY_FIGURES (saper_replay_figures_get_type ())

/* The figures of a replay. They may change on every frame, and never move. */
G_DECLARE_FINAL_TYPE (SaperReplayFigures, saper_replay_figures, SAPER, REPLAY_FIGURES, GtkBox)

void saper_replay_figures_show (SaperReplayFigures *self, const SaperMetrics *metrics,
                                int mines_left);
void saper_replay_figures_await_fewest (SaperReplayFigures *self);
void saper_replay_figures_show_fewest (SaperReplayFigures *self, int fewest, gboolean exact);

/* Without a @review (nullable) there is no luck to show. */
void saper_replay_figures_show_luck (SaperReplayFigures *self, const SaperReview *review);

G_END_DECLS
