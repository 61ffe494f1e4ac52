test('cli', find_program('python3'),
  args: [files('test_cli.py'), saper_cli],
  env: test_env,
  suite: 'cli',
)

test('coach', find_program('python3'),
  args: ['-B', files('test_coach.py'), saper_cli],
  env: test_env,
  suite: 'cli',
  timeout: 120,
)

test('door', find_program('python3'),
  args: ['-B', files('test_door.py'), saper_cli],
  env: test_env,
  suite: 'cli',
  timeout: 120,
)

test('history', find_program('python3'),
  args: [files('test_history.py'), saper_cli, history_fixture],
  env: test_env,
  suite: 'cli',
)

test('solver', find_program('python3'),
  args: [files('test_solver.py'), saper_cli],
  env: test_env,
  suite: 'cli',
  timeout: 120,
)

test('modes', find_program('python3'),
  args: ['-B', files('test_modes.py'), saper_cli],
  env: test_env,
  suite: 'cli',
  timeout: 120,
)

test('replays', find_program('python3'),
  args: ['-B', files('test_replays.py'), saper_cli],
  env: test_env,
  suite: 'cli',
  timeout: 120,
)

test('clicks', find_program('python3'),
  args: ['-B', files('test_clicks.py'), saper_cli],
  env: test_env,
  suite: 'cli',
  timeout: 120,
)
