ui_tests += {
  'replay': files('test_replay.py'),
}
