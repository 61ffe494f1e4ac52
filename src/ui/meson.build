ui_deps = [play_dep, formats_dep, store_dep, gtk_dep]

ui_lib = static_library('saper-ui',
  'saper-announcer.c',
  'saper-application.c',
  'saper-board-input.c',
  'saper-board-view.c',
  'saper-cell-button.c',
  'saper-cell-grid.c',
  'saper-clock.c',
  'saper-color-scheme.c',
  'saper-custom-dialog.c',
  'saper-dialogs.c',
  'saper-file-chooser.c',
  'saper-keeper.c',
  'saper-panel.c',
  'saper-session-overlay.c',
  'saper-settings.c',
  'saper-status-label.c',
  'saper-steady-text.c',
  'saper-tiles.c',
  'saper-window-actions.c',
  'saper-window-files.c',
  'saper-window-geometry.c',
  'saper-window.c',
  include_directories: src_include,
  dependencies: ui_deps,
)

ui_dep = declare_dependency(
  link_with: ui_lib,
  include_directories: src_include,
  dependencies: ui_deps,
)
