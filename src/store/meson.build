store_deps = [core_dep, formats_dep, dependency('sqlite3')]

store_lib = static_library('saper-store',
  'saper-autosave-slot.c',
  'saper-autosave.c',
  include_directories: src_include,
  dependencies: store_deps,
)

store_dep = declare_dependency(
  link_with: store_lib,
  include_directories: src_include,
  dependencies: store_deps,
)
