core_deps = [gio_dep, math_dep]

core_lib = static_library('saper-core',
  'saper-board.c',
  'saper-error.c',
  'saper-figure.c',
  'saper-flood.c',
  'saper-game.c',
  'saper-layout.c',
  'saper-metrics.c',
  'saper-parallel.c',
  'saper-pointer.c',
  'saper-position.c',
  'saper-record.c',
  'saper-rules.c',
  'saper-task.c',
  include_directories: src_include,
  dependencies: core_deps,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: core_deps,
)
