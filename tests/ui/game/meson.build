ui_tests += {
  'figures': files('test_figures.py'),
  'guide': files('test_guide.py'),
  'levels': files('test_levels.py'),
  'modes': files('test_modes.py'),
  'race': files('test_race.py'),
  'resume': files('test_resume.py'),
  'window': files('test_window.py'),
}
