ui_deps = [play_dep, gtk_dep]

ui_lib = static_library('saper-ui',
  'saper-application.c',
  'saper-board-input.c',
  'saper-board-view.c',
  'saper-cell-button.c',
  'saper-cell-grid.c',
  'saper-clock.c',
  'saper-custom-dialog.c',
  'saper-help.c',
  'saper-status-label.c',
  'saper-steady-text.c',
  'saper-tiles.c',
  'saper-window-actions.c',
  'saper-window.c',
  include_directories: src_include,
  dependencies: ui_deps,
)

ui_dep = declare_dependency(
  link_with: ui_lib,
  include_directories: src_include,
  dependencies: ui_deps,
)
