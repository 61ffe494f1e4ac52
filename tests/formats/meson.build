foreach name : ['file', 'mine', 'native', 'rawvf', 'text']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_common_dep, formats_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'formats',
  )
endforeach
