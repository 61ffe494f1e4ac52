ui_sources += files(
  'saper-pointer-trail.c',
  'saper-replay-figures.c',
  'saper-replay-window-best-line.c',
  'saper-replay-window-figures.c',
  'saper-replay-window-review.c',
  'saper-replay-window.c',
  'saper-seek-bar.c',
)
