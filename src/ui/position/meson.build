ui_sources += files(
  'saper-position-window.c',
)
