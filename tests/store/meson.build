test('autosave',
  executable('test-autosave', 'test-autosave.c', dependencies: store_dep),
  env: isolated_env,
  protocol: 'tap',
  suite: 'store',
  timeout: 480,
)

history_fixture = files('history-1.sqlite')
games_dep = declare_dependency(
  sources: files('games.c'),
  include_directories: '.',
  dependencies: [deal_dep, store_dep],
)

foreach name : [
  'cancel',
  'claims',
  'coaching',
  'damage',
  'game-query',
  'history',
  'import',
  'losses',
  'overview',
  'practice',
  'records',
  'upgrade',
]
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: games_dep),
    env: isolated_env,
    protocol: 'tap',
    suite: 'store',
    timeout: 480,
  )
endforeach
