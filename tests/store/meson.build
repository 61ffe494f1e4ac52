test('autosave',
  executable('test-autosave', 'test-autosave.c', dependencies: store_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'store',
  timeout: 120,
)
