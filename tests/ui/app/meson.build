ui_tests += {
  'door': files('test_door.py'),
  'files': files('test_files.py'),
  'options': files('test_options.py'),
  'orca': files('test_orca.py'),
  'screen_reader': files('test_screen_reader.py'),
  'tab': files('test_tab.py'),
  'wayland': files('test_wayland.py'),
}
