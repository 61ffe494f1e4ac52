ui_deps = [clicks_dep, learn_dep, play_dep, review_dep, formats_dep, store_dep, gtk_dep, math_dep]
ui_sources = []

subdir('base')
subdir('board')
subdir('assist')
subdir('game')
subdir('replay')
subdir('stats')
subdir('learn')
subdir('position')
subdir('app')

ui_lib = static_library('saper-ui', ui_sources,
  include_directories: src_include,
  dependencies: ui_deps,
)

ui_dep = declare_dependency(
  link_with: ui_lib,
  include_directories: src_include,
  dependencies: ui_deps,
)
