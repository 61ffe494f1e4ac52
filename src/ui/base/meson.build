ui_sources += files(
  'saper-actions.c',
  'saper-color-scheme.c',
  'saper-file-chooser.c',
  'saper-history-text.c',
  'saper-mode-text.c',
  'saper-settings.c',
  'saper-steady-text.c',
)
