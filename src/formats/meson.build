formats_deps = [core_dep, math_dep]

formats_lib = static_library('saper-formats',
  'saper-avf.c',
  'saper-board-file.c',
  'saper-cursor.c',
  'saper-date.c',
  'saper-decoder.c',
  'saper-evf.c',
  'saper-file-async.c',
  'saper-file.c',
  'saper-mbf.c',
  'saper-mine.c',
  'saper-mvf.c',
  'saper-native-read.c',
  'saper-native-write.c',
  'saper-plain-layout.c',
  'saper-rawvf-read.c',
  'saper-rawvf-write.c',
  'saper-recorder.c',
  'saper-rmv.c',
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
