#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Each has a shape of its own, so that none depends on its colour. */
typedef enum
{
  SAPER_EMBLEM_NONE,
  SAPER_EMBLEM_RIGHT,    /* a tick in a disc */
  SAPER_EMBLEM_WRONG,    /* a cross in a square */
  SAPER_EMBLEM_GUESS,    /* a question mark in a diamond */
  SAPER_EMBLEM_MASTERED, /* a star */
} SaperEmblemKind;

#define SAPER_TYPE_EMBLEM (saper_emblem_get_type ())

/* The sign of a verdict. */
G_DECLARE_FINAL_TYPE (SaperEmblem, saper_emblem, SAPER, EMBLEM, GtkWidget)

void saper_emblem_set_kind (SaperEmblem *self, SaperEmblemKind kind);

/* Paints @kind in the square of @size whose top left corner is at @x, @y. */
void saper_emblem_paint (cairo_t *cr, SaperEmblemKind kind, double x, double y, double size);

G_END_DECLS
