#include "ui/game/saper-game-saver.h"

#include "store/saper-autosave-waiting.h"
#include "store/saper-autosave.h"
#include "store/saper-history.h"

/* How long the program outlasts its window for a busy history, if the games are safe on disk. */
#define PATIENCE_MS 2000

struct _SaperGameSaver
{
  GObject parent_instance;

  SaperAutosave *autosave;
  SaperSession *session;
  gconstpointer saved; /* the record last saved, only to tell it from the one that replaces it */
  int n_storing;
  char last_id[SAPER_ID_SIZE]; /* of the last game that the history was given */
  gboolean last_stored;        /* the history took the last game that it was given */
  gboolean holding;            /* the application */
  guint patience;
};

enum
{
  FAILED,
  STORED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SaperGameSaver, saper_game_saver, G_TYPE_OBJECT)

static void
save (SaperGameSaver *self)
{
  const SaperRecord *record = saper_session_get_record (self->session);

  if (record != self->saved)
    saper_autosave_start_over (self->autosave);
  self->saved = record;
  saper_autosave_update (self->autosave, record, saper_session_get_clock (self->session),
                         saper_session_is_clock_running (self->session));
}

static void
set_holding (SaperGameSaver *self, gboolean holding)
{
  if (holding && !self->holding)
    g_application_hold (g_application_get_default ());
  else if (!holding && self->holding)
    g_application_release (g_application_get_default ());
  self->holding = holding;
}

static void
on_waiting_stored (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperGameSaver) self = data;
  g_autoptr (GError) error = NULL;

  if (!saper_waiting_store_finish (result, &error))
    g_signal_emit (self, signals[FAILED], 0, error->message);
}

static void
on_stored (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperGameSaver) self = data;
  g_autoptr (GError) error = NULL;
  SaperOutcome outcome = { 0 };
  gboolean was_failing = !self->last_stored;

  self->last_stored = saper_history_add_finish (result, &outcome, &error);
  saper_autosave_let_go (self->autosave, self->last_stored);
  if (outcome.notice[0] != '\0')
    g_signal_emit (self, signals[FAILED], 0, outcome.notice);
  if (error != NULL)
    g_signal_emit (self, signals[FAILED], 0, error->message);
  else if (was_failing)
    saper_waiting_store_async (on_waiting_stored, g_object_ref (self));

  /* Games are stored in order, so the last answer is about the last game. */
  if (--self->n_storing > 0)
    return;
  set_holding (self, FALSE);
  if (self->last_stored && self->session != NULL && saper_session_is_over (self->session)
      && g_str_equal (self->last_id, saper_session_get_record (self->session)->id)
      && outcome.metrics.state != SAPER_STATE_PLAYING)
    g_signal_emit (self, signals[STORED], 0, &outcome);
}

static void
store (SaperGameSaver *self, const SaperRecord *record)
{
  SaperRecord *own = saper_record_dup_own (record);

  if (own == NULL)
    return;

  self->n_storing++;
  g_strlcpy (self->last_id, own->id, sizeof self->last_id);
  set_holding (self, TRUE);
  saper_history_add_async (own, on_stored, g_object_ref (self));
  saper_autosave_hold (self->autosave, own);
}

static void
on_autosave_failed (SaperGameSaver *self, const char *message)
{
  g_signal_emit (self, signals[FAILED], 0, message);
}

static void
saper_game_saver_dispose (GObject *object)
{
  SaperGameSaver *self = SAPER_GAME_SAVER (object);

  g_clear_handle_id (&self->patience, g_source_remove);
  g_clear_object (&self->session);
  g_clear_object (&self->autosave);

  G_OBJECT_CLASS (saper_game_saver_parent_class)->dispose (object);
}

static void
saper_game_saver_class_init (SaperGameSaverClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_game_saver_dispose;

  signals[FAILED] = g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[STORED] = g_signal_new ("stored", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
saper_game_saver_init (SaperGameSaver *self)
{
  self->last_stored = TRUE;
  self->autosave = saper_autosave_new ();
  g_signal_connect_object (self->autosave, "failed", G_CALLBACK (on_autosave_failed), self,
                           G_CONNECT_SWAPPED);
}

SaperGameSaver *
saper_game_saver_new (void)
{
  return g_object_new (SAPER_TYPE_GAME_SAVER, NULL);
}

SaperRecord *
saper_game_saver_resume (SaperGameSaver *self)
{
  SaperRecord *record = saper_autosave_resume (self->autosave);

  if (record != NULL && record->started != 0 && record->first_ending == SAPER_STATE_PLAYING)
    record->aids |= SAPER_AID_RESUME;
  return record;
}

void
saper_game_saver_watch (SaperGameSaver *self, SaperSession *session)
{
  g_return_if_fail (self->session == NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "finished", G_CALLBACK (store), self, G_CONNECT_SWAPPED);

  saper_waiting_store_async (on_waiting_stored, g_object_ref (self));
  if (saper_session_get_record (session)->moves->len > 0
      || saper_session_get_record (session)->given != NULL)
    save (self);
  if (saper_session_is_over (self->session))
    store (self, saper_session_get_record (session));
}

static void
stop_waiting (gpointer data)
{
  SaperGameSaver *self = data;

  self->patience = 0;
  set_holding (self, FALSE);
}

/* A finished game that the history refused stays saved, in case it could not wait on disk either.
 */
void
saper_game_saver_close (SaperGameSaver *self)
{
  g_return_if_fail (self->session != NULL);

  save (self);
  saper_autosave_close (self->autosave, saper_session_is_over (self->session) && self->last_stored);
  g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);

  if (self->holding && saper_autosave_holds_all (self->autosave))
    self->patience = g_timeout_add_once (PATIENCE_MS, stop_waiting, self);
}
