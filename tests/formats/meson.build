foreach name : ['decoder', 'evf', 'file', 'links', 'mine', 'native', 'rawvf', 'share-code', 'text', 'typed']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_common_dep, formats_dep]),
    env: name == 'file' ? isolated_env : test_env,
    protocol: 'tap',
    suite: 'formats',
  )
endforeach

replay_samples = files('samples.c')

test('replays',
  executable('test-replays', 'test-replays.c', replay_samples, dependencies: [test_common_dep, formats_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'formats',
)

screenshot_samples = files('screenshots.c')

test('screenshot',
  executable('test-screenshot', 'test-screenshot.c', screenshot_samples, dependencies: [test_common_dep, formats_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'formats',
  timeout: 120,
)
