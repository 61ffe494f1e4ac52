#pragma once

#include "review/saper-review.h"
#include "ui/saper-board-view.h"
#include "ui/saper-panel.h"

G_BEGIN_DECLS

#define SAPER_TYPE_CRITIC (saper_critic_get_type ())

/**
 * SaperCritic:
 *
 * Reviews a game and explains its reveals, both on a thread.
 *
 * Signals:
 * - "reviewed" (const SaperReview *review): it lives as long as the critic
 */
G_DECLARE_FINAL_TYPE (SaperCritic, saper_critic, SAPER, CRITIC, GObject)

/* Returns (transfer full) a critic at work on a copy of @record. Drop it before either widget is
 * destroyed. */
SaperCritic *saper_critic_new (const SaperRecord *record, SaperBoardView *view, SaperPanel *panel);

/* Shows what was missed at @reveal and why, as a hint. Stop it when the board changes. */
void saper_critic_explain (SaperCritic *self, const SaperReveal *reveal);
void saper_critic_stop_explaining (SaperCritic *self);

G_END_DECLS
