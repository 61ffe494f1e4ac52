foreach name : ['grid']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_common_dep, vision_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'vision',
    timeout: 180,
  )
endforeach

foreach name : ['cells', 'skins']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'drawings.c', '../formats/screenshots.c',
      dependencies: [test_common_dep, vision_dep, ui_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'vision',
    timeout: 180,
  )
endforeach
