clicks_deps = [core_dep]

clicks_lib = static_library('saper-clicks',
  'saper-chord-choice.c',
  'saper-chord-graph.c',
  'saper-chord-order.c',
  'saper-chord-sweep.c',
  'saper-click-line.c',
  'saper-clicks.c',
  'saper-needless-chords.c',
  'saper-sweep-front.c',
  'saper-sweep-line.c',
  include_directories: src_include,
  dependencies: clicks_deps,
)

clicks_dep = declare_dependency(
  link_with: clicks_lib,
  include_directories: src_include,
  dependencies: clicks_deps,
)
