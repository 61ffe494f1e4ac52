ui_sources += files(
  'saper-learn-list.c',
  'saper-learn-window.c',
)
