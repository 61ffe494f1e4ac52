tests_include = include_directories('..')

test_common_lib = static_library('test-common',
  'pictures.c',
  include_directories: tests_include,
  dependencies: core_dep,
)

test_common_dep = declare_dependency(
  link_with: test_common_lib,
  include_directories: tests_include,
  dependencies: core_dep,
)
