#pragma once

#include "core/saper-metrics.h"
#include "formats/saper-native.h"

G_BEGIN_DECLS

/* Asserts that @record is the same game after it is saved and read again. */
static inline void
assert_survives_saving (const SaperRecord *record)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = saper_native_write (record);
  g_autoptr (SaperRecord) again = saper_native_read (saved, &error);
  SaperMetrics before = saper_metrics_measure (record);
  SaperMetrics after;

  g_assert_no_error (error);
  after = saper_metrics_measure (again);
  g_assert_cmpstr (again->id, ==, record->id);
  g_assert_cmpint (again->started, ==, record->started);
  g_assert_true (record->layout == NULL || saper_layout_equal (again->layout, record->layout));
  g_assert_cmpuint (again->moves->len, ==, record->moves->len);
  g_assert_cmpint (after.state, ==, before.state);
  g_assert_cmpint (after.time, ==, before.time);
  g_assert_cmpint (after.solved_bbbv, ==, before.solved_bbbv);
}

G_END_DECLS
