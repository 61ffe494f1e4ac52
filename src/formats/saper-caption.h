#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A line above or below the rows of a position, which tells its size, its mines or its state. */
typedef struct
{
  /* As they were typed, or NULL. */
  char *width;
  char *height;
  char *mines;
  char *mines_left;
  gboolean bare;  /* it is only numbers, which could be cells too */
  gboolean ended; /* the game is won or lost, so every mine shows */
} SaperCaption;

/* Returns (transfer full) what @line says, or NULL if it is no caption. */
SaperCaption *saper_caption_new (const char *line);
void saper_caption_free (SaperCaption *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperCaption, saper_caption_free)

G_END_DECLS
