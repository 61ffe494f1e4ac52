configure_file(output: 'config.h', configuration: config)
src_include = include_directories('.')

subdir('core')
subdir('solver')
subdir('deal')
subdir('play')
subdir('formats')
subdir('store')
subdir('cli')
subdir('ui')

saper = executable('saper', 'ui/main.c', resources, dependencies: ui_dep, install: true)
saper_cli = executable('saper-cli', 'cli/main.c', dependencies: cli_dep, install: true)
