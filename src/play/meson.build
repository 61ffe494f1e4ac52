play_deps = [core_dep, solver_dep, deal_dep]

play_lib = static_library('saper-play',
  'saper-autoplayer.c',
  'saper-deal-job.c',
  'saper-ghost.c',
  'saper-guide-words.c',
  'saper-guide.c',
  'saper-options.c',
  'saper-play-on.c',
  'saper-program.c',
  'saper-race.c',
  'saper-session-dealing.c',
  'saper-session-games.c',
  'saper-session.c',
  'saper-tournament.c',
  include_directories: src_include,
  dependencies: play_deps,
)

play_dep = declare_dependency(
  link_with: play_lib,
  include_directories: src_include,
  dependencies: play_deps,
)
