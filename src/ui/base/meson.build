ui_sources += files(
  'saper-actions.c',
  'saper-color-scheme.c',
  'saper-entry.c',
  'saper-figure-column.c',
  'saper-file-chooser.c',
  'saper-icons.c',
  'saper-outline.c',
  'saper-plot-axis.c',
  'saper-plot-pen.c',
  'saper-settings.c',
  'saper-steady-text.c',
  'saper-wording.c',
)
