test('catalogues', find_program('test_catalogues.py'), env: test_env, suite: 'po')
