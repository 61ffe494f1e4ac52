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
