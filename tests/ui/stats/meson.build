ui_tests += {
  'statistics': files('test_statistics.py'),
}
