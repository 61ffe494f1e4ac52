formats_deps = [core_dep]

formats_lib = static_library('saper-formats',
  'saper-board-file.c',
  'saper-file.c',
  'saper-mine.c',
  'saper-native-read.c',
  'saper-native-write.c',
  'saper-plain-layout.c',
  'saper-rawvf-read.c',
  'saper-rawvf-write.c',
  'saper-recorder.c',
  'saper-tatham.c',
  'saper-text.c',
  include_directories: src_include,
  dependencies: formats_deps,
)

formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: src_include,
  dependencies: formats_deps,
)
