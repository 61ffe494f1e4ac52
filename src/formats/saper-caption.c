#include "formats/saper-caption.h"

#include <string.h>

#define MAX_LENGTH 200

#define TIMES "\\s*(?:x|×)\\s*"
#define SIZE "(?:size[\\s:=]*)?(?<width>-?\\d+)" TIMES "(?<height>-?\\d+)"
#define WORD "(?:mines?|bombs?)"
#define LABEL "(?:(?:total\\s*)?" WORD "|total)[\\s:=]*"
#define NUMBER "(?<mines>-?\\d+)"
#define LEFT "(?<left>-?\\d+)"

/* The first that fits applies. The state lines of emoji boards are translated after the emoji. */
static const char forms[] =
    "^(?:" SIZE "(?:(?:[\\s,:;/(]|with)++(?:" LABEL ")?" NUMBER "\\s*" WORD "?\\)?)?"
    "|" SIZE TIMES "(?<mines>.*?)(?:\\s*" WORD ")?"
    "|" LABEL NUMBER "|" NUMBER "\\s*" WORD "|" WORD "\\s*(?:left|remaining)[\\s:=]*" LEFT "|" LEFT
    "\\s*(?:" WORD "\\s*)?(?:left|remaining)"
    "|(?:playing|🧹)(?:[^-\\d]*" LEFT ".*)?"
    "|(?<ended>won|lost|(?:✔|❌).*)"
    "|(?<width>[1-9]\\d*)[\\s,]+(?<height>[1-9]\\d*)(?:[\\s,]+(?<mines>\\d+))?"
    "|(?<mines>0|[1-9]\\d*))$";

static const GRegex *
get_regex (void)
{
  static GRegex *regex;

  if (g_once_init_enter (&regex))
    g_once_init_leave (
        &regex, g_regex_new (forms, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_DUPNAMES, 0, NULL));
  return regex;
}

static gboolean
has_part (const GMatchInfo *match, const char *name)
{
  int start = -1;

  return g_match_info_fetch_named_pos (match, name, &start, NULL) && start >= 0;
}

static char *
dup_part (const GMatchInfo *match, const char *name)
{
  return has_part (match, name) ? g_match_info_fetch_named (match, name) : NULL;
}

SaperCaption *
saper_caption_new (const char *line)
{
  g_autoptr (GMatchInfo) match = NULL;
  SaperCaption *self;

  if (strnlen (line, MAX_LENGTH) == MAX_LENGTH || !g_regex_match (get_regex (), line, 0, &match))
    return NULL;

  self = g_new0 (SaperCaption, 1);
  self->width = dup_part (match, "width");
  self->height = dup_part (match, "height");
  self->mines = dup_part (match, "mines");
  self->mines_left = dup_part (match, "left");
  self->bare = line[strspn (line, "0123456789, \t")] == '\0';
  self->ended = has_part (match, "ended");
  return self;
}

void
saper_caption_free (SaperCaption *self)
{
  g_free (self->width);
  g_free (self->height);
  g_free (self->mines);
  g_free (self->mines_left);
  g_free (self);
}
