ui_sources += files(
  'saper-application.c',
  'saper-window-files.c',
)
