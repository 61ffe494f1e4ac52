foreach name : ['grid']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_common_dep, vision_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'vision',
    timeout: 180,
  )
endforeach

drawing_env = test_env
drawing_env.set('LSAN_OPTIONS', 'print_suppressions=0:suppressions="@0@"'.format(
  meson.project_source_root() / 'tests' / 'ui' / 'leaks.supp',
))

foreach name : ['cells', 'skins']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'drawings.c', '../formats/screenshots.c',
      dependencies: [test_common_dep, vision_dep, ui_dep],
    ),
    env: drawing_env,
    protocol: 'tap',
    suite: 'vision',
    timeout: 180,
  )
endforeach
