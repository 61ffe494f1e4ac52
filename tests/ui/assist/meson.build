ui_tests += {
  'hints': files('test_hints.py'),
}
