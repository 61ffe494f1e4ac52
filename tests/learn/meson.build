foreach name : ['drill', 'example', 'mistake', 'progress', 'quiz']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'clues.c',
      dependencies: [test_common_dep, learn_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'learn',
  )
endforeach
