/* Which game is on the board: new ones, retries and the practice, and undo, which can cross from
 * one game to another. */

#include "play/saper-session-private.h"

#include "play/saper-options.h"

/* Puts @record on the board. The present game goes to @keep, unless that would push out a game
 * for one in which nothing has happened, as a double click on the status label would. */
static void
replace (SaperSession *self, SaperRecord *record, SaperRecord **keep)
{
  gboolean worth_keeping =
      *keep == NULL || saper_game_can_undo (self->game) || get_record (self)->given != NULL;
  gboolean abandons = get_record (self)->started != 0 && !saper_session_is_over (self);
  gboolean is_new = record->moves->len == 0 && record->started == 0;
  g_autoptr (SaperRecord) before = NULL;

  saper_session_stop_dealing (self);
  saper_session_stop_clock (self);
  if (abandons)
    g_signal_emit_by_name (self, "finished", get_record (self));

  self->paused = FALSE;
  g_array_set_size (self->undone, 0);
  before = saper_game_swap (self->game, record);
  if (worth_keeping)
    {
      g_clear_pointer (keep, saper_record_free);
      *keep = g_steal_pointer (&before);
    }

  saper_session_settle (self);
  if (is_new)
    g_signal_emit_by_name (self, "started", abandons && keep == &self->earlier);
  else
    g_signal_emit_by_name (self, "resumed");
}

/* Puts @record on the board, and returns the present game without abandoning it. */
static SaperRecord *
exchange (SaperSession *self, SaperRecord *record)
{
  saper_session_stop_clock (self);
  g_array_set_size (self->undone, 0);
  return saper_game_swap (self->game, record);
}

void
saper_session_begin_practice (SaperSession *self, SaperRecord *record)
{
  g_return_if_fail (self->job == NULL);

  if (self->aside != NULL)
    {
      saper_record_free (exchange (self, record));
    }
  else
    {
      saper_session_set_paused (self, TRUE);
      self->aside_paused = self->paused;
      self->paused = FALSE;
      self->aside = exchange (self, record);
    }

  saper_session_settle (self);
  g_signal_emit_by_name (self, "started", FALSE);
}

void
saper_session_end_practice (SaperSession *self)
{
  if (self->aside == NULL)
    return;

  saper_record_free (exchange (self, g_steal_pointer (&self->aside)));
  self->paused = self->aside_paused;
  saper_session_settle (self);
  g_signal_emit_by_name (self, "resumed");
}

gboolean
saper_session_is_practising (SaperSession *self)
{
  return self->aside != NULL;
}

gboolean
saper_session_has_game_waiting (SaperSession *self)
{
  return self->aside != NULL && self->aside_paused;
}

const SaperRules *
saper_session_get_rules (SaperSession *self)
{
  return &(self->aside != NULL ? self->aside : get_record (self))->rules;
}

void
saper_session_start (SaperSession *self, SaperRecord *record)
{
  if (saper_session_is_deciding (self))
    {
      g_clear_pointer (&self->next, saper_record_free);
      self->next = record;
      return;
    }

  g_clear_pointer (&self->later, saper_record_free);
  replace (self, record, &self->earlier);
}

void
saper_session_new_game (SaperSession *self, const SaperRules *rules)
{
  const SaperRecord *present;
  SaperRecord *record;

  saper_session_end_practice (self);
  present = get_record (self);
  self->same_mines = self->same_mines && rules == NULL;
  if (self->same_mines)
    {
      saper_session_retry (self);
      return;
    }

  record = saper_record_new (rules != NULL ? rules : &present->rules,
                             self->chosen_seed ? present->seed + 1 : saper_make_seed ());
  record->rules.question_marks = self->question_marks;
  record->rules.first_click = self->first_click;
  record->aids = self->chosen_seed ? SAPER_AID_SEEN : 0;
  saper_session_start (self, record);
}

void
saper_session_retry (SaperSession *self)
{
  const SaperRecord *present = get_record (self);
  SaperRecord *record;

  if (present->layout == NULL)
    return;

  record = saper_record_new_like (present);
  record->aids = SAPER_AID_SEEN;
  if (self->aside != NULL)
    saper_session_begin_practice (self, record);
  else
    saper_session_start (self, record);
}

void
saper_session_open (SaperSession *self, SaperRecord *record)
{
  saper_session_end_practice (self);
  self->same_mines = self->chosen_seed = FALSE;
  record->aids |= record->started != 0 ? SAPER_AID_RESUME : SAPER_AID_SEEN;
  saper_session_start (self, record);
}

gboolean
saper_session_can_undo (SaperSession *self)
{
  return !self->paused && self->job == NULL
         && (saper_game_can_undo (self->game) || (self->earlier != NULL && self->aside == NULL));
}

gboolean
saper_session_can_redo (SaperSession *self)
{
  return !self->paused && self->job == NULL
         && (self->undone->len > 0 || (self->later != NULL && self->aside == NULL));
}

/* Going back to a game stopped its clock for a while, as a pause does. */
static void
return_to (SaperSession *self, SaperRecord *record, SaperRecord **keep)
{
  if (record->started != 0)
    record->aids |= SAPER_AID_UNDO;
  self->same_mines = self->same_mines && record->layout == get_record (self)->layout;
  g_clear_pointer (keep, saper_record_free);
  replace (self, record, keep);
}

void
saper_session_undo (SaperSession *self)
{
  SaperMove move;

  if (!saper_session_can_undo (self))
    return;

  if (!saper_game_undo (self->game, &move))
    {
      return_to (self, g_steal_pointer (&self->earlier), &self->later);
      return;
    }

  g_array_append_val (self->undone, move);
  if (get_record (self)->started != 0)
    get_record (self)->aids |= SAPER_AID_UNDO;
  saper_session_settle (self);
  g_signal_emit_by_name (self, "undone");
}

void
saper_session_redo (SaperSession *self)
{
  SaperMove move;

  if (!saper_session_can_redo (self))
    return;

  if (self->undone->len == 0)
    {
      return_to (self, g_steal_pointer (&self->later), &self->earlier);
      return;
    }

  move = g_array_index (self->undone, SaperMove, self->undone->len - 1);
  g_array_set_size (self->undone, self->undone->len - 1);
  move.time = saper_session_get_clock (self);
  saper_session_play (self, &move, TRUE);
}
