ui_sources += files(
  'saper-heat-map.c',
  'saper-pace-curve.c',
  'saper-pointer-trail.c',
  'saper-replay-figures.c',
  'saper-replay-window-best-line.c',
  'saper-replay-window-figures.c',
  'saper-replay-window-review.c',
  'saper-replay-window-time.c',
  'saper-replay-window.c',
  'saper-seek-bar.c',
  'saper-split-list.c',
  'saper-time-page.c',
)
