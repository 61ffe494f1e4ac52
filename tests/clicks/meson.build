click_boards_dep = declare_dependency(
  sources: files('boards.c'),
  include_directories: include_directories('.'),
  dependencies: clicks_dep,
)

test('clicks',
  executable('test-clicks', 'test-clicks.c', dependencies: [test_common_dep, click_boards_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'clicks',
  timeout: 180,
)
