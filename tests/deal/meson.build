foreach name : ['classic', 'crowded', 'fair', 'no-guess']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_common_dep, deal_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'deal',
  )
endforeach
