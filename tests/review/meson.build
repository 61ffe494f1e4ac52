test('review',
  executable('test-review', 'test-review.c', dependencies: [test_common_dep, review_dep, deal_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'review',
)

test('playback',
  executable('test-playback', 'test-playback.c', dependencies: [test_common_dep, review_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'review',
)

test('fair-review',
  executable('test-fair-review', 'test-fair-review.c', dependencies: [test_common_dep, review_dep, play_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'review',
)

test('loss',
  executable('test-loss', 'test-loss.c', dependencies: [test_common_dep, review_dep, deal_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'review',
)

pupil_dep = declare_dependency(
  link_with: static_library('pupil', 'pupil.c', dependencies: [review_dep, deal_dep]),
  dependencies: [test_common_dep, review_dep, deal_dep],
)

foreach name : ['timing', 'advice']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: pupil_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'review',
    timeout: 180,
  )
endforeach
