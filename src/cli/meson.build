cli_deps = [core_dep, solver_dep, clicks_dep, deal_dep, play_dep, review_dep, formats_dep, store_dep, json_dep, dependency('gio-unix-2.0')]

cli_lib = static_library('saper-cli',
  'saper-arguments.c',
  'saper-batch.c',
  'saper-command-autoplay.c',
  'saper-command-convert.c',
  'saper-command-hint.c',
  'saper-command-history.c',
  'saper-command-info.c',
  'saper-command-new.c',
  'saper-command-odds.c',
  'saper-command-play.c',
  'saper-command-review.c',
  'saper-command-table.c',
  'saper-history-records.c',
  'saper-inputs.c',
  'saper-interrupt.c',
  'saper-line-reader.c',
  'saper-move-line.c',
  'saper-output.c',
  'saper-picture.c',
  'saper-questions.c',
  include_directories: src_include,
  dependencies: cli_deps,
)

cli_dep = declare_dependency(
  link_with: cli_lib,
  include_directories: src_include,
  dependencies: cli_deps,
)
