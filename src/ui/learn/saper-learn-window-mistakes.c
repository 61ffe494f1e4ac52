/* My Mistakes: working out the latest games, reading the deck, and posing its first card. */

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "core/saper-task.h"
#include "learn/saper-mistake.h"
#include "store/saper-coaching.h"
#include "store/saper-history.h"
#include "ui/learn/saper-learn-list.h"
#include "ui/learn/saper-learn-window-private.h"

G_STATIC_ASSERT (SAPER_SCHEDULE_NEVER == SAPER_CARD_LEARNED);

typedef struct
{
  SaperCard card;
  SaperQuiz *quiz;
} Posed;

static void
free_posed (Posed *posed)
{
  g_clear_pointer (&posed->quiz, saper_quiz_free);
  g_free (posed);
}

/* Poses the first of the cards that can be, or else gives the trouble with the last. */
static gpointer
pose_first (gpointer question, GCancellable *cancellable, GError **error)
{
  const GArray *cards = question;

  for (guint i = 0; i < cards->len; i++)
    {
      Posed posed = { g_array_index (cards, SaperCard, i) };
      GError **told = i + 1 == cards->len ? error : NULL;
      g_autoptr (SaperRecord) record = saper_history_load (posed.card.row, cancellable, told);

      /* A repair may have given the rows to other games since the deck was read. */
      if (record != NULL && !g_str_equal (record->id, posed.card.game))
        g_set_error_literal (told, SAPER_ERROR, SAPER_ERROR_INVALID,
                             _ ("The history has changed. Choose Next Position to try again."));
      else if (record != NULL)
        posed.quiz = saper_mistake_pose (record, posed.card.move, posed.card.cell,
                                         g_random_int_range (0, SAPER_N_TURNS), g_random_int (),
                                         cancellable, told);
      if (posed.quiz != NULL)
        return g_memdup2 (&posed, sizeof posed);
    }

  return NULL;
}

static const SaperWork posing = { pose_first, (GDestroyNotify) g_array_unref,
                                  (GDestroyNotify) free_posed };

static void
on_card_posed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperLearnWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree Posed *posed = saper_task_finish (&posing, result, &error);

  if (posed != NULL)
    self->card = posed->card;
  saper_learn_window_take_quiz (self, posed != NULL ? posed->quiz : NULL, error);
}

/* Cards that the player has passed over go to the back. */
static void
pose_card (SaperLearnWindow *self, const GArray *cards)
{
  GArray *turned = g_array_sized_new (FALSE, FALSE, sizeof (SaperCard), cards->len);

  for (guint i = 0; i < cards->len; i++)
    g_array_append_val (turned,
                        g_array_index (cards, SaperCard, (self->n_skipped + i) % cards->len));

  saper_task_run (&posing, turned, self->search, on_card_posed, g_object_ref (self));
}

/* Returns (transfer full) a sentence on what is due, or when something will be. */
static char *
describe_deck (const SaperDeck *deck)
{
  int n = deck->n_due + deck->n_new;
  g_autofree char *wait = NULL;

  if (n > 0)
    return g_strdup_printf (ngettext ("%d position is due. Choose Next Position to begin.",
                                      "%d positions are due. Choose Next Position to begin.", n),
                            n);
  if (deck->n_waiting == 0 && deck->n_learned == 0)
    return g_strdup (_ ("There are no positions yet. They come from the games that you play, and "
                        "from imported games that you claim."));
  if (deck->n_waiting == 0)
    return g_strdup (_ ("You have learned every position. New games will bring more."));

  wait = saper_schedule_describe_wait (deck->next_due, saper_learn_get_now ());
  /* Translators: %s is a phrase such as "in 3 days". */
  return g_strdup_printf (_ ("The next position comes back %s."), wait);
}

static void
on_deck_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperLearnWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperDeck) deck = saper_practice_read_deck_finish (result, &error);
  g_autofree char *text = NULL;

  if (deck == NULL)
    {
      saper_learn_window_tell_error (self, error);
      return;
    }

  self->n_due = deck->n_due + deck->n_new;
  saper_learn_list_set_due (self->list, self->n_due);
  if (self->card_wanted && deck->cards->len > 0)
    {
      pose_card (self, deck->cards);
      return;
    }

  text = describe_deck (deck);
  saper_learn_stage_clear (self->stage, self->n_due == 0 ? _ ("Nothing is due") : NULL);
  saper_learn_stage_say (self->stage, text, NULL);
}

static void
on_games_worked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperLearnWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  SaperCoachProgress progress;

  if (!saper_coaching_work_some_finish (result, &progress, &error))
    {
      saper_learn_window_tell_error (self, error);
    }
  else if (progress.n_done < progress.n_games)
    {
      text = g_strdup_printf (_ ("Looking through your games: %d of %d"), progress.n_done,
                              progress.n_games);
      saper_learn_stage_clear (self->stage, text);
      saper_learn_window_read_deck (self);
    }
  else
    {
      saper_practice_read_deck_async (saper_learn_get_now (), self->search, on_deck_read,
                                      g_object_ref (self));
    }
}

void
saper_learn_window_read_deck (SaperLearnWindow *self)
{
  /* Until its answer is written, the last card still stands in the deck. */
  self->deck_waits = self->n_writes > 0;
  if (!self->deck_waits)
    saper_coaching_work_some_async (NULL, SAPER_COACH_CARDS, self->search, on_games_worked,
                                    g_object_ref (self));
}

static gboolean
is_quick (const SaperQuiz *quiz)
{
  return quiz->total_ms <= saper_mistake_get_allowance (quiz);
}

void
saper_learn_window_schedule_card (SaperLearnWindow *self, gboolean right, gint64 now)
{
  SaperRecall recall = is_quick (self->quiz) ? SAPER_RECALL_QUICK : SAPER_RECALL_SLOW;
  SaperSchedule schedule =
      saper_schedule_after (self->card.step, right ? recall : SAPER_RECALL_WRONG, now);

  self->card.step = schedule.step;
  self->card.due = schedule.due;
  saper_learn_list_set_due (self->list, --self->n_due);
}

char *
saper_learn_window_describe_card (SaperLearnWindow *self)
{
  g_autofree char *wait = saper_schedule_describe_wait (self->card.due, saper_learn_get_now ());

  if (self->card.due == SAPER_CARD_LEARNED)
    return g_strdup (_ ("You have learned this position, and it will not come back."));
  if (self->helped || is_quick (self->quiz))
    /* Translators: %s is a phrase such as "in 3 days". */
    return g_strdup_printf (_ ("It comes back %s."), wait);

  /* Translators: %s is a phrase such as "in 3 days". */
  return g_strdup_printf (_ ("Quick would be %.1f s. It comes back %s."),
                          saper_mistake_get_allowance (self->quiz) / 1000.0, wait);
}
