review_deps = [core_dep, solver_dep]

review_lib = static_library('saper-review',
  'saper-better-move.c',
  'saper-explanation.c',
  'saper-loss.c',
  'saper-moment.c',
  'saper-playback.c',
  'saper-review.c',
  'saper-reviewed-game.c',
  'saper-singles.c',
  include_directories: src_include,
  dependencies: review_deps,
)

review_dep = declare_dependency(
  link_with: review_lib,
  include_directories: src_include,
  dependencies: review_deps,
)
