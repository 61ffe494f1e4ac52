ui_tests += {
  'replay': files('test_replay.py'),
  'replay-time': files('test_time.py'),
}
