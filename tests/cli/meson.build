test('cli', find_program('python3'),
  args: [files('test_cli.py'), saper_cli],
  env: test_env,
  suite: 'cli',
)
