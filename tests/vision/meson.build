foreach name : ['grid']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_common_dep, vision_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'vision',
    timeout: 180,
  )
endforeach

test('cells',
  executable('test-cells', 'test-cells.c', '../formats/screenshots.c', dependencies: [test_common_dep, vision_dep, ui_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'vision',
  timeout: 180,
)
