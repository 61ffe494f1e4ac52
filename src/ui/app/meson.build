ui_sources += files(
  'saper-application-files.c',
  'saper-application-windows.c',
  'saper-application.c',
)
