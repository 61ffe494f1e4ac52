foreach name : ['autoplayer', 'dealing', 'guide', 'options', 'race', 'session']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_common_dep, play_dep, formats_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'play',
  )
endforeach

test('play-on',
  executable('test-play-on', 'test-play-on.c', dependencies: [test_common_dep, play_dep, review_dep, store_dep]),
  env: isolated_env,
  protocol: 'tap',
  suite: 'play',
  timeout: 120,
)
