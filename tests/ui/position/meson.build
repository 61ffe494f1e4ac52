test('draft',
  executable('test-draft', 'test-draft.c', dependencies: [ui_dep]),
  env: isolated_env,
  protocol: 'tap',
  suite: 'position',
)

ui_tests += {
  'editor': files('test_editor.py'),
}
