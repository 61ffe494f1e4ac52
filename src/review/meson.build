review_deps = [core_dep, solver_dep]

review_lib = static_library('saper-review',
  'saper-advice-text.c',
  'saper-advice.c',
  'saper-better-move.c',
  'saper-explanation.c',
  'saper-idea-finder.c',
  'saper-idea.c',
  'saper-loss.c',
  'saper-moment.c',
  'saper-pace.c',
  'saper-playback.c',
  'saper-review.c',
  'saper-reviewed-game.c',
  'saper-singles.c',
  'saper-slow-move.c',
  'saper-split.c',
  'saper-timing-pack.c',
  'saper-timing.c',
  'saper-weighing.c',
  include_directories: src_include,
  dependencies: review_deps,
)

review_dep = declare_dependency(
  link_with: review_lib,
  include_directories: src_include,
  dependencies: review_deps,
)
