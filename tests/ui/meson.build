# The first python3 on PATH may be a private one, without PyGObject.
ui_python = disabler()
foreach name : ['python3', '/usr/bin/python3']
  candidate = find_program(name, required: false)
  if candidate.found() and run_command(candidate, '-c', 'import gi', check: false).returncode() == 0
    ui_python = candidate
    break
  endif
endforeach

ui_tests = [
  'comfort',
  'dialogs',
  'files',
  'hints',
  'keyboard',
  'learn',
  'modes',
  'mouse',
  'options',
  'orca',
  'replay',
  'resume',
  'screen_reader',
  'statistics',
  'tab',
  'wayland',
  'window',
]

foreach name : ui_tests
  test(name, ui_python,
    args: ['-B', files('test_@0@.py'.format(name))],
    env: {'SAPER': saper.full_path()},
    depends: [saper, translations[0], schemas],
    suite: 'ui',
    timeout: 300,
  )
endforeach
