ui_tests += {
  'comfort': files('test_comfort.py'),
  'dialogs': files('test_dialogs.py'),
  'ending': files('test_ending.py'),
  'keyboard': files('test_keyboard.py'),
  'mouse': files('test_mouse.py'),
  'screenshots': files('test_screenshots.py'),
  'weight': files('test_weight.py'),
}
