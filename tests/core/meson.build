foreach name : ['board', 'error', 'game', 'metrics', 'model', 'parallel', 'pointer']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_common_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
  )
endforeach
