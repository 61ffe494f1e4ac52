ui_tests += {
  'learn': files('test_learn.py', 'test_practice.py'),
}
