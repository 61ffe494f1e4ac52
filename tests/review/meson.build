test('review',
  executable('test-review', 'test-review.c', dependencies: [test_common_dep, review_dep, deal_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'review',
)
