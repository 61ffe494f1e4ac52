#pragma once

#include "ui/assist/saper-canvas.h"

G_BEGIN_DECLS

/* The most columns and rows in a picture. */
#define SAPER_SNAPSHOT_MAX_SIDE 100

/* Draws over the cells of @canvas. */
typedef void SaperSnapshotFunc (gpointer data, const SaperCanvas *canvas, cairo_t *cr);

/**
 * saper_snapshot_take_async:
 * @view: realized
 * @has_total: whether the total of mines is known
 * @centre: the cell to keep in the picture if the board is too large for it
 * @sentence: (nullable): plain text to stand under the board
 * @draw: called before this returns
 *
 * Draws the position of @view in its theme, with numbered rows and columns and the total of mines,
 * and encodes it on a thread.
 */
void saper_snapshot_take_async (SaperBoardView *view, gboolean has_total, int centre,
                                const char *sentence, SaperSnapshotFunc *draw, gpointer draw_data,
                                GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer data);

/* Returns (transfer full) (nullable) a PNG. */
GBytes *saper_snapshot_take_finish (GAsyncResult *result, GError **error);

G_END_DECLS
