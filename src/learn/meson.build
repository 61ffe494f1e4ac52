learn_deps = [core_dep, solver_dep, deal_dep, review_dep]

learn_lib = static_library('saper-learn',
  'saper-answer.c',
  'saper-drill-fit.c',
  'saper-drill-search.c',
  'saper-drill.c',
  'saper-example.c',
  'saper-lesson.c',
  'saper-mistake.c',
  'saper-progress.c',
  'saper-quiz-search.c',
  'saper-quiz.c',
  'saper-schedule.c',
  include_directories: src_include,
  dependencies: learn_deps,
)

learn_dep = declare_dependency(
  link_with: learn_lib,
  include_directories: src_include,
  dependencies: learn_deps,
)
