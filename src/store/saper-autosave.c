#include "store/saper-autosave.h"

#include "store/saper-autosave-waiting.h"

/* From the start of one write to the next. That leaves the disk the rest of half a second. */
#define INTERVAL (200 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  SaperRecord *record;
  SaperRecordMark kept; /* how much of the game is as it was at the worker's last turn */
  gboolean clock_running;
  gint64 origin; /* the monotonic time at which a running clock read 0 */
} Snapshot;

/* Holds a game that has ended, or with none lets go of the one that was held longest. */
typedef struct
{
  SaperRecord *record;
  gboolean stored;
} Errand;

struct _SaperAutosave
{
  GObject parent_instance;

  char *folder;
  GThread *worker;
  SaperRecordMark sent; /* the end of the game at the last update */
  guint n_thinnings;    /* of its path */

  /* The worker's own, while there is one. */
  SaperSlot *slot;
  Snapshot latest; /* the whole game */
  gboolean failing;
  GQueue held; /* SaperSlot, or NULL where that could not be written */

  /* Shared. Nobody holds the mutex while waiting for the disk. */
  GMutex mutex;
  GCond wake;
  Snapshot pending; /* only what follows the kept part */
  GQueue errands;
  gboolean closed;
  GQueue notices;
  guint notice_source;
};

static guint failed_signal;

G_DEFINE_FINAL_TYPE (SaperAutosave, saper_autosave, G_TYPE_OBJECT)

static void
saper_autosave_finalize (GObject *object)
{
  SaperAutosave *self = SAPER_AUTOSAVE (object);

  saper_autosave_close (self, FALSE);
  while (!g_queue_is_empty (&self->held))
    saper_autosave_let_go (self, FALSE);
  g_clear_handle_id (&self->notice_source, g_source_remove);
  g_queue_clear_full (&self->notices, g_free);
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->wake);
  g_free (self->folder);

  G_OBJECT_CLASS (saper_autosave_parent_class)->finalize (object);
}

static void
saper_autosave_class_init (SaperAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_autosave_finalize;

  failed_signal = g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
saper_autosave_init (SaperAutosave *self)
{
  self->folder = g_build_filename (g_get_user_data_dir (), "saper", "saves", NULL);
  g_mutex_init (&self->mutex);
  g_cond_init (&self->wake);
}

SaperAutosave *
saper_autosave_new (void)
{
  return g_object_new (SAPER_TYPE_AUTOSAVE, NULL);
}

static gboolean
emit_notice (gpointer data)
{
  SaperAutosave *self = data;
  g_autofree char *message = NULL;
  gboolean has_more;

  g_mutex_lock (&self->mutex);
  message = g_queue_pop_head (&self->notices);
  has_more = !g_queue_is_empty (&self->notices);
  if (!has_more)
    self->notice_source = 0;
  g_mutex_unlock (&self->mutex);

  g_signal_emit (self, failed_signal, 0, message);
  return has_more;
}

static void
report (SaperAutosave *self, const GError *error)
{
  g_mutex_lock (&self->mutex);
  g_queue_push_tail (&self->notices, g_strdup (error->message));
  if (self->notice_source == 0)
    self->notice_source = g_idle_add (emit_notice, self);
  g_mutex_unlock (&self->mutex);
}

SaperRecord *
saper_autosave_resume (SaperAutosave *self)
{
  g_auto (GStrv) names = NULL;
  SaperRecord *record = NULL;

  g_return_val_if_fail (SAPER_IS_AUTOSAVE (self), NULL);
  g_return_val_if_fail (self->worker == NULL && self->slot == NULL && !self->closed, NULL);

  names = saper_slot_list (self->folder);
  for (int i = 0; names[i] != NULL && record == NULL; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SaperSlot) slot = saper_slot_take (self->folder, names[i], &error);

      if (slot != NULL && (record = saper_slot_read (slot, &error)) != NULL)
        self->slot = g_steal_pointer (&slot);
      else if (error != NULL)
        report (self, error);
    }

  return record;
}

static gboolean
write_latest (SaperAutosave *self, gboolean only_clock, GError **error)
{
  SaperRecord *record = self->latest.record;

  if (self->slot != NULL && saper_slot_is_lost (self->slot))
    g_clear_pointer (&self->slot, saper_slot_free);

  if (record->moves->len == 0 && record->given == NULL)
    return self->slot == NULL || saper_slot_clear (self->slot, error);

  if (self->latest.clock_running)
    record->clock = (g_get_monotonic_time () - self->latest.origin) / G_TIME_SPAN_MILLISECOND;
  if (only_clock && self->slot != NULL)
    return saper_slot_write_clock (self->slot, record, error);

  if (self->slot == NULL)
    self->slot = saper_slot_new (self->folder, error);
  return self->slot != NULL && saper_slot_update (self->slot, record, self->latest.kept, error);
}

static void
run_errand (SaperAutosave *self, Errand *errand)
{
  g_autoptr (SaperRecord) record = errand->record;
  g_autoptr (SaperSlot) slot = NULL;

  /* The history reports its own failure, and only both together lose the game. */
  if (record != NULL)
    g_queue_push_tail (&self->held, saper_waiting_put (record, NULL));
  else if ((slot = g_queue_pop_head (&self->held)) != NULL && errand->stored)
    saper_slot_clear (slot, NULL);
  g_free (errand);
}

static void
run_errands (SaperAutosave *self)
{
  GQueue errands;

  g_mutex_lock (&self->mutex);
  errands = self->errands;
  g_queue_init (&self->errands);
  g_mutex_unlock (&self->mutex);

  while (!g_queue_is_empty (&errands))
    run_errand (self, g_queue_pop_head (&errands));
}

static gboolean
has_work (SaperAutosave *self)
{
  return self->pending.record != NULL || !g_queue_is_empty (&self->errands)
         || (self->latest.clock_running && self->latest.record->moves->len > 0 && !self->failing);
}

/* Waits until there is work and @earliest has come, or the store closes. Returns whether it is
 * open. */
static gboolean
wait_for_turn (SaperAutosave *self, gint64 earliest, Snapshot *news)
{
  gboolean is_open;

  g_mutex_lock (&self->mutex);
  while (!self->closed && !has_work (self))
    g_cond_wait (&self->wake, &self->mutex);
  while (!self->closed && g_get_monotonic_time () < earliest)
    g_cond_wait_until (&self->wake, &self->mutex, earliest);

  *news = self->pending;
  self->pending.record = NULL;
  is_open = !self->closed;
  g_mutex_unlock (&self->mutex);

  return is_open;
}

/* Puts @news in place of what follows @at in the record of @snapshot. */
static void
take_news (Snapshot *snapshot, SaperRecordMark at, Snapshot news)
{
  if (snapshot->record != NULL)
    {
      saper_record_splice (snapshot->record, at, news.record);
      news.record = snapshot->record;
    }
  *snapshot = news;
}

static gpointer
work (gpointer data)
{
  SaperAutosave *self = data;
  gint64 earliest = 0;
  gboolean is_open = TRUE;

  while (is_open)
    {
      g_autoptr (GError) error = NULL;
      Snapshot news;

      is_open = wait_for_turn (self, earliest, &news);
      if (news.record != NULL)
        take_news (&self->latest, news.kept, news);
      /* First, since the next game is about to take the place of one that has ended. */
      run_errands (self);
      if (self->latest.record == NULL)
        continue;

      /* The blank game of a fresh window does not hold up its first move. */
      if (self->latest.record->moves->len > 0)
        earliest = g_get_monotonic_time () + INTERVAL;
      if (!write_latest (self, news.record == NULL && !self->failing, &error) && !self->failing)
        report (self, error);
      self->failing = error != NULL;
      self->latest.kept = saper_record_get_end (self->latest.record);
    }

  if (self->latest.record != NULL && self->slot != NULL && saper_slot_has_journal (self->slot))
    saper_slot_write (self->slot, self->latest.record, NULL);

  return NULL;
}

static void
start_worker (SaperAutosave *self)
{
  if (self->worker == NULL)
    self->worker = g_thread_new ("autosave", work, self);
}

static void
send_errand (SaperAutosave *self, Errand errand)
{
  g_mutex_lock (&self->mutex);
  g_queue_push_tail (&self->errands, g_memdup2 (&errand, sizeof errand));
  g_cond_signal (&self->wake);
  g_mutex_unlock (&self->mutex);

  if (self->closed)
    run_errands (self);
  else
    start_worker (self);
}

void
saper_autosave_hold (SaperAutosave *self, SaperRecord *record)
{
  g_return_if_fail (SAPER_IS_AUTOSAVE (self) && record != NULL);

  send_errand (self, (Errand){ .record = record });
}

void
saper_autosave_let_go (SaperAutosave *self, gboolean stored)
{
  g_return_if_fail (SAPER_IS_AUTOSAVE (self));

  send_errand (self, (Errand){ .stored = stored });
}

gboolean
saper_autosave_holds_all (SaperAutosave *self)
{
  g_return_val_if_fail (SAPER_IS_AUTOSAVE (self) && self->closed, FALSE);

  return g_queue_find (&self->held, NULL) == NULL;
}

void
saper_autosave_start_over (SaperAutosave *self)
{
  g_return_if_fail (SAPER_IS_AUTOSAVE (self));

  self->sent = (SaperRecordMark){ 0, 0 };
}

void
saper_autosave_update (SaperAutosave *self, const SaperRecord *record, gint64 clock,
                       gboolean clock_running)
{
  Snapshot news = { .clock_running = clock_running,
                    .origin = g_get_monotonic_time () - clock * G_TIME_SPAN_MILLISECOND };
  SaperRecordMark from;

  g_return_if_fail (SAPER_IS_AUTOSAVE (self));

  if (self->closed)
    return;

  if (record->n_thinnings != self->n_thinnings)
    self->sent.n_points = 0;
  from = saper_record_mark_min (self->sent, saper_record_get_end (record));
  news.record = saper_record_dup_tail (record, from);
  news.record->clock = clock;
  self->sent = saper_record_get_end (record);
  self->n_thinnings = record->n_thinnings;

  g_mutex_lock (&self->mutex);
  news.kept =
      self->pending.record != NULL ? saper_record_mark_min (self->pending.kept, from) : from;
  take_news (
      &self->pending,
      (SaperRecordMark){ from.n_moves - news.kept.n_moves, from.n_points - news.kept.n_points },
      news);
  g_cond_signal (&self->wake);
  g_mutex_unlock (&self->mutex);

  start_worker (self);
}

void
saper_autosave_close (SaperAutosave *self, gboolean discard)
{
  g_return_if_fail (SAPER_IS_AUTOSAVE (self));

  g_mutex_lock (&self->mutex);
  self->closed = TRUE;
  g_cond_signal (&self->wake);
  g_mutex_unlock (&self->mutex);

  if (self->worker != NULL)
    g_thread_join (g_steal_pointer (&self->worker));
  if (discard && self->slot != NULL && saper_autosave_holds_all (self))
    saper_slot_clear (self->slot, NULL);
  g_clear_pointer (&self->slot, saper_slot_free);
  g_clear_pointer (&self->latest.record, saper_record_free);
}
