ui_tests += {
  'learn': files('test_learn.py'),
  'practice': files('test_practice.py'),
}
