benchmark('window', find_program('python3'),
  args: ['-B', files('bench_window.py'), saper],
  depends: schemas,
  timeout: 1800,
)

benchmark('history',
  executable('bench-history', 'bench-history.c', 'rows.c', dependencies: [store_dep, math_dep]),
  timeout: 600,
)

# bench-odds.js runs this. It needs a copy of its peer, so it is run by hand.
executable('time-odds', 'time-odds.c', dependencies: [solver_dep, formats_dep])

benchmark('dealer', find_program('python3'),
  args: ['-B', files('bench_dealer.py'), saper_cli],
  timeout: 600,
)

benchmark('naturalness',
  executable('bench-naturalness', 'bench-naturalness.c', dependencies: [deal_dep, math_dep]),
  timeout: 600,
)

benchmark('review',
  executable('bench-review', 'bench-review.c', dependencies: [review_dep, formats_dep]),
  env: test_env,
  timeout: 600,
)

benchmark('coach',
  executable('bench-coach', 'bench-coach.c', dependencies: [review_dep, formats_dep]),
  env: test_env,
  timeout: 600,
)

benchmark('steps', executable('bench-steps', 'bench-steps.c', dependencies: review_dep),
  timeout: 600,
)

benchmark('review-memory', find_program('python3'),
  args: ['-B', files('bench_review_memory.py'), saper_cli],
  timeout: 600,
)

benchmark('saving', executable('bench-saving', 'bench-saving.c', dependencies: ui_dep),
  env: isolated_env,
  timeout: 600,
)

benchmark('pages', find_program('xvfb-run', required: false, disabler: true),
  args: ['-a', executable('bench-pages', 'bench-pages.c', 'rows.c', resources,
    dependencies: [store_dep, ui_dep, math_dep])],
  depends: schemas,
  env: {
    'GSETTINGS_BACKEND': 'memory',
    'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  },
  timeout: 900,
)

benchmark('records', executable('bench-records', 'bench-records.c', dependencies: games_dep),
  timeout: 600,
)

benchmark('clicks',
  executable('bench-clicks', 'bench-clicks.c', dependencies: [click_boards_dep, formats_dep]),
  timeout: 600,
)

benchmark('vision',
  executable('bench-vision', 'bench-vision.c', screenshot_samples, dependencies: [test_common_dep, formats_dep]),
  timeout: 600,
)

benchmark('estimates',
  executable('bench-estimates', 'bench-estimates.c', tangles, dependencies: [test_common_dep, solver_dep]),
  timeout: 600,
)

self_play = static_library('self-play', 'self-play.c', dependencies: deal_dep)

benchmark('guess',
  executable('bench-guess', 'bench-guess.c', link_with: self_play, dependencies: [deal_dep, math_dep]),
  args: ['--games=20000', 'quick,margin=0', 'quick', 'strong'],
  timeout: 600,
)

# These two fit the guesser's weights; docs/guessing.md says how.
executable('try-guesses', 'try-guesses.c', link_with: self_play, dependencies: [deal_dep, math_dep])
executable('fit-guess', 'fit-guess.c', dependencies: [solver_dep, math_dep])
