ui_sources += files(
  'saper-emblem.c',
  'saper-learn-list.c',
  'saper-learn-stage.c',
  'saper-learn-window-drill.c',
  'saper-learn-window-example.c',
  'saper-learn-window-history.c',
  'saper-learn-window-mistakes.c',
  'saper-learn-window.c',
  'saper-quiz-art.c',
  'saper-reaction-plot.c',
)
