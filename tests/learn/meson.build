foreach name : ['drill', 'example', 'progress']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_common_dep, learn_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'learn',
  )
endforeach
