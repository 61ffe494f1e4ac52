clicks_deps = [core_dep]

clicks_lib = static_library('saper-clicks',
  'saper-click-line.c',
  'saper-clicks.c',
  include_directories: src_include,
  dependencies: clicks_deps,
)

clicks_dep = declare_dependency(
  link_with: clicks_lib,
  include_directories: src_include,
  dependencies: clicks_deps,
)
