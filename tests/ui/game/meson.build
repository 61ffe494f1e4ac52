ui_tests += {
  'modes': files('test_modes.py'),
  'resume': files('test_resume.py'),
  'window': files('test_window.py'),
}
