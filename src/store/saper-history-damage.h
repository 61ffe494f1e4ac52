#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define SAPER_KEPT_NAME_SIZE 4096
#define SAPER_NOTICE_SIZE (SAPER_KEPT_NAME_SIZE + 512)

/* What became of a damaged history or backup. The rest means nothing unless @found. */
typedef struct
{
  gboolean found;
  int n_salvaged;
  int n_lost;                         /* as far as the file still tells */
  char kept_as[SAPER_KEPT_NAME_SIZE]; /* where a damaged history is now, in UTF-8 */
} SaperDamage;

/* Each returns (transfer full) translated sentences on one line. */
char *saper_damage_describe_history (const SaperDamage *self);
char *saper_damage_describe_backup (const SaperDamage *self);

G_END_DECLS
