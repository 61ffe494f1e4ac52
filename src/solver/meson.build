solver_deps = [core_dep]

solver_lib = static_library('saper-solver',
  'saper-coin-toss.c',
  'saper-counter.c',
  'saper-endgame.c',
  'saper-frontier.c',
  'saper-guess.c',
  'saper-hint-text.c',
  'saper-hint.c',
  'saper-join.c',
  'saper-knowledge.c',
  'saper-odds.c',
  'saper-order.c',
  'saper-outlook.c',
  'saper-proof-search.c',
  'saper-proof.c',
  'saper-sample.c',
  'saper-steps.c',
  'saper-sweep.c',
  'saper-toss-risk.c',
  include_directories: src_include,
  dependencies: solver_deps,
)

solver_dep = declare_dependency(
  link_with: solver_lib,
  include_directories: src_include,
  dependencies: solver_deps,
)
