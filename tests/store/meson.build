test('autosave',
  executable('test-autosave', 'test-autosave.c', dependencies: store_dep),
  env: isolated_env,
  protocol: 'tap',
  suite: 'store',
  timeout: 120,
)

history_fixture = files('history-1.sqlite')
games_dep = declare_dependency(
  sources: files('games.c'),
  include_directories: '.',
  dependencies: [deal_dep, store_dep],
)

test('cancel', executable('test-cancel', 'test-cancel.c', dependencies: games_dep),
  env: isolated_env,
  protocol: 'tap',
  suite: 'store',
)

test('damage', executable('test-damage', 'test-damage.c', dependencies: games_dep),
  env: isolated_env,
  protocol: 'tap',
  suite: 'store',
  timeout: 120,
)

test('history', executable('test-history', 'test-history.c', dependencies: games_dep),
  env: isolated_env,
  protocol: 'tap',
  suite: 'store',
)

test('import', executable('test-import', 'test-import.c', dependencies: games_dep),
  env: isolated_env,
  protocol: 'tap',
  suite: 'store',
)

test('upgrade', executable('test-upgrade', 'test-upgrade.c', dependencies: games_dep),
  env: isolated_env,
  protocol: 'tap',
  suite: 'store',
  timeout: 120,
)
