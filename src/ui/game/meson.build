ui_sources += files(
  'saper-custom-dialog.c',
  'saper-game-saver.c',
  'saper-session-overlay.c',
  'saper-solver-demo.c',
  'saper-window-actions.c',
  'saper-window-dealing.c',
  'saper-window-result.c',
  'saper-window-review.c',
  'saper-window-sharing.c',
  'saper-window-size.c',
  'saper-window.c',
)
