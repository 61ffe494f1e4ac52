foreach name : ['endgame', 'fault', 'guess', 'hint', 'odds', 'steps']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_common_dep, solver_dep, deal_dep, play_dep, formats_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'solver',
    timeout: 180,
  )
endforeach

tangles = files('tangles.c')

test('estimates',
  executable('test-estimates', 'test-estimates.c', tangles, dependencies: [test_common_dep, solver_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'solver',
  timeout: 180,
)
