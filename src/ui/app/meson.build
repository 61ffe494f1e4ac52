ui_sources += files(
  'saper-application-open.c',
  'saper-application-save.c',
  'saper-application-windows.c',
  'saper-application.c',
  'saper-errand.c',
  'saper-source.c',
  'saper-transfer.c',
)
