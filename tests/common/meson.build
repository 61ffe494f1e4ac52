test_common_dep = declare_dependency(
  link_with: static_library('test-common', 'pictures.c', dependencies: core_dep),
  include_directories: include_directories('..'),
  dependencies: core_dep,
)
