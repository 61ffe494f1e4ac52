ui_sources += files(
  'saper-game-list.c',
  'saper-history-jobs.c',
  'saper-import-dialog.c',
  'saper-losses-page.c',
  'saper-plot.c',
  'saper-records-page.c',
  'saper-players-page.c',
  'saper-game-filter.c',
  'saper-statistics-overview.c',
  'saper-statistics-window.c',
)
