ui_sources += files(
  'saper-actions.c',
  'saper-color-scheme.c',
  'saper-file-chooser.c',
  'saper-settings.c',
  'saper-steady-text.c',
  'saper-wording.c',
)
