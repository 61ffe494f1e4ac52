# The first python3 on PATH may be a private one, without PyGObject.
ui_python = disabler()
foreach name : ['python3', '/usr/bin/python3']
  candidate = find_program(name, required: false)
  if candidate.found() and run_command(candidate, '-c', 'import gi', check: false).returncode() == 0
    ui_python = candidate
    break
  endif
endforeach

ui_tests = {}

subdir('app')
subdir('assist')
subdir('board')
subdir('game')
subdir('learn')
subdir('position')
subdir('replay')
subdir('stats')

foreach name, script : ui_tests
  test(name, ui_python,
    args: ['-B', script],
    env: {'SAPER': saper.full_path(), 'PYTHONPATH': meson.current_source_dir()},
    depends: [saper, saper_cli, translations[0], schemas],
    suite: 'ui',
    timeout: 600,
  )
endforeach
