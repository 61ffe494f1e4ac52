store_deps = [core_dep, formats_dep, review_dep, dependency('sqlite3')]

store_lib = static_library('saper-store',
  'saper-autosave-journal.c',
  'saper-autosave-slot.c',
  'saper-autosave-waiting.c',
  'saper-autosave.c',
  'saper-history-backup.c',
  'saper-history-damage.c',
  'saper-history-db.c',
  'saper-history-entry.c',
  'saper-history-export.c',
  'saper-history-file.c',
  'saper-history-pages.c',
  'saper-history-row.c',
  'saper-history-salvage.c',
  'saper-history-schema.c',
  'saper-history-tables.c',
  'saper-history.c',
  'saper-import.c',
  'saper-losses.c',
  'saper-statistics.c',
  include_directories: src_include,
  dependencies: store_deps,
)

store_dep = declare_dependency(
  link_with: store_lib,
  include_directories: src_include,
  dependencies: store_deps,
)
