ui_sources += files(
  'saper-common-figure.c',
  'saper-fault-overlay.c',
  'saper-game-reviewer.c',
  'saper-help-actions.c',
  'saper-hint-overlay.c',
  'saper-odds-overlay.c',
  'saper-proof-art.c',
  'saper-snapshot.c',
  'saper-solver-job.c',
  'saper-step-picture.c',
)
