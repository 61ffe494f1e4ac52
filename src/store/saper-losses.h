#pragma once

#include <gio/gio.h>

#include "store/saper-history-entry.h"

G_BEGIN_DECLS

/* Why the player's own games were lost. Each loss is reviewed once, and the history keeps
 * the verdict. Any thread may call these. */

/* The verdict of a loss whose moves cannot be read or judged. */
#define SAPER_LOSS_UNREADABLE "unreadable"

typedef struct
{
  char verdict[SAPER_STORED_NAME_SIZE]; /* one of saper_cause_names; empty until it is judged */
  char lesson[SAPER_STORED_NAME_SIZE];  /* the one that would have helped; it may be empty */
  gboolean estimated;                   /* the verdict rests on estimates */
} SaperJudgement;

typedef struct
{
  SaperJudgement cause;
  int n_games;
} SaperLossCount;

/* Returns (transfer full) a SaperLossCount for each cause, in the order of their names, or NULL. */
GArray *saper_losses_count (const SaperCategory *category, GCancellable *cancellable,
                            GError **error);
void saper_losses_count_async (const SaperCategory *category, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data);
GArray *saper_losses_count_finish (GAsyncResult *result, GError **error);

/* Judges the latest losses that have no verdict, for a fraction of a second but at least one.
 * The history is closed while a game is reviewed. */
gboolean saper_losses_judge_some (const SaperCategory *category, GCancellable *cancellable,
                                  GError **error);
void saper_losses_judge_some_async (const SaperCategory *category, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer data);
gboolean saper_losses_judge_some_finish (GAsyncResult *result, GError **error);

G_END_DECLS
