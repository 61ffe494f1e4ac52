ui_sources += files(
  'saper-brush-palette.c',
  'saper-draft-input.c',
  'saper-draft.c',
  'saper-picture-view.c',
  'saper-position-window-doubts.c',
  'saper-position-window-saving.c',
  'saper-position-window-size.c',
  'saper-position-window-verdict.c',
  'saper-position-window.c',
  'saper-typist.c',
  'saper-unsaved.c',
  'saper-verdict.c',
)
