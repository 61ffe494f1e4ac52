ui_sources += files(
  'saper-actions.c',
  'saper-color-scheme.c',
  'saper-figure-column.c',
  'saper-file-chooser.c',
  'saper-icons.c',
  'saper-outline.c',
  'saper-settings.c',
  'saper-steady-text.c',
  'saper-wording.c',
)
