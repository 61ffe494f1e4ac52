deal_deps = [core_dep, solver_dep]

deal_lib = static_library('saper-deal',
  'saper-board-search.c',
  'saper-classic.c',
  'saper-dealer.c',
  'saper-fair.c',
  'saper-grader.c',
  'saper-pack.c',
  'saper-repair.c',
  include_directories: src_include,
  dependencies: deal_deps,
)

deal_dep = declare_dependency(
  link_with: deal_lib,
  include_directories: src_include,
  dependencies: deal_deps,
)
